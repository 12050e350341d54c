// A real hall that pairs its guests, with the real game keeper, on a simulated network.
import { randomHex } from '../../main/system/system';
import { Hall } from '../../shared/hall/hall';
import { GameKeeper } from '../../shared/journal/keeper';
import { isTable } from '../../shared/journal/lines';
import { goesOn } from '../../shared/journal/shelved';
import type { Table } from '../../shared/rooms/game/table';
import type { Terms } from '../../shared/rooms/game/terms';
import { MemoryStorage } from './memory-storage';
import { SimulatedNetwork } from './simulated-network';

export class Simulation extends SimulatedNetwork {
  /** The referee's table, as last given to its journal. */
  table!: Table;
  readonly storage = new MemoryStorage();
  isKeptAwake = false;

  constructor(
    private readonly terms: Terms,
    private readonly onKeep: (table: Table) => void = () => {},
  ) {
    super();
    this.startHost();
    for (const name of ['first', 'second']) this.arrive(name);
  }

  /** The disk works too. */
  override run(ms: number) {
    super.run(ms);
    this.storage.finishFiling();
  }

  /** It may die in the middle of writing a line. */
  killAndRestartHost(tornLine = '') {
    this.killHost();
    const found = this.storage.crash(tornLine);
    const hall = this.startHost();
    for (const game of found) {
      if (goesOn(game, found, 'unattended') && isTable(game.kept)) hall.restore(game.kept);
      else {
        const keeper = new GameKeeper(this.storage, () => game.origin);
        keeper.keep(game.kept);
        keeper.finish();
      }
    }
  }

  private startHost() {
    const newKeeper = () => {
      const keeper = new GameKeeper(this.storage, () => ({ venue: 'unattended' }));
      const keep = (table: Table) => {
        this.onKeep((this.table = table));
        keeper.keep(table);
      };
      return { keep, shelve: () => keeper.shelve(), finish: () => keeper.finish() };
    };
    const stayAwake = () => {
      this.isKeptAwake = true;
      return () => (this.isKeptAwake = false);
    };
    const results = {
      recall: (token) => this.storage.results.get(token),
      forget: (token) => this.storage.results.delete(token),
    };
    return this.openHall((time) => new Hall({ pairing: this.terms, randomHex, time, newKeeper, stayAwake, results }));
  }
}
