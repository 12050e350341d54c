import { create } from 'zustand';
import type { LibraryApi, LibraryCall, Query } from '../../shared/owner/library';
import { parseDate } from '../../shared/records/dates';
import { need } from './services';

interface LibraryStore {
  /** Its dates are as they were typed. */
  readonly query: Query;
  /** Whether the explorer counts only the games that match the query. */
  readonly exploresSearch: boolean;
  readonly joinsMirrors: boolean;
  /** Rises whenever this window has changed the library. */
  readonly revision: number;
  readonly scrollTop: number;
  /** Those that can be undone, the latest last. */
  readonly deletions: readonly { readonly token: string; readonly count: number }[];
}

export const useLibraryStore = create<LibraryStore>(() => ({
  query: {},
  exploresSearch: false,
  joinsMirrors: true,
  revision: 0,
  scrollTop: 0,
  deletions: [],
}));

export function askLibrary<Call extends LibraryCall>(...call: Call): Promise<Awaited<ReturnType<LibraryApi[Call[0]]>>> {
  // Main passes on the call and its answer without looking at either.
  return need('library').send(call) as Promise<Awaited<ReturnType<LibraryApi[Call[0]]>>>;
}

export function setQuery(query: Query): void {
  useLibraryStore.setState({ query, scrollTop: 0 });
}

/** A query as the library takes it. */
export function withDatesRead(typed: Query): Query {
  return { ...typed, from: parseDate(typed.from ?? ''), to: parseDate(typed.to ?? '') };
}

/** Whether it leaves any game out. */
export function isFiltering({ player, event, from, to, result, fen, source }: Query): boolean {
  return [player?.trim(), event?.trim(), from, to, result, fen, source].some(Boolean);
}

export function forgetDeletions(tokens: readonly string[]): void {
  useLibraryStore.setState(({ deletions }) => ({
    deletions: deletions.filter(({ token }) => !tokens.includes(token)),
  }));
  noteChange();
}

export async function restoreFromBin(token: string): Promise<void> {
  forgetDeletions((await askLibrary('restore', token)) ? [token] : []);
}

export function noteChange(): void {
  useLibraryStore.setState(({ revision }) => ({ revision: revision + 1 }));
}
