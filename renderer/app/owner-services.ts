// The owner's window gets every service from main, over one channel.
import { create } from 'zustand';
import { EMPTY_VIEW, send } from '../../shared/guest/view';
import type { OwnerApi, OwnerState, SavedGame, SessionState, ViewChange } from '../../shared/owner/api';
import { connectToMain, type Remote } from '../../shared/owner/channel';
import type { Packet } from '../../shared/protocol/packets';
import { ADDRESS, isWithin, showVisit } from '../services/addresses';
import { afterLeaving } from '../services/leaving';
import { askLibrary } from '../services/library';
import { showPersonal } from '../services/personal';
import {
  provide,
  useServices,
  type ComputerService,
  type OwnGames,
  type SavedGames,
  type Visiting,
} from '../services/services';
import { resetTable, showView } from '../services/visit';
import { countWins } from '../services/wins';
import { runCommand } from '../ui/commands';
import { currentAddress, goTo } from '../ui/navigation';
import { useSettingsStore } from '../ui/settings';
import { setPageTime } from '../ui/time';
import type { OwnerChannel } from './owner-channel';

type Api = Remote<OwnerApi>;

/** Whether main has gone, which only a browser outlives. */
export const useIsMainLost = create(() => false);

function visitOf(
  api: Api,
  { connection, joinedAddress: address, entrances, hasComputer, code }: SessionState,
): Visiting {
  return {
    kind: address ? 'joined' : entrances.length > 0 ? 'hosted' : hasComputer ? 'computer' : 'this-screen',
    connection,
    leave: (game) => void api.leave(game),
    rejoin: address ? () => void api.join({ address, code }) : undefined,
  };
}

function savedGamesOf(api: Api, games: readonly SavedGame[]): SavedGames {
  return {
    games,
    resume: (id, onFailure) =>
      afterLeaving(() => void api.continueGame(id).then((result) => result.ok || onFailure(result.error))),
    abandon: (id) => void api.abandonGame(id),
  };
}

function computerOf(api: Api, { engines }: OwnerState): ComputerService {
  return {
    play: (request) => afterLeaving(() => void api.playComputer(request)),
    obstacle: () => undefined,
    fault: engines.fault,
    retry: () => void api.retryEngine(),
  };
}

const LIBRARY_AS_OWN_GAMES: OwnGames = {
  records: (...which) => askLibrary('records', ...which),
  open: (id) => askLibrary('open', id),
  begin: (pgn) => askLibrary('begin', pgn),
  edit: (key, edit) => askLibrary('edit', key, edit),
  look: (key, edit) => askLibrary('look', key, edit),
  release: (key) => askLibrary('release', key),
  keep: (pgn) => askLibrary('keep', pgn),
  export: (what, format) => askLibrary('export', what, format),
  writesGbk: true,
};

/** A visit or an attempt to join can begin anywhere, even at the command line, and the address follows it. */
function follow(before: OwnerState | undefined, { session, joining, console: club }: OwnerState): void {
  // A reload stays where it was.
  if (!before && currentAddress() !== ADDRESS.entry) return;
  if (session && session.id !== before?.session?.id) {
    showVisit(club ? ADDRESS.club : ADDRESS.table);
    // The link that `chuhe host --club` prints is the console's.
    if (club && !before) goTo(ADDRESS.console);
  } else if (joining && !isSameAttempt(joining, before?.joining) && !isWithin(currentAddress(), ADDRESS.join)) {
    showVisit(ADDRESS.join);
  }
}

function isSameAttempt(now: NonNullable<OwnerState['joining']>, before: OwnerState['joining'] | undefined): boolean {
  return now.address === before?.address && (now.failure !== null || before.failure === null);
}

/** Settles once main has spoken, and so the language is known. */
export async function connectOwner(channel: OwnerChannel): Promise<void> {
  let view = EMPTY_VIEW;
  let [isLinked, isJoined] = [false, false];

  function setView({ parts, now }: ViewChange): void {
    setPageTime(now);
    showView((view = { ...view, ...parts }));
    showPersonal(view.personal, isLinked ? transmit : undefined, !isJoined);
  }

  function transmit(packet: Packet): void {
    void api.toHall(packet);
    // A piece that has been put down must not spring back while main is being told.
    if (packet.kind === 'move') showView((view = send(view, packet)));
  }

  const api: Api = connectToMain(channel, {
    command: runCommand,
    setView,
    setState(state, change) {
      const before = useServices.getState().owner?.state;
      if (state.session?.id !== before?.session?.id) resetTable(transmit);
      isLinked = state.session?.connection.state === 'connected';
      isJoined = Boolean(state.session?.joinedAddress);
      setView(change);
      useSettingsStore.setState({ settings: state.settings });
      provide({
        owner: { api, state },
        visit: state.session ? visitOf(api, state.session) : undefined,
        savedGames: savedGamesOf(api, state.savedGames),
        computer: computerOf(api, state),
      });
      follow(before, state);
    },
  });
  useSettingsStore.setState({ save: (change) => void api.changeSettings(change) });
  provide({
    hotSeat: { play: (terms) => afterLeaving(() => void api.playHere(terms)) },
    ownGames: LIBRARY_AS_OWN_GAMES,
    engine: { think: (request) => api.think(request) },
    progress: { read: () => api.readProgress(), add: (entries) => api.addProgress(entries) },
    library: { send: (call) => api.library(call) },
  });
  countWins();
  void channel.lost?.then(() => useIsMainLost.setState(true, true));
  void api.attach();
  await new Promise((resolve) => useServices.subscribe(resolve));
}
