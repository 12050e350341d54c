import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FilePart, ImportedGame, ImportReport } from '../../shared/owner/library';
import type { Encoding } from '../../shared/records/encoding';
import { MAX_FILE_BYTES } from '../../shared/records/faults';
import { readRecords } from '../../shared/records/read';
import type { GameRecord } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { headlineOf } from '../../shared/records/tags';
import { makePgn } from '../../shared/records/write-pgn';
import { err, ok } from '../../shared/result';
import { membersOf, type Content } from './archives';
import { newImportFolder, stemOf } from './collections';
import { packed } from './copies';
import { Duplicates, type Enrichment, type Outcome } from './duplicates';
import { contentOf, digestOf, entryOf, fingerprintOf, namedByFile, type Entry, type Fingerprint } from './entry';
import { gameId, type IndexedFiles } from './indexed-files';
import type { Span } from './pgn-file';
import { filesAt, readRecordFile } from './read-file';
import { Traces } from './traces';

/** Few enough files to import quickly, and each small enough to write again after every edit. */
const BATCH = { games: 250, characters: 500_000 };
const MAX_WAITING = 15_000;
const MAX_LISTED = 500;
const BREATHE_EVERY_MS = 30;

type Tally = { -readonly [Key in keyof ImportReport]: ImportReport[Key] };

function newBatch(): { readonly texts: string[]; readonly listings: (Entry & Span)[]; size: number } {
  return { texts: [], listings: [], size: 0 };
}

/** A copy, since the headline is cut from the file's text and would keep all of that in memory. */
function listed(file: string, game: number, { tags }: GameRecord): ImportedGame {
  return structuredClone({ file, game, headline: headlineOf(tags).slice(0, 80) });
}

/** One import: it reads files as they come, files new games in a folder of their own, and merges the others. */
export class Import {
  readonly report: Tally;
  /** Only an import of one file can be taken back. */
  traces: Traces | undefined = new Traces();
  /** Of the games that are not in the catalog yet. */
  private readonly lines = new Set<string>();
  private readonly contents = new Set<string>();
  private readonly duplicates: Duplicates<ImportedGame>;
  private first: ImportedGame | undefined;
  private batch = newBatch();
  private batches = 1;
  private filesRead = 0;
  /** The file whose pieces are arriving. */
  private arriving: Uint8Array | undefined;
  private breathedAt = 0;

  constructor(
    private readonly indexed: IndexedFiles,
    name: string,
    private readonly encoding: Encoding | undefined,
    /** Brings the files and their index up to date, since games can be edited while an import runs. */
    private readonly catchUp: () => void,
  ) {
    this.report = {
      source: newImportFolder(name),
      added: 0,
      enriched: 0,
      duplicates: 0,
      progress: 0,
      failures: [],
      failureCount: 0,
      warnings: [],
      warningCount: 0,
      skipped: [],
      merged: [],
    };
    this.duplicates = new Duplicates(indexed);
  }

  private get batchName(): string {
    return `${this.report.source}/${String(this.batches).padStart(5, '0')}.pgn`;
  }

  async read(parts: readonly FilePart[]): Promise<void> {
    const all = parts.flatMap((part): (FilePart & { readonly name: string })[] =>
      'path' in part ? filesAt(part.path) : [part],
    );
    const weights = all.map((part) => ('size' in part ? part.size : 0) + 1);
    const whole = weights.reduce((sum, weight) => sum + weight, 0);
    let before = 0;
    for (const [index, part] of all.entries()) {
      if (this.report.stopped) return;
      const bytes = 'path' in part ? readRecordFile(part.path) : this.receive(part);
      const members = bytes ? membersOf(part.name, bytes) : [];
      for (const [at, { name, read }] of members.entries()) {
        if (this.report.stopped) return;
        await this.readFile(name, read(), (done) => {
          this.report.progress = (before + ((at + done) / members.length) * weights[index]!) / whole;
        });
      }
      before += weights[index]!;
    }
    this.report.progress = 0;
  }

  finish(): void {
    this.shelveBatch();
    if (this.duplicates.size > 0) this.mergeDuplicates();
    this.contents.clear();
  }

  private receive(part: Exclude<FilePart, { path: string }>): Content | undefined {
    if ('fault' in part) return err(part.fault);
    const { bytes, from, size } = part;
    if (size > MAX_FILE_BYTES) return from === 0 ? err({ code: 'too-large' }) : undefined;
    const file = from > 0 && this.arriving ? this.arriving : new Uint8Array(size);
    file.set(bytes, from);
    this.arriving = from + bytes.length < size ? file : undefined;
    return this.arriving ? undefined : ok(file);
  }

