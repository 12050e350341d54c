// Where a game's own rules, and not an engine's, decide what a position is worth.
import { mainLine, type GameRecord, type GameResult } from '../records/record';
import { parseRulesTag, rulesOf } from '../records/rules-tag';
import { newGame, withMove, type Game } from '../rules/game';
import { loomingOffence, rule, WXF_RULES, type Rules } from '../rules/referee';
import type { Side } from '../rules/sides';
import type { Appraisal } from './answers';

const WINNERS: Readonly<Record<GameResult, Side | null | undefined>> = {
  '1-0': 'red',
  '0-1': 'black',
  '1/2-1/2': null,
  '*': undefined,
};

/** Ways to end, ours and standard PGN's, which show that no rule had stopped the game. */
const NOT_BY_RULE = /resign|time|agree|abandon|organiser|unfinished|unterminated|illegal|out-of-turn/i;

function fits(rules: Rules, { start, root, tags, result }: GameRecord, isStated: boolean): boolean {
  let game = newGame(start);
  for (const move of mainLine(root)) {
    if (rule(game, rules)) return false;
    game = withMove(game, move)!;
  }
  const ruling = rule(game, rules);
  if (!ruling || isStated || rule(game, null)) return true;
  return !NOT_BY_RULE.test(tags.Termination ?? '') && [undefined, ruling.winner].includes(WINNERS[result]);
}

/**
 * The rules to judge a record by. Where it states none they are a guess, which its moves and its result must bear out.
 * Many masters' games go on past a ruling of ours, and then only having no move ends the game.
 */
export function rulesFitting(record: GameRecord): Rules | null {
  const [rules, isStated] = [rulesOf(record.tags), parseRulesTag(record.tags.Rules) !== undefined];
  const candidates: Rules[] = !rules ? [] : isStated ? [rules] : [rules, { ...rules, repetition: 'casual' }];
  return candidates.find((each) => fits(each, record, isStated)) ?? null;
}

/** The score of a line that is over by the rules, which no engine is to be asked about. */
export function appraiseEnd(line: Game, rules: Rules | null): Appraisal | undefined {
  const winner = rule(line, rules)?.winner;
  if (winner === undefined) return undefined;
  return { score: winner ? { mate: winner === 'red' ? 1 : -1 } : { cp: 0 }, line: [] };
}

/** A record may play on past a ruling, and an engine would not. */
export function withoutRuledPast(game: Game, rules: Rules | null): Game {
  return rules && rule(game, rules) ? newGame({ ...game.position, quietPlies: 0 }) : game;
}

/** An outside engine knows only the WXF's rules, so it is not shown a past that they would judge otherwise than the game's own. */
export function gameForEngine(game: Game, rules: Rules | null): Game {
  const { position } = game;
  if (!rules || rule(game, rules)) return newGame({ ...position, quietPlies: 0 });
  const isJudgedAlike = rules.repetition === 'wxf' || loomingOffence(game, rules) !== undefined;
  if (isJudgedAlike && !rule(game, WXF_RULES)) return game;
  const pliesLeft = Math.max(1, rules.quietLimit - position.quietPlies);
  return newGame({ ...position, quietPlies: Math.max(0, WXF_RULES.quietLimit - pliesLeft) });
}
