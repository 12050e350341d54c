import { boardOf, EMPTY, pieceAt, type Board } from './board';
import { addReach, generateMoves, isAttacked, isSafe, MAX_MOVES, type PackedMove } from './movegen';
import { generalOf, homeOf, PIECES, sideOf } from './pieces';
import type { Point } from './points';
import { opposite, type Side } from './sides';

/** A position that can occur. One from outside is a `Setup` until `checkSetup` has passed it; only a record may start from one that fails. */
export interface Position {
  readonly board: Board;
  readonly turn: Side;
  /** Plies since the last capture. */
  readonly quietPlies: number;
  /** The move number, which rises after Black has moved. */
  readonly round: number;
}

export interface Move {
  readonly from: Point;
  readonly to: Point;
}

export const START: Position = {
  board: boardOf(PIECES.map((piece) => ({ piece, point: homeOf(piece) }))),
  turn: 'red',
  quietPlies: 0,
  round: 1,
};

const scratch = new Int16Array(MAX_MOVES);

function unpack(move: PackedMove): Move {
  return { from: move >> 7, to: move & 127 };
}

export function isSameMove({ from, to }: Move, other: Move | undefined): boolean {
  return from === other?.from && to === other.to;
}

export function generalPoint(board: Board, side: Side): Point {
  return board.indexOf(generalOf(side));
}

export function isInCheck({ board, turn }: Position): boolean {
  return isAttacked(board, generalPoint(board, turn), turn);
}

export function legalMoves({ board, turn }: Position): Move[] {
  return Array.from(scratch.subarray(0, generateMoves(board, turn, scratch)), unpack);
}

export function hasLegalMove({ board, turn }: Position): boolean {
  return generateMoves(board, turn, scratch, 1) > 0;
}

/** Whether the piece on `from` moves that way, whoever is to move and whatever becomes of its general. */
export function reaches(board: Board, { from, to }: Move): boolean {
  const end = addReach(board, from, scratch, 0);
  for (let index = 0; index < end; index++) if ((scratch[index]! & 127) === to) return true;
  return false;
}

export function isLegal({ board, turn }: Position, move: Move): boolean {
  const piece = pieceAt(board, move.from);
  if (piece === undefined || sideOf(piece) !== turn) return false;
  return reaches(board, move) && isSafe(board, turn, generalPoint(board, turn), move.from, move.to);
}

/** The position after a move, which the caller has found legal. */
export function play({ board, turn, quietPlies, round }: Position, { from, to }: Move): Position {
  const next = board.slice();
  next[to] = board[from]!;
  next[from] = EMPTY;
  return {
    board: next,
    turn: opposite(turn),
    quietPlies: board[to] === EMPTY ? quietPlies + 1 : 0,
    round: turn === 'black' ? round + 1 : round,
  };
}
