// Arithmetic on rows of 16-bit numbers, whose length is a multiple of 64 bytes. Both builds give the same results.
import { SUM_UNIT } from './net-shape';

function moveLanes(target: usize, source: usize, added: usize, removed: usize, at: usize): void {
  v128.store(target + at, i16x8.sub(i16x8.add(v128.load(source + at), v128.load(added + at)), v128.load(removed + at)));
}

/** `target` becomes `source + added - removed`. */
export function addAndRemove(target: usize, source: usize, added: usize, removed: usize, bytes: usize): void {
  if (ASC_FEATURE_SIMD) {
    for (let at: usize = 0; at < bytes; at += 64) {
      moveLanes(target, source, added, removed, at);
      moveLanes(target + 16, source + 16, added + 16, removed + 16, at);
      moveLanes(target + 32, source + 32, added + 32, removed + 32, at);
      moveLanes(target + 48, source + 48, added + 48, removed + 48, at);
    }
  } else {
    // Four lanes to a word. Their top bits are worked out apart, so that no carry crosses from one to the next.
    const tops = (u64(0x80008000) << 32) | 0x80008000;
    for (let at: usize = 0; at < bytes; at += 8) {
      const one = load<u64>(source + at);
      const other = load<u64>(added + at);
      const sum = ((one & ~tops) + (other & ~tops)) ^ ((one ^ other) & tops);
      const less = load<u64>(removed + at);
      store<u64>(target + at, ((sum | tops) - (less & ~tops)) ^ ((sum ^ ~less) & tops));
    }
  }
}

function weighLanes(sums: usize, weights: usize, zero: v128, unit: v128): v128 {
  const clipped = i16x8.min_s(i16x8.max_s(v128.load(sums), zero), unit);
  // A weight is under 128, so its product with one factor still fits a lane.
  return i32x4.dot_i16x8_s(i16x8.mul(clipped, v128.load(weights)), clipped);
}

/** The total of each sum, clipped and squared, times its weight. */
export function weigh(sums: usize, weights: usize, bytes: usize): i32 {
  if (ASC_FEATURE_SIMD) {
    const zero = i16x8.splat(0);
    const unit = i16x8.splat(i16(SUM_UNIT));
    let totals = zero;
    for (let at: usize = 0; at < bytes; at += 64) {
      totals = i32x4.add(totals, weighLanes(sums + at, weights + at, zero, unit));
      totals = i32x4.add(totals, weighLanes(sums + at + 16, weights + at + 16, zero, unit));
      totals = i32x4.add(totals, weighLanes(sums + at + 32, weights + at + 32, zero, unit));
      totals = i32x4.add(totals, weighLanes(sums + at + 48, weights + at + 48, zero, unit));
    }
    const low = i32x4.extract_lane(totals, 0) + i32x4.extract_lane(totals, 1);
    return low + i32x4.extract_lane(totals, 2) + i32x4.extract_lane(totals, 3);
  }
  let total = 0;
  for (let at: usize = 0; at < bytes; at += 2) {
    const clipped = min(max(i32(load<i16>(sums + at)), 0), SUM_UNIT);
    total += clipped * clipped * load<i16>(weights + at);
  }
  return total;
}
