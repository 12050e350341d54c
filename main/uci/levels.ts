import type { Level } from '../../shared/engine/answers';
import { readClock } from '../../shared/rooms/game/clock';
import type { TableState } from '../../shared/rooms/game/state';
import type { Search } from './engine';

/** Below full skill, Fairy-Stockfish sometimes passes over its best move; well below it, it prefers a worse one. */
export const STRENGTHS: Readonly<Record<Level, Pick<Search, 'skill' | 'limit'>>> = {
  1: { skill: -10, limit: 'depth 1' },
  2: { skill: -4, limit: 'depth 1' },
  3: { skill: 0, limit: 'depth 1' },
  4: { skill: 4, limit: 'depth 3' },
  5: { skill: 9, limit: 'depth 5' },
  6: { limit: 'nodes 3000' },
  7: { limit: 'nodes 20000' },
  8: {},
};

export const MOST_MS = 2000;
/** For the move to reach the referee. */
const MARGIN_MS = 300;

/** How long the side to move can afford to think. `table` has been brought up to the present. */
export function affordableMs({ clock, game }: TableState): number {
  if (!clock) return MOST_MS;
  const { turn } = game.position;
  const { mainMs, leftMs } = readClock(clock, turn, turn);
  const share = mainMs / 30 + (clock.kind === 'move-cap' ? 0 : clock.extraMs[turn] / 2);
  return Math.round(Math.max(20, Math.min(MOST_MS, share, (leftMs - MARGIN_MS) / 2)));
}
