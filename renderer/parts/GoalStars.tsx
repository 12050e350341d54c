import type { ReactNode } from 'react';
import { solverOf, type Exercise } from '../../shared/learn/exercise';
import { starsLeft } from '../../shared/learn/judge/stars';
import { pieceAt } from '../../shared/rules/board';
import type { Game } from '../../shared/rules/game';
import { pointName } from '../../shared/rules/points';
import { spotOf } from '../board/layout';
import { STAR } from './StarRow';

/** The stars that are left to collect in a game, to be drawn over its board. */
export function GoalStars({ exercise, game }: { readonly exercise: Exercise; readonly game: Game }): ReactNode {
  const { goal } = exercise;
  return (goal.kind === 'stars' ? starsLeft(goal.stars, game) : []).map((point) => {
    const { x, y } = spotOf(point, solverOf(exercise));
    const place = pieceAt(game.position.board, point) === undefined ? `${x} ${y})` : `${x + 30} ${y - 30}) scale(0.66)`;
    return (
      <path key={point} className="goal-star" data-at={pointName(point)} d={STAR} transform={`translate(${place}`} />
    );
  });
}
