import { createRequire } from 'node:module';

/** Fairy-Stockfish's rules as an independent oracle. It is GPL-3.0, so only tests load it. */
export async function loadFfish() {
  // Its loader would try to fetch a file path.
  const { fetch } = globalThis;
  Reflect.deleteProperty(globalThis, 'fetch');
  const ffish = createRequire(import.meta.url)('ffish');
  globalThis.fetch = fetch;
  await new Promise((resolve) => (ffish.onRuntimeInitialized = resolve));
  return ffish;
}

const shiftRanks = (move: string, by: number) => move.replace(/\d+/g, (rank) => String(Number(rank) + by));

export const toFfish = (iccs: string) => shiftRanks(iccs, 1);
export const fromFfish = (move: string) => shiftRanks(move, -1);
