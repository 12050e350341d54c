import type { EngineAnswer, EngineFault, EngineLine, Search } from '../../shared/engine/answers';
import { gameForEngine } from '../../shared/engine/endings';
import type { EngineDialect, EngineOption } from '../../shared/engine/profile';
import { cleanLine } from '../../shared/names';
import { err, ok, type Result } from '../../shared/result';
import { newGame } from '../../shared/rules/game';
import { isLegal, isSameMove, legalMoves } from '../../shared/rules/position';
import { EngineProcess } from './process';
import { makeMove, optionCommand, parseInfo, parseMove, parseOption, positionCommand } from './protocol';

export interface Launch {
  readonly runner: string;
  readonly path: string;
  readonly dialect: EngineDialect;
  readonly values?: Readonly<Record<string, string>>;
  /** How long it may take to greet, and to answer after its time is up. */
  readonly patienceMs: number;
}

const MAX_OPTIONS = 200;
const NO_MOVE = /^(\(none\)|none|null|0000|a0a0|a1a1|resign|draw)?$/;
/** An engine that has a net to read may take this long to be ready. */
const READY_MS = 30_000;

export function plainName(option: string): string {
  return option.toLowerCase().replace(/[ _]/g, '');
}

/** One outside engine that has greeted us and is set to play xiangqi. It searches one position at a time. */
export class Engine {
  name = '';
  readonly options: EngineOption[] = [];
  private readonly process: EngineProcess;
  private readonly settings = new Map<string, string>();

  constructor(private readonly launch: Launch) {
    this.process = new EngineProcess(launch.runner, launch.path);
  }

  get fault(): EngineFault | undefined {
    return this.process.fault;
  }

  async greet(): Promise<Result<null, EngineFault>> {
    const { dialect, values = {}, patienceMs } = this.launch;
    this.process.send(dialect.protocol);
    const greeted = await this.process.until((line) => {
      const option = parseOption(line);
      if (option && this.options.length < MAX_OPTIONS) this.options.push(option);
      if (line.startsWith('id name ')) this.name = cleanLine(line.slice(8), 60);
      return line === `${dialect.protocol}ok` ? null : undefined;
    }, patienceMs);
    if (!greeted.ok) return greeted;
    // A book would answer without a score.
    const ours = { UCI_Variant: 'xiangqi', usemillisec: 'true', usebook: 'false', OwnBook: 'false' };
    for (const [name, value] of Object.entries({ ...values, ...ours })) this.set(name, value);
    return this.untilReady(Math.max(patienceMs, READY_MS));
  }

  /** The answer as the engine spelled it, which may be anything. Aborting only hurries it. */
  async ask(search: Search, signal?: AbortSignal): Promise<Result<{ text: string; lines: EngineLine[] }, EngineFault>> {
    const { dialect, patienceMs } = this.launch;
    const { game, ms, lines: wanted = 1, banned = [] } = search;
    this.set('MultiPV', String(wanted));
    this.process.send(positionCommand(gameForEngine(game, search.rules), dialect));
    if (dialect.protocol === 'ucci' && banned.length > 0)
      this.process.send(`banmoves ${banned.map((move) => makeMove(move, dialect)).join(' ')}`);
    this.process.send(this.goCommand(search));

    let wasStopped = false;
    const stop = (): void => {
      wasStopped = true;
      this.process.send('stop');
    };
    // Not every engine keeps to the time that it is given.
    const timer = setTimeout(stop, ms + 100);
    signal?.addEventListener('abort', stop);
    const lines: EngineLine[] = [];
    // Lines from different depths cannot be compared, so the last set that came whole is preferred.
    let wholeSet: EngineLine[] | undefined;
    const answer = await this.process.until((line) => {
      const [rank = Infinity, found] = parseInfo(line, game.position, dialect) ?? [];
      if (found && rank >= 1 && rank <= wanted) lines[rank - 1] = found;
      if (found && rank === wanted && lines.every(({ depth }) => depth === found.depth)) wholeSet = [...lines];
      return /^(no)?bestmove\b/.test(line) ? (line.split(/\s+/)[1] ?? '') : undefined;
    }, ms + patienceMs);
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    if (!answer.ok) return answer;
    // A stop that crossed the answer may get one of its own, which must not be taken for the next search's.
    if (wasStopped) await this.untilReady(patienceMs);
    // A search that was stopped may have moved a line up without yet replacing it.
    const distinct = (wholeSet ?? lines).filter(
      (line, rank, all) => all.findIndex((other) => isSameMove(line.moves[0]!, other?.moves[0])) === rank,
    );
    return ok({ text: answer.value, lines: distinct });
  }

  /** The position must be one that has a legal move. */
  async search(search: Search, signal?: AbortSignal): Promise<Result<EngineAnswer, EngineFault>> {
    const { game } = search;
    const answer = await this.ask(search, signal);
    if (!answer.ok) return answer;
    const { text, lines } = answer.value;
    const best = parseMove(text, this.launch.dialect);
    if (best && isLegal(game.position, best)) return ok({ best, lines });
    if (!NO_MOVE.test(text)) return err(this.process.end('illegal-move', text));
    // ElephantEye declines a position that it judges drawn or repeated, so it is asked again without the past.
    if (game.plies.length > 0 && !signal?.aborted)
      return this.search({ ...search, game: newGame({ ...game.position, quietPlies: 0 }) }, signal);
    return err({ code: 'no-move', detail: '' });
  }

  close(): void {
    this.process.end('crashed');
  }

  private untilReady(deadlineMs: number): Promise<Result<null, EngineFault>> {
    this.process.send('isready');
    return this.process.until((line) => (line === 'readyok' ? null : undefined), deadlineMs);
  }

  private has(name: string): EngineOption | undefined {
    return this.options.find((option) => plainName(option.name) === plainName(name));
  }

  private set(name: string, value: string): void {
    const option = this.has(name);
    if (!option || this.settings.get(option.name) === value) return;
    this.settings.set(option.name, value);
    this.process.send(optionCommand(option.name, value, this.launch.dialect));
  }

  private goCommand({ game, ms, banned = [] }: Search): string {
    const { dialect } = this.launch;
    if (dialect.protocol === 'ucci') {
      // These two count in milliseconds without saying so.
      const countsMs = this.has('usemillisec') !== undefined || /fairy-stockfish|elephanteye|eleeye/i.test(this.name);
      return `go time ${countsMs ? ms : Math.ceil(ms / 1000)} movestogo 1`;
    }
    const allowed =
      banned.length === 0
        ? []
        : legalMoves(game.position).filter((move) => !banned.some((other) => isSameMove(move, other)));
    const only = allowed.length > 0 && `searchmoves ${allowed.map((move) => makeMove(move, dialect)).join(' ')}`;
    return [`go movetime ${ms}`, only].filter(Boolean).join(' ');
  }
}
