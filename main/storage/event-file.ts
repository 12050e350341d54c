// One tournament's ledger on the disk.
import { dirname } from 'node:path';
import { withEntry, type Entry, type Ledger } from '../../shared/club/tournament/ledger';
import { makeJsonLines } from '../../shared/journal/json-lines';
import { AppendFile } from './append-file';
import type { Backlog } from './backlog';
import type { Header } from './read-event';

/** A tournament that is being run. Each entry is written before it takes effect, or as soon as the disk will have it. */
export class EventJournal {
  /** Told of each entry once it has taken effect. */
  onEntry: (() => void) | undefined;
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
    this.onEntry?.();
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
