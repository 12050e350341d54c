// One store of a browser's IndexedDB, which can be made to refuse. Each `StoredGames` on it is a tab.
import { randomHex } from '../../main/system/system';
import { ownGamesIn } from '../../renderer/services/in-browser/own-games';
import { StoredGames, type Database } from '../../renderer/services/in-browser/stored-games';

export class MemoryDatabase implements Database {
  readonly values: Map<string, unknown>;
  refusesWith: 'QuotaExceededError' | 'SecurityError' | undefined;

  constructor(values: Record<string, unknown> = {}) {
    this.values = new Map(Object.entries(values));
  }

  async entries() {
    if (this.refusesWith === 'SecurityError') throw new DOMException('', this.refusesWith);
    return [...this.values];
  }

  async update(id: string, change: (value: unknown) => unknown) {
    if (this.refusesWith) throw new DOMException('', this.refusesWith);
    this.values.set(id, change(this.values.get(id)));
  }

  async remove(ids: string[]) {
    for (const id of ids) this.values.delete(id);
  }

  openTab() {
    const store = new StoredGames(this, randomHex);
    const list = () => store.inTurn(() => store.read()).then(() => store.listing.getState()!);
    return { store, list, games: ownGamesIn(store) };
  }
}
