import { copyFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { SavedEvent } from '../../shared/owner/club';
import { parseLine } from '../../shared/records/journal';
import * as z from '../../shared/schema';
import { entrySchema, newLedger, withEntry, type Entry, type Ledger } from '../../shared/tournament/ledger';
import { formatSchema, type Format } from '../../shared/tournament/tournament';
import { filesUnder } from '../library/files-under';
import { randomHex, today } from '../system';
import { AppendFile } from './append-file';
import type { DataFolder } from './data-folder';
import { asideName, writeProblem, type Report } from './problems';
import { replaceFileSync } from './replace-file';

const VERSION = 1;
const FILE_NAME = /^([0-9a-f]{12})\.jsonl$/;
const headerSchema = z.object({ version: z.literal(VERSION), date: z.string(), format: formatSchema });

/** A tournament that is being run. Each entry is written before it takes effect. */
export class EventJournal {
  /** What the disk has refused so far, to go with the next entry. */
  private unwritten = '';

  constructor(
    readonly key: string,
    public ledger: Ledger,
    private readonly file: AppendFile,
  ) {
    file.append('');
  }

  /** Says whether the entry made sense. */
  add(entry: Entry): boolean {
    const next = withEntry(this.ledger, entry);
    if (!next) return false;
    this.unwritten += `${JSON.stringify(entry)}\n`;
    if (this.file.append(this.unwritten)) this.unwritten = '';
    this.ledger = next;
    return true;
  }

  close(): void {
    if (this.unwritten) this.file.append(this.unwritten);
    this.file.close('keep');
  }
}

/** The `events/` folder: one journal for each tournament. */
export class EventStore {
  constructor(
    private readonly data: DataFolder,
    private readonly report: Report,
  ) {}

  /** The latest first. */
  list(): SavedEvent[] {
    const keys = filesUnder(this.data.events).flatMap((name) => FILE_NAME.exec(name)?.[1] ?? []);
    const events = keys.flatMap((key) => {
      const header = this.read(key)?.header;
      return header ? [{ key, name: header.format.name, date: header.date }] : [];
    });
    return events.sort((a, b) => b.date.localeCompare(a.date));
  }

  found(format: Format): EventJournal {
    return this.journalOf(randomHex(6), { version: VERSION, date: today(), format }, newLedger(format));
  }

  open(key: string): EventJournal | undefined {
    const read = this.read(key);
    if (!read) return undefined;
    const { header, lines, isTorn } = read;
    let ledger = newLedger(header.format);
    const sound = lines.filter((line) => {
      const entry = entrySchema.safeParse(parseLine(line)).data;
      const next = entry && withEntry(ledger, entry);
      ledger = next ?? ledger;
      return next !== undefined;
    });
    const path = this.pathOf(key);
    try {
      const aside = sound.length < lines.length ? asideName(path) : undefined;
      if (aside) copyFileSync(path, aside);
      if (aside || isTorn) {
        this.report(aside ? { code: 'damaged', path: aside } : { code: 'torn', path });
        replaceFileSync(path, `${[JSON.stringify(header), ...sound].join('\n')}\n`);
      }
    } catch (error) {
      this.report(writeProblem(this.data.events, error));
    }
    return this.journalOf(key, header, ledger);
  }

  /** Its games are named with its key, so they go too, wherever they have got to. */
  erase(key: string): void {
    const { events, games, journals, deleted } = this.data;
    for (const folder of [games, journals, deleted, events]) {
      try {
        for (const name of filesUnder(folder))
          if (basename(name).includes(key)) rmSync(join(folder, name), { force: true });
      } catch (error) {
        this.report(writeProblem(folder, error));
      }
    }
  }

  private pathOf(key: string): string {
    return join(this.data.events, `${key}.jsonl`);
  }

  private journalOf(key: string, header: z.infer<typeof headerSchema>, ledger: Ledger): EventJournal {
    const file = new AppendFile(this.pathOf(key), this.report, { header: () => `${JSON.stringify(header)}\n` });
    return new EventJournal(key, ledger, file);
  }

  /** A file that cannot be understood is reported and left as it is. */
  private read(key: string): { header: z.infer<typeof headerSchema>; lines: string[]; isTorn: boolean } | undefined {
    const path = this.pathOf(key);
    let all: string[];
    try {
      all = readFileSync(path, 'utf8')
        .replace(/^\ufeff/, '')
        .split('\n');
    } catch {
      if (existsSync(path)) this.report({ code: 'unreadable', path });
      return undefined;
    }
    const [first = '', ...rest] = all.filter((line) => line.trim() !== '');
    const header = headerSchema.safeParse(parseLine(first)).data;
    const version = z.object({ version: z.int() }).safeParse(parseLine(first)).data?.version ?? 0;
    if (!header) {
      this.report({ code: version > VERSION ? 'newer' : 'unreadable', path });
      return undefined;
    }
    const isTorn = all.at(-1) !== '';
    const isLastWhole = !isTorn || parseLine(rest.at(-1) ?? '') !== undefined;
    return { header, lines: isLastWhole ? rest : rest.slice(0, -1), isTorn };
  }
}
