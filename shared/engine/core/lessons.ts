// What a node that has been searched teaches the histories.
import { creditCapture, creditLastMove, creditQuiet } from './history';
import { MAX_PLY, ply, top } from './line';
import { isCapture } from './moves';
import { EMPTY } from './pieces';
import { NO_MOVE } from './points';

const MAX_TRIED = 32;
const TRIED = changetype<StaticArray<u16>>(memory.data(2 * 2 * (MAX_PLY + 1) * MAX_TRIED, 2));

function triedAt(isAside: bool): i32 {
  return (2 * ply + i32(isAside)) * MAX_TRIED;
}

/** Notes a move that was searched and was not the best, and gives how many there now are. */
export function noteTried(move: i32, count: i32, isAside: bool): i32 {
  if (count === MAX_TRIED) return count;
  TRIED[triedAt(isAside) + count] = u16(move);
  return count + 1;
}

function rewardAt(depth: i32): i32 {
  return min(150 * depth - 50, 1400);
}

export function learnFromBest(best: i32, depth: i32, triedCount: i32, isAside: bool): void {
  const reward = rewardAt(depth);
  const isQuiet = !isCapture(best);
  if (isQuiet) {
    top.killer = best;
    creditQuiet(best, reward);
  } else creditCapture(best, reward);
  for (let index = 0; index < triedCount; index++) {
    const move = i32(TRIED[triedAt(isAside) + index]);
    if (isCapture(move)) creditCapture(move, -reward);
    else if (isQuiet) creditQuiet(move, -reward);
  }
}

/** Nothing here was good enough, which speaks for the move that led here. */
export function learnFromFailure(depth: i32): void {
  if (top.move !== NO_MOVE && top.captured === EMPTY) creditLastMove(rewardAt(depth) / 2);
}
