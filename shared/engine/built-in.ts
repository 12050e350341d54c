// Chuhe's own engine, as the app sees it: a worker that starts when it is first needed.
import type { Score } from '../records/score';
import { err, ok, type Result } from '../result';
import { isLegal, type Position } from '../rules/position';
import type { Side } from '../rules/sides';
import type { Schedule } from '../timers';
import type { Answer, EngineFault, Search, Searcher } from './answers';
import type { Finding } from './deepening';
import { scoreOfValue } from './encoding';
import { withoutRuledPast } from './endings';
import type { EngineParts } from './thinker';
import { Turns } from './turns';
import type { Order, Report } from './worker';

export interface EngineWorker {
  readonly send: (order: Order) => void;
  readonly end: () => void;
}

export interface BuiltInOptions {
  readonly loadParts: () => Promise<Result<EngineParts, EngineFault>>;
  /** A worker that fails or ends is to report that it has `failed`. */
  readonly startWorker: (hear: (report: Report) => void) => EngineWorker;
  /** Why a worker would not start on this kind of device. */
  readonly startFault: (detail: string) => EngineFault;
  /** Without this the worker is kept, as in a page, which may not be able to fetch it again. */
  readonly idling?: { readonly schedule: Schedule; readonly ms: number };
}

function forRed(score: Score, turn: Side): Score {
  if (turn === 'red') return score;
  return 'mate' in score ? { mate: -score.mate } : { cp: 0 - score.cp };
}

export function answerOf(finding: Finding, position: Position): Answer {
  const lines = finding.lines.map(({ value, ...line }) => ({
    ...line,
    score: forRed(scoreOfValue(value), position.turn),
  }));
  const best = lines[0]?.moves[0];
  return best && isLegal(position, best) ? ok({ best, lines }) : err({ code: 'illegal-move', detail: '' });
}

export class BuiltInEngine implements Searcher {
  private readonly turns: Turns;
  private worker: EngineWorker | undefined;
  private hear: ((report: Report) => void) | undefined;
  /** What the last search assumed. What it learnt is of no use to one that assumes otherwise. */
  private assumed = '';
  private isClosed = false;

  constructor(private readonly options: BuiltInOptions) {
    this.turns = new Turns(options.idling && { ...options.idling, stop: () => this.endWorker() });
  }

  warmUp(): void {
    void this.turns.take(() => this.start());
  }

  search(search: () => Search, signal: AbortSignal): Promise<Answer> {
    const isUnwanted = (): boolean => signal.aborted || this.isClosed;
    return this.turns.take(async () => {
      const fault = isUnwanted() ? undefined : await this.start();
      const answer = fault ? err(fault) : isUnwanted() ? undefined : await this.run(search(), signal);
      return !answer || isUnwanted() ? err('stopped') : answer;
    });
  }

  close(): void {
    this.isClosed = true;
    this.endWorker();
  }

  private async run({ isRepeatable = false, ...search }: Search, signal: AbortSignal): Promise<Answer> {
    const game = withoutRuledPast(search.game, search.rules);
    const assumed = JSON.stringify([search.rules, search.oversight]);
    const isFresh = isRepeatable || assumed !== this.assumed;
    this.assumed = assumed;
    const stop = (): void => this.worker?.send({ kind: 'stop' });
    signal.addEventListener('abort', stop);
    const report = await this.ask({
      kind: 'search',
      task: { ...search, game, ms: isRepeatable ? undefined : search.ms },
      isFresh,
    });
    signal.removeEventListener('abort', stop);
    if (report.kind !== 'found') return err({ code: 'crashed', detail: report.kind === 'failed' ? report.detail : '' });
    return answerOf(report.finding, game.position);
  }

  private async start(): Promise<EngineFault | undefined> {
    if (this.worker || this.isClosed) return undefined;
    const parts = await this.options.loadParts();
    if (!parts.ok) return parts.error;
    if (this.isClosed) return undefined;
    try {
      const worker: EngineWorker = this.options.startWorker((report) => {
        if (this.worker !== worker) return;
        this.hear?.(report);
        if (report.kind === 'failed') this.endWorker();
      });
      this.worker = worker;
    } catch (refusal) {
      return this.options.startFault(String(refusal));
    }
    const report = await this.ask({ kind: 'start', parts: parts.value });
    return report.kind === 'failed' ? this.options.startFault(report.detail) : undefined;
  }

  private ask(order: Order): Promise<Report> {
    return new Promise((resolve) => {
      this.hear = resolve;
      if (this.worker) this.worker.send(order);
      else this.endWorker();
    });
  }

  private endWorker(): void {
    const { worker } = this;
    this.worker = undefined;
    worker?.end();
    this.hear?.({ kind: 'failed', detail: '' });
  }
}
