// Every way of bringing a file in ends here: the dialog, a drop, a paste and the command line.
import { create } from 'zustand';
import type { FilePart, ImportReport } from '../../shared/owner/library';
import type { Encoding } from '../../shared/records/encoding';
import { MAX_FILE_BYTES } from '../../shared/records/faults';
import { currentAddress, goTo } from '../ui/navigation';
import { pageTime } from '../ui/time';
import { ADDRESS, isBoard } from './addresses';
import { droppedPaths } from './dropped';
import { askLibrary, noteChange, setQuery } from './library';
import { openGame } from './study';
import { inBackground } from './trouble';

export type Source = File | { readonly path: string };

export interface Importing {
  readonly sources: readonly Source[];
  readonly report: ImportReport | null;
  /** From 0 to 1. */
  readonly progress: number;
  /** One is `waiting` to be shown while the user types. `opened` is one game that has gone straight to the study board. */
  readonly stage: 'running' | 'waiting' | 'reported' | 'opened' | 'recoding';
}

export const useImporting = create<{ readonly importing: Importing | null }>(() => ({ importing: null }));

const PART_BYTES = 1024 * 1024;
const PREVIEWED_ARCHIVE_BYTES = 60 * PART_BYTES;
const PARTS_AT_ONCE = 100;
const POLL_MS = 200;

function pathOf(file: File): string {
  return droppedPaths.get(file) ?? (file.webkitRelativePath || file.name);
}

export function nameOf(source: Source): string {
  return source instanceof File ? source.name : (source.path.split(/[\\/]/).filter(Boolean).at(-1) ?? '');
}

export function changeImporting(change: Partial<Importing> | null): void {
  useImporting.setState(({ importing }) => ({ importing: importing && change && { ...importing, ...change } }));
}

async function bytesOf(file: File, from: number, length = PART_BYTES): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(from, from + length).arrayBuffer());
}

export async function firstPartOf(source: Source): Promise<FilePart> {
  if (!(source instanceof File)) return source;
  // The start of an archive cannot be unpacked by itself.
  const length = /\.(zip|gz)$/i.test(source.name) ? PREVIEWED_ARCHIVE_BYTES : PART_BYTES;
  return { name: source.name, bytes: await bytesOf(source, 0, length), from: 0, size: source.size };
}

async function* partsOf(source: Source): AsyncGenerator<FilePart, void, void> {
  if (!(source instanceof File)) return yield source;
  const [name, size] = [pathOf(source), source.size];
  const failure = (code: 'too-large' | 'unreadable'): FilePart => ({ name, fault: { code } });
  if (size > MAX_FILE_BYTES) return yield failure('too-large');
  try {
    for (let from = 0; from === 0 || from < size; from += PART_BYTES)
      yield { name, bytes: await bytesOf(source, from), from, size };
  } catch {
    yield failure('unreadable');
  }
}

/** Small files travel together, and a large one in pieces. */
async function send(sources: readonly Source[], onSent: (from: number, to: number) => void): Promise<void> {
  const weightOf = (source: Source): number => (source instanceof File ? source.size : 0) + 1;
  const whole = sources.reduce((sum, source) => sum + weightOf(source), 0);
  let sent = 0;
  let [parts, bytes, done]: [FilePart[], number, number] = [[], 0, 0];
  for (const [index, source] of sources.entries()) {
    for await (const part of partsOf(source)) {
      parts.push(part);
      bytes += 'bytes' in part ? part.bytes.length : 0;
      const isWhole = !('bytes' in part) || part.from + part.bytes.length >= part.size;
      if (isWhole) sent += weightOf(source);
      if (bytes < PART_BYTES && parts.length < PARTS_AT_ONCE && !(isWhole && index === sources.length - 1)) continue;
      const reached = sent / whole;
      onSent(done, reached);
      if (!(await askLibrary('importParts', parts))) return;
      [parts, bytes, done] = [[], 0, reached];
    }
  }
}

export async function showImported(report: ImportReport | null): Promise<void> {
  const games = report ? report.added + report.enriched + report.duplicates : 0;
  const onlyId = games === 1 && report?.failureCount === 0 && !report.stopped && report.firstId;
  if (onlyId) await openGame(onlyId);
  else if (games > 0) {
    setQuery(report?.added ? { source: report.source } : {});
    goTo(ADDRESS.games);
  }
  changeImporting({ report, progress: 1, stage: onlyId && report.warningCount === 0 ? 'opened' : 'reported' });
}

async function run(sources: readonly Source[], encoding: Encoding | null): Promise<void> {
  const [first] = sources;
  const folder = first instanceof File && pathOf(first).split('/')[0];
  let [from, to] = [0, 0];
  let stopPolling = (): void => undefined;
  let isRunning = true;
  let typedIn: EventTarget | null = null;
  const noteTyping = ({ target }: Event): void => void (typedIn = target);
  async function poll(): Promise<void> {
    const soFar = await askLibrary('importReport');
    if (!isRunning) return;
    const shown = useImporting.getState().importing?.progress ?? 0;
    if (soFar) changeImporting({ report: soFar, progress: Math.max(shown, from + (to - from) * soFar.progress) });
    stopPolling = pageTime.schedule(POLL_MS, () => inBackground(poll()));
  }
  let report: ImportReport | null;
  try {
    window.addEventListener('input', noteTyping);
    await askLibrary('beginImport', folder || nameOf(first!), encoding);
    inBackground(poll());
    await send(sources, (...span) => ([from, to] = span));
    report = await askLibrary('endImport');
  } finally {
    window.removeEventListener('input', noteTyping);
    isRunning = false;
    stopPolling();
  }
  noteChange();
  if (typedIn === document.activeElement) changeImporting({ report, progress: 1, stage: 'waiting' });
  else await showImported(report);
}

let queue = Promise.resolve();

/** `replacing` names an earlier import of the same files, which is taken back first. */
export function importFiles(sources: readonly Source[], encoding: Encoding | null = null, replacing?: string): void {
  if (sources.length === 0) return;
  const work = queue.then(async () => {
    useImporting.setState({ importing: { sources, report: null, progress: 0, stage: 'running' } });
    if (replacing && !(await askLibrary('undoImport', replacing))) throw new Error('The earlier import is still there');
    // Back must not lead to the game that has just been taken back.
    if (replacing && isBoard(currentAddress())) goTo(ADDRESS.games, { replace: true });
    await run(sources, encoding);
  });
  inBackground(work);
  queue = work.catch(() => changeImporting(null));
}

export function chooseFiles(what: 'files' | 'folder'): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: what === 'folder',
  });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])].filter(({ name }) => !name.startsWith('.'));
    importFiles(
      files.sort((a, b) => a.webkitRelativePath.localeCompare(b.webkitRelativePath, 'en', { numeric: true })),
    );
  });
  input.click();
}
