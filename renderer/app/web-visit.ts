// A browser at a host's web door. It holds its own seat, as main does for the owner's window.
import { part } from '../../shared/guest/parting';
import type { GuestView } from '../../shared/guest/view';
import { Visit, type VisitOptions } from '../../shared/guest/visit';
import { GUEST_PATH } from '../../shared/owner/routes';
import { Decoder } from '../../shared/protocol/decode';
import { codeInLink, linkWithCode, tidyCode } from '../../shared/protocol/join-code';
import type { Link } from '../../shared/protocol/link';
import { WireLink, type ByteStream } from '../../shared/protocol/wire-link';
import { isInGame, isSameOutcome, isWatching, phaseOf, type TableView } from '../../shared/rooms/game/state';
import { ADDRESS, isWithin, showVisit } from '../services/addresses';
import { recall, remember } from '../services/browser-storage';
import { markLiveGame } from '../services/live-game';
import { showPersonal, usePersonal } from '../services/personal';
import { provide, useServices, type ServingHost } from '../services/services';
import { keepToken, lastSeatToken, newToken, tabToken, tabWasWatching } from '../services/tokens';
import { resetTable, showView } from '../services/visit';
import { currentAddress } from '../ui/navigation';
import { useSettingsStore } from '../ui/settings';
import { pageTime } from '../ui/time';
import { IS_SITE } from './site';

interface VisitEvents {
  /** Is given each game that this guest has played in, when it ends or is cut off. */
  readonly onPlayed: (table: TableView) => void;
  /** A game has ended, or the guest is leaving, so this may be the last chance to fetch anything from the host. */
  readonly onDone: () => void;
}

/** Missing once the guest has left for good. */
let visit: Visit | undefined;
/** While a game on this screen has the screen, this has it give way. */
let reclaimScreen: (() => void) | undefined;
let clubName: string | undefined;
let events: VisitEvents;

/** What is written before the socket opens waits for it. */
function dial(): Link {
  const socket = new WebSocket(`ws://${location.host}${GUEST_PATH}`);
  socket.binaryType = 'arraybuffer';
  const stream: ByteStream = {
    write(bytes) {
      if (socket.readyState === WebSocket.CONNECTING) socket.addEventListener('open', () => socket.send(bytes));
      else socket.send(bytes);
    },
    listen(receive, closed) {
      socket.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => receive(new Uint8Array(data)));
      socket.addEventListener('close', () => closed());
    },
    end: () => socket.close(),
  };
  return new WireLink(stream, new Decoder('host'));
}

function hasGameOn({ table }: GuestView): boolean {
  return table !== null && !isWatching(table) && phaseOf(table) === 'playing';
}

function isCalledToLesson({ personal: { lesson } }: GuestView): boolean {
  return Boolean(lesson) && lesson?.turn !== usePersonal.getState().lesson?.turn;
}

function hostState(): ServingHost['state'] {
  if (!visit) return 'away';
  const { connection, view } = visit;
  if (connection.state === 'connected') return 'connected';
  if (connection.state === 'reconnecting') return 'silent';
  if (connection.state !== 'ended') return 'connecting';
  if (connection.reason === 'closed') return 'silent';
  return connection.reason === 'left' && hasGameOn(view) ? 'seat-kept' : 'away';
}

function providePersonal(): void {
  const linked = visit?.connection.state === 'connected' ? visit : undefined;
  showPersonal(visit?.view.personal ?? {}, linked && ((packet) => linked.send(packet)));
}

function provideVisit(): void {
  providePersonal();
  if (!IS_SITE) provide({ servingHost: { enter: enterHost, state: hostState(), clubName } });
  if (reclaimScreen) return;
  provide({ visit: visit && { kind: 'joined', connection: visit.connection, leave, rejoin: () => visitHost() } });
}

function takeScreen(): void {
  const shown = visit;
  resetTable((packet) => shown?.send(packet));
  if (shown) showView(shown.view);
  provideVisit();
}

function followClub({ club }: GuestView): void {
  const name = club ? (club.hall?.name ?? clubName ?? '') : clubName;
  if (name === clubName) return;
  clubName = name;
  provideVisit();
}

