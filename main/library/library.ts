import { MY_GAMES, type FilePart, type LibraryApi, type Query } from '../../shared/owner/library';
import type { Encoding } from '../../shared/records/encoding';
import { readRecords } from '../../shared/records/read';
import { readPgn } from '../../shared/records/read-pgn';
import { replay } from '../../shared/records/replay';
import { makePgn } from '../../shared/records/write-pgn';
import { err, ok } from '../../shared/result';
import type { DataFolder } from '../storage/data-folder';
import type { Report } from '../storage/problems';
import { membersOf } from './archives';
import { Bin } from './bin';
import { binItems } from './bin-items';
import { Catalog } from './catalog';
import { describeSource } from './collections';
import { digestOf } from './entry';
import { explore } from './explore';
import { exportPgn } from './export';
import { ExportJobs } from './export-jobs';
import { Import } from './import';
import { gameId, IndexedFiles } from './indexed-files';
import { keepGame } from './keep';
import { pathsAt, readRecordFile } from './read-file';
import { rowsOf } from './rows';
import { search, type Found } from './search';
import { pick } from './selection';
import { Studies } from './studies';
import type { StudyLog, StudyNews } from './study-log';
import type { Traces } from './traces';

const PREVIEW_CHARACTERS = 600;

function preview(part: FilePart, encoding: Encoding): ReturnType<LibraryApi['preview']> {
  const content =
    'path' in part ? readRecordFile(pathsAt(part.path)[0]!) : 'fault' in part ? err(part.fault) : ok(part.bytes);
  const bytes = membersOf('', content)[0]!.read();
  const file = bytes.ok ? readRecords(bytes.value, encoding) : bytes;
  if (!file.ok) return file;
  const [draft] = file.value.drafts;
  const pgn = draft ? makePgn(replay(draft).record, 'iccs') : '';
  const words = Array.from(pgn.matchAll(/"(.*)"\]|\{([^}]*)/g), ([, tag, comment]) => tag ?? comment ?? '');
  // Only what is beyond ASCII depends on the encoding.
  const telling = words.filter((text) => /[^\0-\x7f]/.test(text));
  return ok((telling.length > 0 ? telling : words).join('\n').slice(0, PREVIEW_CHARACTERS));
}

export function openLibrary(
  data: DataFolder,
  catalogPath: string,
  report: Report,
  news: StudyNews,
): LibraryApi & { revive(log: StudyLog): void } {
  const indexed = new IndexedFiles(data, new Catalog(catalogPath), report);
  const studies = new Studies(indexed, news);
  const bin = new Bin(indexed, report);
  const exports = new ExportJobs(indexed);
  /** Of each import that can be done again in another encoding, by its source. */
  const traces = new Map<string, Traces>();
  let importing: Import | undefined;
  let last: { readonly key: string; readonly found: Found } | undefined;

  function catchUp(): void {
    studies.flush();
    indexed.refresh();
  }

  /** A list is fetched a page at a time, and worked out once. */
  function find(query: Query): Found {
    const key = JSON.stringify([indexed.revision, query]);
    if (last?.key !== key) last = { key, found: search(indexed.files.values(), query) };
    return last.found;
  }

  function collections(): ReturnType<LibraryApi['collections']> {
    catchUp();
    const counts = new Map([[MY_GAMES, 0]]);
    for (const { source, index } of [...indexed.files.values()].sort((a, b) => b.addedAt - a.addedAt))
      if (index.size > 0) counts.set(source, (counts.get(source) ?? 0) + index.size);
    return Array.from(counts, ([source, count]) => ({ ...describeSource(source), count }));
  }

  function endImport(): ReturnType<LibraryApi['endImport']> {
    const ended = importing;
    importing = undefined;
    ended?.finish();
    indexed.consult((catalog) => catalog.tidy());
    if (ended?.report.encoding && ended.traces) traces.set(ended.report.source, ended.traces);
    return ended?.report ?? null;
  }

  function undoImport(source: string): boolean {
    const left = traces.get(source);
    if (!left) return false;
    catchUp();
    try {
      left.undoMerges(indexed);
    } catch (error) {
      return indexed.reportUnwritable(error);
    }
    // A game that has been edited since is the user's own.
    const { isWhole } = bin.remove({
      names: pick(indexed, { query: { source } }).names,
      placesIn: ({ games }) => games.flatMap(({ text }, place) => (left.added.has(digestOf(text)) ? place : [])),
    });
    return isWhole && traces.delete(source);
  }

  function cancelImport(): void {
    if (importing) importing.report.stopped ??= 'cancelled';
  }

  return {
    search(query, offset, limit) {
      catchUp();
      return indexed.consult((catalog) => {
        const { total, score, slice } = find(query);
        return { total, score, rows: rowsOf(catalog, slice(offset, offset + limit), query) };
      });
    },
    records(query, offset, limit) {
      catchUp();
      const { total, slice } = find(query);
      const games = slice(offset, offset + limit);
      const names = new Set(games.map(({ file }) => file.name));
      const files = new Map([...names].map((name) => [name, indexed.read(name)]));
      return { total, pgns: games.flatMap(({ file, place }) => files.get(file.name)?.games[place]?.text ?? []) };
    },
    explore(fen, query) {
      catchUp();
      return explore(indexed.files.values(), fen, query);
    },
    collections,

    remove(selection) {
      catchUp();
      const { token, count } = bin.remove(pick(indexed, selection));
      return count > 0 ? { token, count } : null;
    },
    restore(token) {
      catchUp();
      return bin.restore(token);
    },
    binItems() {
      studies.flush();
      return binItems(data);
    },
    emptyBin: (tokens) => bin.empty(tokens),

    export: (what, format) =>
      exportPgn(
        'key' in what ? [studies.recordOf(what.key)] : Array.from(readPgn(what.pgn), (draft) => replay(draft).record),
        format,
      ),
    beginExport(selection, format) {
      catchUp();
      return exports.begin(pick(indexed, selection), format);
    },
    claimExport: (ticket) => exports.claim(ticket),
    exportPiece: (ticket) => exports.nextPiece(ticket),
    exportProgress: (ticket) => exports.progress(ticket),
    cancelExport: (ticket) => exports.cancel(ticket),

    beginImport(name, encoding) {
      // A window that was closed in the middle of an import has left it open.
      cancelImport();
      endImport();
      catchUp();
      indexed.consult((catalog) => catalog.check());
      importing = new Import(indexed, name, encoding ?? undefined, catchUp);
    },
    async importParts(parts) {
      const current = importing;
      await current?.read(parts);
      return current !== undefined && !current.report.stopped;
    },
    importReport: () => importing?.report ?? null,
    cancelImport,
    endImport,
    undoImport,
    preview,

    open(id) {
      catchUp();
      const played = [...indexed.files.keys()].find((name) => name.endsWith(`-${id}.pgn`));
      const game = played === undefined ? undefined : indexed.read(played)?.games[0];
      return studies.open(game ? gameId(played!, digestOf(game.text)) : id);
    },
    begin: (pgn) => studies.begin(pgn),
    edit: (key, edit) => studies.take(key, { edit, keeps: true }),
    look: (key, edit) => studies.take(key, { edit, keeps: false }),
    release: (key) => studies.release(key),
    keep(pgn) {
      catchUp();
      return keepGame(indexed, pgn);
    },
    revive(log) {
      indexed.refresh();
      studies.revive(log);
    },
    flush: () => studies.flush(),
  };
}
