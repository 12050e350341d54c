// What one capture wins, as a beginner is taught to count it.
import { WORTH } from '../engine/review/material';
import { pieceAt } from '../rules/board';
import { roleOf } from '../rules/pieces';
import type { Point } from '../rules/points';
import { hasLegalMove, legalMoves, play, type Move, type Position } from '../rules/position';

const MATE_WORTH = 100;

export function worthAt({ board }: Position, point: Point): number {
  const piece = pieceAt(board, point);
  return piece === undefined ? 0 : WORTH[roleOf(piece)];
}

export function isCapture({ board }: Position, { to }: Move): boolean {
  return pieceAt(board, to) !== undefined;
}

/** What a move takes, less what it loses if both sides go on taking on that point for as long as it pays. */
export function netGain(position: Position, move: Move): number {
  const after = play(position, move);
  const answers = legalMoves(after).filter(({ to }) => to === move.to);
  return worthAt(position, move.to) - Math.max(0, ...answers.map((answer) => netGain(after, answer)));
}

/** The moves, from the one that a person would see first: a mate, and then whatever takes most. */
export function byAppeal(position: Position, moves: readonly Move[] = legalMoves(position)): Move[] {
  const appealOf = (move: Move): number =>
    hasLegalMove(play(position, move)) ? netGain(position, move) + worthAt(position, move.to) / 10 : MATE_WORTH;
  return moves
    .map((move) => ({ move, appeal: appealOf(move) }))
    .sort((one, other) => other.appeal - one.appeal)
    .map(({ move }) => move);
}

/** The capture that wins most for the side to move, if any wins anything. */
export function bestCapture(position: Position): Move | undefined {
  const paying = legalMoves(position).filter((move) => isCapture(position, move) && netGain(position, move) > 0);
  return byAppeal(position, paying)[0];
}
