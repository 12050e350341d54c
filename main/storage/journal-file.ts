import { join } from 'node:path';
import type { Journal } from '../../shared/journal/keeper';
import {
  headerLine,
  headerSchema,
  journalLine,
  type Journalled,
  type Kept,
  type Origin,
} from '../../shared/journal/lines';
import type { readJournal } from '../../shared/journal/read';
import { parseJson } from '../../shared/json';
import { today } from '../system/system';
import { AppendFile } from './append-file';
import type { Backlog } from './backlog';
import { unsavedGame } from './game-files';

export interface JournalFolder {
  readonly path: string;
  readonly backlog: Backlog;
  /** By name, the journals that were closed before the disk had taken their last state. */
  readonly behind: Map<string, Journalled>;
}

export function standInsFor(name: string): Parameters<typeof readJournal>[1] {
  return { today: today(), gameId: name.split('.')[0]! };
}

/** One game's journal. What the disk refuses is written later, as a whole state. */
export class JournalFile implements Journal {
  date: string;
  private readonly file: AppendFile;
  private readonly key: string;
  private written: Kept | undefined;
  private latest: Pick<Journalled, 'kept' | 'origin'> | undefined;
  private isClosed = false;

  constructor(
    private readonly folder: JournalFolder,
    private readonly name: string,
  ) {
    this.key = join(folder.path, name);
    this.date = folder.behind.get(name)?.date ?? today();
    folder.behind.delete(name);
    const onFound = (text: string): void => {
      this.date = headerSchema.safeParse(parseJson(text.split('\n', 1)[0]!)).data?.date ?? this.date;
    };
    this.file = new AppendFile(this.key, folder.backlog.report, { header: () => headerLine(this.date), onFound });
  }

  append(kept: Kept, origin: Origin): void {
    if (origin.venue === 'joined' && origin.isDropped) this.written = undefined;
    this.latest = { kept, origin };
    const { backlog, path } = this.folder;
    void backlog.attempt(this.key, { subject: unsavedGame(kept), place: path, run: () => this.write(kept, origin) });
  }

  close(): void {
    const { folder, latest } = this;
    this.isClosed = true;
    this.file.close('keep');
    if (latest && folder.backlog.has(this.key)) folder.behind.set(this.name, { ...latest, date: this.date });
  }

  remove(): void {
    this.folder.backlog.forget(this.key);
    this.folder.behind.delete(this.name);
    this.file.close('remove');
  }

  private write(kept: Kept, origin: Origin): void {
    const line = journalLine(this.written, kept, origin);
    if (line === undefined) return;
    this.written = undefined;
    try {
      this.file.append(line);
    } finally {
      if (this.isClosed) this.file.close('keep');
    }
    this.written = kept;
    this.folder.behind.delete(this.name);
  }
}
