// The one place that tells what a file is, by its content alone.
import { err, ok, type Result } from '../result';
import { DHTMLXQ_FIELD } from './dhtmlxq-fields';
import type { Draft } from './draft';
import { decodeText, guessEncoding, type Encoding } from './encoding';
import { MAX_FILE_BYTES, type FileFault } from './faults';
import { withWordsAround } from './headings';
import { CBF_ROOT, readCbf } from './read-cbf';
import { CBL_SIGNATURE, CBR_SIGNATURE, OLD_CBL_SIGNATURE, readCbl, readCbr, startsWith } from './read-ccbridge';
import { readDhtmlXq } from './read-dhtmlxq';
import { readLongPgn, STRETCH_BYTES } from './read-long-pgn';
import { readPgn, TAG_LINE } from './read-pgn';
import { fensAsPgn, WXF_OPENING, wxfAsPgn } from './read-plain';
import { guessXqfEncoding, readXqf, XQF_HEADER_BYTES } from './read-xqf';
import { countMoves } from './record';
import { replay } from './replay';
import { isWebPage, textOfPage } from './web-page';

export interface RecordFile {
  /** Missing where the format settles it. */
  readonly encoding?: Encoding;
  /** Read as they are asked for, and only once. `replay` makes a record of each. */
  readonly drafts: Iterable<Draft>;
}

/** Zip, gzip, RAR and 7z. */
const ARCHIVES = ['PK\x03\x04', '\x1f\x8b', 'Rar!', '7z\xbc\xaf'];

function isWesternChess({ tags, root }: Draft): boolean {
  if (tags.Red !== undefined || tags.Game !== undefined || /xiangqi/i.test(tags.Variant ?? '')) return false;
  if (tags.FEN?.split('/').length === 8) return true;
  for (let node = root.children[0]; node; node = node.children[0]) {
    if ('text' in node.move && /^(O-O|Qx?[a-h][1-8])/.test(node.move.text)) return true;
  }
  return false;
}

function* chain(first: Draft, rest: Iterator<Draft>): Generator<Draft> {
  yield first;
  for (let next = rest.next(); !next.done; next = rest.next()) yield next.value;
}

/** A PGN's comments may quote other formats, so it goes by which comes first. */
function isTaggedPgn(text: string): boolean {
  const tagAt = text.search(TAG_LINE);
  return tagAt >= 0 && ![DHTMLXQ_FIELD, CBF_ROOT, WXF_OPENING].some((other) => other.test(text.slice(0, tagAt)));
}

