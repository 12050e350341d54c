// The screens that lie over Home or over a table, which goes on beneath them. The last is the one that shows.
import { create } from 'zustand';

export type Cover = 'settings' | 'guide' | 'terms' | 'library' | 'study' | 'editor' | 'engines' | 'console';

const useCovers = create<{ readonly covers: readonly Cover[] }>(() => ({ covers: [] }));

export function useOpenCovers(): readonly Cover[] {
  return useCovers(({ covers }) => covers);
}

/** A short trip, from which the user expects to find the screen beneath as it was. */
export function isDetour(cover: Cover | undefined): boolean {
  return cover === 'settings' || cover === 'guide' || cover === 'engines';
}

export function openCover(cover: Cover): void {
  const stack = [...useCovers.getState().covers.filter((other) => other !== cover), cover];
  useCovers.setState({ covers: stack.filter((each, at) => each !== stack[at - 1]) });
}

/** Opens one that may lie beneath already, and leaves it there too, so that Back retraces every step. */
export function revisitCover(cover: Cover): void {
  useCovers.setState(({ covers }) => ({ covers: [...covers, cover] }));
}

export function closeCover(): void {
  useCovers.setState(({ covers }) => ({ covers: covers.slice(0, -1) }));
}

export function closeCovers(): void {
  useCovers.setState({ covers: [] });
}

/** For one that has lost its subject, wherever it lies. */
export function dropCover(cover: Cover): void {
  const { covers } = useCovers.getState();
  if (covers.includes(cover)) useCovers.setState({ covers: covers.filter((other) => other !== cover) });
}
