import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import sirv from 'sirv';
import { WebSocketServer, type WebSocket } from 'ws';
import { plainAddress, webLink } from './addresses';

export interface PageServerOptions {
  /** The built page, which is all that is served. */
  readonly pageDir: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly maxMessageBytes: number;
  /** Whether the request names this machine. One that does not is sent to its address, and has no WebSocket. */
  readonly isOurName: (request: IncomingMessage) => boolean;
  /** Whether this request, already known to come from our own page, may have a WebSocket. */
  readonly allows: (request: IncomingMessage) => boolean;
  readonly onSocket: (socket: WebSocket, request: IncomingMessage) => void;
  /** Says whether it has taken on a request for something other than the page. */
  readonly onGet?: (path: string, response: ServerResponse) => boolean;
}

/** Safari 15 does not count a page's own WebSocket as `'self'`, so that is named. */
export function contentPolicy(connectTo: string): string {
  const own = ['script', 'style', 'font'].map((kind) => `${kind}-src 'self'`);
  const none = ['default-src', 'base-uri', 'form-action', 'frame-ancestors'].map((rule) => `${rule} 'none'`);
  // The one video is what keeps a phone's screen on.
  return [...none, ...own, "img-src 'self' blob:", 'media-src data:', `connect-src ${connectTo}`].join('; ');
}

/** A worker has a policy of its own. The engine's may compile, which Safari 15 counts as `eval`, and reach nothing. */
const ENGINE_WORKER = /^\/assets\/engine-worker-[\w-]+\.js$/;
const ENGINE_POLICY = "default-src 'none'; script-src 'unsafe-eval'";

/** A browser always names the page that opens a socket, and another site's page must not get one. */
function isFromOwnPage({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || origin === `http://${host}`;
}

export function createPageServer(options: PageServerOptions): Server {
  const { pageDir, headers = {}, maxMessageBytes, isOurName, allows, onSocket, onGet } = options;
  const serveFile = sirv(pageDir, {
    etag: true,
    gzip: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
  const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: maxMessageBytes });

  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!isOurName(request)) {
      const { localAddress, localPort = 0 } = request.socket;
      return void response
        .writeHead(302, { Location: webLink({ host: plainAddress(localAddress), port: localPort }) })
        .end();
    }
    const host = request.headers.host ?? '';
    response.setHeader(
      'Content-Security-Policy',
      ENGINE_WORKER.test(request.url ?? '')
        ? ENGINE_POLICY
        : contentPolicy(/^[\w.:-]+$/.test(host) ? `'self' ws://${host}` : "'self'"),
    );
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    if (request.method === 'GET' && onGet?.(request.url ?? '', response)) return;
    // The file server lists the page once, and does not expect a rebuild to have taken a file away since.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    // Ranges are of no use for a page this small, and the file server throws on a backward one.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD') serveFile(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });

  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (!isOurName(request) || !isFromOwnPage(request) || !allows(request)) {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
      return;
    }
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      // The library closes the socket after an error, with a code that says why.
      webSocket.on('error', () => webSocket.close());
      onSocket(webSocket, request);
    });
  });
  return server;
}
