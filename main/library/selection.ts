import type { Selection } from '../../shared/owner/library';
import { digestOf } from './entry';
import { parseGameId, type IndexedFiles, type OpenFile } from './indexed-files';
import type { PgnFile } from './pgn-file';
import { Matcher, search } from './search';

/** Games to act on. They are picked from each file as it is read, since it may have changed by then. */
export interface Picked {
  readonly names: readonly string[];
  readonly placesIn: (file: OpenFile) => readonly number[];
}

/** `likely` is tried first, which spares going through a large file. Gives -1 if the game is not there. */
export function placeOf({ games }: PgnFile, digest: string, likely = -1): number {
  if (games[likely] && digestOf(games[likely].text) === digest) return likely;
  return games.findIndex(({ text }) => digestOf(text) === digest);
}

export function pick(indexed: IndexedFiles, selection: Selection): Picked & { readonly total: number } {
  if ('id' in selection) {
    const [name, digest] = parseGameId(selection.id);
    return { names: [name], total: 1, placesIn: (file) => [placeOf(file, digest)].filter((place) => place >= 0) };
  }
  const matcher = new Matcher(selection.query);
  const { names, total } = search(indexed.files.values(), { ...selection.query, order: 'added' });
  return { names, total, placesIn: ({ shelved }) => matcher.placesIn(shelved) };
}
