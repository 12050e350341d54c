// Chinese and WXF notation spell the same facts about a move. This file finds those facts, and finds a move from them.
import { appended } from '../lists';
import { err, ok, type Result } from '../result';
import { EMPTY, pieceAt, type Board } from '../rules/board';
import { piecesOf, roleOf, sideOf, type Role } from '../rules/pieces';
import { fileOf, FILES, isOnBoard, pointAt, rankOf, RANKS, seenBy, type Point } from '../rules/points';
import { isLegal, type Move, type Position } from '../rules/position';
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

function advance(side: Side, point: Point): number {
  return rankOf(seenBy(side, point));
}

/** Where a side's pieces of one kind stand: its right-hand file first, and each file from the front. */
export function kinOn(board: Board, side: Side, role: Role): Point[] {
  const points: Point[] = [];
  for (const piece of piecesOf(side, role)) {
    const point = board.indexOf(piece);
    if (point >= 0) points.push(point);
  }
  return points.sort((a, b) => fileNumber(side, a) - fileNumber(side, b) || advance(side, b) - advance(side, a));
}

/** The same for one file, which is what most moves name and far quicker to look through. */
function kinOnFile(board: Board, side: Side, role: Role, file: number): Point[] {
  let points: Point[] = [];
  for (let rank = RANKS - 1; rank >= 0; rank--) {
    const point = seenBy(side, pointAt(FILES - file, rank));
    const piece = board[point]!;
    if (piece !== EMPTY && roleOf(piece) === role && sideOf(piece) === side) points = appended(points, point);
  }
  return points;
}

function placeAmong(kin: readonly Point[], from: Point): Pick<Description, 'stack' | 'run'> {
  const stackAt = (point: Point): Point[] => kin.filter((other) => fileOf(other) === fileOf(point));
  const [stack, run] = [stackAt(from), kin.filter((point) => stackAt(point).length > 1)];
  return {
    stack: { size: stack.length, place: stack.indexOf(from) + 1 },
    run: { size: run.length, place: run.indexOf(from) + 1 },
  };
}

export function describeMove({ board, turn: side }: Position, { from, to }: Move): Description {
  const piece = pieceAt(board, from);
  if (piece === undefined) throw new Error('Only the move of a piece can be described');
  const role = roleOf(piece);
  const { stack, run } = placeAmong(kinOn(board, side, role), from);
  const steps = advance(side, to) - advance(side, from);
  return {
    side,
    role,
    file: fileNumber(side, from),
    stack,
    run,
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

function fitsPlace(kin: readonly Point[], from: Point, { inStack, inRun }: Clues): boolean {
  if (inStack === undefined && inRun === undefined) return true;
  const { stack, run } = placeAmong(kin, from);
  return fitsStack(stack, inStack) && (inRun === undefined || run.place === inRun);
}

function destination(side: Side, from: Point, { role, direction, number }: Clues): Point | undefined {
  const own = seenBy(side, from);
  const isOblique = role === 'advisor' || role === 'elephant' || role === 'horse';
  if (isOblique && direction === 'sideways') return undefined;
  const file = isOblique || direction === 'sideways' ? FILES - number : fileOf(own);
  const across = Math.abs(file - fileOf(own));
  const steps = direction === 'sideways' ? 0 : role === 'horse' ? 3 - across : isOblique ? across : number;
  const rank = rankOf(own) + (direction === 'back' ? -steps : steps);
  return steps >= 0 && isOnBoard(file, rank) ? seenBy(side, pointAt(file, rank)) : undefined;
}

/** The legal moves that fit the clues, the front piece's first. */
export function movesFitting(position: Position, clues: Clues): Move[] {
  const { board, turn } = position;
  const isByFile = clues.file !== undefined && clues.inRun === undefined;
  const kin = isByFile ? kinOnFile(board, turn, clues.role, clues.file) : kinOn(board, turn, clues.role);
  let moves: Move[] = [];
  for (const from of kin) {
    if (
      (!isByFile && clues.file !== undefined && fileNumber(turn, from) !== clues.file) ||
      !fitsPlace(kin, from, clues)
    )
      continue;
    const to = destination(turn, from, clues);
    const move = to === undefined ? undefined : { from, to };
    if (move && isLegal(position, move)) moves = appended(moves, move);
  }
  return moves;
}

/** The one legal move that fits the clues. */
export function findMove(position: Position, clues: Clues | undefined): Result<Move, NotationFault> {
  if (!clues) return err('unreadable');
  const [move, another] = movesFitting(position, clues);
  if (!move) return err('illegal');
  return another ? err('ambiguous') : ok(move);
}
