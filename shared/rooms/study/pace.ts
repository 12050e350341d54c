// How often one guest may ask for things. A request that is refused has been judged too, so it costs the same.
import type { GameRecord } from '../../records/record';
import { sizeOf } from './board';

const BURST_MS = 3000;

/** Every member is told of `people`, and an `opening` makes a journal and may leave a file in the bin. */
const COST_MS = { change: 25, people: 250, opening: 1000 };

/** `sent` is a tree that the request would have sent whole. */
export function costOf(kind: keyof typeof COST_MS, sent?: GameRecord): number {
  const { moves = 0, characters = 0 } = sent ? sizeOf(sent) : {};
  return COST_MS[kind] + Math.floor(moves / 10 + characters / 200);
}

/** When the guest will have its whole allowance again, or nothing if it cannot afford this. */
export function restedAfter(restedAt: number, costMs: number, now: number): number | undefined {
  const later = Math.max(now, restedAt) + costMs;
  return later > now + BURST_MS ? undefined : later;
}
