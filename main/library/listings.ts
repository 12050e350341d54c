// Turns a file's games into what the catalog keeps of them.
import { replay } from '../../shared/records/replay';
import type { Tags } from '../../shared/records/record';
import type { Catalog, Listing } from './catalog';
import { titleFromFile } from './collections';
import { entryOf, headingOf } from './entry';
import type { FileIndex } from './file-index';
import { gamesOf } from './pgn-file';
import type { RevisedGame } from './revise';

export function listingsIn(name: string, whole: string): Listing[] {
  const title = titleFromFile(name);
  return Array.from(gamesOf(whole), ({ text, draft, ...span }) => ({
    ...entryOf(replay(draft).record, text, { title }),
    ...span,
  }));
}

/** Only the games with new moves are played through. `newTags` is by old place, for those changed only in their tags. */
export function revisedListings(
  catalog: Catalog,
  { name, index }: { readonly name: string; readonly index: FileIndex },
  games: readonly RevisedGame[],
  newTags: ReadonlyMap<number, Tags> | undefined,
): Listing[] {
  return games.map(({ text, from, to, was, isChanged }) => {
    const tags = was === undefined ? undefined : newTags?.get(was);
    if (was === undefined || (isChanged && !tags)) return { ...listingsIn(name, text)[0]!, from, to };
    const old = { ...index.game(was), from, to };
    if (!tags) return old;
    const heading = headingOf(catalog.card(old.row), { tags, result: old.result }, text, titleFromFile(name));
    return { ...old, ...heading };
  });
}
