import { copyFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { headerLine, journalLine, readJournal, type Journalled, type Origin } from '../../shared/records/journal';
import { isResumable } from '../../shared/table/state';
import { isPlain } from '../../shared/table/terms';
import { errorCode } from '../system';
import type { DataFolder } from './data-folder';
import { GameFiles } from './game-files';
import { GameKeeper, JOURNAL_SUFFIX, type Shelves } from './game-keeper';
import { lock } from './lock';
import { asideName, writeProblem, type Report } from './problems';
import { replaceFileSync } from './replace-file';
import { Results } from './results';

export interface ShelvedGame extends Journalled {
  readonly name: string;
}

/** The games in a data folder: those in progress, in `journal/`, and those that are over, in `games/`. */
export class GameStore {
  readonly results: Results;
  private readonly shelves: Shelves;

  constructor(data: DataFolder, report: Report) {
    this.results = new Results(data.results, report);
    this.shelves = { journals: data.journals, games: new GameFiles(data.games, report), results: this.results, report };
  }

  keeper(origin: () => Origin): GameKeeper {
    return new GameKeeper(this.shelves, origin);
  }

  /**
   * The games that no running copy is playing and that could go on. Any other that has been left behind is filed,
   * except that `chuhe host` takes up its ended ones too, since their players may not have heard the result, and a
   * tournament's are left for the club, which may not have entered it.
   */
  takeStock(by: 'app' | 'unattended' | 'club'): ShelvedGame[] {
    const runnerOf = ({ venue }: Origin): string => (venue === 'unattended' || venue === 'club' ? venue : 'app');
    const goesOn = ({ kept, origin }: ShelvedGame): boolean =>
      isResumable(kept) ||
      (origin.venue === 'club' && kept.terms.event !== undefined) ||
      (by === 'unattended' && origin.venue === by && !isPlain(kept.terms));
    const found = this.names().flatMap((name) => this.read(name) ?? []);
    for (const game of found) if (!goesOn(game)) this.finish(game);
    return found.filter((game) => goesOn(game) && runnerOf(game.origin) === by);
  }

  /** Files a shelved game as it stands. */
  finish({ kept, origin }: ShelvedGame): void {
    const keeper = this.keeper(() => origin);
    keeper.keep(kept);
    keeper.finish();
  }

  /** Settles once every game so far is on the disk or has been reported. */
  async settled(): Promise<void> {
    await this.shelves.games.settled();
    await this.results.settled();
  }

  private names(): string[] {
    const { journals, report } = this.shelves;
    try {
      return readdirSync(journals).filter((name) => name.endsWith(JOURNAL_SUFFIX));
    } catch (error) {
      if (existsSync(journals) && errorCode(error) !== 'ENOTDIR') report({ code: 'unreadable', path: journals });
      return [];
    }
  }

  private read(name: string): ShelvedGame | undefined {
    const unlock = lock(join(this.shelves.journals, name));
    try {
      return unlock && this.readLocked(name);
    } finally {
      unlock?.();
    }
  }

  private readLocked(name: string): ShelvedGame | undefined {
    const { journals, report } = this.shelves;
    const path = join(journals, name);
    let bytes: Buffer;
    try {
      bytes = readFileSync(path);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') report({ code: 'unreadable', path });
      return undefined;
    }
    const journal = readJournal(bytes.toString());
    try {
      this.mend(path, bytes, journal);
    } catch (error) {
      report(writeProblem(journals, error));
    }
    return journal.ok ? { ...journal.value, name } : undefined;
  }

  /** Leaves at `path` either a journal that can be added to, or nothing; whatever was damaged is kept beside it. */
  private mend(path: string, bytes: Buffer, journal: ReturnType<typeof readJournal>): void {
    const { report } = this.shelves;
    if (!journal.ok && journal.error === 'newer') return report({ code: 'newer', path });
    if (!journal.ok && journal.error === 'empty') return rmSync(path);
    if (!journal.ok || journal.value.isDamaged) {
      const aside = asideName(path);
      (journal.ok ? copyFileSync : renameSync)(path, aside);
      report({ code: 'damaged', path: aside });
      if (!journal.ok) return;
      const { date, kept, origin } = journal.value;
      replaceFileSync(path, `${headerLine(date)}${journalLine(undefined, kept, origin)}`);
    } else if (journal.value.isTorn) {
      report({ code: 'torn', path });
      truncateSync(path, bytes.lastIndexOf('\n') + 1);
    }
  }
}
