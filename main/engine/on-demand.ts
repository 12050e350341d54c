import type { Answer, Search } from '../../shared/engine/answers';
import { Turns } from '../../shared/engine/turns';
import { err } from '../../shared/result';
import { Engine, type Launch } from './engine';
import { IDLE_MS, scheduleIdling } from './idling';

/** Room for one outside engine's process, which starts when it is needed and stops when idle. Searches take their turn. */
export class EngineOnDemand {
  private running:
    { readonly engine: Engine; readonly launch: string; readonly ready: ReturnType<Engine['greet']> } | undefined;
  private readonly turns: Turns;
  private isClosed = false;

  constructor(idleMs = IDLE_MS) {
    this.turns = new Turns({ schedule: scheduleIdling, ms: idleMs, stop: () => this.stop() });
  }

  warmUp(launch: Launch): void {
    void this.turns.take(() => Promise.resolve(this.isClosed ? undefined : this.start(launch).ready));
  }

  search(launch: Launch, search: () => Search, signal: AbortSignal): Promise<Answer> {
    const isUnwanted = (): boolean => signal.aborted || this.isClosed;
    return this.turns.take(async (): Promise<Answer> => {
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
