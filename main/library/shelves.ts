import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Tags } from '../../shared/records/record';
import type { DataFolder } from '../storage/data-folder';
import { writeProblem, type Report } from '../storage/problems';
import { replaceFileSync } from '../storage/replace-file';
import { randomHex, today } from '../system';
import { digestOf, type Entry } from './entry';
import { indexFile, keepIndex, readCache, reindex, stampOf, type FileIndex, type Positions } from './file-index';
import { filesUnder } from './files-under';
import { gameTextsIn, parsePgnFile, textOf, type PgnFile } from './pgn-file';
import { NO_GAMES_LEFT, type Revision } from './revise';

export interface ShelvedFile extends FileIndex {
  /** Its path in `games/`, with forward slashes. */
  readonly name: string;
  readonly changedAt: number;
}

interface Saving {
  /** The change takes something out of the file that is kept nowhere else. */
  readonly needsCopy?: boolean;
  /** Names the copy's folder, so that another try makes no second one. */
  readonly token?: string;
  /** For each place where only the tags have changed. */
  readonly newTags?: ReadonlyMap<number, Tags>;
}

/** Names a new folder in `deleted/`. */
export function newBinToken(): string {
  return `${today()}-${randomHex(4)}`;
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
  *gamesIn(name: string): ReturnType<typeof gameTextsIn> {
    if (this.files.has(name) && existsSync(this.pathOf(name))) yield* gameTextsIn(this.pathOf(name));
  }

  read(name: string): PgnFile | undefined {
    const path = this.pathOf(name);
    return this.files.has(name) && existsSync(path) ? parsePgnFile(readFileSync(path)) : undefined;
  }

  /** `known` spares reading the file again. This and the other writes throw if the disk refuses. */
  write(
    name: string,
    content: string | Uint8Array,
    known?: { readonly entries: readonly Entry[]; readonly trail: Positions },
  ): void {
    const [path, cachePath] = [this.pathOf(name), this.cachePathOf(name)];
    replaceFileSync(path, content);
    const stats = statSync(path);
    this.put(
      name,
      stats,
      known ? keepIndex(cachePath, stats, known.entries, known.trail) : indexFile(path, cachePath, stats),
    );
  }

  /** A file with nothing at all left in it is removed. */
  save(name: string, file: PgnFile, revision: Revision, { needsCopy, token, newTags }: Saving = {}): void {
    if (needsCopy || revision.hasSideEffects) this.keepCopy(name, file, token);
    if (revision.isBlank) return this.remove(name);
    if (revision.hasSideEffects) return this.write(name, revision.bytes);
    const retagged = Array.from(
      newTags ?? [],
      ([place, tags]) => [place, { tags, digest: digestOf(file.games[place]!.text) }] as const,
    );
    this.write(name, revision.bytes, reindex(this.files.get(name), revision.texts, new Map(retagged)));
  }

  /** Puts a file as it is in `deleted/`. An earlier copy under the same token stays. */
  keepCopy(name: string, { bytes }: PgnFile, token = newBinToken()): void {
    const copy = join(this.data.deleted, token, name);
    if (!existsSync(copy)) replaceFileSync(copy, bytes);
    else if (!readFileSync(copy).equals(bytes)) replaceFileSync(join(this.data.deleted, newBinToken(), name), bytes);
  }

  /** A board that is not in the library is kept in `deleted/`, where no search finds it. */
  keepDraft(token: string, pgn: string): void {
    replaceFileSync(this.draftPathOf(token), pgn);
  }

  dropDraft(token: string): void {
    try {
      rmSync(dirname(this.draftPathOf(token)), { recursive: true });
    } catch {
      // There was none, or it is left over, which does no harm.
    }
  }

  reportUnwritable(error: unknown): false {
    this.report(writeProblem(this.data.games, error));
    return false;
  }

  private pathOf(name: string): string {
    return join(this.data.games, name);
  }

  private draftPathOf(token: string): string {
    return join(this.data.deleted, token, 'board.pgn');
  }

  private cachePathOf(name: string): string {
    return join(this.data.index, `${Buffer.from(digestOf(name), 'base64url').toString('hex')}.bin`);
  }

  private remove(name: string): void {
    const folder = dirname(this.pathOf(name));
    rmSync(this.pathOf(name), { force: true });
    this.forget(name);
    if (folder !== this.data.games && readdirSync(folder).length === 0) rmdirSync(folder);
  }

  private look(name: string): void {
    const path = this.pathOf(name);
    try {
      const stats = statSync(path);
      if (this.files.get(name)?.stamp === stampOf(stats)) return;
      const cachePath = this.cachePathOf(name);
      this.put(name, stats, readCache(cachePath, stats) ?? indexFile(path, cachePath, stats));
      const isEmpty = stats.size > 0 && this.files.get(name)?.entries.length === 0;
      if (isEmpty && !textOf(readFileSync(path)).includes(NO_GAMES_LEFT)) this.report({ code: 'unreadable', path });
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
