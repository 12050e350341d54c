import { basename } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FilePart, ImportReport } from '../../shared/owner/library';
import type { Encoding } from '../../shared/records/encoding';
import { MAX_FILE_BYTES, type FileFault } from '../../shared/records/faults';
import { readRecords } from '../../shared/records/read';
import { parsePgn } from '../../shared/records/read-pgn';
import type { GameRecord, Tags } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { headlineOf, playerOf, tagValue } from '../../shared/records/tags';
import { makePgn } from '../../shared/records/write-pgn';
import { err, ok, type Result } from '../../shared/result';
import { randomHex, today } from '../system';
import { digestOf, entryOf, fingerprintOf, type Entry, type Trail } from './entry';
import { pathsAt, readRecordFile } from './read-file';
import { IMPORTS_FOLDER } from './search';
import { gameId, parseGameId, type Shelves } from './shelves';

/** Few enough files to import quickly, and each small enough to write again after every edit. */
const BATCH = { games: 250, characters: 500_000 };
const MAX_LISTED = 500;
const BREATHE_EVERY_MS = 30;

interface Known {
  readonly id: string;
  readonly notes: string;
  isNameless: boolean;
}

type Tally = { -readonly [Key in keyof ImportReport]: ImportReport[Key] };

function newBatch(): { readonly texts: string[]; readonly entries: Entry[]; readonly trail: Trail; size: number } {
  return { texts: [], entries: [], trail: { hashes: [], moves: [] }, size: 0 };
}

function folderFor(name: string): string {
  const time = new Date().toTimeString().slice(0, 8).replaceAll(':', '');
  const stem = Array.from(name.replace(/\.\w+$/, '').replace(/[^\p{L}\p{N}]+/gu, ' '))
    .slice(0, 40)
    .join('')
    .trim();
  return `${IMPORTS_FOLDER}/${today()} ${time} ${stem} ${randomHex(2)}`;
}

/** One import: it reads files as they come, and shelves the games that are new in a folder of their own. */
export class Import {
  readonly report: Tally;
  private readonly known = new Map<string, Known[]>();
  /** Tags for imported games that had no names, taken from their duplicates. */
  private readonly betterTags = new Map<string, Tags>();
  private batch = newBatch();
  private batches = 1;
  private pieces: Uint8Array[] = [];
  private receivedBytes = 0;
  private breathedAt = 0;

  constructor(
    private readonly shelves: Shelves,
    name: string,
    private readonly encoding: Encoding | undefined,
  ) {
    this.report = {
      source: folderFor(name),
      added: 0,
      duplicates: 0,
      progress: 0,
      failures: [],
      failureCount: 0,
      warnings: [],
      warningCount: 0,
    };
    for (const file of shelves.files.values()) for (const entry of file.entries) this.remember(file.name, entry);
  }

  private get batchName(): string {
    return `${this.report.source}/${String(this.batches).padStart(5, '0')}.pgn`;
  }

  async read(parts: readonly FilePart[]): Promise<void> {
    const all = parts.flatMap((part): FilePart[] =>
      'path' in part ? pathsAt(part.path).map((path) => ({ path })) : [part],
    );
    for (const [index, part] of all.entries()) {
      if (this.report.stopped) return;
      const bytes = 'path' in part ? readRecordFile(part.path) : this.receive(part.bytes, part.isLast);
      const name = 'path' in part ? basename(part.path) : part.name;
      if (bytes) await this.readFile(name, bytes, (done) => (this.report.progress = (index + done) / all.length));
    }
    this.report.progress = 0;
  }

  finish(): void {
    this.shelveBatch();
    const names = new Set([...this.betterTags.keys()].map((id) => parseGameId(id)[0]));
    for (const name of names) {
      const texts = Array.from(this.shelves.gamesIn(name), ({ text }) => this.withBetterTags(name, text));
      if (texts.length > 0) this.shelves.write(name, texts);
    }
    this.betterTags.clear();
  }

