import { pieceAt, pointOf } from './board';
import type { Piece } from './pieces';
import type { Point } from './points';
import { isLegal, play, type Move, type Position } from './position';

export interface Ply extends Move {
  readonly piece: Piece;
  readonly captured: Piece | undefined;
}

/** One line of play. Only its two ends are kept as positions, so that a hall of long games stays small. */
export interface Game {
  readonly start: Position;
  readonly plies: readonly Ply[];
  readonly position: Position;
}

export function newGame(start: Position): Game {
  return { start, plies: [], position: start };
}

/** The game with one more move, or `undefined` when that move is illegal. */
export function withMove({ start, plies, position }: Game, move: Move): Game | undefined {
  const piece = pieceAt(position.board, move.from);
  if (piece === undefined || !isLegal(position, move)) return undefined;
  const ply = { from: move.from, to: move.to, piece, captured: pieceAt(position.board, move.to) };
  return { start, plies: [...plies, ply], position: play(position, move) };
}

/** The same for a move as the wire names it. */
export function withPieceMoved(game: Game, piece: Piece, to: Point): Game | undefined {
  const from = pointOf(game.position.board, piece);
  return from === undefined ? undefined : withMove(game, { from, to });
}

export function withoutLast({ start, plies }: Game, count: number): Game {
  const kept = plies.slice(0, plies.length - count);
  return { start, plies: kept, position: kept.reduce(play, start) };
}

/** The starting position, then the one after each ply. */
export function positionsOf({
  start,
  plies,
}: {
  readonly start: Position;
  readonly plies: readonly Move[];
}): Position[] {
  let position = start;
  return [start, ...plies.map((ply) => (position = play(position, ply)))];
}

/** The game of these moves, which the caller has found legal. */
export function gameOfMoves(start: Position, moves: readonly Move[]): Game {
  let position = start;
  const plies = moves.map(({ from, to }) => {
    const ply = { from, to, piece: position.board[from]!, captured: pieceAt(position.board, to) };
    position = play(position, ply);
    return ply;
  });
  return { start, plies, position };
}
