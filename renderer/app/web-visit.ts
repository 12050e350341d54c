// A browser at a host's web door. It holds its own seat, as main does for the owner's window.
import { create } from 'zustand';
import { Visit, type Connection } from '../../shared/guest/visit';
import { GUEST_PATH } from '../../shared/owner/routes';
import { DEFAULT_SETTINGS, settingsSchema } from '../../shared/owner/settings';
import { Decoder } from '../../shared/protocol/decode';
import type { Link } from '../../shared/protocol/link';
import { WireLink, type ByteStream } from '../../shared/protocol/wire-link';
import { useSettingsStore } from '../settings/store';
import { hearTable, resetTable } from '../table/store';
import { pageTime } from '../ui/time';
import { recall, remember } from './browser-storage';

export const useWebVisit = create<{ readonly visit?: Visit; readonly connection: Connection }>(() => ({
  connection: { state: 'connecting' },
}));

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

/** Kept for the life of the tab, so a reload regains the seat while a second tab is a second guest. */
function seatToken(): string {
  const kept = recall('sessionStorage', 'token');
  if (typeof kept === 'string') return kept;
  // A page served over plain HTTP has no `randomUUID`.
  const token = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
  remember('sessionStorage', 'token', token);
  return token;
}

export function visitHost(): void {
  const visit = new Visit({
    token: seatToken(),
    name: useSettingsStore.getState().settings.name,
    redial: (done) => done(dial()),
    time: pageTime,
    onPacket: hearTable,
    onConnection: (connection) => useWebVisit.setState({ connection }),
  });
  resetTable((packet) => visit.send(packet));
  useWebVisit.setState({ visit, connection: visit.connection });
  visit.knock(dial());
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
  visitHost();
}
