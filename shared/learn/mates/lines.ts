// Lines of play that the prover has proved.
import { hasLegalMove, legalMoves, play, type Move, type Position } from '../../rules/position';
import { byAppeal } from '../captures';
import type { Prover, Reach } from './prover';

/** From a position that the defender has lost within so many moves: the longest defence, and the quickest mate against it. */
export function longestDefence(prover: Prover, start: Position, most: number, reach: Reach = 'all'): Move[] {
  const line: Move[] = [];
  for (let [position, left] = [start, most]; hasLegalMove(position); left--) {
    const lastsFor = (moves: number): Move | undefined =>
      byAppeal(position).find((reply) => !prover.keyMove(play(position, reply), moves - 1, reach));
    let reply = lastsFor(left);
    while (!reply) reply = lastsFor(--left);
    const key = prover.keyMove(play(position, reply), left, reach);
    if (!key) break;
    line.push(reply, key);
    position = play(play(position, reply), key);
  }
  return line;
}

/** The most natural reply after which there is no mate in so many moves. */
export function escapeFrom(prover: Prover, position: Position, moves: number): Move | undefined {
  return byAppeal(position).find((reply) => !prover.keyMove(play(position, reply), moves));
}

export function keyMoves(prover: Prover, position: Position, moves: number): Move[] {
  return legalMoves(position).filter((move) => prover.isLost(play(position, move), moves - 1));
}
