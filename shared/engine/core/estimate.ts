// The net's score, corrected by how far searches have differed from it in positions with the same officers or structure.
import { nudge } from './history';
import { top, turn } from './line';
import { quietLimit } from './rulings';
import { clamp, LEAST_WIN } from './scores';

const CELL_COUNT = 8192;
const BYTES = 3 * 2 * 2 * CELL_COUNT;
const CORRECTIONS = memory.data(BYTES, 2);
const LIMIT = 1024;

export function clearCorrections(): void {
  memory.fill(CORRECTIONS, 0, BYTES);
}

function cellOf(part: i32, key: u32): usize {
  return CORRECTIONS + 2 * (2 * (part * CELL_COUNT + (key & (CELL_COUNT - 1))) + turn);
}

export function estimateFrom(evaluation: i32): i32 {
  const byOfficers = i32(load<i16>(cellOf(0, top.redOfficersKey))) + load<i16>(cellOf(1, top.blackOfficersKey));
  const corrected = evaluation + (byOfficers + load<i16>(cellOf(2, top.structureKey))) / 20;
  // A lead fades as the move count runs out, so that the army ahead makes progress.
  const span = 2 * quietLimit;
  return clamp((corrected * (span - min(top.quietPlies, quietLimit))) / span, 1 - LEAST_WIN, LEAST_WIN - 1);
}

export function learnCorrection(error: i32, depth: i32): void {
  const change = clamp((error * depth) / 8, -LIMIT / 4, LIMIT / 4);
  nudge(cellOf(0, top.redOfficersKey), change, LIMIT);
  nudge(cellOf(1, top.blackOfficersKey), change, LIMIT);
  nudge(cellOf(2, top.structureKey), change, LIMIT);
}
