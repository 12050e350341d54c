// XQStudio's files. From version 11 the pieces and the moves are scrambled with keys from the header.
import { pointAt, type Point } from '../rules/points';
import type { Draft } from './draft';
import { decodeField, guessFieldEncoding, type Encoding } from './encoding';
import { figuresInSlots, setupOf, SLOTS } from './placement';
import { readPreorder, type StoredMove } from './preorder';
import { RESULTS } from './record';
import { withoutEmpty } from './tags';

export const XQF_HEADER_BYTES = 1024;

/** Each tag's offset and size. A field is a length and then its text. */
const FIELDS = {
  Title: [80, 64],
  Event: [208, 64],
  Date: [272, 16],
  Site: [288, 16],
  Red: [304, 16],
  Black: [320, 16],
  TimeControl: [336, 64],
  RedTime: [400, 16],
  BlackTime: [416, 16],
  Annotator: [464, 16],
  Author: [480, 16],
} as const;

const KEY_TEXT = '[(C) Copyright Mr. Dong Shiwei.]';

interface Keys {
  readonly piece: number;
  readonly from: number;
  readonly to: number;
  readonly comment: number;
  readonly stream: readonly number[];
}

function keysOf(bytes: Uint8Array): Keys {
  const [version = 0, mask = 0] = bytes.subarray(2);
  if (version <= 10) return { piece: 0, from: 0, to: 0, comment: 0, stream: [] };
  const [sum = 0, pieceSeed = 0, fromSeed = 0, toSeed = 0] = bytes.subarray(12);
  const mix = (seed: number, factor: number): number => ((54 * seed * seed + 221) * factor) & 255;
  const piece = mix(pieceSeed, pieceSeed);
  const from = mix(fromSeed, piece);
  const stream = Array.from(
    KEY_TEXT,
    (letter, at) => ((bytes[12 + (at % 4)]! & mask) | bytes[8 + (at % 4)]!) & letter.charCodeAt(0),
  );
  return { piece, from, to: mix(toSeed, from), comment: ((256 * sum + pieceSeed) % 32000) + 767, stream };
}

function pointOf(code: number): Point | undefined {
  const square = code & 255;
  return square < 90 ? pointAt(Math.floor(square / 10), square % 10) : undefined;
}

function readTree(file: Uint8Array, keys: Keys, decode: (text: Uint8Array) => string): ReturnType<typeof readPreorder> {
  const isPlain = keys.stream.length === 0;
  const bytes = Uint8Array.from(file.subarray(XQF_HEADER_BYTES), (byte, at) => byte - (keys.stream[at % 32] ?? 0));
  const view = new DataView(bytes.buffer);
  let at = 0;
  return readPreorder((): StoredMove | 'cut-short' => {
    const flags = bytes[at + 2] ?? 0;
    const hasLength = isPlain || (flags & 0x20) !== 0;
    const textAt = at + (hasLength ? 8 : 4);
    if (textAt > bytes.length) return 'cut-short';
    const length = hasLength ? view.getUint32(at + 4, true) - keys.comment : 0;
    if (length < 0 || textAt + length > bytes.length) return 'cut-short';
    const [from = -1, to = -1] = [pointOf(bytes[at]! - 24 - keys.from), pointOf(bytes[at + 1]! - 32 - keys.to)];
    at = textAt + length;
    return {
      from,
      to,
      hasChild: (flags & (isPlain ? 0xf0 : 0x80)) !== 0,
      hasSibling: (flags & (isPlain ? 0x0f : 0x40)) !== 0,
      comment: length > 0 ? decode(bytes.subarray(textAt, at)) : '',
    };
  });
}

function fieldsOf(bytes: Uint8Array): [name: string, text: Uint8Array][] {
  return Object.entries(FIELDS).map(([name, [at, size]]) => {
    const text = bytes.subarray(at + 1, at + 1 + Math.min(bytes[at]!, size - 1));
    return [name, text.includes(0) ? text.subarray(0, text.indexOf(0)) : text];
  });
}

export function guessXqfEncoding(bytes: Uint8Array): Encoding {
  const texts = fieldsOf(bytes).map(([, text]) => text);
  readTree(bytes, keysOf(bytes), (text) => (texts.length < 200 && texts.push(text), ''));
  return guessFieldEncoding(texts);
}

export function readXqf(bytes: Uint8Array, encoding: Encoding): Draft {
  const keys = keysOf(bytes);
  const decode = decodeField(encoding);
  const tree = readTree(bytes, keys, decode);
  const turned = bytes[2]! >= 12 ? keys.piece + 1 : 0;
  const figures = figuresInSlots((slot) => pointOf(bytes[16 + ((slot - turned) & (SLOTS - 1))]! - keys.piece));
  return {
    ...tree,
    tags: withoutEmpty(Object.fromEntries(fieldsOf(bytes).map(([name, text]) => [name, decode(text)]))),
    result: RESULTS[bytes[51]! - 1] ?? '*',
    setup: setupOf(figures, tree.root, bytes[50] === 1 ? 'black' : 'red'),
  };
}
