// A puzzle's rating, estimated from what makes a move hard for a person to see. No solvers' results went into it.
import { piecesOn } from '../../rules/board';
import { checkers } from '../../rules/illegal';
import { rankOf, seenBy } from '../../rules/points';
import { isInCheck, legalMoves, play } from '../../rules/position';
import { isCapture } from '../captures';
import type { Solution } from './puzzle';
import { isQuiet, isSacrifice, strokesOf, type Stroke } from './themes';

const POINTS_FOR = {
  any: 330,
  piece: 5,
  move: 130,
  /** For each other check or capture that has to be ruled out. */
  distraction: 17,
  quiet: 220,
  sacrifice: 190,
  retreat: 50,
  discovery: 70,
};
const MOST_DISTRACTIONS = 8;

function hardnessOf(stroke: Stroke): number {
  const { before, ply, after } = stroke;
  const forcing = legalMoves(before).filter((move) => isCapture(before, move) || isInCheck(play(before, move)));
  const [from, to] = [ply.from, ply.to].map((point) => rankOf(seenBy(before.turn, point)));
  return (
    POINTS_FOR.move +
    POINTS_FOR.distraction * Math.min(Math.max(0, forcing.length - 1), MOST_DISTRACTIONS) +
    POINTS_FOR.quiet * Number(isQuiet(stroke)) +
    POINTS_FOR.sacrifice * Number(isSacrifice(stroke)) +
    POINTS_FOR.retreat * Number(to! < from!) +
    POINTS_FOR.discovery * Number(checkers(after.board, after.turn).some((point) => point !== ply.to))
  );
}

export function difficultyOf(solution: Solution): number {
  const crowd = POINTS_FOR.piece * piecesOn(solution.game.position.board).length;
  const sum = strokesOf(solution).reduce((total, stroke) => total + hardnessOf(stroke), POINTS_FOR.any + crowd);
  return 10 * Math.round(sum / 10);
}