const USUAL_TAG = /\[\s?(?:game|variant|event|title|site|date|red|white|black|result|fen)\s{0,9}["＂“]/i;
const USUAL_WXF_FIELD = /^\s{0,9}(?:format\s+wxf|(?:red|black|fen)\s)/im;

const FORUM_STYLE = /\[\/?(?:[biu]|color|size|font|align|center|quote|code)(?:=[^\]\n]{0,60})?\]/gi;

interface Reading {
  readonly drafts: Iterable<Draft>;
  /** Nothing in the text says that it is a record. */
  readonly isBare?: boolean;
}

function readMoveText(text: string): Reading {
  if (isTaggedPgn(text)) return { drafts: readPgn(text), isBare: !USUAL_TAG.test(text) };
  if (WXF_OPENING.test(text)) return { drafts: readPgn(wxfAsPgn(text)), isBare: !USUAL_WXF_FIELD.test(text) };
  const plain = fensAsPgn(text.replace(FORUM_STYLE, '').replaceAll('&nbsp;', '\u00a0'));
  return { drafts: withWordsAround(readPgn(plain), plain), isBare: true };
}

function readAnyText(text: string): Reading {
  const isPage = isWebPage(text);
  if (isPage || !isTaggedPgn(text)) {
    if (CBF_ROOT.test(text)) return { drafts: readCbf(text) };
    if (DHTMLXQ_FIELD.test(text)) return { drafts: readDhtmlXq(text) };
  }
  return readMoveText(isPage ? textOfPage(text) : text);
}

/** Text has hardly any control characters, though old programs pad its end with zeros. */
function isNoise(text: string): boolean {
  const head = text.slice(0, 2000);
  const controls = head.replace(/\0+$/, '').match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > head.length / 50;
}

/** Prose and noise hold a move or two by chance. */
const MOVES_BEYOND_CHANCE = 4;

/** Why a text's first game does not show it to be a record. */
function doubtAbout(first: Draft, text: string, isBare: boolean): FileFault | undefined {
  const isNoisy = isNoise(text) && (isBare || !first.root.children[0]);
  if (!isBare && !isNoisy) return undefined;
  const { record, warnings } = replay(first);
  const [flaw] = warnings;
  const isAlone = first.root.children.length === 0 && !text.trim().includes('\n');
  if (flaw && 'fault' in flaw && isAlone) return { code: 'bad-fen', fault: flaw.fault };
  if (first.setup || first.tags.FEN || countMoves(record.root) >= MOVES_BEYOND_CHANCE) return undefined;
  const { from = 0, to = 0 } = first.span ?? {};
  const isLikely =
    first.isNumbered || (!flaw && record.root.children.length > 0 && 3 * (to - from) >= text.trim().length);
  return isLikely && !isNoisy ? undefined : { code: 'not-a-record' };
}

function readText(text: string): Result<Iterable<Draft>, FileFault> {
  if (!/\S/.test(text)) return err({ code: 'empty' });
  const { drafts, isBare = false } = readAnyText(text);
  const iterator = drafts[Symbol.iterator]();
  const next = iterator.next();
  if (next.done) return err({ code: /^FORMAT[ \t]+WXF/im.test(text) ? 'cut-short' : 'not-a-record' });
  if (isWesternChess(next.value)) return err({ code: 'western-chess' });
  const doubt = doubtAbout(next.value, text, isBare);
  return doubt ? err(doubt) : ok(chain(next.value, iterator));
}

function readBinary(bytes: Uint8Array, chosen: Encoding | undefined): Result<RecordFile, FileFault> | undefined {
  const whole = (drafts: Iterable<Draft> | undefined): Result<RecordFile, FileFault> =>
    drafts ? ok({ drafts }) : err({ code: 'cut-short' });
  if (startsWith(bytes, CBL_SIGNATURE)) return whole(readCbl(bytes));
  if (startsWith(bytes, OLD_CBL_SIGNATURE)) return err({ code: 'old-cbl' });
  if (startsWith(bytes, CBR_SIGNATURE)) {
    const game = readCbr(bytes);
    return whole(game && [game]);
  }
  if (ARCHIVES.some((signature) => startsWith(bytes, signature))) return err({ code: 'archive' });
  // A title may begin with the same two letters, but text has no zeros.
  if (!startsWith(bytes, 'XQ') || !bytes.subarray(0, XQF_HEADER_BYTES).includes(0)) return undefined;
  if (bytes.length < XQF_HEADER_BYTES + 4) return err({ code: 'cut-short' });
  const encoding = chosen ?? guessXqfEncoding(bytes);
  return ok({ encoding, drafts: [readXqf(bytes, encoding)] });
}

export function readRecords(bytes: Uint8Array, chosen?: Encoding): Result<RecordFile, FileFault> {
  if (bytes.length > MAX_FILE_BYTES) return err({ code: 'too-large' });
  const binary = readBinary(bytes, chosen);
  if (binary) return binary;
  const encoding = chosen ?? guessEncoding(bytes);
  const head = bytes.length > 2 * STRETCH_BYTES ? decodeText(bytes.subarray(0, STRETCH_BYTES), encoding) : '';
  if (isTaggedPgn(head) && !isWebPage(head)) {
    const sample = readText(head);
    return sample.ok ? ok({ encoding, drafts: readLongPgn(bytes, encoding) }) : sample;
  }
  let text: string;
  try {
    text = decodeText(bytes, encoding);
  } catch {
    // The longest string that V8 allows is a few bytes short of the limit.
    return err({ code: 'too-large' });
  }
  // Old programs pad the end of a file with zeros, but only a picture or the like has them among its first words.
  if (text.slice(0, 200).replace(/\0+$/, '').split('\0').length > 3) return err({ code: 'not-a-record' });
  const drafts = readText(text);
  return drafts.ok ? ok({ encoding, drafts: drafts.value }) : drafts;
}
