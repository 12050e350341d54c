// A browser may refuse storage altogether, as some do in private windows. The page then forgets, and still plays.
type Shelf = 'localStorage' | 'sessionStorage';

export function recall(shelf: Shelf, key: string): unknown {
  try {
    return JSON.parse(window[shelf].getItem(`chuhe.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(shelf: Shelf, key: string, value: unknown): void {
  try {
    window[shelf].setItem(`chuhe.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
