import type { Notation } from '../../shared/notation/write';
import type { OpenStudy } from '../../shared/owner/library';
import { parsePgn } from '../../shared/records/read-pgn';
import type { GameRecord } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { applyEdit, newStudy, type Edit, type Study } from '../../shared/records/study';
import { FIRST_NOTES_TAG } from '../../shared/records/tags';
import { makePgn } from '../../shared/records/write-pgn';
import { randomHex, today } from '../system';
import { digestOf, fingerprintOf } from './entry';
import { IMPORTS_FOLDER } from './search';
import { gameId, parseGameId, type Shelves } from './shelves';

interface Open {
  study: Study;
  /** Missing until it has been saved. */
  id: string | undefined;
  isUnsaved: boolean;
  /** Undo ends when the study is closed, so the game as it was is kept once moves have been deleted from it. */
  copy: 'needless' | 'due' | 'kept';
}

const SAVE_AFTER_MS = 300;
/** A window has one study at a time, but a browser may have several windows. */
const MAX_OPEN = 8;

function notationOf({ tags }: GameRecord): Notation {
  return tags.Format === 'ICCS' ? 'iccs' : tags.Format === 'WXF' ? 'wxf' : 'simplified';
}

/** The games that are being edited. Each edit is on the disk a moment later. */
export class Studies {
  private readonly byKey = new Map<number, Open>();
  private lastKey = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly shelves: Shelves) {}

  open(id: string): OpenStudy | null {
    const [name, digest] = parseGameId(id);
    for (const { text, draft } of this.shelves.gamesIn(name)) {
      if (digestOf(text) !== digest) continue;
      const { record } = replay(draft);
      const { notes } = fingerprintOf(record);
      const tags = notes ? { [FIRST_NOTES_TAG]: notes, ...record.tags } : record.tags;
      return this.begin(makePgn({ ...record, tags }, notationOf(record)), id);
    }
    return null;
  }

  begin(pgn: string, id?: string): OpenStudy {
    for (const [key, { isUnsaved }] of this.byKey)
      if (key <= this.lastKey - MAX_OPEN && !isUnsaved) this.byKey.delete(key);
    // It is read from the very text that the window will read, so that a path means the same to both.
    this.byKey.set(++this.lastKey, { study: newStudy(parsePgn(pgn)), id, isUnsaved: false, copy: 'needless' });
    return { key: this.lastKey, pgn };
  }

  recordOf(key: number): GameRecord {
    return this.get(key).study.record;
  }

  /** With no edit, it only sees that the game is in the library. */
  edit(key: number, edit: Edit | null): void {
    const open = this.get(key);
    if (edit) open.study = applyEdit(open.study, edit);
    if (edit?.kind === 'delete' && open.copy === 'needless') open.copy = 'due';
    open.isUnsaved = true;
    this.timer ??= setTimeout(() => this.flush(), SAVE_AFTER_MS);
  }

  /** One that the disk refuses is tried again the next time. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const open of this.byKey.values()) {
      try {
        if (open.isUnsaved) open.isUnsaved = !this.save(open);
      } catch (error) {
        this.shelves.reportUnwritable(error);
      }
    }
  }

  private get(key: number): Open {
    const open = this.byKey.get(key);
    if (!open) throw new Error('That study is no longer open');
    return open;
  }

  private save(open: Open): boolean {
    const { record } = open.study;
    const pgn = makePgn(record, notationOf(record));
    const [oldName, digest] = parseGameId(open.id ?? '#');
    const texts = Array.from(this.shelves.gamesIn(oldName), ({ text }) => text);
    const place = texts.findIndex((text) => digestOf(text) === digest);
    // A collection that was put here by hand may hold more than we can read, such as titles or a second encoding.
    const isByHand = texts.length > 1 && !oldName.startsWith(`${IMPORTS_FOLDER}/`);
    if (place >= 0 && (open.copy === 'due' || (isByHand && open.copy !== 'kept'))) {
      this.shelves.keepCopy(oldName);
      open.copy = 'kept';
    }
    // If another window or program has changed the game meanwhile, both versions are kept.
    const name = place < 0 ? `${today()}-study-${randomHex(4)}.pgn` : oldName;
    if (!this.shelves.write(name, place < 0 ? [pgn] : texts.map((text, index) => (index === place ? pgn : text))))
      return false;
    open.id = gameId(name, digestOf(pgn));
    return true;
  }
}
