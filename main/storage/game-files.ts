import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Kept } from '../../shared/journal/lines';
import { endingTags, recordOfTable } from '../../shared/journal/played';
import { refiled, soleGameIn, withTags } from '../../shared/journal/refile';
import type { Unsaved } from '../../shared/owner/api';
import type { GameRecord } from '../../shared/records/record';
import { makePgn } from '../../shared/records/write-pgn';
import { UNFINISHED, type Outcome, type TableState } from '../../shared/rooms/game/state';
import type { BySide } from '../../shared/rules/sides';
import { errorCode } from '../system/system';
import type { Backlog } from './backlog';
import { replaceFile } from './replace-file';

export function unsavedGame({ gameId, seats }: Pick<TableState, 'gameId' | 'seats'>): Unsaved {
  return { what: 'game', id: gameId, names: [seats.red?.name ?? '', seats.black?.name ?? ''] };
}

/** What a tournament now says of one of its games. */
export interface Amendment {
  readonly gameId: string;
  readonly names: BySide<string>;
  /** Left out if it is the names that have changed, and `null` if the game is to go on. */
  readonly outcome?: Outcome | null | undefined;
}

async function readText(path: string): Promise<string | undefined> {
  return readFile(path, 'utf8').catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  });
}

/** The `games/` folder: one plain PGN file for each game played. */
export class GameFiles {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly attempts = new Set<unknown>();

  constructor(
    private readonly folder: string,
    private readonly backlog: Backlog,
  ) {}

  /** Files a table's game as it stands. `onFiled` is called once it is safe, which may be long after this has settled. */
  file(kept: Kept, date: string, onFiled: () => void = () => undefined): Promise<void> {
    const record = recordOfTable(kept, date);
    const isEvent = kept.policy.isOfficial;
    // A correction that is still waiting is older than this.
    this.backlog.forget(`correct ${kept.gameId}`);
    return this.attempt(`file ${kept.gameId}`, unsavedGame(kept), async () => {
      // A board may be reopened on another day.
      const earlier = isEvent ? await this.find(kept.gameId) : undefined;
      await this.write(earlier ?? `${date}-${kept.gameId}`, record, isEvent);
      onFiled();
    });
  }

  /** Changes the tags of a game that has been filed, and leaves whatever has been added to it since. */
  amend({ gameId, names, outcome }: Amendment): Promise<void> {
    const subject = { what: 'game', id: gameId, names: [names.red, names.black] } as const;
    return this.attempt(`${outcome === undefined ? 'rename' : 'correct'} ${gameId}`, subject, async () => {
      if (this.backlog.has(`file ${gameId}`)) throw new Error('The game itself has yet to be filed');
      const stem = await this.find(gameId);
      const path = join(this.folder, `${stem}.pgn`);
      const text = stem === undefined ? undefined : await readText(path);
      const filed = soleGameIn(text);
      if (text === undefined || !filed) return;
      const isEmpty = filed.root.children.length === 0 && filed.root.comment === '';
      if (outcome === null && isEmpty) return rm(path);
      const tags = outcome === undefined ? { Red: names.red, Black: names.black } : endingTags(outcome ?? UNFINISHED);
      const amended = withTags(text, tags);
      if (amended !== text) await replaceFile(path, amended);
    });
  }

  /** Settles once every game so far is on the disk or in the backlog, and its journal has been seen to. */
  async settled(): Promise<void> {
    while (this.attempts.size > 0) {
      await this.queue;
      await new Promise(setImmediate);
    }
  }

  /** One at a time, and in order, since a later write may build on an earlier one. */
  private async attempt(key: string, subject: Unsaved, write: () => Promise<void>): Promise<void> {
    const run = (): Promise<void> => {
      const turn = this.queue.then(write);
      this.queue = turn.catch(() => undefined);
      return turn;
    };
    const attempt = this.backlog.attempt(key, { subject, place: this.folder, run });
    this.attempts.add(attempt);
    await attempt;
    this.attempts.delete(attempt);
  }

  /** The name, without its ending, of the file that a game was filed in. */
  private async find(gameId: string): Promise<string | undefined> {
    const names = await readdir(this.folder).catch(() => []);
    return names.find((name) => name.endsWith(`-${gameId}.pgn`))?.slice(0, -'.pgn'.length);
  }

  private async write(stem: string, record: GameRecord, isEvent: boolean, copy = 1): Promise<void> {
    const path = join(this.folder, copy === 1 ? `${stem}.pgn` : `${stem} (${copy}).pgn`);
    const existing = await readText(path);
    const text = existing === undefined ? makePgn(record) : refiled(existing, record, isEvent);
    if (text === undefined) return this.write(stem, record, isEvent, copy + 1);
    if (text !== existing) await replaceFile(path, text);
  }
}
