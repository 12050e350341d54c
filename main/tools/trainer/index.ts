// Runs the net forwards and backwards over samples, whose form is in `main/tools/samples.ts`.
import { featureOf, featureSeenBy } from '../../../shared/engine/core/features';
import {
  BIAS_ROW,
  MAX_WIDTH,
  outputBiasesAt,
  outputsAt,
  phaseOf,
  SCORE_UNIT,
} from '../../../shared/engine/core/net-shape';
import { armyOf, worthOf } from '../../../shared/engine/core/pieces';
import { mirrored, NOWHERE } from '../../../shared/engine/core/points';
import { addToRows, clipped, scaledSum, sumRows, totalOf } from './floats';
import { GRADIENTS, WEIGHTS, width } from './weights';

export { countWeights, descend, placeOfFile, randomise, readIn, writeOut } from './weights';

const SAMPLE_BYTES = 36;
const MAX_BATCH = 16_384;
const BATCH = memory.data(MAX_BATCH * SAMPLE_BYTES, 4);

const MOVERS_ROWS = changetype<StaticArray<u32>>(memory.data(4 * 33, 4));
const OTHERS_ROWS = changetype<StaticArray<u32>>(memory.data(4 * 33, 4));
/** The mover's, and then the other's. */
const SUMS = memory.data(2 * 4 * MAX_WIDTH, 64);

let rowCount = 0;
let material = 0;
let phase = 0;

export function placeOfBatch(): usize {
  return BATCH;
}

function readPosition(sample: usize, isMirrored: bool): void {
  const mover = i32(load<u8>(sample, 32));
  let standing: u32 = 0;
  MOVERS_ROWS[0] = OTHERS_ROWS[0] = 4 * width * BIAS_ROW;
  rowCount = 1;
  material = 0;
  for (let piece = 0; piece < 32; piece++) {
    const point = i32(load<u8>(sample + piece));
    if (point === NOWHERE) continue;
    const feature = featureOf(piece, isMirrored ? mirrored(point) : point);
    MOVERS_ROWS[rowCount] = 4 * width * featureSeenBy(mover, feature);
    OTHERS_ROWS[rowCount++] = 4 * width * featureSeenBy(mover ^ 1, feature);
    material += armyOf(piece) === mover ? worthOf(piece) : -worthOf(piece);
    standing |= 1 << piece;
  }
  phase = phaseOf(standing);
}

function outputsOffset(): usize {
  return 4 * (outputsAt(width) + phase * 2 * width);
}

function biasOffset(): usize {
  return 4 * (outputBiasesAt(width) + phase);
}

function chancesAt(output: f32): f32 {
  return 1 / (1 + Mathf.exp(-output));
}

function predictChances(): f32 {
  sumRows(SUMS, WEIGHTS, MOVERS_ROWS, rowCount, 4 * width);
  sumRows(SUMS + 4 * width, WEIGHTS, OTHERS_ROWS, rowCount, 4 * width);
  const outputs = WEIGHTS + outputsOffset();
  let totals = f32x4.splat(0);
  for (let at: usize = 0; at < usize(8 * width); at += 16) {
    const sums = clipped(v128.load(SUMS + at), 0, 1);
    totals = f32x4.add(totals, f32x4.mul(f32x4.mul(sums, sums), v128.load(outputs + at)));
  }
  return chancesAt(totalOf(totals) + load<f32>(WEIGHTS + biasOffset()) + f32(material) / f32(SCORE_UNIT));
}

/** `slope` is how the loss changes with the net's output. The sums are replaced by their own slopes. */
function addGradients(slope: f32): void {
  const outputs = outputsOffset();
  store<f32>(GRADIENTS + biasOffset(), load<f32>(GRADIENTS + biasOffset()) + slope);
  for (let at: usize = 0; at < usize(8 * width); at += 16) {
    const raw = v128.load(SUMS + at);
    const sums = clipped(raw, 0, 1);
    v128.store(GRADIENTS + outputs + at, scaledSum(v128.load(GRADIENTS + outputs + at), slope, f32x4.mul(sums, sums)));
    const slopes = f32x4.mul(f32x4.mul(sums, f32x4.splat(2 * slope)), v128.load(WEIGHTS + outputs + at));
    v128.store(SUMS + at, v128.and(slopes, f32x4.eq(raw, sums)));
  }
  addToRows(SUMS, GRADIENTS, MOVERS_ROWS, rowCount, 4 * width);
  addToRows(SUMS + 4 * width, GRADIENTS, OTHERS_ROWS, rowCount, 4 * width);
}

/** Gives the batch's total squared error. The aim is the search's chances, with a share of the game's result. */
export function runBatch(count: i32, resultShare: f32, isLearning: bool): f64 {
  let loss: f64 = 0;
  for (let index = 0; index < count; index++) {
    const sample = BATCH + index * SAMPLE_BYTES;
    readPosition(sample, index % 2 === 1);
    const searched = chancesAt(f32(load<i16>(sample, 34)) / f32(SCORE_UNIT));
    const aim = searched + resultShare * (f32(load<u8>(sample, 33)) / 2 - searched);
    const chances = predictChances();
    loss += (chances - aim) * (chances - aim);
    if (isLearning) addGradients((chances - aim) * chances * (1 - chances));
  }
  return loss;
}
