import { OWNER_PATH, type Channel } from '../../shared/owner/routes';
import { hasLiveGame } from '../services/visit';

declare global {
  interface Window {
    /** Set by Electron's preload. */
    readonly chuhe?: Channel;
  }
}

export interface OwnerChannel extends Channel {
  /** Settles if main goes away, which only a browser outlives. */
  readonly lost?: Promise<unknown>;
}

function openSocket(key: string): OwnerChannel {
  const socket = new WebSocket(`ws://${location.host}${OWNER_PATH}?key=${key}`);
  socket.binaryType = 'arraybuffer';
  const next = (type: 'open' | 'close'): Promise<Event> =>
    new Promise((resolve) => socket.addEventListener(type, resolve));
  const opened = next('open');
  window.addEventListener('beforeunload', (event) => {
    if (socket.readyState === WebSocket.OPEN && hasLiveGame()) event.preventDefault();
  });
  return {
    send: (message) => void opened.then(() => socket.send(message)),
    listen: (receive) =>
      socket.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => receive(new Uint8Array(data))),
    lost: next('close'),
  };
}

/** The owner's channel, if this page is the owner's window: in Electron, or opened by the link that `chuhe` printed. */
export function findOwnerChannel(): OwnerChannel | undefined {
  const [, key] = /^#owner=(\w+)/.exec(location.hash) ?? [];
  return window.chuhe ?? (key ? openSocket(key) : undefined);
}
