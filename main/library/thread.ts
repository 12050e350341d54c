import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { LibraryCall } from '../../shared/owner/library';
import type { Report } from '../storage/problems';

export interface MainThreadApi {
  readonly report: Report;
}

type Calls = BirpcReturn<Record<string, (...args: unknown[]) => unknown>, MainThreadApi>;

/** Allowed 2 GiB or more, V8 lets a heap grow to four times what is in use before it collects; below that, to twice. */
const HEAP_MB = 2000;

/** Main's end of the library's thread, which starts when it is first needed. */
export class LibraryThread {
  private running: { readonly worker: Worker; readonly calls: Calls } | undefined;

  constructor(
    private readonly script: string,
    private readonly dataDir: string,
    private readonly report: Report,
  ) {}

  call([name, ...args]: LibraryCall): Promise<unknown> {
    return (this.running ??= this.start()).calls.$call(name, ...args);
  }

  /** Waits until every edit, and what an import has read so far, is on the disk. */
  async close(): Promise<void> {
    if (!this.running) return;
    const { worker } = this.running;
    await Promise.allSettled([this.call(['flush']), this.call(['cancelImport']), this.call(['endImport'])]);
    await worker.terminate();
  }

  private start(): NonNullable<LibraryThread['running']> {
    // A thread cannot load its script from inside the packaged app's archive, so it is handed the text.
    const worker = new Worker(readFileSync(this.script, 'utf8'), {
      eval: true,
      workerData: this.dataDir,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    const calls: Calls = createBirpc(
      { report: this.report },
      { post: (message) => worker.postMessage(message), on: (receive) => worker.on('message', receive), timeout: -1 },
    );
    worker.on('error', (error) => console.error(error));
    worker.on('exit', () => {
      calls.$close(new Error('The library has stopped'));
      this.running = undefined;
    });
    return { worker, calls };
  }
}
