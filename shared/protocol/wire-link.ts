import type { Decoder, WireFault } from './decode';
import { encode } from './encode';
import type { Link } from './link';
import type { Packet } from './packets';

export interface ByteStream {
  /** A stream may gather writes for a moment, but not past one that is `urgent`. */
  write(bytes: Uint8Array<ArrayBuffer>, urgent?: boolean): void;
  /** Replaces any earlier listener. */
  listen(receive: (bytes: Uint8Array) => void, closed: () => void): void;
  /** Closes once what was written has gone. */
  end(): void;
}

/** Told of each packet read. To hold the next one back it answers `false`, and calls `resume` in its own time. */
export type Pacer = (resume: () => void) => boolean;

/** A link over any stream of bytes, so that TCP, WebSocket and the owner's channel share the one codec. */
export class WireLink implements Link {
  private listener: { receive: (packet: Packet) => void; closed: (fault?: WireFault) => void } | undefined;
  private open = true;
  private streamEnded = false;
  private busy = false;
  private lookedAhead: ReturnType<Decoder['next']>;

  constructor(
    private readonly stream: ByteStream,
    private readonly decoder: Decoder,
    private readonly pacer?: Pacer,
  ) {
    stream.listen(
      (bytes) => {
        if (!this.open) return;
        decoder.push(bytes);
        this.deliver();
      },
      () => {
        this.streamEnded = true;
        this.deliver();
      },
    );
  }

  send(packet: Packet): void {
    // While this link is being read, a move is only the echo of its own, and can leave with the acknowledgement.
    const isAwaited = packet.kind === 'move' && !this.busy;
    if (this.open && !this.streamEnded) this.stream.write(encode(packet), isAwaited);
  }

  subscribe(receive: (packet: Packet) => void, closed: (fault?: WireFault) => void): void {
    this.listener = { receive, closed };
    this.deliver();
  }

  close(): void {
    if (!this.open) return;
    this.open = false;
    this.stream.end();
  }

  /** See `Decoder.ignoreArrived`. */
  ignoreArrived(): void {
    if (typeof this.lookedAhead === 'object') this.lookedAhead = undefined;
    this.decoder.ignoreArrived();
  }

  private readonly resume = (): void => {
    this.busy = false;
    this.deliver();
  };

  /** A select that arrives with its own move has nothing left to show, and passing it on would only delay the move. */
  private next(): ReturnType<Decoder['next']> {
    const packet = this.lookedAhead ?? this.decoder.next();
    this.lookedAhead = undefined;
    if (typeof packet !== 'object' || packet.kind !== 'select') return packet;
    const following = this.decoder.next();
    if (typeof following === 'object' && following.kind === 'move' && following.piece === packet.piece)
      return following;
    // Nor was it ever a select, if it is the first half of a knock.
    if (typeof following === 'object' && following.kind === 'knock') return following;
    this.lookedAhead = following;
    return packet;
  }

  private deliver(): void {
    if (this.busy) return;
    this.busy = true;
    while (this.open && this.listener) {
      const packet = this.next();
      if (packet === undefined && !this.streamEnded) break;
      if (typeof packet === 'object') {
        this.listener.receive(packet);
        if (this.pacer && !this.pacer(this.resume)) return;
      } else {
        this.listener.closed(packet);
        this.close();
      }
    }
    this.busy = false;
  }
}
