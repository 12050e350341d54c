import type { Socket } from 'node:net';
import type { RawData, WebSocket } from 'ws';
import type { ByteStream } from '../../shared/protocol/wire-link';
import { MAX_UNREAD_BYTES } from './limits';

/** A classic peer reads only when it is waiting for a move, and closing outright could wipe what it has yet to read. */
const LINGER_MS = 30_000;

/** For a few short packets this loop is quicker than the native calls in `Buffer.concat`. */
function joined(pieces: readonly Uint8Array[]): Buffer {
  const whole = Buffer.allocUnsafe(pieces.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const piece of pieces) for (let index = 0; index < piece.length; index++) whole[end++] = piece[index]!;
  return whole;
}

export class SocketStream implements ByteStream {
  private receive: ((bytes: Uint8Array) => void) | undefined;
  private closed: (() => void) | undefined;
  private outbox: Uint8Array[] = [];

  constructor(private readonly socket: Socket) {
    socket.setNoDelay(true);
    // A classic peer has no heartbeat, so this is all that notices when its machine has gone.
    socket.setKeepAlive(true, 10_000);
    socket.on('data', (bytes) => this.receive?.(bytes));
    socket.on('close', () => this.closed?.());
    // A close follows every error, and is all that the other layers need to know.
    socket.on('error', () => socket.destroy());
  }

  /** Packets sent together leave in one write, since the write is most of what a relay costs. */
  write(bytes: Uint8Array, urgent = false): void {
    this.outbox.push(bytes);
    if (urgent) this.flush();
    else if (this.outbox.length === 1) void Promise.resolve().then(this.flush);
  }

  listen(receive: (bytes: Uint8Array) => void, closed: () => void): void {
    this.receive = receive;
    this.closed = closed;
  }

  end(): void {
    this.receive = undefined;
    this.flush();
    this.socket.end().resume().unref();
    const linger = setTimeout(() => this.socket.destroy(), LINGER_MS).unref();
    this.socket.once('close', () => clearTimeout(linger));
  }

  private readonly flush = (): void => {
    const { socket, outbox } = this;
    this.outbox = [];
    if (outbox.length === 0 || !socket.writable) return;
    socket.write(joined(outbox));
    if (socket.writableLength > MAX_UNREAD_BYTES) socket.destroy();
  };
}

export function bytesOf(data: RawData): Uint8Array {
  return Array.isArray(data) ? Buffer.concat(data) : data instanceof ArrayBuffer ? new Uint8Array(data) : data;
}

export function webSocketStream(socket: WebSocket): ByteStream {
  return {
    write(bytes) {
      socket.send(bytes);
      if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
    },
    listen(receive, closed) {
      socket.removeAllListeners('message').removeAllListeners('close');
      socket.on('message', (data) => receive(bytesOf(data))).on('close', () => closed());
    },
    end: () => socket.close(),
  };
}
