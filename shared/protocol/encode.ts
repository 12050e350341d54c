import type { Stamp } from '../rooms/game/state';
import { sideOf } from '../rules/pieces';
import { fileOf, rankOf, seenBy } from '../rules/points';
import { KNOCK, SIGNATURE, TYPE, writeUint32 } from './bytes';
import { REFUSALS, type Packet } from './packets';

const utf8 = new TextEncoder();

const STAMP_BYTES = 10;

function bodyBytes(packet: Exclude<Packet, { kind: 'message' }>): readonly number[] {
  switch (packet.kind) {
    case 'start':
    case 'resign':
      return [TYPE[packet.kind], packet.side === 'red' ? 1 : 0];
    case 'select':
      return [TYPE.select, packet.piece];
    case 'move': {
      const point = seenBy(sideOf(packet.piece), packet.to);
      return [TYPE.move, packet.piece, rankOf(point), fileOf(point)];
    }
    case 'undo':
      return [TYPE.undo];
    case 'knock':
      return KNOCK;
    case 'greeting':
      return [TYPE.greeting, SIGNATURE.length + 1, ...SIGNATURE, packet.version];
    case 'ack':
    case 'heartbeat':
      return [TYPE[packet.kind], 0];
    case 'spent':
    case 'tick':
      return writeUint32([TYPE[packet.kind], 4, 0, 0, 0, 0], 2, packet.ms);
    case 'refusal':
      return [TYPE.refusal, 1, REFUSALS.indexOf(packet.code)];
  }
}

/** Room for a packet's `length` bytes, after its stamp if it has one. */
function withStamp(stamp: Stamp | undefined, length: number): Uint8Array<ArrayBuffer> {
  if (!stamp) return new Uint8Array(length);
  const bytes = new Uint8Array(STAMP_BYTES + length);
  bytes[0] = TYPE.stamp;
  bytes[1] = STAMP_BYTES - 2;
  writeUint32(bytes, 2, stamp.table);
  return writeUint32(bytes, 6, stamp.revision);
}

export function encode(packet: Packet): Uint8Array<ArrayBuffer> {
  const start = packet.stamp ? STAMP_BYTES : 0;
  if (packet.kind !== 'message') {
    const body = bodyBytes(packet);
    const bytes = withStamp(packet.stamp, body.length);
    bytes.set(body, start);
    return bytes;
  }
  const json = utf8.encode(JSON.stringify(packet.body));
  const bytes = withStamp(packet.stamp, 5 + json.length);
  bytes[start] = TYPE.message;
  writeUint32(bytes, start + 1, json.length);
  bytes.set(json, start + 5);
  return bytes;
}
