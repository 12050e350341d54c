import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText, guessEncoding } from '../../shared/records/encoding';
import type { Tags } from '../../shared/records/record';
import type { DataFolder } from '../storage/data-folder';
import { filesUnder } from '../storage/files-under';
import { writeProblem, type Report } from '../storage/problems';
import { replaceFileSync } from '../storage/replace-file';
import { keepBeforeEdit } from './bin-copies';
import { DamagedCatalog, type Catalog, type CatalogFile, type Listing } from './catalog';
import { importedAt, sourceOf } from './collections';
import { listingsIn, revisedListings } from './listings';
import { textOf, type PgnFile } from './pgn-file';
import { NO_GAMES_LEFT, type Revision } from './revise';

export interface ShelvedFile extends CatalogFile {
  /** Its collection. */
  readonly source: string;
  readonly addedAt: number;
}

/** A file's content, and the index of just that content. */
export interface OpenFile extends PgnFile {
  readonly shelved: ShelvedFile;
}

interface Saving {
  /** The change takes something out of the file that is kept nowhere else. */
  readonly needsCopy?: boolean;
  /** For each place where only the tags have changed. */
  readonly newTags?: ReadonlyMap<number, Tags>;
}

export function gameId(name: string, digest: string): string {
  return `${name}#${digest}`;
}

export function parseGameId(id: string): [name: string, digest: string] {
  const at = id.lastIndexOf('#');
  return [id.slice(0, at), id.slice(at + 1)];
}

export function checksumOf(content: string | Uint8Array): string {
  return createHash('sha1').update(content).digest('base64url');
}

const versionOf = ({ size, mtimeMs }: Stats): string => `${size} ${mtimeMs}`;

/** The PGN files in `games/`, which are the truth, each with its index. Anyone may change them at any time. */
export class IndexedFiles {
  readonly files = new Map<string, ShelvedFile>();
  /** Rises with every change. */
  revision = 0;
  private lastNumber = 0;
  private isMending = false;

  constructor(
    readonly data: DataFolder,
    private readonly catalog: Catalog,
    private readonly report: Report,
  ) {
    try {
      for (const file of catalog.files()) this.keep(file);
    } catch {
      this.forgetAll();
    }
  }

  /** If the catalog turns out to be damaged, it is made again and `work` is done once more. */
  consult<T>(work: (catalog: Catalog) => T): T {
    try {
      return work(this.catalog);
    } catch (error) {
      this.mendAfter(error);
      return work(this.catalog);
    }
  }

  /** Brings the index up to date with the folder. */
  refresh(): void {
    const names = new Set(filesUnder(this.data.games).filter((name) => /\.pgn$/i.test(name)));
    for (const name of this.files.keys()) if (!names.has(name)) this.forget(name);
    for (const name of names) this.look(name);
  }

  /** Nothing, if the file has gone. Only files that are known are read, so an id cannot lead out of the folder. */
  read(name: string): OpenFile | undefined {
    const path = this.pathOf(name);
    if (!this.files.has(name) || !existsSync(path)) return undefined;
    const [stats, bytes] = [statSync(path), readFileSync(path)];
    const encoding = guessEncoding(bytes);
    const text = decodeText(bytes, encoding);
    if (this.files.get(name)?.digest !== checksumOf(bytes)) this.put(name, stats, bytes, () => listingsIn(name, text));
    const shelved = this.files.get(name);
    if (!shelved) return undefined;
    const games = Array.from({ length: shelved.index.size }, (_, place) => {
      const { from, to, hasResult } = shelved.index.span(place);
      return { from, to, hasResult, text: text.slice(from, to), result: shelved.index.result(place) };
    });
    return { bytes, encoding, text, games, shelved };
  }

  /** `known` spares reading the games again. This and the other writes throw if the disk refuses. */
  write(name: string, content: string | Uint8Array, known?: (catalog: Catalog) => readonly Listing[]): void {
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    replaceFileSync(this.pathOf(name), bytes);
    this.put(name, statSync(this.pathOf(name)), bytes, known ?? (() => listingsIn(name, textOf(bytes))));
  }

  /** A file with nothing at all left in it is removed. */
  save(file: OpenFile, revision: Revision, { needsCopy, newTags }: Saving = {}): void {
    const { name } = file.shelved;
    if (needsCopy || revision.hasSideEffects) keepBeforeEdit(this.data.deleted, name, file, revision);
    if (revision.isBlank) return this.remove(name);
    // Its rows are no longer those of its index if the catalog has been made again since it was read.
    if (revision.hasSideEffects || this.files.get(name) !== file.shelved) return this.write(name, revision.bytes);
    this.write(name, revision.bytes, (catalog) => revisedListings(catalog, file.shelved, revision.games, newTags));
  }

  reportUnwritable(error: unknown): false {
    this.report(writeProblem(this.data.games, error));
    return false;
  }

  private pathOf(name: string): string {
    return join(this.data.games, name);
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
      if (this.files.get(name)?.stamp === versionOf(stats)) return;
      const bytes = readFileSync(path);
      this.put(name, stats, bytes, () => listingsIn(name, textOf(bytes)));
      const isEmpty = stats.size > 0 && this.files.get(name)?.index.size === 0;
      if (isEmpty && !textOf(bytes).includes(NO_GAMES_LEFT)) this.report({ code: 'unreadable', path });
    } catch {
      if (existsSync(path)) this.report({ code: 'unreadable', path });
    }
  }

  private put(name: string, stats: Stats, bytes: Uint8Array, list: (catalog: Catalog) => readonly Listing[]): void {
    const old = this.files.get(name);
    const file = {
      name,
      number: old?.number ?? this.lastNumber + 1,
      stamp: versionOf(stats),
      digest: checksumOf(bytes),
    };
    try {
      this.keep({ ...file, index: this.catalog.put(file, list(this.catalog), old?.index) });
    } catch (error) {
      this.mendAfter(error);
    }
  }

  private keep(file: CatalogFile): void {
    const { name, stamp, number } = file;
    const addedAt = importedAt(name) ?? Number(stamp.split(' ')[1]);
    this.files.set(name, { ...file, source: sourceOf(name), addedAt });
    this.lastNumber = Math.max(this.lastNumber, number);
    this.revision++;
  }

  private forget(name: string): void {
    const file = this.files.get(name);
    this.files.delete(name);
    this.revision++;
    try {
      if (file) this.catalog.remove(file);
    } catch (error) {
      this.mendAfter(error);
    }
  }

  private forgetAll(): void {
    this.catalog.startAfresh();
    this.files.clear();
    this.revision++;
  }

  private mendAfter(error: unknown): void {
    if (!(error instanceof DamagedCatalog) || this.isMending) throw error;
    this.isMending = true;
    try {
      this.forgetAll();
      this.refresh();
    } finally {
      this.isMending = false;
    }
  }
}
