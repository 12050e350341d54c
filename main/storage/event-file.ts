// One tournament's ledger on the disk.
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { entrySchema, withEntry, type Entry, type Ledger } from '../../shared/club/tournament/ledger';
import { ENTRY_OPENING } from '../../shared/club/tournament/salvage';
import { formatSchema, MAX_SWISS_ROUNDS } from '../../shared/club/tournament/tournament';
import { makeJsonLines, readJsonLines } from '../../shared/journal/json-lines';
import { parseJson, type JsonLine } from '../../shared/json';
import { DEFAULT_TERMS } from '../../shared/rooms/game/terms';
import { z } from '../../shared/schema';
import { today } from '../system/system';
import { AppendFile } from './append-file';
import type { Backlog } from './backlog';
import type { Report } from './problems';

export const EVENT_VERSION = 2;
const headerSchema = z.object({ version: z.int(), date: z.string(), format: formatSchema });
export type Header = z.infer<typeof headerSchema>;

/** A tournament that is being run. Each entry is written before it takes effect, or as soon as the disk will have it. */
export class EventJournal {
  private readonly file: AppendFile;
  private unwritten = '';
  private isClosed = false;

  constructor(
    readonly key: string,
    private readonly path: string,
    readonly header: Header,
    public ledger: Ledger,
    private readonly backlog: Backlog,
  ) {
    this.file = new AppendFile(path, backlog.report, { header: () => makeJsonLines([header]) });
  }

  get isBehind(): boolean {
    return this.backlog.has(this.path);
  }

  open(): this {
    this.isClosed = false;
    this.flush();
    return this;
  }

  /** Says whether the entry made sense. */
  add(entry: Entry): boolean {
    const next = withEntry(this.ledger, entry);
    if (!next) return false;
    this.unwritten += makeJsonLines([entry]);
    this.flush();
    this.ledger = next;
    return true;
  }

  close(): void {
    this.isClosed = true;
    this.file.close('keep');
  }

  private flush(): void {
    const subject = { what: 'tournament', id: this.key, names: [this.ledger.tournament.name] } as const;
    void this.backlog.attempt(this.path, { subject, place: dirname(this.path), run: () => this.write() });
  }

  private write(): void {
    try {
      this.file.append(this.unwritten);
      this.unwritten = '';
    } finally {
      if (this.isClosed) this.file.close('keep');
    }
  }
}

export interface EventText {
  readonly header: Header;
  /** The header is then made from what is legible of it. */
  readonly isHeaderDamaged: boolean;
  readonly lines: readonly JsonLine[];
  readonly isTorn: boolean;
}

function legibleHeader(line: string): Header {
  const field = (name: string): unknown =>
    parseJson(new RegExp(`"${name}":("(?:[^"\\\\]|\\\\.)*"|\\d+)`).exec(line)?.[1] ?? '');
  const { shape } = formatSchema;
  const format = {
    name: shape.name.safeParse(field('name')).data ?? '?',
    system: shape.system.safeParse(field('system')).data ?? 'swiss',
    swissRounds: shape.swissRounds.safeParse(field('swissRounds')).data ?? MAX_SWISS_ROUNDS,
    terms: { ...DEFAULT_TERMS, takebacks: 'off' },
    isOpen: false,
  } as const;
  return { version: EVENT_VERSION, date: z.iso.date().safeParse(field('date')).data ?? today(), format };
}

/** A file that cannot be understood is reported and left as it is. */
export function readEventFile(path: string, report: Report): EventText | undefined {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch {
    if (existsSync(path)) report({ code: 'unreadable', path });
    return undefined;
  }
  const { version, lines: all, isTorn } = readJsonLines(text, ENTRY_OPENING);
  const isEntry = (line: JsonLine | undefined): boolean => entrySchema.safeParse(line?.value).success;
  const [first, lines] = isEntry(all[0]) ? [undefined, all] : [all[0], all.slice(1)];
  const header = headerSchema.safeParse(first?.value).data;
  if (version > EVENT_VERSION || (!header && !lines.some(isEntry))) {
    report({ code: version > EVENT_VERSION ? 'newer' : 'unreadable', path });
    return undefined;
  }
  return { header: header ?? legibleHeader(first?.text ?? ''), isHeaderDamaged: !header, lines, isTorn };
}
