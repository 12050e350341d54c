import type { Piece } from './pieces';
import { POINTS, type Point } from './points';

/**
 * The piece on each point, or `EMPTY`. Holding ids keeps every piece's identity through a game at no cost. It is a
 * plain array because copying a typed one of this size allocates outside the heap, which slows every relayed move.
 */
export type Board = number[];

export const EMPTY = -1;

export interface Placed {
  readonly piece: Piece;
  readonly point: Point;
}

export function boardOf(placed: readonly Placed[]): Board {
  const board = POINTS.map(() => EMPTY);
  for (const { piece, point } of placed) board[point] = piece;
  return board;
}

export function pieceAt(board: Board, point: Point): Piece | undefined {
  const piece = board[point];
  return piece === EMPTY ? undefined : piece;
}

export function pointOf(board: Board, piece: Piece): Point | undefined {
  const point = board.indexOf(piece);
  return point < 0 ? undefined : point;
}

export function piecesOn(board: Board): Placed[] {
  return POINTS.flatMap((point) => {
    const piece = pieceAt(board, point);
    return piece === undefined ? [] : [{ piece, point }];
  });
}
