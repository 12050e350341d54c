// Record files made from the formats' descriptions, and short ways to say what a record holds.
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect } from 'vitest';
import { makeIccs } from '../../shared/notation/iccs';
import type { Encoding } from '../../shared/records/encoding';
import { readRecords } from '../../shared/records/read';
import { RESULTS, type Branch, type GameRecord } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { START_FEN } from '../../shared/rules/fen';
import { legalMoves, play, type Position } from '../../shared/rules/position';
import { seededRandom } from './random';
import { positionOf, valueOf } from './xiangqi';

export const bytesOf = (file: string | Uint8Array) => (typeof file === 'string' ? Buffer.from(file) : file);
export const gbk = (text: string) => iconv.encode(text, 'gbk');

export function readAll(file: string | Uint8Array, encoding?: Encoding) {
  return Array.from(valueOf(readRecords(bytesOf(file), encoding)).drafts, replay);
}

export function readOne(file: string | Uint8Array, encoding?: Encoding) {
  const games = readAll(file, encoding);
  if (games.length !== 1) throw new Error(`${games.length} games`);
  return games[0];
}

/** As `{start} h2e2 {comment} (c3c4 g6g5) h9g7`. */
export function outline({ comment, children }: Branch, showsGlyphs = false): string {
  const [main, ...others] = children;
  const move = (node) =>
    [makeIccs(node), ...((showsGlyphs && node.glyphs) || []), node.comment && `{${node.comment}}`]
      .filter(Boolean)
      .join(' ');
  const rest = (node) => outline({ comment: '', children: node.children }, showsGlyphs);
  const variations = others.map((node) => `(${`${move(node)} ${rest(node)}`.trim()})`);
  return [comment && `{${comment}}`, main && move(main), ...variations, main && rest(main)].filter(Boolean).join(' ');
}

const STARTS = [START_FEN, '5k3/9/1P5P1/1P7/4P2P1/9/9/9/9/3K5 b - - 3 40', 'P4k3/P8/P8/P8/P8/2r6/2r6/9/9/3K5 w'].map(
  (fen) => positionOf(fen),
);
const AWKWARD = [
  '"',
  '\\',
  '\n',
  '[',
  ']',
  '{',
  '}',
  '(',
  ')',
  ';',
  '&#10;',
  '&',
  ' ',
  '1-0',
  '红',
  '許',
  'ễ',
  '😀',
  '｝',
  '\n[Event "x"]\n',
  '"] [Red "',
  '\t',
  '\0',
];
const words = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'grapheme', maxLength: 3 })), { maxLength: 6 })
  .map((parts) => parts.join(''));

export const anyRecord = fc
  .tuple(fc.nat(100_000), fc.array(words, { minLength: 1, maxLength: 8 }), fc.constantFrom(...RESULTS))
  .map(([seed, texts, result]): GameRecord => {
    const random = seededRandom(seed);
    const comment = () => (random.below(4) === 0 ? `c${random.pick(texts)}c` : '');
    let budget = 60;
    function grow(position: Position): Branch {
      const moves = legalMoves(position);
      const count = moves.length > 0 && budget > 0 ? random.pick([0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3]) : 0;
      budget -= count;
      const children = Array.from({ length: count }, () => random.pick(moves)).map((move) => ({
        ...move,
        ...grow(play(position, move)),
      }));
      return { comment: comment(), children };
    }
    const start = random.pick(STARTS);
    return {
      tags: { Red: random.pick(texts), Black: random.pick(texts), MyOwn: random.pick(texts) },
      result,
      start,
      root: grow(start),
    };
  });

export type Stored = [iccs: string, follows: 'child' | 'sibling' | 'both' | 'none', comment?: Uint8Array | string];

const squareOf = (name: string) => ['abcdefghi'.indexOf(name[0]), Number(name[1])];
const HOMES = 'i0 h0 g0 f0 e0 d0 c0 b0 a0 h2 b2 i3 g3 e3 c3 a3 a9 b9 c9 d9 e9 f9 g9 h9 i9 b7 h7 a6 c6 e6 g6 i6'.split(
  ' ',
);
const uint32 = (value: number) => [...new Uint8Array(Uint32Array.of(value).buffer)];
const flagsOf = (follows: Stored[1]) =>
  [follows === 'child' || follows === 'both', follows === 'sibling' || follows === 'both'].map(Number);

