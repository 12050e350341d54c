// A browser at a host's web door. It holds its own seat, as main does for the owner's window.
import { create } from 'zustand';
import { Visit, type Connection, type VisitOptions } from '../../shared/guest/visit';
import { GUEST_PATH } from '../../shared/owner/routes';
import { DEFAULT_SETTINGS, settingsSchema } from '../../shared/owner/settings';
import { Decoder } from '../../shared/protocol/decode';
import { codeInLink, linkWithCode, tidyCode } from '../../shared/protocol/join-code';
import type { Link } from '../../shared/protocol/link';
import { WireLink, type ByteStream } from '../../shared/protocol/wire-link';
import { isSameOutcome, type TableView } from '../../shared/rooms/game/state';
import { ADDRESS, showVisit } from '../services/addresses';
import { recall, remember } from '../services/browser-storage';
import { provide } from '../services/services';
import { keepToken, lastSeatToken, newToken, tabToken, tabWasWatching } from '../services/tokens';
import { hasLiveGame, resetTable, showView } from '../services/visit';
import { currentAddress } from '../ui/navigation';
import { useSettingsStore } from '../ui/settings';
import { pageTime } from '../ui/time';
import { filePlayedGame } from './browser-games';

interface WebVisit {
  readonly visit?: Visit;
  readonly connection: Connection;
}

export const useWebVisit = create<WebVisit>(() => ({ connection: { state: 'connecting' } }));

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

function visitAs(token: string, wishes: Pick<VisitOptions, 'isBorrowed' | 'wasWatching'> = {}): void {
  useWebVisit.getState().visit?.stepAway();
  let keptPlace: Parameters<typeof keepToken>[1] | undefined;
  let filed: TableView | undefined;
  const visit = new Visit({
    token,
    ...wishes,
    code: codeInLink(location.hash),
    name: useSettingsStore.getState().settings.name,
    redial: (done) => done(dial()),
    time: pageTime,
    onView(view) {
      showView(view);
      const { table, club, lastEnded } = view;
      const isFiled = lastEnded?.gameId === filed?.gameId && isSameOutcome(lastEnded?.outcome ?? null, filed?.outcome);
      if (lastEnded && !isFiled) filePlayedGame((filed = lastEnded));
      // A name in a tournament is worth as much as a seat, and a tab that is only a wall must not take its place.
      const hasSeat = Boolean(table?.you.length) || Boolean(club?.place.player);
      const place = hasSeat ? 'seat' : club ? 'door' : table && 'spectator';
      if (place && place !== keptPlace) keepToken(token, (keptPlace = place));
    },
    onConnection: (connection) => useWebVisit.setState({ connection }),
  });
  if (!wishes.isBorrowed && !wishes.wasWatching) keepToken(token, 'door');
  resetTable((packet) => visit.send(packet));
  useWebVisit.setState({ visit, connection: visit.connection });
  visit.knock(dial());
}

export function visitHost(wasWatching = false): void {
  const [own, last] = [tabToken(), lastSeatToken()];
  visitAs(own ?? last ?? newToken(), { isBorrowed: !own && last !== undefined, wasWatching });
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
  const { visit } = useWebVisit.getState();
  if (game === 'kept' && hasLiveGame()) return visit?.stepAway();
  visit?.leave();
  resetTable(() => undefined);
}

export function startWebVisit(): void {
  useSettingsStore.setState({
    settings: settingsSchema.safeParse(recall('localStorage', 'settings')).data ?? DEFAULT_SETTINGS,
    save() {
      const { settings } = useSettingsStore.getState();
      remember('localStorage', 'settings', { version: 1, ...settings });
      useWebVisit.getState().visit?.rename(settings.name);
    },
  });
  useWebVisit.subscribe(({ connection }) =>
    provide({ visit: { kind: 'joined', connection, leave, rejoin: () => visitHost() } }),
  );
  // A link that differs only in its fragment does not load the page again.
  window.addEventListener('hashchange', () => {
    if (currentAddress() !== ADDRESS.entry) return;
    if (useWebVisit.getState().connection.state === 'ended') visitHost();
    showVisit();
  });
  visitHost(tabWasWatching());
  if (currentAddress() === ADDRESS.entry) showVisit();
}
