import { create } from 'zustand';

/** What has gone wrong with the device's games, until the user has seen it. */
export const useTrouble = create<'gone' | 'failed' | null>(() => null);

/** For work that nobody waits on. If it fails, the user is told. */
export function inBackground(work: Promise<unknown>): void {
  work.catch(() => useTrouble.setState('failed', true));
}