/** From the usual start, with the moves in pre-order. */
export function makeXqf(version: number, moves: Stored[], red: Uint8Array = gbk('红方')) {
  const header = Buffer.alloc(1024);
  const [mask, seeds, ors] = [0xb6, [0x3d, 0x91, 0x27, 0xe8], [0x11, 0x42, 0x08, 0x80]];
  header.set([0x58, 0x51, version, mask, 0, 0, 0, 0, ...ors, ...seeds]);
  header.set([red.length, ...red], 304);
  header[51] = 1;
  const isPlain = version <= 10;
  const next = (seed: number, key: number) => (isPlain ? 0 : ((54 * seed ** 2 + 221) * key) % 256);
  const pieceKey = next(seeds[1], seeds[1]);
  const fromKey = next(seeds[2], pieceKey);
  const toKey = next(seeds[3], fromKey);
  const code = (name: string) => squareOf(name)[0] * 10 + squareOf(name)[1];
  for (let at = 0; at < 32; at++)
    header[16 + at] = code(HOMES[version >= 12 ? (at + pieceKey + 1) % 32 : at]) + pieceKey;

  const all: Stored[] = [['a0a0', moves.length > 0 ? 'child' : 'none'], ...moves];
  const tree = all.flatMap(([iccs, follows, comment = '']) => {
    const text = typeof comment === 'string' ? gbk(comment) : comment;
    const [child, sibling] = flagsOf(follows);
    const flags = isPlain
      ? child * 0xf0 + sibling * 0x0f
      : child * 0x80 + sibling * 0x40 + (text.length > 0 ? 0x20 : 0) + 5;
    const length = isPlain
      ? uint32(text.length)
      : text.length > 0
        ? uint32(text.length + ((256 * seeds[0] + seeds[1]) % 32000) + 767)
        : [];
    return [code(iccs) + 24 + fromKey, code(iccs.slice(2)) + 32 + toKey, flags, 0, ...length, ...text];
  });
  const stream = (at: number) =>
    isPlain ? 0 : ((seeds[at % 4] & mask) | ors[at % 4]) & '[(C) Copyright Mr. Dong Shiwei.]'.charCodeAt(at % 32);
  return Buffer.concat([header, Uint8Array.from(tree, (byte, at) => byte + stream(at))]);
}

export function makeCbr(moves: Stored[], red = '红方') {
  const header = Buffer.alloc(2214);
  header.write('CCBridge Record');
  header[19] = 2;
  header.write(red, 1076, 'utf16le');
  const index = (name: string) => squareOf(name)[0] + 9 * (9 - squareOf(name)[1]);
  for (const [slot, home] of HOMES.entries())
    header[2120 + index(home)] = (slot < 16 ? 0x10 : 0x20) + Number('1234543216677777'[slot % 16]);
  const all: Stored[] = [['a9a9', moves.length > 0 ? 'child' : 'none'], ...moves];
  const tree = all.flatMap(([iccs, follows, comment]) => {
    const text = Buffer.from(String(comment ?? ''), 'utf16le');
    const [child, sibling] = flagsOf(follows);
    return [
      1 - child + 2 * sibling + (comment ? 4 : 0),
      0,
      index(iccs),
      index(iccs.slice(2)),
      ...(comment ? [...uint32(text.length), ...text] : []),
    ];
  });
  return Buffer.concat([header, Uint8Array.from(tree)]);
}

export function makeCbl(games: [state: number, cbr: Buffer][]) {
  const head = Buffer.alloc(66_624 + 276 * 4);
  head.write('CCBridgeLibrary');
  head.writeUInt32LE(4, 60);
  for (const [at, [state]] of games.entries())
    head.set([...uint32(state), ...uint32(at), ...uint32(1)], 66_624 + 276 * at);
  return Buffer.concat([head, ...games.map(([, cbr]) => Buffer.concat([cbr], 4096))]);
}

/** Of a file that must read with no warning. */
export function movesIn(file: string | Uint8Array) {
  const { record, warnings } = readOne(file);
  expect(warnings).toEqual([]);
  return outline(record.root);
}
