import type { Schedule } from '../timers';

/** Has an engine do one thing at a time, and says when it has had nothing to do for a while. */
export class Turns {
  private queue: Promise<unknown> = Promise.resolve();
  private cancelIdling: (() => void) | undefined;

  constructor(
    private readonly idling?: { readonly schedule: Schedule; readonly ms: number; readonly stop: () => void },
  ) {}

  take<Done>(work: () => Promise<Done>): Promise<Done> {
    const done = this.queue.then(async () => {
      this.cancelIdling?.();
      try {
        return await work();
      } finally {
        this.cancelIdling = this.idling?.schedule(this.idling.ms, this.idling.stop);
      }
    });
    this.queue = done.catch(() => undefined);
    return done;
  }
}
