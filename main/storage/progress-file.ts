import { readFileSync } from 'node:fs';
import { makeEntries, PROGRESS_HEADER, readProgress, type Entry } from '../../shared/learn/progress/entries';
import type { Unsaved } from '../../shared/owner/api';
import { errorCode } from '../system/system';
import { AppendFile } from './append-file';
import type { Backlog } from './backlog';
import { replaceDamaged } from './problems';

const PROGRESS: Unsaved = { what: 'progress', id: '', names: [] };

/** A learner's entries, one to a line. Another copy of the app may be adding to them too. */
export class ProgressFile {
  private unwritten: Entry[] = [];

  constructor(
    private readonly path: string,
    private readonly backlog: Backlog,
  ) {}

  read(): Entry[] {
    return [...this.look().entries, ...this.unwritten];
  }

  add(entries: readonly Entry[]): void {
    this.unwritten.push(...entries);
    if (this.look().isNewer) return;
    void this.backlog.attempt(this.path, { subject: PROGRESS, place: this.path, run: () => this.write() });
  }

  private write(): void {
    const file = new AppendFile(this.path, this.backlog.report, { header: () => PROGRESS_HEADER });
    try {
      file.append(makeEntries(this.unwritten));
      this.unwritten = [];
    } finally {
      file.close('keep');
    }
  }

  /** What is damaged is set aside, and what can be read stays in use. */
  private look(): { readonly entries: readonly Entry[]; readonly isNewer?: boolean } {
    const { path, backlog } = this;
    let found: ReturnType<typeof readProgress> | undefined;
    try {
      found = readProgress(readFileSync(path, 'utf8'));
      if (found.isNewer) backlog.report({ code: 'newer', path });
      const losses = [{ kind: 'progress', count: found.damagedLines } as const];
      if (found.damagedLines > 0)
        replaceDamaged(path, PROGRESS_HEADER + makeEntries(found.entries), losses, backlog.report);
    } catch (error) {
      if (!found && errorCode(error) !== 'ENOENT') backlog.report({ code: 'unreadable', path });
    }
    return found ?? { entries: [] };
  }
}
