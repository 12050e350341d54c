// The progress in Learn of whoever is at this device, as screens see it.
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Mistake } from '../../shared/learn/mistakes';
import { mergeEntries, type Entry } from '../../shared/learn/progress/entries';
import { standingOf, type Standing } from '../../shared/learn/progress/standing';
import { addToOutbox, adoptEarlier, currentLearner, outboxOf, report } from './host-progress';
import { usePersonal } from './personal';
import { need, useHas, useServices } from './services';
import { inBackground } from './trouble';

type Untimed<Each = Entry> = Each extends Entry ? Omit<Each, 'at'> : never;

interface ProgressStore {
  /** In the device's own storage. Missing until that has been read. */
  readonly own?: readonly Entry[];
  /** Of whoever is at the device, and what they come to. */
  readonly entries: readonly Entry[];
  readonly standing?: Standing;
  readonly learner?: string | undefined;
  /** The device has progress from before it was this person's. */
  readonly hasEarlier?: boolean;
}

const useProgress = create<ProgressStore>(() => ({ entries: [] }));

function take(more: readonly Entry[]): Standing {
  const before = useProgress.getState();
  const own = mergeEntries(before.own ?? [], more);
  const learner = currentLearner();
  const theirs = learner?.isOwn ? own.filter(({ at }) => at >= learner.since) : [];
  const entries = learner ? mergeEntries(learner.atHost, outboxOf(learner), theirs) : own;
  const isSame = learner?.key === before.learner && entries.length === before.entries.length;
  const standing = before.standing && isSame ? before.standing : standingOf(entries);
  const hasEarlier = Boolean(learner?.isOwn) && own.some(({ at, kind }) => kind === 'try' && at < learner!.since);
  useProgress.setState({ own, entries, standing, learner: learner?.key, hasEarlier });
  if (learner) report(learner, entries);
  return standing;
}

async function refresh(): Promise<Standing> {
  return take(await need('progress').read());
}

function followHost(): void {
  if (useProgress.getState().own) take([]);
  else if (currentLearner() && useServices.getState().progress) inBackground(refresh());
}

usePersonal.subscribe((now, before) => {
  if (now.me?.person?.key !== before.me?.person?.key || now.progress !== before.progress || !before.send) followHost();
});
followHost();

/** What makes the device's earlier progress this person's, if there is any. */
export function useAdopting(): (() => void) | undefined {
  function adopt(): void {
    adoptEarlier(currentLearner()!);
    take([]);
  }
  return useProgress(({ hasEarlier }) => hasEarlier) ? adopt : undefined;
}

/** Nothing, until it has been read. Another tab may have added to it while this one was out of sight. */
export function useStanding(): Standing | undefined {
  const isThere = useHas('progress');
  useEffect(() => {
    const read = (): void => (isThere ? inBackground(refresh()) : undefined);
    if (!useProgress.getState().standing) read();
    window.addEventListener('focus', read);
    return () => window.removeEventListener('focus', read);
  }, [isThere]);
  return useProgress(({ standing }) => standing);
}

export function record(...happenings: readonly Untimed[]): void {
  const entries = happenings.map((happening) => ({ ...happening, at: Date.now() }));
  const learner = currentLearner();
  const isOwn = learner?.isOwn ?? true;
  if (learner) addToOutbox(learner, entries);
  take(isOwn ? entries : []);
  if (isOwn) inBackground(need('progress').add(entries));
}

export async function keepMistakes(mistakes: readonly Mistake[]): Promise<void> {
  const known = (await refresh()).mistakes;
  const fresh = mistakes.filter(({ id }) => !known.some((each) => each.id === id));
  if (fresh.length > 0) record(...fresh.map((mistake) => ({ kind: 'mistake', mistake }) as const));
}
