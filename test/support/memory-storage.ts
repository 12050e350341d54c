// A data folder in memory, with the real journal format. Filing a game takes until it is told to finish, as a disk's does.
import type { GameStorage } from '../../shared/journal/keeper';
import { headerLine, journalLine, type Kept } from '../../shared/journal/lines';
import { readJournal } from '../../shared/journal/read';
import type { TableView } from '../../shared/rooms/game/state';
import { playersAt, viewFor, type Table } from '../../shared/rooms/game/table';

const DATE = '2026-01-02';

export class MemoryStorage implements GameStorage {
  readonly journals = new Map<string, string>();
  readonly filed = new Map<string, Kept>();
  readonly results = new Map<string, TableView>();
  private filing: (() => void)[] = [];

  openJournal(name: string) {
    let written: Kept | undefined;
    return {
      date: DATE,
      append: (kept: Kept, origin) => {
        this.journals.set(
          name,
          (this.journals.get(name) ?? headerLine(DATE)) + (journalLine(written, kept, origin) ?? ''),
        );
        written = kept;
      },
      close() {},
      remove: () => void this.journals.delete(name),
    };
  }

  file(kept: Kept, _date: string, onFiled: () => void) {
    this.filing.push(() => {
      this.filed.set(kept.gameId, kept);
      onFiled();
    });
    return Promise.resolve();
  }

  rememberResult(ended: Table) {
    for (const { token } of playersAt(ended)) this.results.set(token, viewFor(ended, token));
  }

  finishFiling() {
    for (const finish of this.filing.splice(0)) finish();
  }

  /** Loses whatever was being filed, and gives the journals as the next process finds them, in no helpful order. */
  crash(tornLine = '') {
    this.filing = [];
    return [...this.journals].reverse().flatMap(([name, text]) => {
      const journal = readJournal(text + tornLine, { today: DATE, gameId: name.split('.')[0] });
      return journal.ok ? [journal.value] : [];
    });
  }
}
