// The games that a browser keeps, each as PGN under its id. What it refuses is held in the page, and tried again.
import { createStore } from 'zustand/vanilla';
import * as z from '../../../shared/schema';
import { refusalOf, type StorageRefusal } from './refusal';

const VERSION = 1;

const storedSchema = z.object({
  version: z.literal(VERSION),
  pgn: z.string(),
  /** When it came to this device. */
  time: z.number(),
  /** Present while it is in the bin. */
  binned: z.optional(z.object({ time: z.number(), kind: z.enum(['deleted', 'before-edit', 'board']) })),
});
type Stored = z.infer<typeof storedSchema>;

export type Binned = NonNullable<Stored['binned']>;

export interface StoredGame extends Omit<Stored, 'version'> {
  readonly id: string;
}

/** One store of IndexedDB. Other tabs use it too, so `update` reads and writes in one transaction. */
export interface Database {
  entries(): Promise<readonly (readonly [string, unknown])[]>;
  update(id: string, change: (value: unknown) => unknown): Promise<void>;
  remove(ids: string[]): Promise<void>;
}

export interface GameListing {
  /** The latest first, with those in the bin. */
  readonly games: readonly StoredGame[];
  /** Those that will go with the page. */
  readonly unsaved: readonly StoredGame[];
  /** How many are damaged, or from a newer Chuhe. They are left as they are. */
  readonly unreadable: number;
  readonly refusal: StorageRefusal | null;
}

interface Change {
  readonly game: StoredGame;
  /** The text that the writer last saw under this id, if any. */
  readonly replaces: string | undefined;
}

export class StoredGames {
  /** Nothing, until the database has been asked. */
  readonly listing = createStore<GameListing | null>(() => null);
  private stored = new Map<string, StoredGame>();
  private readonly refused = new Map<string, Change>();
  private unreadable = 0;
  private refusal: StorageRefusal | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly randomHex: (bytes: number) => string,
  ) {}

  /** An id begins with a word for what it names, or is the one that its game had at a table. */
  newId(kind: 'game' | 'study'): string {
    return `${kind}-${this.randomHex(6)}`;
  }

  isOwnStudy(id: string): boolean {
    return id.startsWith('study-');
  }

  isSaved(id: string): boolean {
    return !this.refused.has(id);
  }

  /** Runs one piece of work after all that was asked for before it. Only such work reads and writes. */
  inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    const turn = this.queue.then(work).finally(() => this.publish());
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  /** Gives every game as it is now, whichever tab wrote it. */
  async read(): Promise<Map<string, StoredGame>> {
    try {
      const entries = await this.database.entries();
      const readable = entries.flatMap(([id, value]) => {
        const stored = storedSchema.safeParse(value).data;
        return stored ? [[id, { id, pgn: stored.pgn, time: stored.time, binned: stored.binned }] as const] : [];
      });
      this.stored = new Map(readable);
      this.unreadable = entries.length - readable.length;
      if (this.refused.size === 0) this.refusal = null;
    } catch (error) {
      this.refusal = refusalOf(error);
    }
    return this.all();
  }

  /** Gives the id that the game now has. If its text is no longer the one that it `replaces`, both versions are kept. */
  async write(game: StoredGame, replaces?: string): Promise<string> {
    const waiting = this.refused.get(game.id);
    const clashes = waiting && waiting.game.pgn !== replaces && waiting.game.pgn !== game.pgn;
    const id = await (clashes
      ? this.putApart(game)
      : this.put({ game, replaces: waiting ? waiting.replaces : replaces }));
    if (this.isSaved(id)) await this.retry();
    return id;
  }

  async retry(): Promise<void> {
    for (const change of Array.from(this.refused.values())) await this.put(change);
  }

  /** Moves a game into the bin, or out of it, as whichever tab last wrote it. */
  async setBinned(id: string, binned: Binned | undefined): Promise<void> {
    const game = (await this.read()).get(id);
    if (game) await this.write({ ...game, binned }, game.pgn);
  }

  /** Destroys those of these games that are still in the bin. */
  async destroy(ids: readonly string[]): Promise<void> {
    const games = await this.read();
    const binned = ids.filter((id) => games.get(id)?.binned);
    for (const id of binned) this.refused.delete(id);
    await this.database.remove(binned).catch((error: unknown) => (this.refusal = refusalOf(error)));
    await this.retry();
    await this.read();
  }

  private all(): Map<string, StoredGame> {
    return new Map([...this.stored, ...Array.from(this.refused, ([id, { game }]) => [id, game] as const)]);
  }

  private putApart(game: StoredGame): Promise<string> {
    const id = this.newId(this.isOwnStudy(game.id) ? 'study' : 'game');
    return this.put({ game: { ...game, id, time: Date.now() }, replaces: undefined });
  }

  private async put(change: Change): Promise<string> {
    const { id, pgn, time, binned } = change.game;
    let clashes = false;
    try {
      await this.database.update(id, (value) => {
        const found = storedSchema.safeParse(value).data;
        clashes = value !== undefined && (!found || (found.pgn !== change.replaces && found.pgn !== pgn));
        return clashes ? value : ({ version: VERSION, pgn, time, ...(binned && { binned }) } satisfies Stored);
      });
    } catch (error) {
      this.refused.set(id, change);
      this.refusal = refusalOf(error);
      return id;
    }
    this.refused.delete(id);
    if (this.refused.size === 0) this.refusal = null;
    if (clashes) return this.putApart(change.game);
    this.stored.set(id, change.game);
    return id;
  }

  private publish(): void {
    const { unreadable, refusal } = this;
    const games = [...this.all().values()].sort((a, b) => b.time - a.time);
    const unsaved = games.filter(({ id, binned }) => !binned && !this.isSaved(id));
    this.listing.setState({ games, unsaved, unreadable, refusal }, true);
  }
}
