import { createServer } from 'node:net';
import type { WebSocket } from 'ws';
import type { Entrance, ListenFailure } from '../../shared/owner/api';
import { GUEST_PATH } from '../../shared/owner/routes';
import { Decoder, MAX_MESSAGE_BYTES } from '../../shared/protocol/decode';
import { WireLink } from '../../shared/protocol/wire-link';
import { ok, type Result } from '../../shared/result';
import type { Hall } from '../hall/hall';
import { watchAddresses } from './adapters';
import { formatEndpoint, webLink } from './addresses';
import { Headcount, pacerFor } from './limits';
import { listen, type PortChoice } from './listen';
import { createPageServer } from './page-server';
import { webSocketStream } from './streams';
import { answerTcp, greet, type TcpDoor } from './tcp-door';

export interface DoorOptions {
  readonly bind: string | undefined;
  readonly game: PortChoice;
  readonly web: PortChoice;
  readonly pageDir: string;
  readonly classic: TcpDoor['classic'];
  /** Given the ways in, best first, as the doors open and whenever the network changes. */
  readonly onEntrances: (entrances: readonly Entrance[]) => void;
}

export interface Doors {
  readonly ports: { readonly port: number; readonly webPort: number };
  /** Lets nobody else in. The hall closes the links that it has. */
  close(): void;
}

const WEB_KNOCK_MS = 10_000;

function answerBrowser(socket: WebSocket, hall: Hall): void {
  const wire = new WireLink(webSocketStream(socket), new Decoder('guest'), pacerFor(socket));
  const patience = setTimeout(() => wire.close(), WEB_KNOCK_MS).unref();
  wire.subscribe(
    ({ kind }) => {
      if (kind !== 'knock') return;
      clearTimeout(patience);
      greet(wire, hall);
    },
    () => clearTimeout(patience),
  );
}

/** Lets guests into a hall: the app and classic peers over TCP, and browsers over the web. */
export async function openDoors(hall: Hall, options: DoorOptions): Promise<Result<Doors, ListenFailure>> {
  const { bind, pageDir, classic } = options;
  let webPort = options.web.port;
  const tcp = createServer((socket) => socket.destroyed || answerTcp(socket, { hall, classic, webPort }));
  const web = createPageServer({
    pageDir,
    // Room for the framing, so that it is the codec that finds a message too large and says so.
    maxMessageBytes: 2 * MAX_MESSAGE_BYTES.guest,
    allows: ({ url }) => url === GUEST_PATH,
    onSocket: (socket) => answerBrowser(socket, hall),
  });
  const headcount = new Headcount();
  headcount.guard(tcp);
  headcount.guard(web);

  const gameListening = await listen(tcp, options.game, bind);
  if (!gameListening.ok) return gameListening;
  const webListening = await listen(web, options.web, bind);
  if (!webListening.ok) {
    tcp.close();
    return webListening;
  }
  webPort = webListening.value;

  const port = gameListening.value;
  const stopWatching = await watchAddresses(bind, (hosts) =>
    options.onEntrances(
      hosts.map((host) => ({ address: formatEndpoint({ host, port }), webLink: webLink({ host, port: webPort }) })),
    ),
  );
  return ok({
    ports: { port, webPort },
    close() {
      stopWatching();
      tcp.close();
      web.close();
      web.closeAllConnections();
    },
  });
}
