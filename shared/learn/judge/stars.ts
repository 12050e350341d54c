// Collecting stars, while the other side stands still.
import type { Game } from '../../rules/game';
import { hashOf } from '../../rules/hash';
import type { Point } from '../../rules/points';
import { legalMoves, play, type Move, type Position } from '../../rules/position';
import { isCapture } from '../captures';
import type { Verdict } from '../exercise';
import { wrong, type Trial } from './verdicts';

export function starsLeft(stars: readonly Point[], { plies }: Pick<Game, 'plies'>): Point[] {
  return stars.filter((star) => !plies.some(({ to }) => to === star));
}

function punishment(position: Position): Move | undefined {
  return legalMoves(position).find((move) => isCapture(position, move));
}

/** The fewest moves that reach every star and leave nothing to be taken. */
export function shortestTour(start: Position, stars: readonly Point[]): Move[] | undefined {
  const seen = new Set<string>();
  const queue = [{ position: start, left: stars, moves: [] as Move[] }];
  for (const { position, left, moves } of queue) {
    if (left.length === 0) return moves;
    for (const move of legalMoves(position)) {
      const [after, rest] = [play(position, move), left.filter((star) => star !== move.to)];
      const state = `${hashOf(after)} ${rest.join()}`;
      if (!seen.has(state) && !punishment(after))
        queue.push({ position: { ...after, turn: start.turn }, left: rest, moves: [...moves, move] });
      seen.add(state);
    }
  }
  return undefined;
}

export function judgeStars({ attempt, after }: Trial, stars: readonly Point[]): Verdict {
  const capture = punishment(after.position);
  if (capture) return wrong({ kind: 'taken' }, capture);
  const game = { ...after, position: { ...after.position, turn: attempt.game.position.turn } };
  const plan = shortestTour(game.position, starsLeft(stars, game));
  return plan ? { kind: plan.length === 0 ? 'solved' : 'right', attempt: { game, plan } } : wrong({ kind: 'stuck' });
}
