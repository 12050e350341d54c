// Where the pieces stand, held three ways: by point, by piece, and as a bit for each occupied point of every row and column.
import { EMPTY, WALL } from './pieces';
import { columnOf, isOnBoard, NOWHERE, POINT_LIMIT, ROW, rowOf } from './points';

const PIECE_AT = changetype<StaticArray<u8>>(memory.data(POINT_LIMIT));
const POINT_OF = changetype<StaticArray<u8>>(memory.data(32));
const ROW_BITS = changetype<StaticArray<u32>>(memory.data(4 * ROW, 4));
const COLUMN_BITS = changetype<StaticArray<u32>>(memory.data(4 * ROW, 4));

/** The set of pieces on the board. */
export let standing: u32 = 0;

export function pieceAt(point: i32): i32 {
  return PIECE_AT[point];
}

export function pointOf(piece: i32): i32 {
  return POINT_OF[piece];
}

function flipBits(point: i32): void {
  ROW_BITS[rowOf(point)] ^= 1 << columnOf(point);
  COLUMN_BITS[columnOf(point)] ^= 1 << rowOf(point);
}

export function clearBoard(): void {
  memory.fill(changetype<usize>(POINT_OF), u8(NOWHERE), 32);
  memory.fill(changetype<usize>(ROW_BITS), 0, 4 * ROW);
  memory.fill(changetype<usize>(COLUMN_BITS), 0, 4 * ROW);
  standing = 0;
  for (let point = 0; point < POINT_LIMIT; point++) {
    PIECE_AT[point] = u8(isOnBoard(point) ? EMPTY : WALL);
    if (!isOnBoard(point)) flipBits(point);
  }
}

export function put(piece: i32, point: i32): void {
  PIECE_AT[point] = u8(piece);
  POINT_OF[piece] = u8(point);
  standing |= 1 << piece;
  flipBits(point);
}

export function lift(piece: i32, point: i32): void {
  PIECE_AT[point] = u8(EMPTY);
  POINT_OF[piece] = u8(NOWHERE);
  standing &= ~(1 << piece);
  flipBits(point);
}

/** Moves a piece and nothing else, and gives whatever stood on `to`. */
export function shift(from: i32, to: i32): i32 {
  const piece = pieceAt(from);
  const captured = pieceAt(to);
  PIECE_AT[from] = u8(EMPTY);
  PIECE_AT[to] = u8(piece);
  POINT_OF[piece] = u8(to);
  flipBits(from);
  if (captured === EMPTY) flipBits(to);
  else {
    POINT_OF[captured] = u8(NOWHERE);
    standing ^= 1 << captured;
  }
  return captured;
}

export function unshift(from: i32, to: i32, captured: i32): void {
  const piece = pieceAt(to);
  PIECE_AT[from] = u8(piece);
  PIECE_AT[to] = u8(captured);
  POINT_OF[piece] = u8(from);
  flipBits(from);
  if (captured === EMPTY) flipBits(to);
  else {
    POINT_OF[captured] = u8(to);
    standing ^= 1 << captured;
  }
}

/** The next piece or wall from a point, where `step` is 1 or `ROW`, either way. */
export function nextAlong(point: i32, step: i32): i32 {
  const isAlongRow = step === 1 || step === -1;
  const bits = isAlongRow ? ROW_BITS[rowOf(point)] : COLUMN_BITS[columnOf(point)];
  const place = isAlongRow ? columnOf(point) : rowOf(point);
  const gap = step > 0 ? ctz(bits >> (place + 1)) : clz(bits << (32 - place));
  return point + step * (i32(gap) + 1);
}

function countBetween(bits: u32, one: i32, other: i32): i32 {
  return popcnt(bits & ((1 << max(one, other)) - (2 << min(one, other))));
}

/** How many pieces stand between two different points, or -1 if they share no line. */
export function screensBetween(one: i32, other: i32): i32 {
  if (columnOf(one) === columnOf(other)) return countBetween(COLUMN_BITS[columnOf(one)], rowOf(one), rowOf(other));
  return rowOf(one) === rowOf(other) ? countBetween(ROW_BITS[rowOf(one)], columnOf(one), columnOf(other)) : -1;
}
