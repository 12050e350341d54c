import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { newLedger, type Ledger } from '../../shared/club/tournament/ledger';
import { boardGameId, boardKey } from '../../shared/club/tournament/outcomes';
import { replayLedger, type Evidence } from '../../shared/club/tournament/salvage';
import type { Format } from '../../shared/club/tournament/tournament';
import { makeJsonLines } from '../../shared/journal/json-lines';
import { soleGameIn } from '../../shared/journal/refile';
import type { SavedEvent } from '../../shared/owner/club';
import { randomHex, today } from '../system/system';
import type { Backlog } from './backlog';
import type { DataFolder } from './data-folder';
import { EVENT_VERSION, EventJournal, readEventFile, type Header } from './event-file';
import { filesUnder } from './files-under';
import { replaceDamaged, writeProblem } from './problems';
import { replaceFileSync } from './replace-file';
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
      const header = (this.behind(key) ?? readEventFile(this.pathOf(key), this.backlog.report))?.header;
      return header ? [{ key, name: header.format.name, date: header.date }] : [];
    });
    return events.sort((a, b) => b.date.localeCompare(a.date));
  }

  found(format: Format): EventJournal {
    return this.journalOf(randomHex(6), { version: EVENT_VERSION, date: today(), format }, newLedger(format));
  }

  open(key: string): EventJournal | undefined {
    const [path, { report }] = [this.pathOf(key), this.backlog];
    const text = this.behind(key) ? undefined : readEventFile(path, report);
    if (!text) return this.behind(key)?.open();
    const { format, date, version } = text.header;
    const header = { ...text.header, version: EVENT_VERSION };
    const replayed = replayLedger(format, date, text.lines, this.evidenceOf(key));
    const losses = text.isHeaderDamaged ? [{ kind: 'format' } as const, ...(replayed.losses ?? [])] : replayed.losses;
    try {
      const sound = (): string => makeJsonLines([header, ...replayed.entries]);
      if (text.isTorn) report({ code: 'torn', path });
      if (losses) replaceDamaged(path, sound(), losses, report);
      // Version 1 lacks only some kinds of entry, so its header is all that changes.
      else if (text.isTorn || version < EVENT_VERSION) replaceFileSync(path, sound());
    } catch (error) {
      report(writeProblem(this.data.events, error));
    }
    return this.journalOf(key, header, replayed.ledger);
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

  private pathOf(key: string): string {
    return join(this.data.events, `${key}.jsonl`);
  }

  private journalOf(key: string, header: Header, ledger: Ledger): EventJournal {
    const journal = new EventJournal(key, this.pathOf(key), header, ledger, this.backlog).open();
    this.opened.set(key, journal);
    return journal;
  }

  private evidenceOf(key: string): Evidence {
    const { games, journals } = this.data;
    let names: string[] | undefined;
    return {
      filedGame(round, board) {
        const name = (names ??= filesUnder(games)).find((each) =>
          each.endsWith(`-${boardGameId(key, round, board)}.pgn`),
        );
        return name === undefined ? undefined : soleGameIn(readFileSync(join(games, name), 'utf8'));
      },
      hasTables: (round) => filesUnder(journals).some((name) => name.startsWith(boardKey(key, round, 1))),
    };
  }
}
