// Exports of any size. Each is written a piece at a time, only as fast as its download takes them.
import type { ExportFormat, ExportProgress } from '../../shared/owner/library';
import { parsePgn } from '../../shared/records/read-pgn';
import { makePgn } from '../../shared/records/write-pgn';
import { newToken } from '../system/system';
import { encodePgn } from './export';
import type { IndexedFiles } from './indexed-files';
import type { Picked } from './selection';

/** Small enough that the library answers other calls in between. */
const PIECE_CHARACTERS = 64 * 1024;

interface Job {
  readonly texts: Generator<string, void, void>;
  readonly format: ExportFormat;
  readonly total: number;
  done: number;
  state: ExportProgress['state'];
}

export class ExportJobs {
  private readonly byTicket = new Map<string, Job>();

  constructor(private readonly indexed: IndexedFiles) {}

  begin(picked: Picked & { readonly total: number }, format: ExportFormat): string {
    const ticket = newToken();
    this.byTicket.set(ticket, { texts: this.textsOf(picked), format, total: picked.total, done: 0, state: 'waiting' });
    return ticket;
  }

  /** A ticket is good for one download. A second would get only some of the games. */
  claim(ticket: string): boolean {
    const job = this.byTicket.get(ticket);
    if (job?.state !== 'waiting') return false;
    job.state = 'running';
    return true;
  }

  /** Gives nothing after the last piece, and throws if the export has been stopped. */
  nextPiece(ticket: string): Uint8Array | null {
    const job = this.byTicket.get(ticket);
    if (job?.state !== 'running') throw new Error('That export has been stopped');
    let pgn = '';
    while (pgn.length < PIECE_CHARACTERS) {
      const next = job.texts.next();
      if (next.done) break;
      pgn += (job.done++ > 0 ? '\n' : '') + makePgn(parsePgn(next.value), job.format.notation);
    }
    if (pgn === '') job.state = 'done';
    return pgn === '' ? null : encodePgn(pgn, job.format.encoding);
  }

  progress(ticket: string): ExportProgress {
    const { done = 0, total = 0, state = 'stopped' } = this.byTicket.get(ticket) ?? {};
    return { done, total, state };
  }

  cancel(ticket: string): void {
    if (this.byTicket.get(ticket)?.state !== 'done') this.byTicket.delete(ticket);
  }

  private *textsOf({ names, placesIn }: Picked): Job['texts'] {
    for (const name of names) {
      const file = this.indexed.read(name);
      if (!file) throw new Error(`${name} has gone since the export began`);
      for (const place of placesIn(file)) yield file.games[place]!.text;
    }
  }
}
