import { givesCheck } from './attacks';
import { MAX_PLY, play, takeBack, top, turn } from './line';
import { addLegalMoves, ENTRY_BYTES, LIST_BYTES } from './moves';

const LISTS = memory.data(MAX_PLY * i32(LIST_BYTES), 4);

/** How many lines of this many plies there are, which is how move generators are compared. */
export function perft(depth: i32): f64 {
  if (depth === 0) return 1;
  const start = LISTS + (depth - 1) * LIST_BYTES;
  const end = addLegalMoves(start, turn, top.isInCheck);
  if (depth === 1) return f64((end - start) / ENTRY_BYTES);
  let count: f64 = 0;
  for (let entry = start; entry < end; entry += ENTRY_BYTES) {
    play(load<i32>(entry), givesCheck(load<i32>(entry)));
    count += perft(depth - 1);
    takeBack();
  }
  return count;
}
