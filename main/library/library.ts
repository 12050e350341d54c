import type { FilePart, LibraryApi, Query, Selection } from '../../shared/owner/library';
import type { Encoding } from '../../shared/records/encoding';
import { readRecords } from '../../shared/records/read';
import type { GameRecord } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { makePgn } from '../../shared/records/write-pgn';
import { err, ok } from '../../shared/result';
import type { DataFolder } from '../storage/data-folder';
import type { Report } from '../storage/problems';
import { Bin } from './bin';
import { unmerge } from './duplicates';
import { digestOf } from './entry';
import { exportPgn } from './export';
import { Import, type Traces } from './import';
import { pathsAt, readRecordFile } from './read-file';
import { explore, rowOf, search, type Found } from './search';
import { gameId, parseGameId, Shelves } from './shelves';
import { Studies } from './studies';
import type { StudyLog, StudyNews } from './study-log';

const PREVIEW_CHARACTERS = 600;

function preview(part: FilePart, encoding: Encoding): ReturnType<LibraryApi['preview']> {
  const bytes =
    'path' in part ? readRecordFile(pathsAt(part.path)[0]!) : 'fault' in part ? err(part.fault) : ok(part.bytes);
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
  report: Report,
  news: StudyNews,
): LibraryApi & { revive(log: StudyLog): void } {
  const shelves = new Shelves(data, report);
  const studies = new Studies(shelves, news);
  const bin = new Bin(data.deleted, shelves, report);
  /** Of each import that can be done again in another encoding, by its source. */
  const traces = new Map<string, Traces>();
  let importing: Import | undefined;
  let last: { readonly key: string; readonly found: readonly Found[] } | undefined;

  function catchUp(): void {
    studies.flush();
    shelves.refresh();
  }

  /** A list is fetched a page at a time, and worked out once. */
  function find(query: Query): readonly Found[] {
    const key = JSON.stringify([shelves.revision, query]);
    if (last?.key !== key) last = { key, found: search(shelves.files.values(), query) };
    return last.found;
  }

  function digestsByFile(selection: Selection): Map<string, string[]> {
    catchUp();
    const games =
      'id' in selection
        ? [parseGameId(selection.id)]
        : find(selection.query).map(({ file, entry }) => [file.name, entry.digest] as const);
    const byFile = new Map<string, string[]>();
    for (const [name, digest] of games)
      byFile
        .set(name, byFile.get(name) ?? [])
        .get(name)!
        .push(digest);
    return byFile;
  }

  function* recordsOf(selection: Selection): Generator<GameRecord> {
    for (const [name, digests] of digestsByFile(selection)) {
      const wanted = new Set(digests);
      for (const { text, draft } of shelves.gamesIn(name)) if (wanted.has(digestOf(text))) yield replay(draft).record;
    }
  }

  function endImport(): ReturnType<LibraryApi['endImport']> {
    const ended = importing;
    importing = undefined;
    ended?.finish();
    if (ended?.report.encoding) traces.set(ended.report.source, ended.traces);
    return ended?.report ?? null;
  }

  function undoImport(source: string): boolean {
    const { added, merges } = traces.get(source) ?? {};
    if (!added || !merges) return false;
    catchUp();
    try {
      for (; merges.length > 0; merges.pop()) unmerge(shelves, merges.at(-1)!.name, merges.at(-1)!.enrichments);
    } catch (error) {
      return shelves.reportUnwritable(error);
    }
    // A game that has been edited since is the user's own.
    const untouched = Array.from(
      digestsByFile({ query: { source } }),
      ([name, digests]) => [name, digests.filter((digest) => added.has(digest))] as const,
    );
    const count = untouched.reduce((sum, [, digests]) => sum + digests.length, 0);
    return (bin.remove(new Map(untouched))?.count ?? 0) === count && traces.delete(source);
  }

  function cancelImport(): void {
    if (importing) importing.report.stopped ??= 'cancelled';
  }

  return {
    search(query, offset, limit) {
      catchUp();
      const found = find(query);
      return { total: found.length, rows: found.slice(offset, offset + limit).map(rowOf) };
    },
    explore(fen) {
      catchUp();
      return explore(shelves.files.values(), fen);
    },
    remove: (selection) => bin.remove(digestsByFile(selection)),
    restore(token) {
      catchUp();
      return bin.restore(token);
    },
    export: (what, format) => exportPgn('key' in what ? [studies.recordOf(what.key)] : recordsOf(what), format),

    beginImport(name, encoding) {
      // A window that was closed in the middle of an import has left it open.
      cancelImport();
      endImport();
      catchUp();
      importing = new Import(shelves, name, encoding ?? undefined, catchUp);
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
      const played = [...shelves.files.values()].find(({ name }) => name.endsWith(`-${id}.pgn`));
      return studies.open(played?.entries[0] ? gameId(played.name, played.entries[0].digest) : id);
    },
    begin: (pgn) => studies.begin(pgn),
    edit: (key, edit) => studies.take(key, { edit, keeps: true }),
    look: (key, edit) => studies.take(key, { edit, keeps: false }),
    release: (key) => studies.release(key),
    revive(log) {
      shelves.refresh();
      studies.revive(log);
    },
    flush: () => studies.flush(),
  };
}
