// Runs the net. A position's sums are made from those of the one before, and only once they are needed.
import { pointOf, standing } from './board';
import { drawishness } from './drawn-endings';
import { featureOf, featureSeenBy } from './features';
import { addAndRemove, weigh } from './lanes';
import { Frame, MAX_PLY, ply, top, turn } from './line';
import {
  BIAS_ROW,
  MAX_WIDTH,
  OUTPUT_UNIT,
  outputBiasesAt,
  outputsAt,
  PHASE_COUNT,
  phaseOf,
  ROW_COUNT,
  SCORE_UNIT,
  SUM_UNIT,
  widthOfFile,
} from './net-shape';
import { BLACK, EMPTY, RED } from './pieces';
import { NO_MOVE, toOf } from './points';

const NET = memory.data(2 * ((ROW_COUNT + 2 * PHASE_COUNT) * MAX_WIDTH + PHASE_COUNT), 64);
const SUMS = memory.data((MAX_PLY + 1) * 4 * MAX_WIDTH, 64);
const ZEROS = memory.data(2 * MAX_WIDTH, 64);

let width = 0;

/** Gives where a net's file of this size is to be written. With none, only material counts. */
export function makeRoomForNet(bytes: i32): usize {
  width = widthOfFile(bytes);
  return width <= MAX_WIDTH ? NET : unreachable();
}

function rowFor(army: i32, feature: i32): usize {
  return NET + 2 * width * featureSeenBy(army, feature);
}

/** Red's sums, and then Black's. */
function sumsOf(army: i32, both: usize): usize {
  return both + 2 * width * army;
}

export function sumRoot(): void {
  top.sums = SUMS;
  for (let army = RED; army <= BLACK; army++) {
    const sums = sumsOf(army, SUMS);
    memory.copy(sums, NET + 2 * width * BIAS_ROW, 2 * width);
    for (let left = standing; left; left &= left - 1)
      addAndRemove(sums, sums, rowFor(army, featureOf(ctz(left), pointOf(ctz(left)))), ZEROS, 2 * width);
  }
}

function sumsAt(frame: Frame, depth: i32): usize {
  if (frame.sums) return frame.sums;
  const before = sumsAt(frame.ago(1), depth - 1);
  if (frame.move === NO_MOVE) return (frame.sums = before);
  const both = SUMS + depth * 4 * width;
  for (let army = RED; army <= BLACK; army++) {
    const sums = sumsOf(army, both);
    addAndRemove(sums, sumsOf(army, before), rowFor(army, frame.entered), rowFor(army, frame.left), 2 * width);
    if (frame.captured !== EMPTY)
      addAndRemove(sums, sums, ZEROS, rowFor(army, featureOf(frame.captured, toOf(frame.move))), 2 * width);
  }
  return (frame.sums = both);
}

/** What the position is worth to the army to move, if nothing is about to be taken. */
export function evaluate(): i32 {
  const both = sumsAt(top, ply);
  const phase = phaseOf(standing);
  const weights = NET + 2 * (outputsAt(width) + phase * 2 * width);
  const total =
    weigh(sumsOf(turn, both), weights, 2 * width) + weigh(sumsOf(turn ^ 1, both), weights + 2 * width, 2 * width);
  const correction = ((total / SUM_UNIT) * SCORE_UNIT) / (SUM_UNIT * OUTPUT_UNIT);
  const bias = i32(load<i16>(NET + 2 * (outputBiasesAt(width) + phase)));
  const value = (turn === RED ? top.material : -top.material) + correction + bias;
  const divisor = drawishness(value > 0 ? turn : turn ^ 1);
  return divisor > 1 ? value / divisor : value;
}
