import type { Socket } from 'node:net';
import { ClassicAdapter, type AdapterOptions } from '../../shared/classic/adapter';
import type { Hall } from '../../shared/hall/hall';
import { KNOCK } from '../../shared/protocol/bytes';
import { Decoder } from '../../shared/protocol/decode';
import { withHeartbeat } from '../../shared/protocol/heartbeat';
import type { Link } from '../../shared/protocol/link';
import { PROTOCOL_VERSION } from '../../shared/protocol/packets';
import { WireLink } from '../../shared/protocol/wire-link';
import { newToken, schedule } from '../system/system';
import { plainAddress, webLink } from './addresses';
import { pacerFor } from './limits';
import { SocketStream } from './streams';

/** How long either end waits for the other to show that it speaks the extension. */
export const RECOGNITION_MS = 1000;

export interface TcpDoor {
  readonly hall: Hall;
  readonly classic: Omit<AdapterOptions, 'onExtension' | 'newToken'>;
  readonly webPort: number;
}

const KNOCK_BYTES = Buffer.from(KNOCK);
const HTTP_GET = Buffer.from('GET ');

export function greet(link: Link, hall: Hall, address: string): void {
  link.send({ kind: 'greeting', version: PROTOCOL_VERSION });
  hall.admit(withHeartbeat(link, 'host', schedule), { role: 'guest', address });
}

function redirect(socket: Socket, stream: SocketStream, webPort: number): void {
  // The browser has just reached this address, so it can reach the web door there too.
  const host = plainAddress(socket.localAddress);
  const headers = [`Location: ${webLink({ host, port: webPort })}`, 'Content-Length: 0', 'Connection: close'];
  stream.write(Buffer.from(`HTTP/1.1 302 Found\r\n${headers.join('\r\n')}\r\n\r\n`));
  stream.end();
}

/** Works out from its first bytes whether a connection is one of our guests, a classic guest or a browser. */
export function answerTcp(socket: Socket, { hall, classic, webPort }: TcpDoor): void {
  const stream = new SocketStream(socket);
  const address = plainAddress(socket.remoteAddress);
  let first = Buffer.alloc(0);

  function recognise(): void {
    clearTimeout(patience);
    if (first.subarray(0, HTTP_GET.length).equals(HTTP_GET)) return redirect(socket, stream, webPort);
    const decoder = new Decoder('guest');
    decoder.push(first);
    const wire = new WireLink(stream, decoder, pacerFor(socket));
    // The adapter reads what has come so far before it takes a seat, so a knock or a fault there costs no seat.
    new ClassicAdapter(wire, { ...classic, newToken, onExtension: () => greet(wire, hall, address) }).enter(
      hall,
      address,
    );
  }

  const patience = setTimeout(recognise, RECOGNITION_MS);
  const mayBecome = (opening: Buffer): boolean =>
    first.length < opening.length && first.equals(opening.subarray(0, first.length));
  stream.listen(
    (bytes) => {
      first = Buffer.concat([first, bytes]);
      if (!mayBecome(KNOCK_BYTES) && !mayBecome(HTTP_GET)) recognise();
    },
    () => clearTimeout(patience),
  );
}
