// Progress is a set of entries, each of something that happened. Two sets merge by union, in any order and any number of times.
import { parseJson } from '../../json';
import * as z from '../../schema';
import { mistakeSchema } from '../mistakes';

export const PROGRESS_VERSION = 1;
export const EXPERIENCE = ['none', 'moves', 'games'] as const;
export type Experience = (typeof EXPERIENCE)[number];

/** Milliseconds since 1970. */
const at = z.int().check(z.nonnegative());

export const entrySchema = z.discriminatedUnion('kind', [
  /** No stars is a miss. Only a bundled puzzle has a rating. */
  z.object({
    kind: z.literal('try'),
    at,
    id: z.string().check(z.maxLength(80)),
    stars: z.literal([0, 1, 2, 3]),
    rating: z.optional(z.int().check(z.gte(0), z.lte(4000))),
  }),
  z.object({ kind: z.literal('run'), at, solved: z.int().check(z.gte(0), z.lte(1000)) }),
  z.object({ kind: z.literal('start'), at, experience: z.enum(EXPERIENCE) }),
  z.object({ kind: z.literal('mistake'), at, mistake: mistakeSchema }),
]);
export type Entry = z.infer<typeof entrySchema>;
export type Try = Entry & { readonly kind: 'try' };
export type Stars = Try['stars'];

/** In order of time. Parsing puts an entry's fields in one order, so its text is its identity. */
export function mergeEntries(...sets: readonly (readonly Entry[])[]): Entry[] {
  const byText = new Map(
    sets
      .flat()
      .map((entry) => entrySchema.parse(entry))
      .map((entry) => [JSON.stringify(entry), entry]),
  );
  return [...byText]
    .sort(([oneText, one], [otherText, other]) => one.at - other.at || (oneText < otherText ? -1 : 1))
    .map(([, entry]) => entry);
}

export const PROGRESS_HEADER = `${JSON.stringify({ version: PROGRESS_VERSION })}\n`;

export function makeEntries(entries: readonly Entry[]): string {
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}

export interface ReadProgress {
  readonly entries: readonly Entry[];
  readonly damagedLines: number;
  /** A later Chuhe wrote it, so it is not to be written to. */
  readonly isNewer: boolean;
}

const headerSchema = z.object({ version: z.int() });

/** Files that have been joined end to end read as one. */
export function readProgress(text: string): ReadProgress {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const values = lines.map((line) => parseJson(line.trim()));
  const versions = values.flatMap((value) => headerSchema.safeParse(value).data?.version ?? []);
  const entries = values.flatMap((value) => entrySchema.safeParse(value).data ?? []);
  const isNewer = versions.some((version) => version > PROGRESS_VERSION);
  return { entries, isNewer, damagedLines: isNewer ? 0 : lines.length - versions.length - entries.length };
}
