// This browser's games, in IndexedDB.
import { createStore, delMany, entries, update } from 'idb-keyval';
import type { Kept } from '../../../shared/journal/lines';
import { randomHex } from '../tokens';
import { filePlayed } from './adding';
import { ownGamesIn } from './own-games';
import { StoredGames } from './stored-games';

const database = createStore('chuhe', 'games');
let hasAskedToPersist = false;

/** A browser that is short of space otherwise clears a site's data. Only a secure page can ask. */
function askToPersist(): void {
  if (!hasAskedToPersist) void (navigator.storage as Partial<StorageManager> | undefined)?.persist?.();
  hasAskedToPersist = true;
}

export const storedGames = new StoredGames(
  {
    entries: async () => entries<string, unknown>(database),
    update: async (id, change) => update(id, change, database).then(askToPersist),
    remove: async (ids) => delMany(ids, database),
  },
  randomHex,
);

export const ownGames = ownGamesIn(storedGames);

export function fileGame(kept: Kept, date: string): Promise<boolean> {
  return filePlayed(storedGames, kept, date);
}

/** Reads the games again, and tries once more to store any that were refused. */
export function refreshGames(): Promise<unknown> {
  return storedGames.inTurn(() => storedGames.retry().then(() => storedGames.read()));
}

export function deleteGame(id: string): Promise<void> {
  return storedGames.inTurn(() => storedGames.setBinned(id, { kind: 'deleted', time: Date.now() }));
}

export function restoreGame(id: string): Promise<void> {
  return storedGames.inTurn(() => storedGames.setBinned(id, undefined));
}

export function destroyGames(ids: readonly string[]): Promise<void> {
  return storedGames.inTurn(() => storedGames.destroy(ids));
}
