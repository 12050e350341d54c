import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { LibraryCall } from '../../shared/owner/library';
import { dataFolder } from '../storage/data-folder';
import type { Report } from '../storage/problems';
import { claimCatalog } from './index-folder';
import type { StudyLog, StudyNews, StudyStatus } from './study-log';

export interface MainThreadApi extends StudyNews {
  readonly report: Report;
}

export interface ThreadData {
  readonly dataDir: string;
  readonly catalogPath: string;
}

type Calls = BirpcReturn<Record<string, (...args: unknown[]) => unknown>, MainThreadApi>;

/** Allowed 2 GiB or more, V8 lets a heap grow to four times what is in use before it collects; below that, to twice. */
const HEAP_MB = 2000;
const RESTART_AFTER_MS = 1000;

const LOOKING: readonly LibraryCall[0][] = ['search', 'records', 'explore', 'collections', 'binItems'];

const isSaved = ({ steps, status }: StudyLog): boolean => status.savedSteps >= steps.length;

/** Main's end of the library's thread, which starts when it is first needed. */
export class LibraryThread {
  private running: { readonly worker: Worker; readonly calls: Calls } | undefined;
  private readonly studies = new Map<number, StudyLog>();
  /** Once for each call from a window, so that an edit that kills the thread cannot do so for ever. */
  private restartsItself = false;
  private hasOnlyLooked = true;
  private restart: NodeJS.Timeout | undefined;

  constructor(
    private readonly script: string,
    private readonly dataDir: string,
    private readonly report: Report,
    private readonly onUnsaved?: () => void,
  ) {}

  /** How many games have edits that the disk has refused, and that are not on it yet. */
  get unsaved(): number {
    const refused = [...this.studies.values()].filter(({ status }) => status.isRefused);
    return new Set(refused.map(({ opened, status }) => status.id ?? opened.key)).size;
  }

  call(call: LibraryCall): Promise<unknown> {
    const [name, ...args] = call;
    this.restartsItself = true;
    this.hasOnlyLooked &&= LOOKING.includes(name);
    const answer = (this.running ??= this.start()).calls.$call(name, ...args);
    this.noteCall(call);
    return answer;
  }

  /** Waits until every edit, and what an import has read so far, is on the disk or has been refused once more. */
  async close(): Promise<void> {
    clearTimeout(this.restart);
    if (!this.running && !this.hasEditsToSave) return;
    // The first look may be building the index, which takes minutes for a big library and goes on at the next start.
    const calls = this.hasOnlyLooked
      ? []
      : [this.call(['flush']), this.call(['cancelImport']), this.call(['endImport'])];
    const worker = this.running?.worker;
    await Promise.allSettled(calls);
    this.restartsItself = false;
    clearTimeout(this.restart);
    await worker?.terminate();
  }

  private get hasEditsToSave(): boolean {
    return ![...this.studies.values()].every(isSaved);
  }

  private noteCall(call: LibraryCall): void {
    if (call[0] !== 'edit' && call[0] !== 'look' && call[0] !== 'release') return;
    const log = this.studies.get(call[1]);
    if (!log) return;
    if (call[0] === 'release') log.isReleased = true;
    else log.steps.push({ edit: call[2], keeps: call[0] === 'edit' });
    this.forgetIfDone(log);
  }

  private noteStatus(key: number, status: StudyStatus): void {
    const [log, before] = [this.studies.get(key), this.unsaved];
    if (!log) return;
    log.status = status;
    this.forgetIfDone(log);
    if (this.unsaved !== before) this.onUnsaved?.();
  }

  private forgetIfDone(log: StudyLog): void {
    if (log.isReleased && isSaved(log)) this.studies.delete(log.opened.key);
  }

  private restartSoon(): void {
    this.restartsItself = false;
    this.restart = setTimeout(() => (this.running ??= this.start()), RESTART_AFTER_MS);
  }

  private start(): NonNullable<LibraryThread['running']> {
    // A thread cannot load its script from inside the packaged app's archive, so it is handed the text.
    const script = readFileSync(this.script, 'utf8');
    const catalog = claimCatalog(dataFolder(this.dataDir).index);
    const worker = new Worker(script, {
      eval: true,
      workerData: { dataDir: this.dataDir, catalogPath: catalog.path } satisfies ThreadData,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    const calls: Calls = createBirpc(
      {
        report: this.report,
        studyOpened: (opened, id) => {
          const status = { id, savedSteps: 0, isRefused: false };
          this.studies.set(opened.key, { opened, steps: [], status, isReleased: false });
        },
        studyChanged: (key, status) => this.noteStatus(key, status),
      } satisfies MainThreadApi,
      { post: (message) => worker.postMessage(message), on: (receive) => worker.on('message', receive), timeout: -1 },
    );
    worker.on('error', (error) => console.error(error));
    worker.on('exit', () => {
      catalog.release();
      calls.$close(new Error('The library has stopped'));
      this.running = undefined;
      if (this.restartsItself && this.hasEditsToSave) this.restartSoon();
    });
    // A study that cannot be revived fails at its next edit, where the user is told.
    for (const log of this.studies.values()) calls.$call('revive', log).catch(console.error);
    return { worker, calls };
  }
}
