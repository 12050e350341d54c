import { basename } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FilePart, ImportedGame, ImportReport } from '../../shared/owner/library';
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
import { digestOf, entryOf, fingerprintOf, isOtherGame, type Entry, type Trail } from './entry';
import { pathsAt, readRecordFile } from './read-file';
import { IMPORTS_FOLDER } from './search';
import { gameId, parseGameId, type Shelves } from './shelves';

/** Few enough files to import quickly, and each small enough to write again after every edit. */
const BATCH = { games: 250, characters: 500_000 };
const MAX_LISTED = 500;
const BREATHE_EVERY_MS = 30;

interface Known {
  readonly id: string;
  readonly entry: Entry;
  isNameless: boolean;
}

type Tally = { -readonly [Key in keyof ImportReport]: ImportReport[Key] };

function newBatch(): { readonly texts: string[]; readonly entries: Entry[]; readonly trail: Trail; size: number } {
  return { texts: [], entries: [], trail: { hashes: [], moves: [] }, size: 0 };
}

/** A copy, since the headline is cut from the file's text and would keep all of that in memory. */
function listed(file: string, game: number, { tags }: GameRecord): ImportedGame {
  return structuredClone({ file, game, headline: headlineOf(tags).slice(0, 80) });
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
  private filesRead = 0;
  /** The file whose pieces are arriving. */
  private arriving: Uint8Array | undefined;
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
      skipped: [],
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
    const weights = all.map((part) => ('size' in part ? part.size : 0) + 1);
    const whole = weights.reduce((sum, weight) => sum + weight, 0);
    let before = 0;
    for (const [index, part] of all.entries()) {
      if (this.report.stopped) return;
      const bytes = 'path' in part ? readRecordFile(part.path) : this.receive(part);
      const name = 'path' in part ? basename(part.path) : part.name;
      if (bytes)
        await this.readFile(name, bytes, (done) => (this.report.progress = (before + done * weights[index]!) / whole));
      before += weights[index]!;
    }
    this.report.progress = 0;
  }

  finish(): void {
    this.shelveBatch();
    const names = new Set([...this.betterTags.keys()].map((id) => parseGameId(id)[0]));
    for (const name of names) this.addBetterTags(name);
    this.betterTags.clear();
  }

  private receive(part: Exclude<FilePart, { path: string }>): Result<Uint8Array, FileFault> | undefined {
    if ('fault' in part) return err(part.fault);
    const { bytes, from, size } = part;
    if (size > MAX_FILE_BYTES) return from === 0 ? err({ code: 'too-large' }) : undefined;
    const file = from > 0 && this.arriving ? this.arriving : new Uint8Array(size);
    file.set(bytes, from);
    this.arriving = from + bytes.length < size ? file : undefined;
    return this.arriving ? undefined : ok(file);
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
    report.encoding = ++this.filesRead === 1 ? file.value.encoding : undefined;
    let game = 0;
    for (const draft of file.value.drafts) {
      if (report.stopped) return;
      const { record, warnings } = replay(draft);
      game++;
      for (const warning of warnings) {
        if (report.warningCount++ < MAX_LISTED)
          report.warnings = [...report.warnings, { ...listed(name, game, record), warning }];
      }
      if (this.take(record) === 'duplicate' && report.duplicates++ < MAX_LISTED)
        report.skipped = [...report.skipped, listed(name, game, record)];
      onProgress(draft.progress ?? 1);
      if (performance.now() - this.breathedAt > BREATHE_EVERY_MS) await this.breathe();
    }
  }

  /** Lets the library answer other calls, among them one to cancel. */
  private async breathe(): Promise<void> {
    await nextTurn();
    this.breathedAt = performance.now();
  }

  private take(record: GameRecord): 'added' | 'duplicate' {
    const { report, batch } = this;
    const fingerprint = fingerprintOf(record);
    const { line, notes } = fingerprint;
    // A copy with comments or variations of its own is worth having beside a bare one.
    const twin = this.known
      .get(line)
      ?.find(({ entry }) => ['', entry.notes, entry.firstNotes].includes(notes) && !isOtherGame(entry, record));
    if (twin) {
      report.firstId ??= twin.id;
      if (twin.isNameless && (playerOf(record.tags, 'red') || playerOf(record.tags, 'black'))) {
        twin.isNameless = false;
        this.betterTags.set(twin.id, structuredClone(record.tags));
      }
      return 'duplicate';
    }
    const text = makePgn(record, 'iccs');
    // A copy, since its names are cut from the file's text and would keep all of that in memory.
    const entry = structuredClone(entryOf(record, text, batch.trail, fingerprint));
    batch.texts.push(text);
    batch.entries.push(entry);
    batch.size += text.length;
    report.added++;
    report.firstId ??= gameId(this.batchName, entry.digest);
    this.remember(this.batchName, entry);
    if (batch.texts.length >= BATCH.games || batch.size >= BATCH.characters) this.shelveBatch();
    return 'added';
  }

  private remember(name: string, entry: Entry): void {
    const { line, digest, red, black } = entry;
    const known = {
      id: gameId(name, digest),
      entry,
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

  private addBetterTags(name: string): void {
    const file = this.shelves.files.get(name);
    const texts = Array.from(this.shelves.gamesIn(name), ({ text }) => text);
    const isAsIndexed =
      texts.length === file?.entries.length && texts.every((text, at) => digestOf(text) === file.entries[at]?.digest);
    if (!isAsIndexed) return;
    const entries = file.entries.map((entry, at) => {
      const id = gameId(name, entry.digest);
      const better = this.betterTags.get(id);
      if (!better) return entry;
      const bare = parsePgn(texts[at]!);
      const gaps = Object.entries(better).filter(([tag]) => tag !== 'FEN' && !tagValue(bare.tags, tag));
      const record = { ...bare, tags: { ...bare.tags, ...Object.fromEntries(gaps) } };
      const mended = entryOf(record, (texts[at] = makePgn(record, 'iccs')), { hashes: [], moves: [] });
      if (this.report.firstId === id) this.report.firstId = gameId(name, mended.digest);
      return mended;
    });
    // No move has changed, so the positions need not be worked out again.
    this.shelves.write(name, texts, { entries, trail: file });
  }
}
