// The ways into Learn, for any screen that leads there.
import { useEffect, useState } from 'react';
import { parseJson } from '../../shared/json';
import { mistakeSchema } from '../../shared/learn/mistakes';
import type { Query } from '../../shared/owner/library';
import { DAY_PATH } from '../../shared/owner/routes';
import { RESULTS } from '../../shared/records/record';
import { makeFen } from '../../shared/rules/fen';
import type { Position } from '../../shared/rules/position';
import { SIDES, type Side } from '../../shared/rules/sides';
import * as z from '../../shared/schema';
import { goTo } from '../ui/navigation';
import { today } from '../ui/time';
import { ADDRESS, withFen } from './addresses';
import { recall, remember } from './browser-storage';
import { useHas } from './services';

export const LEARN = {
  puzzles: `${ADDRESS.learn}/puzzles`,
  /** Followed by a lesson's key. */
  lesson: `${ADDRESS.learn}/lesson`,
  /** Followed by a search, and under `solve` also by which of its records. */
  set: `${ADDRESS.learn}/set`,
  problem: `${ADDRESS.solve}/set`,
  /** Followed by a step's key. */
  step: `${ADDRESS.solve}/step`,
  /** Followed by a theme, `any` or `missed`, and then by the puzzle's key. */
  puzzle: `${ADDRESS.solve}/puzzle`,
  daily: `${ADDRESS.solve}/daily`,
  run: `${ADDRESS.solve}/run`,
  mistakes: `${ADDRESS.solve}/mistakes`,
  /** Followed by a side, an aim and a position. */
  ending: `${ADDRESS.solve}/ending`,
} as const;

const givenSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('retry'), mistakes: z.array(mistakeSchema) }),
  z.object({ kind: z.literal('problem'), pgn: z.string() }),
  z.object({ kind: z.literal('drill'), pgn: z.string(), side: z.enum(SIDES) }),
]);
export type Given = z.infer<typeof givenSchema>;

/** It is too long for an address, and so is kept with the tab for a reload to find. */
export function give(given: Given): void {
  remember('sessionStorage', 'given', given);
  goTo(ADDRESS.given);
}

export function recallGiven(): Given | undefined {
  return givenSchema.safeParse(recall('sessionStorage', 'given')).data;
}

export function endingAddress(position: Position, side: Side, aim: 'win' | 'hold'): string {
  return withFen(`${LEARN.ending}/${side}/${aim}`, makeFen({ ...position, quietPlies: 0 }));
}

/** A search, and what to call it, as one segment of an address, in letters that no router decodes. */
export function segmentOf(query: Query, name = ''): string {
  return Array.from(new TextEncoder().encode(JSON.stringify({ ...query, name })), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

const querySchema = z.partial(
  z.object({
    ...Object.fromEntries(
      ['player', 'event', 'opening', 'from', 'to', 'fen', 'source', 'name'].map((name) => [name, z.string()]),
    ),
    side: z.enum(SIDES),
    result: z.enum(RESULTS),
    withMirror: z.boolean(),
  }),
);

/** What cannot be read is a search for everything. A set is always in the order of its files. */
export function queryIn(segment: string): Query & { readonly name?: string } {
  const bytes = Uint8Array.from(segment.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return querySchema.safeParse(parseJson(new TextDecoder().decode(bytes))).data ?? {};
}

const DAY_MS = 1500;

async function fetchDay(): Promise<string | undefined> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), DAY_MS);
  const text = await (await fetch(DAY_PATH, { signal: patience.signal })).text();
  return /^\d{4}-\d\d-\d\d$/.test(text) ? text : undefined;
}

/** The host's date, where there is one to ask: a tablet that never sees the internet may have any. */
export function useRoomDay(): string | undefined {
  const hasHost = useHas('servingHost');
  const [day, setDay] = useState(() => (hasHost ? undefined : today()));
  useEffect(() => {
    if (hasHost)
      void fetchDay()
        .catch(() => undefined)
        .then((fetched) => setDay(fetched ?? today()));
  }, [hasHost]);
  return day;
}
