import type { EngineAnswer, EngineFault } from '../../shared/engine/answers';
import { err, type Result } from '../../shared/result';
import { Engine, type Launch, type Search } from './engine';

export type Answer = Result<EngineAnswer, EngineFault | 'stopped'>;

export const IDLE_MS = 3 * 60_000;

/** Room for one engine process, which starts when it is needed and stops when idle. Searches take their turn. */
export class EngineOnDemand {
  private running:
    { readonly engine: Engine; readonly launch: string; readonly ready: ReturnType<Engine['greet']> } | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private idleTimer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(private readonly idleMs = IDLE_MS) {}

  /** Starts the engine ahead of its first search, which may be on the clock. */
  warmUp(launch: Launch): void {
    void this.inTurn(() => Promise.resolve(this.isClosed ? undefined : this.start(launch).ready));
  }

  /** `search` is worked out when its turn comes, since a clock may be running meanwhile. */
  search(launch: Launch, search: () => Search, signal: AbortSignal): Promise<Answer> {
    const isUnwanted = (): boolean => signal.aborted || this.isClosed;
    return this.inTurn(async (): Promise<Answer> => {
      if (isUnwanted()) return err('stopped');
      const { engine, ready } = this.start(launch);
      const greeted = await ready;
      const answer = !greeted.ok ? greeted : isUnwanted() ? undefined : await engine.search(search(), signal);
      return !answer || isUnwanted() ? err('stopped') : answer;
    });
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(async () => {
      clearTimeout(this.idleTimer);
      try {
        return await work();
      } finally {
        this.idleTimer = setTimeout(() => this.stop(), this.idleMs).unref();
      }
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  private start(launch: Launch): NonNullable<EngineOnDemand['running']> {
    const key = JSON.stringify(launch);
    if (this.running?.launch === key && !this.running.engine.fault) return this.running;
    this.stop();
    const engine = new Engine(launch);
    return (this.running = { engine, launch: key, ready: engine.greet() });
  }

  private stop(): void {
    this.running?.engine.close();
    this.running = undefined;
  }
}
