import type { Stamp } from '../rooms/game/state';
import { PIECES, sideOf } from '../rules/pieces';
import { isOnBoard, pointAt, seenBy } from '../rules/points';
import type { Side } from '../rules/sides';
import { CLASSIC_LENGTHS, FIRST_LONG_TYPE, FIRST_SHORT_TYPE, KNOCK, readUint32, SIGNATURE, TYPE } from './bytes';
import { REFUSALS, stamped, type Packet } from './packets';

/** After either of these the stream has lost its framing or its manners, and the link must close. */
export type WireFault = 'bad-packet' | 'too-large';

export type Sender = 'guest' | 'host';

/** A host's snapshot holds a whole game, so it may be far longer than anything a guest has to say. */
export const MAX_MESSAGE_BYTES: Readonly<Record<Sender, number>> = { guest: 16 * 1024, host: 1024 * 1024 };

const SIDE_BY_BYTE: readonly Side[] = ['black', 'red'];
const utf8 = new TextDecoder('utf-8', { fatal: true });

function decodeClassic(bytes: Uint8Array, at: number): Packet | WireFault {
  const type = bytes[at];
  if (type === TYPE.undo) return { kind: 'undo' };
  const argument = bytes[at + 1]!;
  if (type === TYPE.start) return { kind: 'start', side: SIDE_BY_BYTE[argument] ?? null };
  if (type === TYPE.resign) return { kind: 'resign', side: SIDE_BY_BYTE[argument] ?? null };
  if (argument >= PIECES.length) return 'bad-packet';
  if (type === TYPE.select) return { kind: 'select', piece: argument };
  const row = bytes[at + 2]!;
  const column = bytes[at + 3]!;
  if (!isOnBoard(column, row)) return 'bad-packet';
  return { kind: 'move', piece: argument, to: seenBy(sideOf(argument), pointAt(column, row)) };
}

function decodeMessage(payload: Uint8Array): Packet | WireFault {
  try {
    return { kind: 'message', body: JSON.parse(utf8.decode(payload)) };
  } catch {
    return 'bad-packet';
  }
}

/** Turns a byte stream, however it is split or glued, into packets. It does not recover from a fault. */
export class Decoder {
  private buffer: Uint8Array = new Uint8Array(64);
  private start = 0;
  private end = 0;
  /** How many of the unread bytes arrived too early to count. */
  private unwanted = 0;
  private stamp: Stamp | undefined;
  private afterHalfKnock = false;

  /** Extension packets are unknown bytes until a guest has knocked or a host has greeted. */
  constructor(
    private readonly sender: Sender,
    private extended: boolean = false,
  ) {}

  push(bytes: Uint8Array): void {
    if (this.start === this.end) this.start = this.end = 0;
    if (this.end + bytes.length > this.buffer.length) {
      const unread = this.buffer.subarray(this.start, this.end);
      this.buffer = new Uint8Array(2 * (unread.length + bytes.length));
      this.buffer.set(unread);
      this.start = 0;
      this.end = unread.length;
    }
    this.buffer.set(bytes, this.end);
    this.end += bytes.length;
  }

  /** Passes over every classic packet that has begun to arrive. Faults and a knock among them still count. */
  ignoreArrived(): void {
    this.unwanted = this.end - this.start;
  }

  /** The next packet, or `undefined` until more bytes come. */
  next(): Packet | WireFault | undefined {
    while (this.start < this.end) {
      const at = this.start;
      const length = this.lengthAt(at);
      if (typeof length === 'string') return length;
      if (at + length > this.end) break;
      this.start += length;
      const isWanted = this.unwanted === 0;
      this.unwanted = Math.max(0, this.unwanted - length);

      const stamp = this.stamp;
      this.stamp = undefined;
      const packet = this.buffer[at]! < FIRST_SHORT_TYPE ? this.classicAt(at) : this.extensionAt(at, length);
      if (typeof packet === 'string') return packet;
      if (packet && (isWanted || this.extended)) return stamp ? stamped(packet, stamp) : packet;
    }
    return undefined;
  }

  /** Every whole packet so far, for a stream that is our own and so has no faults. */
  *packets(): Generator<Packet> {
    for (let packet = this.next(); typeof packet === 'object'; packet = this.next()) yield packet;
  }

  /** The whole length of the packet, or at least of its header while that is incomplete. */
  private lengthAt(at: number): number | WireFault {
    const type = this.buffer[at]!;
    if (type < FIRST_SHORT_TYPE) return CLASSIC_LENGTHS[type] ?? 'bad-packet';
    if (!this.extended && !(this.sender === 'host' && type === TYPE.greeting)) return 'bad-packet';
    if (type < FIRST_LONG_TYPE) return at + 2 > this.end ? 2 : 2 + this.buffer[at + 1]!;
    if (at + 5 > this.end) return 5;
    const length = readUint32(this.buffer, at + 1);
    return length > MAX_MESSAGE_BYTES[this.sender] ? 'too-large' : 5 + length;
  }

  private classicAt(at: number): Packet | WireFault {
    if (this.sender === 'guest' && !this.extended) {
      const selected = this.buffer[at] === TYPE.select ? this.buffer[at + 1] : undefined;
      this.extended = this.afterHalfKnock && selected === KNOCK[3];
      this.afterHalfKnock = selected === KNOCK[1];
      if (this.extended) return { kind: 'knock' };
    }
    return decodeClassic(this.buffer, at);
  }

  /** Gives nothing for a stamp, which waits for its packet, and for a type that a newer copy has added. */
  private extensionAt(at: number, length: number): Packet | WireFault | undefined {
    const type = this.buffer[at]!;
    const payload = this.buffer.subarray(at + (type < FIRST_LONG_TYPE ? 2 : 5), at + length);
    switch (type) {
      case TYPE.greeting: {
        const version = payload[SIGNATURE.length];
        if (version === undefined || SIGNATURE.some((byte, index) => payload[index] !== byte)) return 'bad-packet';
        this.extended = true;
        return { kind: 'greeting', version };
      }
      case TYPE.stamp:
        if (payload.length < 8) return 'bad-packet';
        this.stamp = { table: readUint32(payload, 0), revision: readUint32(payload, 4) };
        return undefined;
      case TYPE.ack:
        return { kind: 'ack' };
      case TYPE.heartbeat:
        return { kind: 'heartbeat' };
      case TYPE.spent:
      case TYPE.tick:
        if (payload.length < 4) return 'bad-packet';
        return { kind: type === TYPE.tick ? 'tick' : 'spent', ms: readUint32(payload, 0) };
      case TYPE.refusal:
        return { kind: 'refusal', code: REFUSALS[payload[0] ?? 0] ?? 'other' };
      case TYPE.message:
        return decodeMessage(payload);
      default:
        return undefined;
    }
  }
}