  private receive(piece: Uint8Array, isLast: boolean): Result<Uint8Array, FileFault> | undefined {
    this.receivedBytes += piece.length;
    const isTooLarge = this.receivedBytes > MAX_FILE_BYTES;
    if (!isTooLarge) this.pieces.push(piece);
    if (!isLast) return undefined;
    const pieces = this.pieces;
    [this.pieces, this.receivedBytes] = [[], 0];
    return isTooLarge ? err({ code: 'too-large' }) : ok(Buffer.concat(pieces));
  }

  private async readFile(
    name: string,
    bytes: Result<Uint8Array, FileFault>,
    onProgress: (done: number) => void,
  ): Promise<void> {
    const { report } = this;
    const file = bytes.ok ? readRecords(bytes.value, this.encoding) : bytes;
    if (!file.ok) {
      if (report.failureCount++ < MAX_LISTED) report.failures = [...report.failures, { file: name, fault: file.error }];
      return this.breathe();
    }
    report.encoding ??= file.value.encoding;
    let game = 0;
    for (const draft of file.value.drafts) {
      if (report.stopped) return;
      const { record, warnings } = replay(draft);
      game++;
      for (const warning of warnings) {
        if (report.warningCount++ < MAX_LISTED)
          report.warnings = [
            ...report.warnings,
            { file: name, game, headline: headlineOf(record.tags).slice(0, 80), warning },
          ];
      }
      this.take(record);
      onProgress(file.value.length ? (draft.endsAt ?? 0) / file.value.length : 0);
      if (performance.now() - this.breathedAt > BREATHE_EVERY_MS) await this.breathe();
    }
  }

  /** Lets the library answer other calls, among them one to cancel. */
  private async breathe(): Promise<void> {
    await nextTurn();
    this.breathedAt = performance.now();
  }

  private take(record: GameRecord): void {
    const { report, batch } = this;
    const { line, notes } = fingerprintOf(record);
    // A copy with comments or variations of its own is worth having beside a bare one.
    const twin = this.known.get(line)?.find((known) => notes === '' || known.notes === notes);
    if (twin) {
      report.duplicates++;
      report.firstId ??= twin.id;
      if (!twin.isNameless || !(playerOf(record.tags, 'red') || playerOf(record.tags, 'black'))) return;
      twin.isNameless = false;
      return void this.betterTags.set(twin.id, structuredClone(record.tags));
    }
    const text = makePgn(record, 'iccs');
    const entry = entryOf(record, text, batch.trail);
    batch.texts.push(text);
    batch.entries.push(entry);
    batch.size += text.length;
    report.added++;
    report.firstId ??= gameId(this.batchName, entry.digest);
    this.remember(this.batchName, entry);
    if (batch.texts.length >= BATCH.games || batch.size >= BATCH.characters) this.shelveBatch();
  }

  private remember(name: string, { line, notes, digest, red, black }: Entry): void {
    const known = {
      id: gameId(name, digest),
      notes,
      isNameless: !red && !black && name.startsWith(`${IMPORTS_FOLDER}/`),
    };
    const others = this.known.get(line);
    if (others) others.push(known);
    else this.known.set(line, [known]);
  }

  private shelveBatch(): void {
    const { batch, report } = this;
    if (batch.texts.length === 0) return;
    if (!this.shelves.write(this.batchName, batch.texts, batch)) {
      report.added -= batch.texts.length;
      report.stopped = 'unsaved';
    }
    this.batch = newBatch();
    this.batches++;
  }

  private withBetterTags(name: string, text: string): string {
    const id = gameId(name, digestOf(text));
    const better = this.betterTags.get(id);
    if (!better) return text;
    const record = parsePgn(text);
    const gaps = Object.entries(better).filter(([tag]) => tag !== 'FEN' && !tagValue(record.tags, tag));
    const mended = makePgn({ ...record, tags: { ...record.tags, ...Object.fromEntries(gaps) } }, 'iccs');
    if (this.report.firstId === id) this.report.firstId = gameId(name, digestOf(mended));
    return mended;
  }
}
