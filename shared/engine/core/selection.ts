// Which moves deserve less effort, or none. The margins are scores, and the reductions are in 1,024ths of a ply.
import { pieceAt } from './board';
import { gainsAtLeast } from './exchange';
import { top } from './line';
import { isCapture } from './moves';
import { worthOf } from './pieces';
import { toOf } from './points';

export const ONE_PLY = 1024;

const LOGS = changetype<StaticArray<i32>>(memory.data(4 * 256, 4));
for (let count = 1; count < 256; count++) LOGS[count] = i32(21 * Math.log(count));

/** The later a move comes and the deeper the search, the less likely it is to be the best. */
export function lateReduction(depth: i32, moveCount: i32): i32 {
  return 200 + LOGS[depth] * LOGS[moveCount];
}

export function quietsWorthTrying(depth: i32, isImproving: bool): i32 {
  return (10 + 2 * depth * depth) >> i32(!isImproving);
}

/** Whether no quiet move could lift the score to `alpha` in the depth that it would get. */
export function isBeyondQuiets(alpha: i32, depth: i32): bool {
  return !top.isInCheck && depth < 9 && top.estimate + 110 + 100 * depth <= alpha;
}

/** `shallowDepth` is what is left of `depth` after the move's reduction. */
export function isHopeless(move: i32, isCheck: bool, merit: i32, alpha: i32, depth: i32, shallowDepth: i32): bool {
  if (isCheck) return !gainsAtLeast(move, -200 * depth);
  if (isCapture(move)) {
    const hope = top.estimate + 200 + 200 * shallowDepth + worthOf(pieceAt(toOf(move)));
    return (!top.isInCheck && shallowDepth < 6 && hope <= alpha) || !gainsAtLeast(move, -120 * depth - merit / 64);
  }
  if (merit < -2500 * depth || isBeyondQuiets(alpha, max(0, shallowDepth + merit / 6000))) return true;
  return !gainsAtLeast(move, -30 * shallowDepth * shallowDepth);
}
