// This device's progress in Learn, as screens see it.
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Mistake } from '../../shared/learn/mistakes';
import { mergeEntries, type Entry } from '../../shared/learn/progress/entries';
import { standingOf, type Standing } from '../../shared/learn/progress/standing';
import { need, useHas } from './services';
import { inBackground } from './trouble';

type Untimed<Each = Entry> = Each extends Entry ? Omit<Each, 'at'> : never;

const useProgress = create<{ readonly entries: readonly Entry[]; readonly standing?: Standing }>(() => ({
  entries: [],
}));

function take(more: readonly Entry[]): Standing {
  const { entries: known, standing: before } = useProgress.getState();
  const entries = mergeEntries(known, more);
  const standing = before && entries.length === known.length ? before : standingOf(entries);
  useProgress.setState({ entries, standing });
  return standing;
}

async function refresh(): Promise<Standing> {
  return take(await need('progress').read());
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
  take(entries);
  inBackground(need('progress').add(entries));
}

export async function keepMistakes(mistakes: readonly Mistake[]): Promise<void> {
  const known = (await refresh()).mistakes;
  const fresh = mistakes.filter(({ id }) => !known.some((each) => each.id === id));
  if (fresh.length > 0) record(...fresh.map((mistake) => ({ kind: 'mistake', mistake }) as const));
}