  private async readFile(name: string, bytes: Content, onProgress: (done: number) => void): Promise<void> {
    const { report } = this;
    const file = bytes.ok ? readRecords(bytes.value, this.encoding) : bytes;
    if (!file.ok) {
      if (report.failureCount++ < MAX_LISTED) report.failures = [...report.failures, { file: name, fault: file.error }];
      return this.breathe();
    }
    report.encoding = ++this.filesRead === 1 ? file.value.encoding : undefined;
    if (!report.encoding) this.traces = undefined;
    let game = 0;
    for (const draft of file.value.drafts) {
      if (report.stopped) return;
      const { record, warnings } = replay(draft);
      game++;
      for (const warning of warnings) {
        if (report.warningCount++ < MAX_LISTED)
          report.warnings = [...report.warnings, { ...listed(name, game, record), warning }];
      }
      this.take(record, listed(name, game, record));
      onProgress(draft.progress ?? 1);
      if (performance.now() - this.breathedAt > BREATHE_EVERY_MS) await this.breathe();
    }
  }

  /** Lets the library answer other calls, among them one to cancel. */
  private async breathe(): Promise<void> {
    await nextTurn();
    this.breathedAt = performance.now();
  }

  private take(record: GameRecord, game: ImportedGame): void {
    const fingerprint = fingerprintOf(record);
    const { line } = fingerprint;
    this.first ??= game;
    if (!this.lines.has(line) && !this.indexed.consult((catalog) => catalog.has(line)))
      return this.add(record, game, fingerprint);
    const content = contentOf(fingerprint, record.tags, record.result);
    // The first game is always looked up, since it may be the one to open.
    const isKnown = this.contents.has(content) || this.indexed.consult((catalog) => catalog.has(line, content));
    if (isKnown && game !== this.first) return this.count(game, false);
    this.contents.add(content);
    this.duplicates.add({ line, copy: packed(record, fingerprint), listed: game });
    if (this.duplicates.size >= MAX_WAITING) this.finish();
  }

  private add(read: GameRecord, game: ImportedGame, fingerprint: Fingerprint): void {
    const { report, batch } = this;
    const record = namedByFile(read, stemOf(game.file));
    const text = makePgn(record, 'iccs');
    const entry = entryOf(record, text, { fingerprint });
    const { digest, line, content } = entry.card;
    batch.texts.push(text);
    batch.listings.push({ ...entry, from: batch.size, to: batch.size + text.trimEnd().length, hasResult: true });
    batch.size += text.length + 1;
    report.added++;
    if (game === this.first) report.firstId = gameId(this.batchName, digest);
    this.traces?.added.add(digest);
    this.lines.add(line);
    this.contents.add(content);
    if (batch.texts.length >= BATCH.games || batch.size >= BATCH.characters) this.shelveBatch();
  }

  private count(game: ImportedGame, hasAdded: boolean): void {
    const { report } = this;
    if (hasAdded && report.enriched++ < MAX_LISTED) report.merged = [...report.merged, game];
    if (!hasAdded && report.duplicates++ < MAX_LISTED) report.skipped = [...report.skipped, game];
  }

  private shelveBatch(): void {
    const { batch, report } = this;
    if (batch.texts.length === 0) return;
    try {
      this.indexed.write(this.batchName, batch.texts.join('\n'), () => batch.listings);
    } catch (error) {
      report.added -= batch.texts.length;
      this.stopUnsaved(error);
    }
    this.lines.clear();
    for (const listing of batch.listings) this.contents.delete(listing.card.content);
    this.batch = newBatch();
    this.batches++;
  }

  private stopUnsaved(error: unknown): void {
    this.indexed.reportUnwritable(error);
    this.report.stopped = 'unsaved';
  }

  private settle(outcomes: readonly Outcome<ImportedGame>[]): void {
    for (const { duplicate, hasAdded, id } of outcomes) {
      this.count(duplicate.listed, hasAdded);
      if (duplicate.listed === this.first) this.report.firstId = id;
    }
  }

  private noteMerges(name: string, enrichments: readonly Enrichment[]): void {
    const { report, traces } = this;
    if (!name.startsWith(`${report.source}/`)) return traces?.noteMerges(name, enrichments);
    for (const { before, after } of enrichments) {
      if (traces?.added.has(digestOf(before))) traces.added.add(digestOf(after));
      if (report.firstId === gameId(name, digestOf(before))) report.firstId = gameId(name, digestOf(after));
    }
  }

  private mergeDuplicates(): void {
    if (this.report.stopped === 'unsaved') return;
    this.catchUp();
    try {
      for (const name of this.duplicates.fileNames()) {
        const { outcomes, enrichments } = this.duplicates.mergeInto(name);
        this.settle(outcomes);
        if (enrichments.length > 0) this.noteMerges(name, enrichments);
      }
    } catch (error) {
      return this.stopUnsaved(error);
    }
    const { games, outcomes } = this.duplicates.takeRest();
    for (const { record, listed: game } of games) this.add(record, game, fingerprintOf(record));
    this.shelveBatch();
    this.settle(outcomes);
  }
}
