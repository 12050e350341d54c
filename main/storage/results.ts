import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { makeSnapshot, parseSnapshot } from '../../shared/protocol/snapshot';
import type { TableView } from '../../shared/rooms/game/state';
import { playersAt, viewFor, type Table, type Token } from '../../shared/rooms/game/table';
import * as z from '../../shared/schema';
import type { Backlog } from './backlog';
import { unsavedGame } from './game-files';
import { replaceFile } from './replace-file';

const VERSION = 1;
const KEPT_MS = 30 * 24 * 3600_000;

const schema = z.object({ version: z.literal(VERSION), table: z.unknown() });

export function resultIn(path: string): TableView | undefined {
  try {
    return parseSnapshot(schema.parse(JSON.parse(readFileSync(path, 'utf8'))).table);
  } catch {
    return undefined;
  }
}

/**
 * How each guest's last game here ended. A host cannot know that a guest has heard, so it keeps this for any who comes
 * back asking, even after the table and the process have gone.
 */
export class Results {
  /** Those not yet on the disk. */
  private readonly unwritten = new Map<Token, TableView>();
  private queue: Promise<unknown>;

  constructor(
    private readonly folder: string,
    private readonly backlog: Backlog,
  ) {
    // The games themselves are in `games/`, so failing to tidy up here costs nothing.
    this.queue = this.removeOld().catch(() => undefined);
  }

  remember(ended: Table): void {
    if (ended.policy.seats === 'lost' || ended.game.plies.length === 0) return;
    for (const { token, role } of playersAt(ended)) {
      if (role !== 'guest') continue;
      const view = viewFor(ended, token);
      this.unwritten.set(token, view);
      this.attempt(token, view, async () => {
        await replaceFile(this.pathOf(token), JSON.stringify({ version: VERSION, table: makeSnapshot(view) }));
        if (this.unwritten.get(token) === view) this.unwritten.delete(token);
      });
    }
  }

  recall(token: Token): TableView | undefined {
    return this.unwritten.get(token) ?? resultIn(this.pathOf(token));
  }

  forget(token: Token): void {
    this.unwritten.delete(token);
    this.backlog.forget(this.pathOf(token));
    // If it stays, the guest is only told again.
    this.queue = this.queue.then(() => rm(this.pathOf(token), { force: true })).catch(() => undefined);
  }

  settled(): Promise<unknown> {
    return this.queue;
  }

  private pathOf(token: Token): string {
    return join(this.folder, `${createHash('sha256').update(token).digest('hex').slice(0, 32)}.json`);
  }

  private attempt(token: Token, view: TableView, run: () => Promise<void>): void {
    const write = { subject: unsavedGame(view), place: this.folder, run };
    this.queue = this.queue.then(() => this.backlog.attempt(this.pathOf(token), write));
  }

  private async removeOld(): Promise<void> {
    for (const name of await readdir(this.folder)) {
      const path = join(this.folder, name);
      if (Date.now() - (await stat(path)).mtimeMs > KEPT_MS) await rm(path);
    }
  }
}
