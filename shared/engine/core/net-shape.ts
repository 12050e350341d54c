// The net, which corrects the count of material. Each army sums a row of weights for every piece as it sees it. The sums
// are clipped to 0..1 and squared, and a weighted total of both armies' is the correction.
import { FEATURE_COUNT } from './features';
import { OFFICERS, ofBothArmies } from './pieces';

export const MAX_WIDTH = 512;
/** The biases come as one more row. */
export const ROW_COUNT = FEATURE_COUNT + 1;
export const BIAS_ROW = FEATURE_COUNT;
/** The last layer has separate weights for each phase of the game. */
export const PHASE_COUNT = 6;

/** What stands for 1 among the whole numbers of each layer. */
export const SUM_UNIT = 255;
export const OUTPUT_UNIT = 64;
/** The score for an output of 1, at which an army's chances are 1 / (1 + 1/e). */
export const SCORE_UNIT = 220;

export function phaseOf(standing: u32): i32 {
  return min(i32(popcnt(standing & ofBothArmies(OFFICERS))) >> 1, PHASE_COUNT - 1);
}

/** A net's file is 16-bit numbers: the rows; each phase's weights, the mover's first; and each phase's bias, as a score. */
export function outputsAt(width: i32): i32 {
  return ROW_COUNT * width;
}

export function outputBiasesAt(width: i32): i32 {
  return outputsAt(width) + PHASE_COUNT * 2 * width;
}

export function widthOfFile(bytes: i32): i32 {
  return (bytes / 2 - PHASE_COUNT) / outputBiasesAt(1);
}
