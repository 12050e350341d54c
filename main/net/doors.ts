import { createServer } from 'node:net';
import type { Hall } from '../../shared/hall/hall';
import type { Entrance, ListenFailure } from '../../shared/owner/api';
import { linkWithCode } from '../../shared/protocol/join-code';
import type { Listing } from '../../shared/protocol/listing';
import { ok, type Result } from '../../shared/result';
import { watchAddresses } from './adapters';
import { formatEndpoint, webLink } from './addresses';
import { Announcer } from './announcer';
import { Headcount } from './limits';
import { listen, type PortChoice } from './listen';
import { answerTcp, type TcpDoor } from './tcp-door';
import { createWebDoor } from './web-door';

export interface DoorOptions {
  readonly bind: string | undefined;
  readonly game: PortChoice;
  readonly web: PortChoice;
  readonly pageDir: string;
  readonly classic: TcpDoor['classic'];
  /** The hall's join code, for the web links to carry. */
  readonly code?: string | undefined;
  /** Given the ways in, best first, as the doors open and whenever the network changes. */
  readonly onEntrances: (entrances: readonly Entrance[]) => void;
}

export interface Doors {
  readonly ports: { readonly port: number; readonly webPort: number };
  /** Sets what the network is told of this host. */
  announce(listing: Listing): void;
  /** Lets nobody else in. The hall closes the links that it has. */
  close(): void;
}

/** Lets guests into a hall: the app and classic peers over TCP, and browsers over the web. */
export async function openDoors(hall: Hall, options: DoorOptions): Promise<Result<Doors, ListenFailure>> {
  const { bind, pageDir, classic, code } = options;
  const headcount = new Headcount();
  let webPort = options.web.port;

  const tcp = createServer((socket) => socket.destroyed || answerTcp(socket, { hall, classic, webPort }));
  headcount.guard(tcp);
  const gameListening = await listen(tcp, options.game, bind);
  if (!gameListening.ok) return gameListening;
  const port = gameListening.value;

  const web = createWebDoor(hall, pageDir, port);
  headcount.guard(web);
  const webListening = await listen(web, options.web, bind);
  if (!webListening.ok) {
    tcp.close();
    return webListening;
  }
  webPort = webListening.value;

  const entranceAt = (host: string): Entrance => ({
    address: formatEndpoint({ host, port }),
    webAddress: formatEndpoint({ host, port: webPort }),
    webLink: linkWithCode(webLink({ host, port: webPort }), code),
  });
  const stopWatching = await watchAddresses(bind, (hosts) => options.onEntrances(hosts.map(entranceAt)));
  const announcer = new Announcer(bind, port);
  return ok({
    ports: { port, webPort },
    announce: (listing) => announcer.announce(listing),
    close() {
      stopWatching();
      announcer.close();
      tcp.close();
      web.close();
      web.closeAllConnections();
    },
  });
}
