// The positions that masters have reached, and what they played there. A mirror image counts as the same position.
import { parseIccs } from '../notation/iccs';
import { hashOf } from '../rules/hash';
import { mirrorMove, mirrorPosition } from '../rules/mirror';
import { isSameMove, play, START, type Move, type Position } from '../rules/position';
import { lines } from './book.json';

export interface BookMove extends Move {
  readonly games: number;
}

/** A tree of moves, each with its count of games and then in brackets what follows, as in `h2e2:9(h9g7:7)`. */
function readBook(text: string): Map<number, BookMove[]> {
  const pages = new Map<number, BookMove[]>();
  const open: { readonly position: Position; readonly moves: BookMove[] }[] = [];
  function turnTo(position: Position): void {
    const moves: BookMove[] = [];
    pages.set(hashOf(position), moves);
    open.push({ position, moves });
  }
  turnTo(START);
  for (const word of text.match(/[()]|[^()\s]+/g) ?? []) {
    const { position, moves } = open.at(-1)!;
    if (word === ')') open.pop();
    else if (word === '(') turnTo(play(position, moves.at(-1)!));
    else moves.push({ ...parseIccs(word.slice(0, 4))!, games: Number(word.slice(5)) });
  }
  return pages;
}

let pages: Map<number, BookMove[]> | undefined;

/** The most played first. */
export function bookMovesAt(position: Position): readonly BookMove[] {
  pages ??= readBook(lines);
  const mirrored = pages.get(hashOf(mirrorPosition(position))) ?? [];
  return pages.get(hashOf(position)) ?? mirrored.map((move) => ({ ...move, ...mirrorMove(move) }));
}

export function isInBook(position: Position, move: Move): boolean {
  return bookMovesAt(position).some((each) => isSameMove(move, each));
}