function visitAs(token: string, wishes: Pick<VisitOptions, 'isBorrowed' | 'wasWatching'> = {}): void {
  visit?.stepAway();
  let keptPlace: Parameters<typeof keepToken>[1] | undefined;
  let filed: TableView | undefined;

  function keepPlace({ table, club, personal }: GuestView): void {
    // A name is worth as much as a seat, and a tab that is only a wall must not take its place.
    const hasSeat = Boolean(table?.you.length) || Boolean(personal.me?.known.length);
    const place = hasSeat ? 'seat' : club ? 'door' : table && 'spectator';
    if (place && place !== keptPlace) keepToken(token, (keptPlace = place));
  }

  function fileEnded({ lastEnded: ended }: GuestView): void {
    if (!ended || (ended.gameId === filed?.gameId && isSameOutcome(ended.outcome, filed.outcome))) return;
    filed = ended;
    if (isWatching(ended) || ended.game.plies.length === 0) return;
    events.onPlayed(ended);
    events.onDone();
  }

  const opened: Visit = new Visit({
    token,
    ...wishes,
    code: codeInLink(location.hash),
    name: useSettingsStore.getState().settings.name,
    redial: (done) => done(dial()),
    time: pageTime,
    onView(view) {
      // The game on this screen can wait, and the host's clock will not.
      if (!reclaimScreen) showView(view);
      else if (hasGameOn(view) || isCalledToLesson(view)) enterHost();
      providePersonal();
      markLiveGame(view);
      keepPlace(view);
      fileEnded(view);
      followClub(view);
    },
    onConnection({ state }) {
      // The host may never be heard from again.
      const { table } = opened.view;
      if (state !== 'connected' && table && isInGame(table)) events.onPlayed(table);
      provideVisit();
    },
  });
  visit = opened;
  if (!wishes.isBorrowed && !wishes.wasWatching) keepToken(token, 'door');
  remember('sessionStorage', 'away', false);
  if (reclaimScreen) provideVisit();
  else takeScreen();
  opened.knock(dial());
}

function visitHost(wasWatching = false): void {
  const [own, last] = [tabToken(), lastSeatToken()];
  // Scanning a card opens a new tab, which is to take the place of the last.
  const isBorrowed = !own && last !== undefined && !isWithin(currentAddress(), ADDRESS.card);
  visitAs(own ?? last ?? newToken(), { isBorrowed, wasWatching });
}

export function takeSeatOver(): void {
  visitAs(lastSeatToken() ?? newToken());
}

export function visitAsAnother(): void {
  visitAs(newToken());
}

/** The code goes into the page's own link, where a reload will find it. */
export function visitWithCode(typed: string): void {
  history.replaceState(
    history.state,
    '',
    linkWithCode(location.search, encodeURIComponent(tidyCode(typed))) + currentAddress(),
  );
  visitHost();
}

function leave(game: 'kept' | 'ended'): void {
  if (!visit) return;
  remember('sessionStorage', 'away', true);
  const wasCutOff = visit.connection.state !== 'connected';
  if (!wasCutOff) events.onDone();
  const hasEnded = visit.connection.state === 'ended';
  const isKept = hasEnded ? hostState() === 'seat-kept' : part(visit, game, pageTime.now()) === 'kept';
  // Nothing can be played at a host that is not there.
  if (!isKept || wasCutOff) markLiveGame(undefined);
  if (isKept) return;
  visit = undefined;
  takeScreen();
}

function enterHost(): void {
  reclaimScreen?.();
  if (!visit || visit.connection.state === 'ended') visitHost();
  showVisit();
}

/** Someone between games in a club stays there while they play on this screen, and is called to their next. */
export function waitsInClub(): boolean {
  const isShown = useServices.getState().visit?.kind === 'joined';
  return isShown && visit?.connection.state !== 'ended' && Boolean(visit?.view.club && !hasGameOn(visit.view));
}

/** Lets another visit have the screen, until it calls what this gives. `reclaim` must make it do so. */
export function lendScreen(reclaim: () => void): () => void {
  reclaimScreen = reclaim;
  return () => {
    reclaimScreen = undefined;
    takeScreen();
  };
}

export function startWebVisit(heard: VisitEvents): void {
  events = heard;
  useSettingsStore.subscribe(({ settings }) => visit?.rename(settings.name));
  // A link that differs only in its fragment does not load the page again.
  window.addEventListener('hashchange', () => currentAddress() === ADDRESS.entry && enterHost());
  // A reload does not seat someone who had left.
  const isSought = !reclaimScreen && isWithin(currentAddress(), ADDRESS.entry, ADDRESS.table, ADDRESS.club);
  if (isSought || recall('sessionStorage', 'away') !== true) visitHost(tabWasWatching());
  else provideVisit();
  if (currentAddress() === ADDRESS.entry) showVisit();
}
