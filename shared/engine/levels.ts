import { LEVELS, type Level, type Search } from './answers';

interface Strength extends Pick<Search, 'depth' | 'nodes'> {
  /** How often it fails to see the plainest kind of move, its own or its opponent's. Harder ones are missed more. */
  readonly oversight: number;
  /** For how long it knows the opening book. */
  readonly bookPlies: number;
}

export const STRENGTHS: Readonly<Record<Level, Strength>> = {
  1: { oversight: 0.82, depth: 1, bookPlies: 0 },
  2: { oversight: 0.45, depth: 1, bookPlies: 0 },
  3: { oversight: 0.13, depth: 1, bookPlies: 2 },
  4: { oversight: 0.04, depth: 2, bookPlies: 4 },
  5: { oversight: 0.015, depth: 3, bookPlies: 8 },
  6: { oversight: 0.005, nodes: 2000, bookPlies: 12 },
  7: { oversight: 0, nodes: 20_000, bookPlies: 18 },
  8: { oversight: 0, bookPlies: Infinity },
};

export type Wins = Readonly<Record<string, number>>;

/** The one after the strongest that has been beaten. */
export function nextLevel(wins: Wins): Level | undefined {
  const beaten = LEVELS.filter((level) => wins[level]).at(-1);
  return beaten && LEVELS.find((level) => level > beaten);
}
