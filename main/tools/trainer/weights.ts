// The net's weights as floats, in the order of its file, and AdamW, which moves them against their gradients.
import {
  MAX_WIDTH,
  OUTPUT_UNIT,
  outputBiasesAt,
  outputsAt,
  PHASE_COUNT,
  SCORE_UNIT,
  SUM_UNIT,
  ROW_COUNT,
} from '../../../shared/engine/core/net-shape';
import { scramble } from '../../../shared/engine/core/scramble';
import { clipped, scaledSum } from './floats';

const MOST_BYTES = 4 * ((ROW_COUNT + 2 * PHASE_COUNT) * MAX_WIDTH + 16);
export const WEIGHTS = memory.data(MOST_BYTES, 64);
export const GRADIENTS = memory.data(MOST_BYTES, 64);
const MOMENTA = memory.data(MOST_BYTES, 64);
const VARIANCES = memory.data(MOST_BYTES, 64);
const FILE = memory.data(MOST_BYTES / 2, 64);

/** The engine needs each output weight to be under 128 as a whole number. */
const MOST_WEIGHT = f32(127) / f32(OUTPUT_UNIT);
const DECAY: f32 = 0.01;

export let width = 0;

export function countWeights(): i32 {
  return outputBiasesAt(width) + PHASE_COUNT;
}

export function randomise(chosenWidth: i32, seed: u32): void {
  width = chosenWidth;
  for (let index = 0; index < outputBiasesAt(width); index++) {
    const spread: f32 = index < outputsAt(width) ? 0.1 : 0.05;
    store<f32>(WEIGHTS + 4 * index, spread * (f32(scramble(scramble(seed) + index) >> 8) / f32(1 << 23) - 1));
  }
}

function unitOf(index: i32): f32 {
  return f32(index < outputsAt(width) ? SUM_UNIT : index < outputBiasesAt(width) ? OUTPUT_UNIT : SCORE_UNIT);
}

/** Where a net's file is written to be read in, and from where it is read once written out. */
export function placeOfFile(): usize {
  return FILE;
}

export function readIn(): void {
  for (let index = 0; index < countWeights(); index++)
    store<f32>(WEIGHTS + 4 * index, f32(load<i16>(FILE + 2 * index)) / unitOf(index));
}

export function writeOut(): void {
  for (let index = 0; index < countWeights(); index++)
    store<i16>(FILE + 2 * index, i32(nearest(load<f32>(WEIGHTS + 4 * index) * unitOf(index))));
}

export function descend(rate: f32): void {
  for (let at: usize = 0; at < usize(4 * countWeights()); at += 16) {
    const gradient = v128.load(GRADIENTS + at);
    const oldMomentum = v128.load(MOMENTA + at);
    const oldVariance = v128.load(VARIANCES + at);
    // A trace is added to each, since a processor is very slow with the tiny numbers that they would decay to.
    const trace = f32x4.splat(1e-12);
    const momentum = scaledSum(f32x4.add(oldMomentum, trace), 0.1, f32x4.sub(gradient, oldMomentum));
    const variance = scaledSum(
      f32x4.add(oldVariance, trace),
      0.002,
      f32x4.sub(f32x4.mul(gradient, gradient), oldVariance),
    );
    const weight = v128.load(WEIGHTS + at);
    const step = scaledSum(f32x4.div(momentum, f32x4.sqrt(variance)), DECAY, weight);
    v128.store(WEIGHTS + at, clipped(scaledSum(weight, -rate, step), -MOST_WEIGHT, MOST_WEIGHT));
    v128.store(MOMENTA + at, momentum);
    v128.store(VARIANCES + at, variance);
    v128.store(GRADIENTS + at, f32x4.splat(0));
  }
}
