export const SIDES = ['red', 'black'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Readonly<Record<Side, T>>;

export function opposite(side: Side): Side {
  return side === 'red' ? 'black' : 'red';
}

export function bySide<T>(valueFor: (side: Side) => T): BySide<T> {
  return { red: valueFor('red'), black: valueFor('black') };
}
