import { readFileSync } from 'node:fs';
import { headerLine, journalLine, readJournal, type Kept, type Origin } from '../../shared/records/journal';
import { today } from '../system';
import { AppendFile } from './append-file';
import type { Report } from './problems';

/** One game's journal. A failure is reported, and the whole state is written with the next change. */
export class JournalFile {
  /** The day on which the game began. */
  date = today();
  private readonly file: AppendFile;
  private written: Kept | undefined;

  constructor(path: string, report: Report) {
    const onFound = (): void => {
      const earlier = readJournal(readFileSync(path, 'utf8'));
      if (earlier.ok) this.date = earlier.value.date;
    };
    this.file = new AppendFile(path, report, { header: () => headerLine(this.date), onFound });
  }

  append(kept: Kept, origin: Origin): void {
    const line = journalLine(this.written, kept, origin);
    if (line !== undefined) this.written = this.file.append(line) ? kept : undefined;
  }

  close(fate: 'keep' | 'remove'): void {
    this.file.close(fate);
  }
}
