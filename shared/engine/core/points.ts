// The board lies in rows of 16 with two rings of wall around it, so no step or slide needs a test for the edge.
import { RED } from './pieces';

export const ROW = 16;
export const POINT_LIMIT = 14 * ROW;
/** Where a captured piece is. It shares no line with any point, and is no step from one. */
export const NOWHERE = 0;

export const NO_MOVE = 0;

export function pointAt(file: i32, rank: i32): i32 {
  return (rank + 2) * ROW + file + 2;
}

export function rowOf(point: i32): i32 {
  return point >> 4;
}

export function columnOf(point: i32): i32 {
  return point & 15;
}

export function fileOf(point: i32): i32 {
  return columnOf(point) - 2;
}

export function rankOf(point: i32): i32 {
  return rowOf(point) - 2;
}

export function isOnBoard(point: i32): bool {
  return u32(fileOf(point)) < 9 && u32(rankOf(point)) < 10;
}

/** The point as an army sees it from its own back rank. */
export function seenBy(army: i32, point: i32): i32 {
  return army === RED ? point : pointAt(8, 9) + pointAt(0, 0) - point;
}

export function mirrored(point: i32): i32 {
  return pointAt(8 - fileOf(point), rankOf(point));
}

export function forwardOf(army: i32): i32 {
  return ROW - 2 * ROW * army;
}

export function isAcrossRiver(army: i32, point: i32): bool {
  return i32(rankOf(point) >= 5) !== army;
}

export function isInPalace(army: i32, point: i32): bool {
  return u32(fileOf(point) - 3) < 3 && u32(rankOf(point) - 7 * army) < 3;
}

export function shareLine(one: i32, other: i32): bool {
  return rowOf(one) === rowOf(other) || columnOf(one) === columnOf(other);
}

const LEGS = changetype<StaticArray<i8>>(memory.data(2 * POINT_LIMIT));
for (let forward = -ROW; forward <= ROW; forward += 2 * ROW) {
  for (let aside = -1; aside <= 1; aside += 2) {
    LEGS[POINT_LIMIT + 2 * forward + aside] = i8(forward);
    LEGS[POINT_LIMIT + forward + 2 * aside] = i8(aside);
  }
}

/** The step from a horse to the point that blocks this leap, or 0 if it is no horse's leap. */
export function legOf(from: i32, to: i32): i32 {
  return LEGS[POINT_LIMIT + to - from];
}

export function moveOf(from: i32, to: i32): i32 {
  return (from << 8) | to;
}

export function fromOf(move: i32): i32 {
  return move >> 8;
}

export function toOf(move: i32): i32 {
  return move & 255;
}
