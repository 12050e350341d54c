// Chinese and WXF notation spell the same facts about a move. This file finds those facts, and finds a move from them.
import { err, ok, type Result } from '../result';
import { pieceAt, pointOf } from '../rules/board';
import { piecesOf, roleOf, type Role } from '../rules/pieces';
import { fileOf, FILES, rankOf, seenBy, type Point } from '../rules/points';
import { legalMoves, type Move, type Position } from '../rules/position';
import type { Side } from '../rules/sides';

export type Direction = 'forward' | 'back' | 'sideways';

export interface Description {
  readonly side: Side;
  readonly role: Role;
  /** 1-9 from the mover's right. */
  readonly file: number;
  /** How many pieces of this kind share the file, and this one's place among them from the front, from 1. */
  readonly stack: { readonly size: number; readonly place: number };
  /** The same across every file that holds two or more of this kind, the mover's right-hand file first. */
  readonly run: { readonly size: number; readonly place: number };
  readonly direction: Direction;
  /** The steps moved by a piece that keeps its file, and otherwise the file reached. */
  readonly number: number;
}

/** What a written move says. Whatever it leaves out, any piece may satisfy. */
export interface Clues {
  readonly role: Role;
  readonly file?: number | undefined;
  /** A number is a place from the front of the piece's own file. */
  readonly inStack?: 'front' | 'middle' | 'rear' | number | undefined;
  readonly inRun?: number | undefined;
  readonly direction: Direction;
  readonly number: number;
}

export type NotationFault = 'unreadable' | 'illegal' | 'ambiguous';

/** The number that `side` gives to a point's file. */
export function fileNumber(side: Side, point: Point): number {
  return FILES - fileOf(seenBy(side, point));
}

export function describeMove({ board, turn: side }: Position, { from, to }: Move): Description {
  const piece = pieceAt(board, from);
  if (piece === undefined) throw new Error('Only the move of a piece can be described');
  const role = roleOf(piece);
  const advance = (point: Point): number => rankOf(seenBy(side, point));

  const kin = piecesOf(side, role)
    .flatMap((other) => pointOf(board, other) ?? [])
    .sort((a, b) => fileNumber(side, a) - fileNumber(side, b) || advance(b) - advance(a));
  const stackAt = (point: Point): Point[] => kin.filter((other) => fileOf(other) === fileOf(point));
  const stack = stackAt(from);
  const run = kin.filter((point) => stackAt(point).length > 1);

  const steps = advance(to) - advance(from);
  return {
    side,
    role,
    file: fileNumber(side, from),
    stack: { size: stack.length, place: stack.indexOf(from) + 1 },
    run: { size: run.length, place: run.indexOf(from) + 1 },
    direction: steps === 0 ? 'sideways' : steps > 0 ? 'forward' : 'back',
    number: fileOf(from) === fileOf(to) ? Math.abs(steps) : fileNumber(side, to),
  };
}

/** Advisors and elephants on one file are told apart by their direction, so they always keep the file. */
export function isTandem({ role, stack }: Description): boolean {
  return stack.size > 1 && role !== 'advisor' && role !== 'elephant';
}

function fitsStack({ size, place }: Description['stack'], clue: Clues['inStack']): boolean {
  if (clue === undefined) return true;
  if (size < 2) return false;
  if (clue === 'middle') return size % 2 === 1 && place === (size + 1) / 2;
  return place === (clue === 'front' ? 1 : clue === 'rear' ? size : clue);
}

function fits(description: Description, clues: Clues): boolean {
  return (
    description.direction === clues.direction &&
    description.number === clues.number &&
    (clues.file === undefined || description.file === clues.file) &&
    (clues.inRun === undefined || description.run.place === clues.inRun) &&
    fitsStack(description.stack, clues.inStack)
  );
}

/** The one legal move that fits the clues. */
export function findMove(position: Position, clues: Clues): Result<Move, NotationFault> {
  const [move, another] = legalMoves(position).filter(
    (candidate) =>
      roleOf(position.board[candidate.from]!) === clues.role && fits(describeMove(position, candidate), clues),
  );
  if (!move) return err('illegal');
  return another ? err('ambiguous') : ok(move);
}
