import { randomInt } from 'node:crypto';
import type { OpenStudy } from '../../shared/owner/library';
import { isOpenEnded } from '../../shared/records/open-ended';
import { parsePgn } from '../../shared/records/read-pgn';
import type { GameRecord } from '../../shared/records/record';
import { makePgn } from '../../shared/records/write-pgn';
import { applyEdit, newStudy, type Study } from '../../shared/rooms/study/edits';
import { BOARD, dropBoard, keepBoard, newBinToken } from './bin-copies';
import { newGameFile } from './collections';
import { digestOf } from './entry';
import { gameId, parseGameId, type IndexedFiles } from './indexed-files';
import { isAsWeWrite, notationOf, revise } from './revise';
import { placeOf } from './selection';
import type { Step, StudyLog, StudyNews } from './study-log';

interface Open {
  readonly key: number;
  readonly isOpenEnded: boolean;
  /** Names its folder in `deleted/`, while it is only a board. */
  readonly token: string;
  study: Study;
  /** As it was last read or saved. */
  stored: GameRecord;
  id: string | undefined;
  /** Where in its file it was last seen. */
  place?: number;
  isKept: boolean;
  steps: number;
  savedSteps: number;
  isRefused: boolean;
  isReleased: boolean;
  /** Undo ends when the study is closed, so the game as it was is kept once moves have been deleted from it. */
  copy: 'unknown' | 'needless' | 'due' | 'kept';
  /** It began with the edits that the disk had refused of this one, and follows it to wherever they are saved. */
  heirTo?: Open | undefined;
}

const SAVE_AFTER_MS = 300;
const RETRY_AFTER_MS = 1000;
/** Keys are random, so that none from before a restart can name another game. */
const KEYS = 2 ** 47;
const OWN_STUDY = /^[\d-]+-study-\w+\.pgn$/;

/** The study's record with the tags that have changed on the disk, as an organiser's correction does, if nothing else has. */
function withCorrections({ study: { record }, stored }: Open, onDisk: GameRecord): GameRecord | undefined {
  const movesOf = (game: GameRecord): string => makePgn({ ...game, tags: {}, result: '*' }, 'iccs');
  if (movesOf(onDisk) !== movesOf(stored)) return undefined;
  const changed = Object.entries(onDisk.tags).filter(([name, value]) => stored.tags[name] !== value);
  const result = onDisk.result === stored.result ? record.result : onDisk.result;
  return { ...record, result, tags: { ...record.tags, ...Object.fromEntries(changed) } };
}

