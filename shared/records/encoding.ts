// No record says what encoding it is in, and Big5 decodes as GBK without an error.
import { analyse } from 'chardet';
import { CHINESE_SHAPE } from '../notation/chinese';

export const ENCODINGS = ['utf-8', 'gb18030', 'big5', 'utf-16le', 'utf-16be', 'windows-1258', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

const SCANNED_BYTES = 256 * 1024;
const SAMPLE_BYTES = 400;
/** With less to go by, such as a few names, the detector can tell only UTF-8. */
const TELLING_BYTES = 200;
const SURE = 80;
const MOVES = new RegExp(CHINESE_SHAPE, 'g');
const GARBLED = new RegExp(
  [
    // Unassigned codes, Cyrillic and kana.
    '[\\ufffd\\p{Co}\\u0400-\\u04ff\\u3040-\\u312f]',
    // An accented letter read as Chinese.
    '[a-z]\\p{sc=Han}(?!\\p{sc=Han})|(?:^|\\P{sc=Han})\\p{sc=Han}(?=\\d?[a-z])|[A-Z]\\p{sc=Han}(?=[A-Z])',
    // Chinese read as accented letters.
    '(?:^|[^a-z])[\\x80-\\xff]{2}(?![a-z])',
  ].join('|'),
  'gu',
);

/** The bytes that are not ASCII, with their neighbours. Tags and coordinates would only drown them. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  let from = 0;
  while (bytes[from]! < 0x80) from++;
  const sample: number[] = [];
  const end = Math.min(bytes.length, from + SCANNED_BYTES);
  for (let at = Math.max(from - 1, 0); at < end && sample.length < SAMPLE_BYTES; at++) {
    if ((bytes[at - 3]! | bytes[at - 2]! | bytes[at - 1]! | bytes[at]! | bytes[at + 1]!) >= 0x80)
      sample.push(bytes[at]!);
  }
  return Uint8Array.from(sample);
}

/** The one in which there are moves, or else the detector's, or where it is unsure the most legible. A tie goes to the first. */
function bestOf(encodings: readonly Encoding[], bytes: Uint8Array): Encoding {
  const sample = sampleOf(bytes);
  const matches = analyse(sample).filter(
    ({ name }) => name === 'UTF-8' || (sample.length >= TELLING_BYTES && name !== 'windows-1252'),
  );
  const readings = encodings.map((encoding) => {
    const text = new TextDecoder(encoding).decode(sample);
    const confidence = matches.find(({ name }) => name.toLowerCase() === encoding)?.confidence ?? 0;
    const moves = text.normalize('NFKC').match(MOVES)?.length ?? 0;
    return { encoding, moves, confidence, garbled: confidence < SURE ? (text.match(GARBLED)?.length ?? 0) : 0 };
  });
  return readings.sort((a, b) => b.moves - a.moves || a.garbled - b.garbled || b.confidence - a.confidence)[0]!
    .encoding;
}

export function guessEncoding(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8';
  // The detector knows UTF-16 only by its mark.
  const head = bytes.subarray(0, 200);
  const zerosAt = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (Math.abs(zerosAt(0) - zerosAt(1)) > head.length / 10) return zerosAt(1) > zerosAt(0) ? 'utf-16le' : 'utf-16be';
  return bestOf(['utf-8', 'gb18030', 'big5', 'windows-1252'], bytes);
}

/** For the short texts of an XQF, which are nearly always GBK. */
export function guessFieldEncoding(texts: readonly Uint8Array[]): Encoding {
  const joined = Uint8Array.from(texts.flatMap((text) => [...text.subarray(0, 1000), 10]));
  return bestOf(['gb18030', 'big5', 'utf-8'], joined);
}

/** A field of fixed size may end in half a character. */
export function decodeField(encoding: Encoding): (text: Uint8Array) => string {
  const decoder = new TextDecoder(encoding);
  return (text) => decoder.decode(text).replace(/\ufffd$/, '');
}

export function decodeText(bytes: Uint8Array, encoding: Encoding): string {
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
