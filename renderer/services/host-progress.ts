// A person's progress as their host has it, and what this device has yet to get to the host.
import { entrySchema, mergeEntries, type Entry } from '../../shared/learn/progress/entries';
import { recall, remember } from './browser-storage';
import { askHost, usePersonal } from './personal';

export interface Learner {
  readonly key: string;
  /** What is done now is kept as the device's own too. */
  readonly isOwn: boolean;
  /** The device's own entries are theirs from this time on. */
  readonly since: number;
  readonly atHost: readonly Entry[];
}

/** Well within what a guest may send at once. */
const BATCH_CHARACTERS = 5000;

const parsed = new WeakMap<readonly unknown[], Entry[]>();
/** For a browser that stores nothing. */
const memory = new Map<string, unknown>();

function kept(name: string): unknown {
  return recall('localStorage', name) ?? memory.get(name);
}

function keep(name: string, value: unknown): void {
  memory.set(name, value);
  remember('localStorage', name, value);
}

function entriesIn(values: unknown): Entry[] {
  if (!Array.isArray(values)) return [];
  if (!parsed.has(values))
    parsed.set(
      values,
      values.flatMap((value) => entrySchema.safeParse(value).data ?? []),
    );
  return parsed.get(values)!;
}

/** Someone who has only sat down at a host's table has their device to themselves. In a club, others may have used it before. */
export function currentLearner(): Learner | undefined {
  const { me, progress, isHosting } = usePersonal.getState();
  // Whoever hosts has their own file.
  if (!me?.person || isHosting) return undefined;
  const { key, isOwn, isListed } = me.person;
  if (typeof kept(`since.${key}`) !== 'number') keep(`since.${key}`, isListed ? Date.now() : 0);
  return {
    key,
    isOwn,
    since: Number(kept(`since.${key}`)),
    atHost: progress?.key === key ? entriesIn(progress.entries) : [],
  };
}

export function adoptEarlier({ key }: Learner): void {
  keep(`since.${key}`, 0);
}

/** Two tabs may both have added to it. */
export function outboxOf({ key }: Learner): Entry[] {
  return mergeEntries(entriesIn(recall('localStorage', `outbox.${key}`)), entriesIn(memory.get(`outbox.${key}`)));
}

export function addToOutbox(learner: Learner, entries: readonly Entry[]): void {
  keep(`outbox.${learner.key}`, [...outboxOf(learner), ...entries]);
}

/** What the host had when the last batch went. A new link begins by saying it all again. */
let awaited: unknown;

/** Sends the host the next of these that it lacks. Its answer changes what it has, which brings on the batch after. */
export function report(learner: Learner, entries: readonly Entry[]): void {
  const { send: link, progress } = usePersonal.getState();
  if (progress?.key !== learner.key) return;
  const held = new Set(learner.atHost.map((entry) => JSON.stringify(entry)));
  const isLacking = (entry: Entry): boolean => !held.has(JSON.stringify(entry));
  const outbox = outboxOf(learner);
  if (!outbox.every(isLacking)) keep(`outbox.${learner.key}`, outbox.filter(isLacking));
  let room = BATCH_CHARACTERS;
  const batch = entries.filter(isLacking).filter((entry) => (room -= JSON.stringify(entry).length) > 0);
  if (!link || batch.length === 0 || awaited === progress) return;
  awaited = progress;
  askHost({ kind: 'report', key: learner.key, entries: batch });
}
