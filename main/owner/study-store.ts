// The `studies/` folder: a journal for each shared study, for as long as it lasts.
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { StudyKeeper } from '../../shared/hall/studies';
import { makeJsonLines, readJsonLines } from '../../shared/journal/json-lines';
import type { Origin } from '../../shared/journal/lines';
import { replayStudy, STUDY_JOURNAL_VERSION, studyLine, type JournalledStudy } from '../../shared/journal/study-lines';
import type { Unsaved } from '../../shared/owner/api';
import { makePgn } from '../../shared/records/write-pgn';
import type { StudyEvent, StudyRoom } from '../../shared/rooms/study/room';
import { BOARD, BOARD_FILE, newBinToken } from '../library/bin-copies';
import { AppendFile } from '../storage/append-file';
import type { Backlog } from '../storage/backlog';
import type { DataFolder } from '../storage/data-folder';
import { lock } from '../storage/lock';
import { asideName, replaceDamaged, type Report } from '../storage/problems';
import { replaceFile, replaceFileSync } from '../storage/replace-file';
import { errorCode } from '../system/system';

export interface SavedStudy extends JournalledStudy {
  /** When it was last written to. */
  readonly time: number;
}

const SUFFIX = '.jsonl';
/** A journal that has grown to this is begun again from its last state. */
const MAX_JOURNAL_LENGTH = 4_000_000;
const HEADER = makeJsonLines([{ version: STUDY_JOURNAL_VERSION }]);

export class StudyStore {
  private readonly binning = new Set<unknown>();

  constructor(
    private readonly data: DataFolder,
    private readonly backlog: Backlog,
  ) {}

  keeper(key: string, origin: () => Origin, owner?: string): StudyKeeper {
    const { data, backlog } = this;
    const path = join(data.studies, key + SUFFIX);
    const file = new AppendFile(path, backlog.report, { header: () => HEADER });
    let latest: StudyRoom | undefined;
    /** Nothing, until a whole state has been written and after a line has been refused. */
    let length: number | undefined;
    let isShelved = false;

    function write(room: StudyRoom, event: StudyEvent): void {
      const known = length;
      length = undefined;
      const isWhole = known === undefined || known > MAX_JOURNAL_LENGTH;
      const line = studyLine({ origin: origin(), owner, room }, isWhole ? undefined : event);
      try {
        if (isWhole && known !== undefined) {
          file.close('keep');
          replaceFileSync(path, HEADER + line);
        } else file.append(line);
      } finally {
        if (isShelved) file.close('keep');
      }
      length = (isWhole ? 0 : known) + line.length;
    }

    return {
      keep(room, event) {
        latest = room;
        void backlog.attempt(path, { subject: unsaved(key), place: data.studies, run: () => write(room, event) });
      },
      shelve() {
        isShelved = true;
        file.close('keep');
      },
      finish: () => this.bin(key, latest, () => file.close('remove')),
    };
  }

  /** Those that no running copy has open, the latest last. */
  saved(venue: Origin['venue']): SavedStudy[] {
    const { studies } = this.data;
    const names = existsSync(studies) && statSync(studies).isDirectory() ? readdirSync(studies) : [];
    return names
      .filter((name) => name.endsWith(SUFFIX))
      .flatMap((name) => this.read(join(studies, name)) ?? [])
      .filter(({ origin }) => origin.venue === venue)
      .sort((a, b) => a.time - b.time);
  }

  discard({ room }: SavedStudy): void {
    const path = join(this.data.studies, room.key + SUFFIX);
    // Held meanwhile, so that it is not listed.
    const unlock = lock(path);
    this.bin(room.key, room, () => {
      rmSync(path, { force: true });
      unlock?.();
    });
  }

  async settled(): Promise<void> {
    await Promise.all(this.binning);
  }

  /** Work that nobody may have kept goes to the library's bin before its journal does. */
  private bin(key: string, room: StudyRoom | undefined, removeJournal: () => void): void {
    const { data, backlog } = this;
    const path = join(data.deleted, newBinToken(BOARD), BOARD_FILE);
    const run = async (): Promise<void> => {
      if (room?.isEdited) await replaceFile(path, makePgn(room.study.record));
      removeJournal();
    };
    const attempt = backlog.attempt(join(data.studies, key + SUFFIX), {
      subject: unsaved(key),
      place: data.deleted,
      run,
    });
    this.binning.add(attempt);
    void attempt?.then(() => this.binning.delete(attempt));
  }

  private read(path: string): SavedStudy | undefined {
    const { report } = this.backlog;
    const unlock = lock(path);
    if (!unlock) return undefined;
    try {
      const time = statSync(path).mtimeMs;
      const { version, lines, isTorn } = readJsonLines(readFileSync(path, 'utf8'));
      const { study, unused } = replayStudy(lines.slice(version === 0 ? 0 : 1).map(({ value }) => value));
      if (version > STUDY_JOURNAL_VERSION) report({ code: 'newer', path });
      else if (!study) setAside(path, report);
      else if (unused > 0) replaceDamaged(path, HEADER + studyLine(study), [{ kind: 'lines', count: unused }], report);
      else if (isTorn) replaceFileSync(path, HEADER + studyLine(study));
      return study && version <= STUDY_JOURNAL_VERSION ? { ...study, time } : undefined;
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') report({ code: 'unreadable', path });
      return undefined;
    } finally {
      unlock();
    }
  }
}

function unsaved(key: string): Unsaved {
  return { what: 'notes', id: key, names: [] };
}

function setAside(path: string, report: Report): void {
  const aside = asideName(path);
  renameSync(path, aside);
  report({ code: 'damaged', path: aside });
}
