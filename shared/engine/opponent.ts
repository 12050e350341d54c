// Chooses the computer's moves: from the book, and then by a search as short and as careless as its level.
import { bookMovesAt } from '../openings/book';
import type { Score } from '../records/score';
import { ok } from '../result';
import type { Game } from '../rules/game';
import { isSameMove, legalMoves, type Move } from '../rules/position';
import { losingRepeats, type Rules } from '../rules/referee';
import type { Answer, Level, Searcher } from './answers';
import { STRENGTHS } from './levels';

export interface Turn {
  readonly game: Game;
  readonly rules: Rules;
  readonly level: Level;
  /** How long there is to think, as of now. */
  readonly ms: () => number;
}

/** A move that masters seldom choose is theory, but not to be recommended. */
const SOUND = { games: 8, share: 0.04 };
const APPRAISAL_MS = 250;
const BEST_BUILT_IN = 7;

export class Opponent {
  constructor(
    private readonly searcherFor: (level: Level) => Searcher,
    /** Gives a whole number under its limit. */
    readonly randomBelow: (limit: number) => number,
  ) {}

  warmUp(level: Level): void {
    this.searcherFor(level).warmUp();
  }

  /** A move that is legal, and does not lose by repetition if any other exists. */
  async choose(turn: Turn, signal: AbortSignal): Promise<Answer> {
    const { game, rules, level } = turn;
    const known = game.plies.length < STRENGTHS[level].bookPlies && this.pickFromBook(game);
    if (known) return ok({ best: known, lines: [] });
    const banned = losingRepeats(game, rules).map(({ move }) => move);
    const isSafe = (move: Move): boolean => !banned.some((other) => isSameMove(move, other));
    const first = await this.search(turn, banned, signal);
    // An engine that has crashed once usually starts again.
    const answer =
      !first.ok && first.error !== 'stopped' && first.error.code === 'crashed'
        ? await this.search(turn, banned, signal)
        : first;
    if (!answer.ok || isSafe(answer.value.best) || !legalMoves(game.position).some(isSafe)) return answer;
    // The user's engine has ignored the ban, which ours never does.
    return this.search({ ...turn, level: BEST_BUILT_IN }, banned, signal);
  }

  /** A quick look with no oversights, by our own engine, whose scale is known. */
  async appraise(game: Game, rules: Rules, signal: AbortSignal): Promise<Score | undefined> {
    const answer = await this.searcherFor(BEST_BUILT_IN).search(() => ({ game, rules, ms: APPRAISAL_MS }), signal);
    return answer.ok ? answer.value.lines[0]?.score : undefined;
  }

  private search({ game, rules, level, ms }: Turn, banned: readonly Move[], signal: AbortSignal): Promise<Answer> {
    const { oversight: rate, depth, nodes } = STRENGTHS[level];
    const oversight = rate > 0 ? { rate, seed: this.randomBelow(2 ** 30) } : undefined;
    return this.searcherFor(level).search(() => ({ game, rules, banned, depth, nodes, oversight, ms: ms() }), signal);
  }

  /** As often as masters have played it. */
  private pickFromBook({ position }: Game): Move | undefined {
    const moves = bookMovesAt(position);
    const totalOf = (some: typeof moves): number => some.reduce((sum, { games }) => sum + games, 0);
    const sound = moves.filter(({ games }) => games >= Math.max(SOUND.games, SOUND.share * totalOf(moves)));
    let lot = sound.length > 0 ? this.randomBelow(totalOf(sound)) : 0;
    const drawn = sound.find(({ games }) => (lot -= games) < 0);
    return drawn && { from: drawn.from, to: drawn.to };
  }
}
