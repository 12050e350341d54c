// Rows of 32-bit floats, whose length is a multiple of 64 bytes.
export function scaledSum(base: v128, factor: f32, lanes: v128): v128 {
  return f32x4.add(base, f32x4.mul(f32x4.splat(factor), lanes));
}

export function totalOf(lanes: v128): f32 {
  const low = f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1);
  return low + f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
}

export function clipped(lanes: v128, least: f32, most: f32): v128 {
  return f32x4.pmin(f32x4.pmax(lanes, f32x4.splat(least)), f32x4.splat(most));
}

/** `offsets` lists where each of `count` rows begins, from `rows`. Four vectors at a time stay in registers. */
export function sumRows(target: usize, rows: usize, offsets: StaticArray<u32>, count: i32, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 64) {
    let first = f32x4.splat(0);
    let second = first;
    let third = first;
    let fourth = first;
    for (let index = 0; index < count; index++) {
      const row = rows + offsets[index] + at;
      first = f32x4.add(first, v128.load(row));
      second = f32x4.add(second, v128.load(row, 16));
      third = f32x4.add(third, v128.load(row, 32));
      fourth = f32x4.add(fourth, v128.load(row, 48));
    }
    v128.store(target + at, first);
    v128.store(target + at, second, 16);
    v128.store(target + at, third, 32);
    v128.store(target + at, fourth, 48);
  }
}

export function addToRows(source: usize, rows: usize, offsets: StaticArray<u32>, count: i32, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 64) {
    const first = v128.load(source + at);
    const second = v128.load(source + at, 16);
    const third = v128.load(source + at, 32);
    const fourth = v128.load(source + at, 48);
    for (let index = 0; index < count; index++) {
      const row = rows + offsets[index] + at;
      v128.store(row, f32x4.add(first, v128.load(row)));
      v128.store(row, f32x4.add(second, v128.load(row, 16)), 16);
      v128.store(row, f32x4.add(third, v128.load(row, 32)), 32);
      v128.store(row, f32x4.add(fourth, v128.load(row, 48)), 48);
    }
  }
}
