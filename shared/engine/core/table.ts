// The transposition table: what has been found of positions that may be reached again. It takes all memory after the rest.
import { ply, top } from './line';
import { NO_MOVE } from './points';
import { isDecisive, LEAST_MATE } from './scores';

/** Which way the true score may lie from the stored one. An exact one has both bits. */
export const NO_BOUND = 0;
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

@unmanaged
export class Entry {
  lock!: u32;
  move!: u16;
  storedScore!: i16;
  evaluation!: i16;
  depth!: u8;
  bound!: u8;
  age!: u8;
  wasOnBestLine!: bool;

  get isOfPosition(): bool {
    return this.lock === lockOfPosition();
  }

  /** A mate is stored by its distance from here, not from the root. */
  get score(): i32 {
    const score = i32(this.storedScore);
    return abs(score) < LEAST_MATE ? score : score > 0 ? score - ply : score + ply;
  }
}

const ENTRY_BYTES = 16;
const PAIR_BYTES = 2 * ENTRY_BYTES;
const PAGE_BYTES = 65_536;
const START: usize = (__heap_base + 63) & ~63;

let pairCount: u32 = 0;
let age: u8 = 0;

function lockOfPosition(): u32 {
  return u32(top.key) | 1;
}

export function clearTable(): void {
  memory.fill(START, 0, pairCount * PAIR_BYTES);
  age = 0;
}

/** Gives whether there was room. If not, the table stays as it was. */
export function resizeTable(kilobytes: i32): bool {
  const lacking = i32((START + kilobytes * 1024) / PAGE_BYTES) + 1 - memory.size();
  if (lacking > 0 && memory.grow(lacking) < 0) return false;
  pairCount = (kilobytes * 1024) / PAIR_BYTES;
  clearTable();
  return true;
}

export function ageTable(): void {
  age++;
}

function worthKeeping(entry: Entry): i32 {
  return i32(entry.depth) - 4 * i32(u8(age - entry.age));
}

/** The position's entry, or else the one that it would replace. */
export function findEntry(): Entry {
  const pair = START + usize(((top.key >> 32) * pairCount) >> 32) * PAIR_BYTES;
  const first = changetype<Entry>(pair);
  const second = changetype<Entry>(pair + ENTRY_BYTES);
  if (first.isOfPosition) return first;
  return second.isOfPosition || worthKeeping(second) < worthKeeping(first) ? second : first;
}

export function remember(
  entry: Entry,
  move: i32,
  score: i32,
  bound: i32,
  depth: i32,
  evaluation: i32,
  isOnBestLine: bool,
): void {
  const isSame = entry.isOfPosition;
  if (move !== NO_MOVE || !isSame) entry.move = u16(move);
  if (isSame && bound !== EXACT && entry.age === age && depth + 4 <= i32(entry.depth)) return;
  const isMate = abs(score) >= LEAST_MATE;
  entry.lock = lockOfPosition();
  entry.storedScore = i16(isMate ? (score > 0 ? score + ply : score - ply) : score);
  // A ruling on a repetition need not hold when the position is reached another way.
  entry.bound = u8(isDecisive(score) && !isMate ? NO_BOUND : bound);
  entry.evaluation = i16(evaluation);
  entry.depth = u8(depth);
  entry.age = age;
  entry.wasOnBestLine = isOnBestLine;
}
