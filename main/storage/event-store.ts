import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { newLedger, type Ledger } from '../../shared/club/tournament/ledger';
import type { Format } from '../../shared/club/tournament/tournament';
import type { SavedEvent } from '../../shared/owner/club';
import { randomHex, today } from '../system/system';
import type { Backlog } from './backlog';
import type { DataFolder } from './data-folder';
import { EventJournal } from './event-file';
import { filesUnder } from './files-under';
import { writeProblem } from './problems';
import { EVENT_VERSION, eventPath, readEvent, readEventHeader, type Header, type StoredEvent } from './read-event';
import { resultIn } from './results';

const FILE_NAME = /^([0-9a-f]{12})\.jsonl$/;

/** Where each of a deleted tournament's files was, and where it is now. */
export type Binned = readonly (readonly [from: string, to: string])[];

function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

/** The `events/` folder: one journal for each tournament. */
export class EventStore {
  /** Those opened in this run. One that the disk has yet to catch up with knows more than its file. */
  private readonly opened = new Map<string, EventJournal>();

  constructor(
    private readonly data: DataFolder,
    private readonly backlog: Backlog,
  ) {}

  /** The latest first. */
  list(): SavedEvent[] {
    const stored = filesUnder(this.data.events).flatMap((name) => FILE_NAME.exec(name)?.[1] ?? []);
    const events = [...new Set([...stored, ...this.opened.keys()])].flatMap((key) => {
      const header = this.behind(key)?.header ?? readEventHeader(eventPath(this.data, key), this.backlog.report);
      return header ? [{ key, name: header.format.name, date: header.date }] : [];
    });
    return events.sort((a, b) => b.date.localeCompare(a.date));
  }

  found(format: Format): EventJournal {
    return this.journalOf(randomHex(6), { version: EVENT_VERSION, date: today(), format }, newLedger(format));
  }

  /** For when no game is waiting on this thread. */
  open(key: string): EventJournal | undefined {
    return this.openAsRead(key, this.isBehind(key) ? undefined : readEvent(this.data, key, this.backlog.report));
  }

  /** Opens one that `readEvent` has read. */
  openAsRead(key: string, stored: StoredEvent | undefined): EventJournal | undefined {
    return this.behind(key)?.open() ?? (stored && this.journalOf(key, stored.header, stored.ledger));
  }

  /** Its file is then not to be read, or mended. */
  isBehind(key: string): boolean {
    return this.behind(key) !== undefined;
  }

  /** Moves a tournament and its own games to `deleted/`, all of them or none. */
  discard(key: string): Binned | undefined {
    if (this.behind(key)) return undefined;
    const { events, games, journals, results, deleted } = this.data;
    const bin = join(deleted, `${today()}-${randomHex(4)}`);
    const own = new RegExp(`(^|-)${key}r\\d+b\\d+-\\d+[ .]`);
    const filesIn = (folder: string, to: string, isOwn = (path: string): boolean => own.test(basename(path))): Binned =>
      filesUnder(folder)
        .filter((name) => isOwn(join(folder, name)))
        .map((name) => [join(folder, name), join(to, name)]);
    const files: Binned = [
      ...filesIn(games, bin),
      ...filesIn(journals, join(bin, basename(journals))),
      ...filesIn(results, join(bin, basename(results)), (path) => own.test(`${resultIn(path)?.gameId}.`)),
      ...filesIn(events, join(bin, basename(events)), (path) => basename(path).startsWith(key)),
    ];
    for (const [index, [from, to]] of files.entries()) {
      try {
        move(from, to);
      } catch (error) {
        this.backlog.report(writeProblem(deleted, error));
        this.recover(files.slice(0, index));
        return undefined;
      }
    }
    return files;
  }

  /** Says whether they are all back. */
  recover(files: Binned): boolean {
    try {
      for (const [from, to] of files) if (existsSync(to)) move(to, from);
      return true;
    } catch (error) {
      this.backlog.report(writeProblem(this.data.root, error));
      return false;
    }
  }

  private behind(key: string): EventJournal | undefined {
    const journal = this.opened.get(key);
    return journal?.isBehind ? journal : undefined;
  }

  private journalOf(key: string, header: Header, ledger: Ledger): EventJournal {
    const journal = new EventJournal(key, eventPath(this.data, key), header, ledger, this.backlog).open();
    this.opened.set(key, journal);
    return journal;
  }
}
