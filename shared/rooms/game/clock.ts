import { bySide, opposite, type BySide, type Side } from '../../rules/sides';
import type { PlayerTime, TimeControl } from './terms';

export interface Clock {
  readonly kind: TimeControl['kind'];
  readonly extraMs: BySide<number>;
  /** Each side's total time as the present turn began. */
  readonly mainMs: BySide<number>;
  /** How long the side to move has had so far. */
  readonly spentMs: number;
  /** For each ply, its player's total time before it, which a takeback restores. */
  readonly earlierMs: readonly number[];
}

export interface Reading {
  /** What is left of the total time. */
  readonly mainMs: number;
  /** What is left until the flag falls, if this side is to move or when it next is. */
  readonly leftMs: number;
}

export function newClock(kind: TimeControl['kind'], times: BySide<PlayerTime>): Clock {
  const [mainMs, extraMs] = [bySide((side) => times[side].mainMs), bySide((side) => times[side].extraMs)];
  return { kind, mainMs, extraMs, spentMs: 0, earlierMs: [] };
}

export function readClock(clock: Clock, side: Side, turn: Side): Reading {
  const [main, extra] = [clock.mainMs[side], clock.extraMs[side]];
  const spent = side === turn ? clock.spentMs : 0;
  const allowed = { increment: main, 'move-cap': Math.min(main, extra), overtime: main + extra }[clock.kind];
  return { mainMs: Math.max(0, main - spent), leftMs: Math.max(0, allowed - spent) };
}

export function pressClock(clock: Clock, mover: Side): Clock {
  // The clock starts with the first move, so that move neither costs nor earns.
  const bonus = clock.kind === 'increment' && clock.earlierMs.length > 0 ? clock.extraMs[mover] : 0;
  return {
    ...clock,
    mainMs: { ...clock.mainMs, [mover]: readClock(clock, mover, mover).mainMs + bonus },
    spentMs: 0,
    earlierMs: [...clock.earlierMs, clock.mainMs[mover]],
  };
}

/** Both sides' times as they stood when the last `plies` had not been played; `turn` is who is to move before that. */
export function rewindClock(clock: Clock, turn: Side, plies: number): Clock {
  if (plies === 0) return { ...clock, spentMs: 0 };
  const mover = opposite(turn);
  const mainMs = { ...clock.mainMs, [mover]: clock.earlierMs.at(-1) ?? clock.mainMs[mover] };
  return rewindClock({ ...clock, mainMs, earlierMs: clock.earlierMs.slice(0, -1) }, mover, plies - 1);
}
