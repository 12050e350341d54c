// Where a game's own rules, and not an engine's, decide what a position is worth.
import { mainLine, type GameRecord, type GameResult } from '../records/record';
import { parseRulesTag, rulesOf } from '../records/rules-tag';
import { newGame, type Game } from '../rules/game';
import { isSameMove } from '../rules/position';
import { loomingOffence, rule, WXF_RULES, type Rules } from '../rules/referee';
import type { Side } from '../rules/sides';
import type { Appraisal } from './answers';

type Recorded = Pick<GameRecord, 'tags' | 'result' | 'root'>;

const WINNERS: Readonly<Record<GameResult, Side | null | undefined>> = {
  '1-0': 'red',
  '0-1': 'black',
  '1/2-1/2': null,
  '*': undefined,
};

/** Ways to end, ours and standard PGN's, which show that no rule had stopped the game. */
const NOT_BY_RULE = /resign|time|agree|abandon|organiser|unfinished|unterminated|illegal|out-of-turn/i;

function appraisalOf(winner: Side | null): Appraisal {
  return { score: winner ? { mate: winner === 'red' ? 1 : -1 } : { cp: 0 }, line: [] };
}

function isWholeGame({ plies }: Game, { root }: Recorded): boolean {
  const played = mainLine(root);
  return played.length === plies.length && played.every((move, ply) => isSameMove(move, plies[ply]));
}

/**
 * The score of a line of `record` that is over by the rules, which no engine is to be asked about. Where the record does
 * not state its rules they are a guess, and at the game's own end what it says of that end outranks the guess.
 */
export function appraiseEnd(line: Game, record: Recorded): Appraisal | undefined {
  const { tags, result } = record;
  const ruling = rule(line, rulesOf(tags));
  if (!ruling) return undefined;
  const isCertain = parseRulesTag(tags.Rules) !== undefined || rule(line, null) !== undefined;
  if (isCertain || !isWholeGame(line, record)) return appraisalOf(ruling.winner);
  if (NOT_BY_RULE.test(tags.Termination ?? '')) return undefined;
  const recorded = WINNERS[result];
  return appraisalOf(recorded === undefined ? ruling.winner : recorded);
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
