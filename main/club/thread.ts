import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { Chores } from './worker';

const IDLE_MS = 30_000;

/** The referee's end of the club's thread, which starts when it is needed and stops when idle. */
export class ClubThread {
  private running: { readonly worker: Worker; readonly chores: BirpcReturn<Chores> } | undefined;
  private unfinished = 0;
  private idling: NodeJS.Timeout | undefined;

  constructor(private readonly script: string) {}

  async run<Done>(chore: (chores: BirpcReturn<Chores>) => Promise<Done>): Promise<Done> {
    const { chores } = (this.running ??= this.start());
    clearTimeout(this.idling);
    this.unfinished++;
    try {
      return await chore(chores);
    } finally {
      if (--this.unfinished === 0) this.idling = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
  }

  private stop(): void {
    void this.running?.worker.terminate();
    this.running = undefined;
  }

  private start(): NonNullable<ClubThread['running']> {
    // A thread cannot load its script from inside the packaged app's archive, so it is handed the text.
    const worker = new Worker(readFileSync(this.script, 'utf8'), { eval: true, execArgv: [] });
    const chores = createBirpc<Chores>(
      {},
      { post: (message) => worker.postMessage(message), on: (receive) => worker.on('message', receive), timeout: -1 },
    );
    worker.on('error', (error) => console.error(error));
    worker.on('exit', () => {
      chores.$close(new Error("The club's thread has stopped"));
      if (this.running?.worker === worker) this.running = undefined;
    });
    // Nothing that it does is worth keeping the process for.
    worker.unref();
    return { worker, chores };
  }
}
