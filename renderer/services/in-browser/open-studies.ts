// The games that are on this tab's study board. Each edit is stored at once, since a tab can go without warning.
import type { OpenStudy } from '../../../shared/owner/library';
import { isOpenEnded } from '../../../shared/records/open-ended';
import { parsePgn } from '../../../shared/records/read-pgn';
import type { GameRecord } from '../../../shared/records/record';
import { makePgn } from '../../../shared/records/write-pgn';
import { applyEdit, newStudy, type Edit, type Study } from '../../../shared/rooms/study/edits';
import type { StoredGames } from './stored-games';

interface Open {
  study: Study;
  id: string;
  readonly time: number;
  /** As it was last read or stored. */
  pgn: string | undefined;
  /** Until then it is only a board, and is kept in the bin. */
  isKept: boolean;
  /** Undo ends when the study is closed, so the game as it was goes to the bin once moves have been deleted from it. */
  copy: 'needless' | 'due' | 'kept';
}

export class OpenStudies {
  private readonly byKey = new Map<number, Open>();
  private readonly changed = new Set<Open>();
  private lastKey = 0;

  constructor(private readonly store: StoredGames) {}

  async open(id: string): Promise<OpenStudy | null> {
    const game = (await this.store.inTurn(() => this.store.read())).get(id);
    if (!game || game.binned) return null;
    const { pgn, time } = game;
    const record = parsePgn(pgn);
    const key = this.add({ study: newStudy(record), id, time, pgn, isKept: true, copy: 'needless' });
    return { key, pgn, isOpenEnded: isOpenEnded(record, this.store.isOwnStudy(id)) };
  }

  begin(pgn: string): OpenStudy {
    const record = parsePgn(pgn);
    const isStudy = isOpenEnded(record, false);
    const id = this.store.newId(isStudy ? 'study' : 'game');
    const open = { study: newStudy(record), id, time: Date.now(), pgn: undefined, isKept: false } as const;
    return { key: this.add({ ...open, copy: 'needless' }), pgn, isOpenEnded: isStudy };
  }

  recordOf(key: number): GameRecord {
    return this.get(key).study.record;
  }

  async take(key: number, edit: Edit | null, keeps: boolean): Promise<void> {
    const open = this.get(key);
    if (edit) open.study = applyEdit(open.study, edit);
    if (edit?.kind === 'delete' && open.isKept && open.copy === 'needless') open.copy = 'due';
    open.isKept ||= keeps;
    this.changed.add(open);
    // Edits that come while one is being stored are stored together.
    await this.store.inTurn(async () => this.changed.delete(open) && this.save(open));
  }

  release(key: number): void {
    this.byKey.delete(key);
  }

  private add(open: Open): number {
    this.byKey.set(++this.lastKey, open);
    return this.lastKey;
  }

  private get(key: number): Open {
    const open = this.byKey.get(key);
    if (!open) throw new Error('That study is no longer open');
    return open;
  }

  private async save(open: Open): Promise<void> {
    const { store } = this;
    const [{ id, time, pgn: before, isKept }, pgn, now] = [open, makePgn(open.study.record), Date.now()];
    if (open.copy === 'due' && before !== undefined) {
      open.copy = 'kept';
      await store.write({ id: store.newId('game'), time, pgn: before, binned: { kind: 'before-edit', time: now } });
    }
    open.id = await store.write({ id, time, pgn, binned: isKept ? undefined : { kind: 'board', time: now } }, before);
    open.pgn = pgn;
  }
}
