import type { IncomingMessage, Server } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { WebSocket } from 'ws';
import type { Hall } from '../../shared/hall/hall';
import { DAY_PATH, GUEST_PATH } from '../../shared/owner/routes';
import { Decoder, MAX_MESSAGE_BYTES } from '../../shared/protocol/decode';
import { WireLink } from '../../shared/protocol/wire-link';
import { today } from '../system/system';
import { plainAddress } from './addresses';
import { pacerFor } from './limits';
import { createPageServer } from './page-server';
import { webSocketStream } from './streams';
import { greet } from './tcp-door';

/** Tells an app that was given the web link where its own door is. */
export const GAME_PORT_HEADER = 'chuhe-port';

const KNOCK_MS = 10_000;

/** One label, or an ending that nobody can register. */
const PRIVATE_NAME = /^[^.]+$|\.(local|localhost|localdomain|lan|home|corp|internal|test|home\.arpa)$/;

/** Another site can point its own name at this machine, and its page would then pass for ours. */
function isOurName({ headers: { host = '' } }: IncomingMessage): boolean {
  const name = host.toLowerCase().replace(/\.?(:\d+)?$/, '');
  return isIP(name.replace(/^\[|\]$/g, '')) !== 0 || PRIVATE_NAME.test(name) || name === hostname().toLowerCase();
}

function answerBrowser(socket: WebSocket, address: string, hall: Hall): void {
  const wire = new WireLink(webSocketStream(socket), new Decoder('guest'), pacerFor(socket));
  const patience = setTimeout(() => wire.close(), KNOCK_MS).unref();
  wire.subscribe(
    ({ kind }) => {
      if (kind !== 'knock') return;
      clearTimeout(patience);
      greet(wire, hall, address);
    },
    () => clearTimeout(patience),
  );
}

export function createWebDoor(hall: Hall, pageDir: string, gamePort: number): Server {
  return createPageServer({
    pageDir,
    headers: { [GAME_PORT_HEADER]: String(gamePort) },
    // Room for the framing, so that it is the codec that finds a message too large and says so.
    maxMessageBytes: 2 * MAX_MESSAGE_BYTES.guest,
    isOurName,
    allows: ({ url }) => url === GUEST_PATH,
    onGet(path, response) {
      const headers = { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' };
      if (path === DAY_PATH) response.writeHead(200, headers).end(today());
      return path === DAY_PATH;
    },
    onSocket: (socket, request) => answerBrowser(socket, plainAddress(request.socket.remoteAddress), hall),
  });
}
