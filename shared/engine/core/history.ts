// How well each move has done so far in the search: by itself, as a capture, and after each of the two moves before it.
import { pieceAt } from './board';
import { FEATURE_COUNT, featureOf } from './features';
import { NO_FEATURE, top, turn } from './line';
import { ROLE_COUNT, roleOf } from './pieces';
import { fromOf, toOf } from './points';

export const MAX_MERIT = 8192;

const MOVES_BYTES = 2 * (2 << 16);
const SEQUELS_BYTES = 2 * (FEATURE_COUNT + 1) * FEATURE_COUNT;
const CAPTURES_BYTES = 2 * FEATURE_COUNT * ROLE_COUNT;
const MOVES = memory.data(MOVES_BYTES, 2);
const SEQUELS = memory.data(SEQUELS_BYTES, 2);
const CAPTURES = memory.data(CAPTURES_BYTES, 2);

export function clearHistory(): void {
  memory.fill(MOVES, 0, MOVES_BYTES);
  memory.fill(SEQUELS, 0, SEQUELS_BYTES);
  memory.fill(CAPTURES, 0, CAPTURES_BYTES);
}

function enteredBy(move: i32): i32 {
  return featureOf(pieceAt(fromOf(move)), toOf(move));
}

function moveCell(move: i32): usize {
  return MOVES + 2 * ((turn << 16) | move);
}

function sequelCell(earlier: i32, feature: i32): usize {
  return SEQUELS + 2 * (earlier * FEATURE_COUNT + feature);
}

function captureCell(move: i32): usize {
  return CAPTURES + 2 * (enteredBy(move) * ROLE_COUNT + roleOf(pieceAt(toOf(move))));
}

export function quietMerit(move: i32): i32 {
  const feature = enteredBy(move);
  const asReply = i32(load<i16>(sequelCell(top.entered, feature)));
  return i32(load<i16>(moveCell(move))) + asReply + load<i16>(sequelCell(top.ago(1).entered, feature));
}

export function captureMerit(move: i32): i32 {
  return load<i16>(captureCell(move));
}

/** The nearer a cell is to its limit, the less it moves that way. */
export function nudge(cell: usize, change: i32, limit: i32): void {
  const old = i32(load<i16>(cell));
  store<i16>(cell, old + change - (old * abs(change)) / limit);
}

function creditSequel(earlier: i32, feature: i32, change: i32): void {
  if (earlier !== NO_FEATURE) nudge(sequelCell(earlier, feature), change, MAX_MERIT);
}

export function creditQuiet(move: i32, change: i32): void {
  nudge(moveCell(move), change, MAX_MERIT);
  creditSequel(top.entered, enteredBy(move), change);
  creditSequel(top.ago(1).entered, enteredBy(move), change);
}

export function creditCapture(move: i32, change: i32): void {
  nudge(captureCell(move), change, MAX_MERIT);
}

/** For the quiet move that led here. */
export function creditLastMove(change: i32): void {
  nudge(MOVES + 2 * (((turn ^ 1) << 16) | top.move), change, MAX_MERIT);
  creditSequel(top.ago(1).entered, top.entered, change);
  creditSequel(top.ago(2).entered, top.entered, change);
}
