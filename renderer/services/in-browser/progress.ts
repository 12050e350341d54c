// A browser's progress in Learn: the same lines as the app's file, under one key.
import { createStore } from 'zustand/vanilla';
import { makeEntries, PROGRESS_HEADER, readProgress, type Entry } from '../../../shared/learn/progress/entries';
import type { Progress } from '../services';

export type ProgressTrouble = 'damaged' | 'newer' | 'refused';

const KEY = 'chuhe.progress';

export class StoredProgress implements Progress {
  readonly trouble = createStore<ProgressTrouble | null>(() => null);
  /** They are tried again with the next. */
  private unwritten: Entry[] = [];

  constructor(private readonly getStorage: () => Pick<Storage, 'getItem' | 'setItem'>) {}

  readonly read = async (): Promise<Entry[]> => [...this.look().entries, ...this.unwritten];

  /** Other tabs add to it too, so it is read again each time. */
  readonly add = async (entries: readonly Entry[]): Promise<void> => {
    this.unwritten.push(...entries);
    const found = this.look();
    if (found.hindrance) return this.trouble.setState(found.hindrance, true);
    try {
      this.write([...found.entries, ...this.unwritten]);
      this.unwritten = [];
    } catch {
      this.trouble.setState('refused', true);
    }
  };

  private write(entries: readonly Entry[]): void {
    this.getStorage().setItem(KEY, PROGRESS_HEADER + makeEntries(entries));
  }

  private look(): { readonly entries: readonly Entry[]; readonly hindrance?: ProgressTrouble } {
    let entries: readonly Entry[] = [];
    try {
      const text = this.getStorage().getItem(KEY) ?? '';
      const found = readProgress(text);
      entries = found.entries;
      if (found.isNewer) this.trouble.setState('newer', true);
      if (found.damagedLines > 0) {
        this.getStorage().setItem(`${KEY}.damaged-${Date.now()}`, text);
        this.write(entries);
        this.trouble.setState('damaged', true);
      }
      return found.isNewer ? { entries, hindrance: 'newer' } : { entries };
    } catch {
      // Nothing is at stake until there is something to add.
      return { entries, hindrance: 'refused' };
    }
  }
}

export const storedProgress = new StoredProgress(() => localStorage);
