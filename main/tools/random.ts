export interface Random {
  readonly below: (limit: number) => number;
  readonly pick: <Item>(items: readonly Item[]) => Item;
}

/** Lehmer's generator, so that a run can be repeated from its seed. */
export function seededRandom(seed: number): Random {
  let state = ((seed * 7919) % 2147483646) + 1;
  const below = (limit: number): number => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return { below, pick: (items) => items[below(items.length)]! };
}
