// How long the computer takes over a move at a table.
import type { Answer, Level } from '../engine/answers';
import type { Opponent } from '../engine/opponent';
import { readClock } from '../rooms/game/clock';
import { elapse } from '../rooms/game/progress';
import type { TableState } from '../rooms/game/state';
import { WXF_RULES } from '../rules/referee';
import type { Time } from '../timers';

export const MOST_MS = 2000;
/** For the move to reach the referee. */
const MARGIN_MS = 300;
const NATURAL_MS = { least: 500, spread: 700 };

/** How long the side to move can afford to think. `table` has been brought up to the present. */
export function affordableMs({ clock, game }: TableState): number {
  if (!clock) return MOST_MS;
  const { turn } = game.position;
  const { mainMs, leftMs } = readClock(clock, turn, turn);
  const share = mainMs / 30 + (clock.kind === 'move-cap' ? 0 : clock.extraMs[turn] / 2);
  return Math.round(Math.max(20, Math.min(MOST_MS, share, (leftMs - MARGIN_MS) / 2)));
}

/** Within the table's clock, and no quicker than a person would be. */
export async function moveAt(
  table: TableState,
  level: Level,
  { opponent, time }: { readonly opponent: Opponent; readonly time: Time },
  signal: AbortSignal,
): Promise<Answer> {
  const ms = (): number => affordableMs(elapse(table, time.now()));
  const naturalMs = Math.min(NATURAL_MS.least + opponent.randomBelow(NATURAL_MS.spread), ms());
  const [answer] = await Promise.all([
    opponent.choose({ game: table.game, rules: table.terms.rules ?? WXF_RULES, level, ms }, signal),
    new Promise<void>((resolve) => time.schedule(naturalMs, resolve)),
  ]);
  return answer;
}
