import { randomInt } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Level } from '../../shared/engine/answers';
import { bookMoves } from '../../shared/engine/openings';
import type { EngineProfile } from '../../shared/engine/profile';
import type { Score } from '../../shared/records/score';
import { ok } from '../../shared/result';
import { elapse } from '../../shared/rooms/game/progress';
import type { TableState } from '../../shared/rooms/game/state';
import type { Game } from '../../shared/rules/game';
import { isSameMove, legalMoves, type Move } from '../../shared/rules/position';
import { losingRepeats, WXF_RULES, type Rules } from '../../shared/rules/referee';
import { systemTime } from '../system/system';
import type { Launch, Search } from './engine';
import { affordableMs, STRENGTHS } from './levels';
import { EngineOnDemand, type Answer } from './on-demand';

export const PATIENCE_MS = 5000;
/** The bundled engine is compiled as it starts, which takes a while on a slow machine. */
const BUNDLED = { dialect: { protocol: 'uci', firstRank: 1, letters: 'nb' }, patienceMs: 30_000 } as const;
/** Lower levels make enough odd choices of their own. */
const BOOK_FROM_LEVEL = 4;
const BEST_BUNDLED = 7;
const APPRAISAL_MS = 250;
const NATURAL_MS = { least: 500, most: 1200 };

/** All the engine processes of one app: one for playing and one for study, whoever asks and however often. */
export class Engines {
  private readonly playing = new EngineOnDemand();
  private readonly studying = new EngineOnDemand();

  constructor(
    private readonly runner: string,
    /** The user's own engine, if one is chosen. It plays level 8, and does all the study. */
    private readonly chosen: () => EngineProfile | undefined = () => undefined,
  ) {}

  warmUp(level: Level): void {
    this.playing.warmUp(this.launchFor(level));
  }

  /** A move that is legal, and does not lose by repetition if any other exists. */
  async choose(game: Game, rules: Rules, level: Level, ms: () => number, signal: AbortSignal): Promise<Answer> {
    const book = level >= BOOK_FROM_LEVEL ? bookMoves(game) : [];
    if (book.length > 0) return ok({ best: book[randomInt(book.length)]!, lines: [] });
    const banned = losingRepeats(game, rules).map(({ move }) => move);
    const isSafe = (move: Move): boolean => !banned.some((other) => isSameMove(move, other));
    const search = (at = level): Promise<Answer> =>
      this.playing.search(this.launchFor(at), () => ({ ...STRENGTHS[at], game, banned, ms: ms() }), signal);
    const first = await search();
    // An engine that has crashed once usually starts again.
    const answer = !first.ok && first.error !== 'stopped' && first.error.code === 'crashed' ? await search() : first;
    if (!answer.ok || isSafe(answer.value.best) || !legalMoves(game.position).some(isSafe)) return answer;
    // The user's engine has ignored the ban, which the bundled one never does.
    return search(BEST_BUNDLED);
  }

  /** A quick look at full skill, by the engine that this level plays with. */
  async appraise(game: Game, level: Level, signal: AbortSignal): Promise<Score | undefined> {
    const answer = await this.playing.search(this.launchFor(level), () => ({ game, ms: APPRAISAL_MS }), signal);
    return answer.ok ? answer.value.lines[0]?.score : undefined;
  }

  /** The same at a table, by its clock, and no quicker than a person would be. */
  async moveAt(table: TableState, level: Level, signal: AbortSignal): Promise<Answer> {
    const ms = (): number => affordableMs(elapse(table, systemTime.now()));
    const natural = pause(Math.min(randomInt(NATURAL_MS.least, NATURAL_MS.most), ms()));
    const [answer] = await Promise.all([
      this.choose(table.game, table.terms.rules ?? WXF_RULES, level, ms, signal),
      natural,
    ]);
    return answer;
  }

  study(search: Search, signal: AbortSignal): Promise<Answer> {
    return this.studying.search(this.launchFor(8), () => search, signal);
  }

  close(): void {
    this.playing.close();
    this.studying.close();
  }

  private launchFor(level: Level): Launch {
    const own = level === 8 ? this.chosen() : undefined;
    const { runner } = this;
    return own
      ? { runner, path: own.path, dialect: own.dialect, values: own.values, patienceMs: PATIENCE_MS }
      : { runner, ...BUNDLED };
  }
}
