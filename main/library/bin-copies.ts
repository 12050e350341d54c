// What goes to `deleted/` without being deleted: a file as it was before an edit, and a board that is not in the library.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFileSync } from '../storage/replace-file';
import { randomHex, today } from '../system/system';
import type { PgnFile } from './pgn-file';
import { fenced, type Revision } from './revise';

export const BOARD_FILE = 'board.pgn';
export const BEFORE_EDIT = '-before-edit';
export const BOARD = '-board';

/** Names a new folder in `deleted/`. Its ending tells what it holds, to a person as well as to the bin. */
export function newBinToken(ending: '' | typeof BEFORE_EDIT | typeof BOARD = ''): string {
  return `${today()}-${randomHex(4)}${ending}`;
}

function holdsAll(copy: Buffer, pieces: readonly Uint8Array[]): boolean {
  let at = 0;
  return pieces.every((piece) => (at = copy.indexOf(piece, at)) >= 0);
}

/** The whole file is kept once. After that only the games that change are, and only if no copy has them as they are. */
export function keepBeforeEdit(bin: string, name: string, file: PgnFile, revision: Revision): void {
  const earlier = (existsSync(bin) ? readdirSync(bin) : [])
    .filter((token) => token.endsWith(BEFORE_EDIT))
    .map((token) => join(bin, token, name))
    .filter((path) => existsSync(path));
  const lost = revision.hasSideEffects
    ? [file.bytes]
    : revision.patches.map(({ from, to }) => file.bytes.subarray(from, to));
  if (earlier.some((path) => holdsAll(readFileSync(path), lost))) return;
  const untouched = new Set(revision.games.map(({ was, isChanged }) => (isChanged ? undefined : was)));
  const changed = file.games.flatMap((game, place) => (untouched.has(place) ? [] : `${fenced(game)}\n`)).join('\n');
  // Bytes that could not be decoded are in no text of ours.
  const needsWhole = earlier.length === 0 || revision.hasSideEffects || changed.includes('\ufffd');
  if (!needsWhole && earlier.some((path) => readFileSync(path).equals(Buffer.from(changed)))) return;
  replaceFileSync(join(bin, newBinToken(BEFORE_EDIT), name), needsWhole ? file.bytes : changed);
}

export function keepBoard(bin: string, token: string, pgn: string): void {
  replaceFileSync(join(bin, token, BOARD_FILE), pgn);
}

export function dropBoard(bin: string, token: string): void {
  try {
    rmSync(join(bin, token), { recursive: true });
  } catch {
    // There was none, or it is left over, which does no harm.
  }
}
