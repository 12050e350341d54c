// A browser may refuse storage altogether, as some do in private windows. The page then remembers only while it is open.
type Shelf = 'localStorage' | 'sessionStorage';

const refused = new Map<string, unknown>();

export function recall(shelf: Shelf, key: string): unknown {
  if (refused.has(shelf + key)) return refused.get(shelf + key);
  try {
    return JSON.parse(window[shelf].getItem(`chuhe.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(shelf: Shelf, key: string, value: unknown): void {
  try {
    window[shelf].setItem(`chuhe.${key}`, JSON.stringify(value));
    refused.delete(shelf + key);
  } catch {
    refused.set(shelf + key, value);
  }
}
