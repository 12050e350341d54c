import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Decoder, type Sender } from '../../../shared/protocol/decode';
import { encode } from '../../../shared/protocol/encode';
import { REFUSALS, type Packet } from '../../../shared/protocol/packets';
import { parsePoint } from '../../../shared/rules/points';

const SEEDED = { seed: 9999, numRuns: 1000 };
const bytesOf = (hex: string) => Buffer.from(hex.replaceAll(' ', ''), 'hex');

function decodeAll(pieces: Uint8Array[], sender: Sender, extended = false) {
  const decoder = new Decoder(sender, extended);
  const found: unknown[] = [];
  for (const piece of pieces) {
    decoder.push(piece);
    for (let next = decoder.next(); next !== undefined; next = decoder.next()) {
      found.push(next);
      if (typeof next === 'string') return found;
    }
  }
  return found;
}

function cut(bytes: Uint8Array, sizes: number[]) {
  const pieces: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += pieces.at(-1)!.length) {
    pieces.push(bytes.subarray(at, at + sizes[pieces.length % sizes.length]));
  }
  return pieces;
}

const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });

test.each<[string, Packet]>([
  ['00 00', { kind: 'start', side: 'black' }],
  ['00 01', { kind: 'start', side: 'red' }],
  ['01 1f', { kind: 'select', piece: 31 }],
  ['02 06 02 04', { kind: 'move', piece: 6, to: parsePoint('e2')! }],
  ['02 10 01 00', { kind: 'move', piece: 16, to: parsePoint('i8')! }],
  ['03', { kind: 'undo' }],
  ['04 01', { kind: 'resign', side: 'red' }],
  ['80 06 43 48 55 48 45 01', { kind: 'greeting', version: 1 }],
  ['81 08 00 00 00 02 00 00 01 00 03', { kind: 'undo', stamp: { table: 2, revision: 256 } }],
  ['82 00', { kind: 'ack' }],
  ['84 00', { kind: 'heartbeat' }],
  ['85 04 00 00 03 e8', { kind: 'spent', ms: 1000 }],
  ['86 04 00 01 00 00', { kind: 'tick', ms: 65_536 }],
  ['83 01 03', { kind: 'refusal', code: 'stale' }],
  ['c0 00 00 00 05 22 e6 a5 9a 22', { kind: 'message', body: '楚' }],
])('%s', (hex, packet) => {
  expect(Buffer.from(encode(packet))).toEqual(bytesOf(hex));
  expect(decodeAll([bytesOf(hex)], 'host', true)).toEqual([packet]);
});

test.each([
  [
    'a short packet of an unknown type is skipped, with its stamp',
    '81 08 00000001 00000001 9f 02 ff ff 03',
    [{ kind: 'undo' }],
  ],
  ['so is a long one', 'ee 00000003 ff ff ff 03', [{ kind: 'undo' }]],
  ['an unknown refusal is still a refusal', '83 01 fe', [{ kind: 'refusal', code: 'other' }]],
  ['a message over 16 KiB is refused from its header alone', 'c0 00004001', ['too-large']],
  ['a message that is not JSON is a fault', 'c0 00000001 7b', ['bad-packet']],
  ['so is half a stamp', '81 02 00 00', ['bad-packet']],
])('%s', (_rule, hex, expected) => expect(decodeAll([bytesOf(hex)], 'guest', true)).toEqual(expected));

test('extension packets are faults until the knock or the greeting', () => {
  expect(decodeAll([bytesOf('82 00')], 'guest')).toEqual(['bad-packet']);
  expect(decodeAll([bytesOf('01 07 01 17 82 00')], 'guest').slice(1)).toEqual([{ kind: 'knock' }, { kind: 'ack' }]);
  expect(decodeAll([bytesOf('01 07 01 17 82 00')], 'host').at(-1)).toBe('bad-packet');
  expect(decodeAll([bytesOf('80 06 00 00 00 00 00 01')], 'host')).toEqual(['bad-packet']);
});

test('packets come through whole however they are cut', () => {
  const [side, piece, uint32] = [fc.constantFrom('red', 'black'), fc.nat(31), fc.integer({ min: 0, max: 2 ** 32 - 1 })];
  const body = fc.oneof(
    fc.record({ kind: fc.constantFrom('start', 'resign'), side }),
    fc.record({ kind: fc.constant('select'), piece }),
    fc.record({ kind: fc.constant('move'), piece, to: fc.nat(89) }),
    fc.record({ kind: fc.constantFrom('undo', 'ack') }),
    fc.record({ kind: fc.constant('refusal'), code: fc.constantFrom(...REFUSALS) }),
    fc.record({ kind: fc.constant('message'), body: fc.array(fc.string({ unit: 'grapheme' })) }),
  );
  const stamp = fc.option(fc.record({ table: uint32, revision: uint32 }), { nil: undefined });
  const packet = fc.tuple(body, stamp).map(([fields, at]) => ({ ...fields, stamp: at }) as Packet);
  fc.assert(
    fc.property(fc.array(packet), sizes, (packets, pieces) => {
      expect(decodeAll(cut(Buffer.concat(packets.map(encode)), pieces), 'host', true)).toEqual(packets);
    }),
    SEEDED,
  );
});

test('random bytes never throw, and mean the same in any pieces', () => {
  // Mostly bytes that mean something, or nearly every stream would end at its first.
  const likely = fc.constantFrom(0, 0, 1, 1, 2, 3, 4, 7, 8, 0x17, 0x80, 0x81, 0x82, 0x83, 0xc0);
  const noise = fc.array(fc.oneof({ arbitrary: likely, weight: 9 }, { arbitrary: fc.nat(255), weight: 1 }), {
    size: 'large',
  });
  fc.assert(
    fc.property(
      noise,
      sizes,
      fc.constantFrom<Sender>('guest', 'host'),
      fc.boolean(),
      (numbers, pieces, sender, extended) => {
        const bytes = Uint8Array.from(numbers);
        expect(decodeAll(cut(bytes, pieces), sender, extended)).toEqual(decodeAll([bytes], sender, extended));
      },
    ),
    { ...SEEDED, numRuns: 5000 },
  );
});
