import { copyFileSync, existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, statSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import type { DataFolder } from '../storage/data-folder';
import { writeProblem, type Report } from '../storage/problems';
import { replaceFileSync } from '../storage/replace-file';
import { randomHex, today } from '../system';
import { digestOf, type Entry } from './entry';
import { indexFile, keepIndex, readCache, stampOf, type FileIndex, type Positions } from './file-index';
import { filesUnder } from './files-under';
import { gameTextsIn, joinGames, type GameText } from './game-texts';

export interface ShelvedFile extends FileIndex {
  /** Its path in `games/`, with forward slashes. */
  readonly name: string;
  readonly changedAt: number;
}

export function gameId(name: string, digest: string): string {
  return `${name}#${digest}`;
}

export function parseGameId(id: string): [name: string, digest: string] {
  const at = id.lastIndexOf('#');
  return [id.slice(0, at), id.slice(at + 1)];
}

/** The PGN files in `games/`, which are the truth, each with its index. Anyone may change them at any time. */
export class Shelves {
  readonly files = new Map<string, ShelvedFile>();
  /** Rises with every change. */
  revision = 0;

  constructor(
    private readonly data: DataFolder,
    private readonly report: Report,
  ) {}

  /** Brings the index up to date with the folder. */
  refresh(): void {
    const names = new Set(filesUnder(this.data.games).filter((name) => /\.pgn$/i.test(name)));
    for (const name of this.files.keys()) if (!names.has(name)) this.forget(name);
    for (const name of names) this.look(name);
  }

  /** Nothing, if the file has gone. Only files that are known are read, so an id cannot lead out of the folder. */
  *gamesIn(name: string): Generator<GameText> {
    if (this.files.has(name) && existsSync(this.pathOf(name))) yield* gameTextsIn(this.pathOf(name));
  }

  /** Replaces a file, or removes it if it has no games left, and says whether that worked. `known` spares reading it again. */
  write(
    name: string,
    texts: readonly string[],
    known?: { readonly entries: readonly Entry[]; readonly trail: Positions },
  ): boolean {
    const path = this.pathOf(name);
    try {
      if (texts.length === 0) return this.remove(name);
      replaceFileSync(path, joinGames(texts));
      const stats = statSync(path);
      const cachePath = this.cachePathOf(name);
      this.put(
        name,
        stats,
        known ? keepIndex(cachePath, stats, known.entries, known.trail) : indexFile(path, cachePath, stats),
      );
      return true;
    } catch (error) {
      return this.reportUnwritable(error);
    }
  }

  /** Puts a copy of a file in `deleted/`, before a change that takes something out of it. Throws if it cannot. */
  keepCopy(name: string): void {
    const copy = join(this.data.deleted, `${today()}-${randomHex(4)}`, name);
    mkdirSync(dirname(copy), { recursive: true });
    copyFileSync(this.pathOf(name), copy);
  }

  reportUnwritable(error: unknown): false {
    this.report(writeProblem(this.data.games, error));
    return false;
  }

  private pathOf(name: string): string {
    return join(this.data.games, name);
  }

  private cachePathOf(name: string): string {
    return join(this.data.index, `${Buffer.from(digestOf(name), 'base64url').toString('hex')}.bin`);
  }

  private remove(name: string): true {
    const folder = dirname(this.pathOf(name));
    rmSync(this.pathOf(name), { force: true });
    this.forget(name);
    if (folder !== this.data.games && readdirSync(folder).length === 0) rmdirSync(folder);
    return true;
  }

  private look(name: string): void {
    const path = this.pathOf(name);
    try {
      const stats = statSync(path);
      if (this.files.get(name)?.stamp === stampOf(stats)) return;
      const cachePath = this.cachePathOf(name);
      this.put(name, stats, readCache(cachePath, stats) ?? indexFile(path, cachePath, stats));
      if (stats.size > 0 && this.files.get(name)?.entries.length === 0) this.report({ code: 'unreadable', path });
    } catch {
      if (existsSync(path)) this.report({ code: 'unreadable', path });
    }
  }

  private put(name: string, stats: Stats, index: FileIndex): void {
    this.files.set(name, { ...index, name, changedAt: stats.mtimeMs });
    this.revision++;
  }

  private forget(name: string): void {
    this.files.delete(name);
    this.revision++;
    try {
      rmSync(this.cachePathOf(name), { force: true });
    } catch {
      // A cache that is left over does no harm.
    }
  }
}
