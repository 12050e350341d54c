// For each ply of the search, the best line found from there.
import { MAX_PLY, ply } from './line';
import { NO_MOVE } from './points';

const LINE_BYTES = 2 * (MAX_PLY + 2);
const LINES = memory.data((MAX_PLY + 2) * LINE_BYTES, 2);

/** 16-bit moves, up to a `NO_MOVE`. */
export function bestLineFrom(depth: i32): usize {
  return LINES + depth * LINE_BYTES;
}

export function clearBestLine(): void {
  store<u16>(bestLineFrom(ply), NO_MOVE);
}

/** The best line is now this move, and then the one just found after it. */
export function extendBestLine(first: i32): void {
  let target = bestLineFrom(ply);
  let source = bestLineFrom(ply + 1);
  store<u16>(target, first);
  while (load<u16>(target) !== NO_MOVE) {
    target += 2;
    store<u16>(target, load<u16>(source));
    source += 2;
  }
}
