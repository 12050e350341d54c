/** A seeded generator (Lehmer's), for tests that make choices as they go. */
export function seededRandom(seed: number) {
  let state = ((seed * 7919) % 2147483646) + 1;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return { below, pick: <T>(items: readonly T[]) => items[below(items.length)] };
}