/** The games that are being edited. Each edit is on the disk a moment later, or is tried until it is. */
export class Studies {
  private readonly byKey = new Map<number, Open>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly indexed: IndexedFiles,
    private readonly news: StudyNews,
  ) {}

  open(id: string): OpenStudy | null {
    const [name, digest] = parseGameId(id);
    const refused = [...this.byKey.values()].filter((open) => open.isRefused && open.id === id).at(-1);
    const file = this.indexed.read(name);
    const place = file ? placeOf(file, digest) : -1;
    const text = file?.games[place]?.text;
    const record = refused?.study.record ?? (text === undefined ? undefined : parsePgn(text));
    if (!record) return null;
    const opened = this.begin(makePgn(record, notationOf(record)), id);
    Object.assign(this.get(opened.key), { heirTo: refused, place });
    return opened;
  }

  begin(pgn: string, id?: string): OpenStudy {
    // It is read from the very text that the window will read, so that a path means the same to both.
    const record = parsePgn(pgn);
    const isOwnStudy = id !== undefined && OWN_STUDY.test(parseGameId(id)[0]);
    const opened = { key: randomInt(KEYS), pgn, isOpenEnded: isOpenEnded(record, isOwnStudy) };
    this.add(opened, record, id);
    this.news.studyOpened(opened, id);
    return opened;
  }

  /** Takes over a study from a thread that has died. Its steps are taken again, which brings its undo back too. */
  revive({ opened, steps, status, isReleased }: StudyLog): void {
    const open = Object.assign(this.add(opened, parsePgn(opened.pgn), status.id), status, { isReleased });
    for (const step of steps) this.take(open.key, step);
  }

  recordOf(key: number): GameRecord {
    return this.get(key).study.record;
  }

  take(key: number, { edit, keeps }: Step): void {
    const open = this.get(key);
    open.steps++;
    this.timer ??= setTimeout(() => this.flush(), SAVE_AFTER_MS);
    if (edit) open.study = applyEdit(open.study, edit);
    if (edit?.kind === 'delete' && open.copy !== 'kept') open.copy = 'due';
    open.isKept ||= keeps;
  }

  release(key: number): void {
    const open = this.byKey.get(key);
    if (open) open.isReleased = true;
    this.flush();
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const open of this.byKey.values()) {
      if (open.savedSteps < open.steps) this.tryToSave(open);
      if (open.isRefused) this.timer ??= setTimeout(() => this.flush(), RETRY_AFTER_MS);
      else if (open.isReleased) this.byKey.delete(open.key);
    }
  }

  private add(opened: OpenStudy, record: GameRecord, id: string | undefined): Open {
    const open: Open = {
      key: opened.key,
      isOpenEnded: opened.isOpenEnded,
      token: newBinToken(BOARD),
      study: newStudy(record),
      stored: record,
      id,
      isKept: id !== undefined,
      steps: 0,
      savedSteps: 0,
      isRefused: false,
      isReleased: false,
      copy: 'unknown',
    };
    this.byKey.set(open.key, open);
    return open;
  }

  private get(key: number): Open {
    const open = this.byKey.get(key);
    if (!open) throw new Error('That study is no longer open');
    return open;
  }

  private tell({ key, id, savedSteps, isRefused }: Open): void {
    this.news.studyChanged(key, { id, savedSteps, isRefused });
  }

  private tryToSave(open: Open): void {
    try {
      if (open.isKept) open.id = this.save(open);
      else keepBoard(this.indexed.data.deleted, open.token, makePgn(open.study.record));
    } catch (error) {
      // The user is told once, and not at every try.
      if (open.isRefused) return;
      open.isRefused = true;
      this.indexed.reportUnwritable(error);
      return this.tell(open);
    }
    open.stored = open.study.record;
    open.savedSteps = open.steps;
    open.isRefused = false;
    open.heirTo = undefined;
    this.tell(open);
    for (const heir of this.byKey.values())
      if (heir.heirTo === open) this.tell(Object.assign(heir, { id: open.id, heirTo: undefined }));
  }

  /** Gives the game's new id. */
  private save(open: Open): string {
    const [name, digest] = parseGameId(open.id ?? '#');
    const file = this.indexed.read(name);
    let place = file ? placeOf(file, digest, open.place) : -1;
    const corrected = place < 0 && file?.games.length === 1 && withCorrections(open, parsePgn(file.games[0]!.text));
    if (corrected) [place, open.study] = [0, { ...open.study, record: corrected }];
    const { record } = open.study;
    // If another window or program has changed the game meanwhile, both versions are kept.
    if (!file || place < 0) return this.saveApart(open);
    if (open.copy === 'unknown') open.copy = isAsWeWrite(file.games[place]!.text, file.encoding) ? 'needless' : 'due';
    const revision = revise(file, new Map([[place, makePgn(record, notationOf(record, file.encoding))]]));
    this.indexed.save(file, revision, { needsCopy: open.copy === 'due' });
    if (open.copy === 'due') open.copy = 'kept';
    return gameId(name, digestOf(revision.games[place]?.text ?? ''));
  }

  private saveApart(open: Open): string {
    const { record } = open.study;
    const name = newGameFile(open.isOpenEnded ? 'study' : 'game');
    const pgn = makePgn(record, notationOf(record));
    this.indexed.write(name, pgn);
    if (open.id === undefined) dropBoard(this.indexed.data.deleted, open.token);
    open.copy = 'needless';
    return gameId(name, digestOf(pgn));
  }
}
