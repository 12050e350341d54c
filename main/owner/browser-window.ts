import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { WebSocket } from 'ws';
import type { ListenFailure } from '../../shared/owner/api';
import { OWNER_PATH, type Channel } from '../../shared/owner/routes';
import { ok, type Result } from '../../shared/result';
import { openDownload, ticketIn, type AskLibrary } from '../library/download';
import { webLink } from '../net/addresses';
import { listen } from '../net/listen';
import { createPageServer } from '../net/page-server';
import { bytesOf } from '../net/streams';
import { newToken } from '../system/system';
import { attachWindow } from './attach';
import type { Owner } from './owner';

const LOOPBACK = '127.0.0.1';
/** Room for a piece of a file, or for a pasted game. */
const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

function channelOver(socket: WebSocket): Channel {
  return {
    send: (message) => socket.send(message),
    listen: (receive) => socket.on('message', (data) => receive(bytesOf(data))),
  };
}

/** Another site's name can be pointed at loopback. */
function isOurName({ headers, socket }: IncomingMessage): boolean {
  return headers.host === `${LOOPBACK}:${socket.localPort}`;
}

/** Any page in the browser, and any program on this machine, can reach loopback. */
function isOwner({ url = '', headers }: IncomingMessage, key: string): boolean {
  const [given, expected] = [Buffer.from(url), Buffer.from(`${OWNER_PATH}?key=${key}`)];
  return given.length === expected.length && timingSafeEqual(given, expected) && headers.origin !== undefined;
}

async function sendExport(ask: AskLibrary, ticket: string, response: ServerResponse): Promise<void> {
  const download = await openDownload(ask, ticket);
  if (download) await pipeline(download.pieces, response.writeHead(200, download.headers));
  else response.writeHead(404).end();
}

/** Serves the owner's window to a browser on this machine, and gives the link that opens it. */
export async function serveOwnerWindow(
  owner: Owner,
  pageDir: string,
  quit: () => void,
): Promise<Result<string, ListenFailure>> {
  const key = newToken();
  const api = owner.api(quit);
  const server = createPageServer({
    pageDir,
    maxMessageBytes: MAX_MESSAGE_BYTES,
    isOurName,
    allows: (request) => isOwner(request, key),
    onSocket: (socket) => socket.on('close', attachWindow(owner, channelOver(socket), quit).detach),
    onGet(path, response) {
      const ticket = ticketIn(path);
      if (ticket) sendExport((call) => api.library(call), ticket, response).catch(() => response.destroy());
      return Boolean(ticket);
    },
  });
  const port = await listen(server, { port: 0, flexible: false }, LOOPBACK);
  return port.ok ? ok(`${webLink({ host: LOOPBACK, port: port.value })}#owner=${key}`) : port;
}
