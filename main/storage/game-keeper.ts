import { join } from 'node:path';
import { isTable, type Kept, type Origin } from '../../shared/records/journal';
import { isResumable, phaseOf, UNFINISHED } from '../../shared/table/state';
import type { GameFiles } from './game-files';
import { JournalFile } from './journal-file';
import type { Report } from './problems';
import type { Results } from './results';

export const JOURNAL_SUFFIX = '.jsonl';

export interface Shelves {
  readonly journals: string;
  readonly games: GameFiles;
  readonly results: Results;
  readonly report: Report;
}

interface Current {
  readonly journal: JournalFile;
  last: Kept;
  filed?: Promise<boolean>;
}

/** Two copies that share a data folder may each keep the same game, from the table or from either seat. */
function journalName(kept: Kept): string {
  return `${kept.gameId}.${isTable(kept) ? 'table' : kept.you.join('-')}${JOURNAL_SUFFIX}`;
}

/** Follows the games at one table: each is journalled as it goes, and filed as PGN when it is over. */
export class GameKeeper {
  private current: Current | undefined;

  constructor(
    private readonly shelves: Shelves,
    private readonly origin: () => Origin,
  ) {}

  keep(kept: Kept): void {
    if (this.current?.last.gameId !== kept.gameId) this.shelveOrFinish(!isTable(kept));
    if (phaseOf(kept) === 'waiting') return;
    const { journals, report } = this.shelves;
    const current = (this.current ??= {
      journal: new JournalFile(join(journals, journalName(kept)), report),
      last: kept,
    });
    current.last = kept;
    current.journal.append(kept, this.origin());
    if (kept.outcome) current.filed ??= this.file(current);
  }

  /** Leaves a game that could go on in its journal, and files any other. */
  shelve(): void {
    this.shelveOrFinish(true);
  }

  /** Files the game, as unfinished if need be. */
  finish(): void {
    this.shelveOrFinish(false);
  }

  private file({ last, journal }: Current): Promise<boolean> {
    // A club tells its players itself.
    if (isTable(last) && this.origin().venue !== 'club')
      this.shelves.results.remember({ ...last, outcome: last.outcome ?? UNFINISHED });
    return this.shelves.games.file(last, journal.date);
  }

  private shelveOrFinish(mayResume: boolean): void {
    const { current } = this;
    if (!current) return;
    this.current = undefined;
    if (mayResume && isResumable(current.last)) return current.journal.close('keep');
    // A disk that was full when the game ended may have room by now.
    const filed = current.filed?.then((isFiled) => isFiled || this.file(current)) ?? this.file(current);
    // The journal is the only copy until the PGN is on the disk; if that fails, the next start tries again.
    void filed.then((isFiled) => current.journal.close(isFiled ? 'remove' : 'keep'));
  }
}
