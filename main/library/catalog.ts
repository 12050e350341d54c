// The index as it is stored, in SQLite: a row for each game, and each file's `FileIndex`. It is only a cache.
import { createHash } from 'node:crypto';
import { rmSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import sqlite, { type Database, type JSValue, type Statement } from 'node-sqlite3-wasm';
import type { Card } from './entry';
import { FileIndex, type IndexedGame } from './file-index';

/** Raise it whenever a card, a file's index or the reading of PGN changes. */
const VERSION = 5;
/** A cache must not take the last room on a disk from the games. */
const SPARE_BYTES = 64 * 1024 * 1024;

/** Only this process has the file, which lets SQLite keep a write-ahead log without shared memory. */
const SETTINGS = `PRAGMA locking_mode = EXCLUSIVE; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8000;
  PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 0; PRAGMA secure_delete = FAST`;

const tablesIn = (schema: 'main' | 'temp'): string => `
  CREATE TABLE ${schema}.files (name TEXT PRIMARY KEY, number, stamp, digest, columns, lines, names, events, checksum);
  CREATE TABLE ${schema}.games (row INTEGER PRIMARY KEY, file, digest, line, notes, content, red, black, title, event, date, plies);
  CREATE INDEX ${schema}.copies ON games (line, content)`;

export interface CatalogFile {
  /** Its path in `games/`, with forward slashes. */
  readonly name: string;
  readonly number: number;
  /** Its size and time when it was indexed, and the digest of its bytes. */
  readonly stamp: string;
  readonly digest: string;
  readonly index: FileIndex;
}

/** A game with no card keeps the row that it has. */
export type Listing = IndexedGame | (Omit<IndexedGame, 'row'> & { readonly card: Card });

type FileRow = Omit<CatalogFile, 'index'> &
  Record<'columns' | 'lines' | 'events', Uint8Array> &
  Record<'names' | 'checksum', string>;

export class DamagedCatalog extends Error {}

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** SQLite notices damage to its own structure, but not inside a value. */
function checksumOf({ columns, lines, names, packedEvents }: FileIndex): string {
  return createHash('sha1').update(columns).update(lines).update(names).update(packedEvents).digest('base64url');
}

function connect(path: string): Database {
  const database = new sqlite.Database(path);
  try {
    database.exec(SETTINGS);
    if (database.get('PRAGMA user_version')?.user_version !== VERSION)
      database.exec(`BEGIN; ${tablesIn('main')}; PRAGMA user_version = ${VERSION}; COMMIT`);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Reading or changing it may throw `DamagedCatalog`. */
export class Catalog {
  private database: Database;
  private isOnDisk = true;
  private isChecked = false;
  private readonly statements = new Map<string, Statement>();

  constructor(private readonly path: string) {
    try {
      // A thread or a process that was killed has left this.
      rmSync(`${path}.lock`, { recursive: true, force: true });
      this.database = connect(path);
    } catch {
      this.database = this.create();
    }
    // An empty catalog is cheaply made again, and on a disk this full its few pages count.
    if (!this.hasRoom() && this.isEmpty()) this.startAfresh();
  }

  startAfresh(): void {
    this.forgetStatements();
    try {
      this.database.close();
    } catch {
      // Its files are about to go.
    }
    this.database = this.create();
  }

  /** Damage may make it throw anything. */
  *files(): Generator<CatalogFile> {
    for (const { name } of this.ask<{ name: string }>('SELECT name FROM files')) {
      const [found] = this.ask<FileRow>('SELECT * FROM files WHERE name = ?', name);
      const { number, stamp, digest, columns, lines, names, events, checksum } = found!;
      const index = new FileIndex(new Uint32Array(columns.buffer), new Uint16Array(lines.buffer), names, events);
      if (checksumOf(index) !== checksum) throw new DamagedCatalog(name);
      yield { name, number, stamp, digest, index };
    }
  }

  /** Damage to the list of copies only makes a game seem new, so it is looked for before a run's first import. */
  check(): void {
    if (this.isChecked) return;
    this.isChecked = true;
    const [first] = this.ask<{ integrity_check: string }>('PRAGMA integrity_check(1)');
    if (first?.integrity_check !== 'ok') throw new DamagedCatalog(first?.integrity_check);
  }

  card(row: number): Card {
    const [card] = this.ask<Card>('SELECT * FROM games WHERE row = ?', row);
    if (!card) throw new DamagedCatalog(`Row ${row} is missing`);
    return card;
  }

  /** Whether a game has this line, and if `content` is given, that too. */
  has(line: string, content?: string): boolean {
    const found =
      content === undefined
        ? this.ask('SELECT 1 FROM games WHERE line = ? LIMIT 1', line)
        : this.ask('SELECT 1 FROM games WHERE line = ? AND content = ? LIMIT 1', line, content);
    return found.length > 0;
  }

  /** The numbers of the files that have this line. */
  filesWith(line: string): number[] {
    return this.ask<{ file: number }>('SELECT DISTINCT file FROM games WHERE line = ?', line).map(({ file }) => file);
  }

  put(file: Omit<CatalogFile, 'index'>, games: readonly Listing[], old: FileIndex | undefined): FileIndex {
    return this.change(() => {
      const index = FileIndex.of(
        games.map((game) => ('card' in game ? { ...game, row: this.addRow(file.number, game.card) } : game)),
      );
      const kept = new Set(index.rows());
      this.removeRows(old?.rows().filter((row) => !kept.has(row)) ?? []);
      const { name, number, stamp, digest } = file;
      const packed = [bytesOf(index.columns), bytesOf(index.lines), index.names, index.packedEvents, checksumOf(index)];
      this.ask('REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', name, number, stamp, digest, ...packed);
      return index;
    });
  }

  remove({ name, index }: CatalogFile): void {
    this.change(() => {
      this.removeRows(index.rows());
      this.ask('DELETE FROM files WHERE name = ?', name);
    });
  }

  /** Gives back the room that the log has taken. */
  tidy(): void {
    try {
      if (this.isOnDisk) this.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // The log is as good a place for it.
    }
  }

  private addRow(file: number, { digest, line, notes, content, red, black, title, event, date, plies }: Card): number {
    const values = [file, digest, line, notes, content, red, black, title, event, date, plies];
    const insert = this.prepared('INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
    return Number(insert.run(values).lastInsertRowid);
  }

  private removeRows(rows: readonly number[]): void {
    this.ask('DELETE FROM games WHERE row IN (SELECT value FROM json_each(?))', JSON.stringify(rows));
  }

  private isEmpty(): boolean {
    try {
      return this.ask('SELECT 1 FROM files LIMIT 1').length === 0;
    } catch {
      return true;
    }
  }

  private hasRoom(): boolean {
    try {
      const { bavail, bsize } = statfsSync(dirname(this.path));
      return bavail * bsize > SPARE_BYTES;
    } catch {
      return false;
    }
  }

  private create(): Database {
    try {
      for (const suffix of ['-wal', '-journal', '', '.lock'])
        rmSync(this.path + suffix, { recursive: true, force: true });
      this.isOnDisk = this.hasRoom();
      if (this.isOnDisk) return connect(this.path);
    } catch {
      this.isOnDisk = false;
    }
    return connect(':memory:');
  }

  private change<T>(work: () => T): T {
    try {
      if (!this.isOnDisk || this.hasRoom()) return this.transaction(work);
    } catch {
      // If the disk is not to blame, the second try fails as well.
    }
    try {
      this.forgetStatements();
      if (this.database.inTransaction) this.database.exec('ROLLBACK');
      // Temporary tables hide those of the same name. What is on the disk stays sound, and the next run catches it up.
      if (this.isOnDisk) this.database.exec(`${tablesIn('temp')}; INSERT INTO temp.games SELECT * FROM main.games`);
      this.isOnDisk = false;
      return this.transaction(work);
    } catch (cause) {
      throw new DamagedCatalog('It cannot be changed', { cause });
    }
  }

  private transaction<T>(work: () => T): T {
    this.database.exec('BEGIN');
    const result = work();
    this.database.exec('COMMIT');
    return result;
  }

  private prepared(sql: string): Statement {
    if (!this.statements.has(sql)) this.statements.set(sql, this.database.prepare(sql));
    return this.statements.get(sql)!;
  }

  private ask<Row>(sql: string, ...values: JSValue[]): Row[] {
    try {
      return this.prepared(sql).all(values) as Row[];
    } catch (cause) {
      throw new DamagedCatalog(sql, { cause });
    }
  }

  private forgetStatements(): void {
    for (const statement of this.statements.values()) {
      try {
        statement.finalize();
      } catch {
        // It only repeats the error of its last run.
      }
    }
    this.statements.clear();
  }
}
