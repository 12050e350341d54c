/** Something that a damaged file of lines no longer tells. */
export type Loss =
  /** Lines that nothing else speaks of, and so may have held anything. */
  | { readonly kind: 'lines'; readonly count: number }
  | { readonly kind: 'moves'; readonly count: number; readonly kept: number }
  /** A game's players, terms and clock; a tournament's name and format. */
  | { readonly kind: 'table' | 'format' }
  | { readonly kind: 'names' | 'progress'; readonly count: number }
  | { readonly kind: 'round'; readonly round: number }
  | { readonly kind: 'result'; readonly round: number; readonly board: number };
