import { create } from 'zustand';
import type { LibraryApi, LibraryCall, Query } from '../../shared/owner/library';

interface LibraryStore {
  /** Its dates are as they were typed. */
  readonly query: Query;
  /** Rises whenever this window has changed the library. */
  readonly revision: number;
  readonly scrollTop: number;
  /** Those that can be undone, the latest last. */
  readonly deletions: readonly { readonly token: string; readonly count: number }[];
  readonly trouble: 'gone' | 'failed' | null;
  readonly send: (call: LibraryCall) => Promise<unknown>;
}

export const useLibraryStore = create<LibraryStore>(() => ({
  query: {},
  revision: 0,
  scrollTop: 0,
  deletions: [],
  trouble: null,
  send: () => Promise.resolve(),
}));

export function askLibrary<Call extends LibraryCall>(...call: Call): Promise<Awaited<ReturnType<LibraryApi[Call[0]]>>> {
  // Main passes on the call and its answer without looking at either.
  return useLibraryStore.getState().send(call) as Promise<Awaited<ReturnType<LibraryApi[Call[0]]>>>;
}

/** For work that nobody waits on. If it fails, the user is told. */
export function inBackground(work: Promise<unknown>): void {
  work.catch(() => useLibraryStore.setState({ trouble: 'failed' }));
}

export function setQuery(query: Query): void {
  useLibraryStore.setState({ query, scrollTop: 0 });
}

export function noteChange(): void {
  useLibraryStore.setState(({ revision }) => ({ revision: revision + 1 }));
}
