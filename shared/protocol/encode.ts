import type { Stamp } from '../rooms/game/state';
import { sideOf } from '../rules/pieces';
import { fileOf, rankOf, seenBy } from '../rules/points';
import { KNOCK, SIGNATURE, TYPE, uint32Bytes } from './bytes';
import { REFUSALS, type Packet } from './packets';

const utf8 = new TextEncoder();

function short(type: number, ...payload: readonly number[]): number[] {
  return [type, payload.length, ...payload];
}

function stampBytes({ table, revision }: Stamp): number[] {
  return short(TYPE.stamp, ...uint32Bytes(table), ...uint32Bytes(revision));
}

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
      return short(TYPE.greeting, ...SIGNATURE, packet.version);
    case 'ack':
    case 'heartbeat':
      return short(TYPE[packet.kind]);
    case 'spent':
    case 'tick':
      return short(TYPE[packet.kind], ...uint32Bytes(packet.ms));
    case 'refusal':
      return short(TYPE.refusal, REFUSALS.indexOf(packet.code));
  }
}

export function encode(packet: Packet): Uint8Array<ArrayBuffer> {
  const stamp = packet.stamp ? stampBytes(packet.stamp) : [];
  if (packet.kind !== 'message') return new Uint8Array([...stamp, ...bodyBytes(packet)]);
  // Spread into an array, a message's every byte would take eight.
  const json = utf8.encode(JSON.stringify(packet.body));
  const head = [...stamp, TYPE.message, ...uint32Bytes(json.length)];
  const bytes = new Uint8Array(head.length + json.length);
  bytes.set(head);
  bytes.set(json, head.length);
  return bytes;
}
