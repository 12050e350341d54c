import { movesMade, type Attempt, type Exercise } from '../exercise';
import type { Stars } from './entries';

/** So many moves beyond the fewest still earn two stars. */
const SPARE_MOVES = 2;

/** For a solved exercise. Each wrong move, hint and takeback is one help. */
export function starsEarned(exercise: Exercise, attempt: Attempt, helps: number): Stars {
  const extra = exercise.goal.kind === 'stars' ? movesMade(exercise, attempt) - exercise.line.length : 0;
  return helps > 1 || extra > SPARE_MOVES ? 1 : helps > 0 || extra > 0 ? 2 : 3;
}
