import { expect, test } from 'vitest';
import { appraiseEnd, gameForEngine, rulesFitting } from '../../../shared/engine/endings';
import { lineOf } from '../../../shared/records/record';
import { withMove } from '../../../shared/rules/game';
import { WXF_RULES } from '../../../shared/rules/referee';
import { gameOf, moveOf, RED_MATES } from '../../support/xiangqi';

const CASUAL = { ...WXF_RULES, repetition: 'casual' } as const;
const [DRAWN, BLACK_WINS] = [{ cp: 0 }, { mate: -1 }];
const recordOf = ({ start, plies }, result, tags = {}) => ({ start, tags, result, root: lineOf(plies) });

const laps = (lap: string, fen: string, plies: number) => gameOf(`${lap} ${lap}`.split(' ').slice(0, plies), fen);
const redChases = (plies = 8) => laps('a3b3 b7a7 b3a3 a7b7', '5k3/9/1c7/9/9/9/R8/9/9/3K5 w', plies);
const redChecks = (plies: number) => laps('a8a9 f9f8 a9a8 f8f9', '5k3/R8/9/9/9/9/9/9/9/3K5 w', plies);

test.each([
  ['the WXF rules', { Rules: 'wxf' }, '0-1', BLACK_WINS],
  ['casual rules', { Rules: 'casual' }, '1/2-1/2', DRAWN],
  ['casual rules and a result that an organiser gave', { Rules: 'casual' }, '1-0', DRAWN],
  ['plain rules', { Rules: 'plain' }, '*', undefined],
  ['no rules, drawn by repetition', { Termination: 'repetition' }, '1/2-1/2', DRAWN],
  ['no rules, drawn', {}, '1/2-1/2', DRAWN],
  ["another program's rules, won by Red", { Rules: 'CXA' }, '1-0', undefined],
  ['no rules, resigned', { Termination: 'resignation' }, '1-0', undefined],
  ['nothing to go by', {}, '*', BLACK_WINS],
] as const)('a perpetual chase by Red, in a record with %s', (_what, tags, result, score) => {
  const game = redChases();
  expect(appraiseEnd(game, rulesFitting(recordOf(game, result, tags)))?.score).toEqual(score);
});

test('a result says nothing against the rules at a mate or where the game could go on, but playing on does', () => {
  const playedOn = withMove(redChases(), moveOf('a3a4'))!;
  const games = [gameOf(RED_MATES), gameOf(['h2e2']), playedOn];
  expect(games.map((game) => rulesFitting(recordOf(game, '1/2-1/2')))).toEqual([WXF_RULES, WXF_RULES, null]);
});

test.each([
  ['a chase under the WXF rules', redChases(7), WXF_RULES, [7, 7]],
  ['a chase under casual rules', redChases(7), CASUAL, [0, 7]],
  ['checks under casual rules', redChecks(7), CASUAL, [7, 7]],
  ['checks in a plain game', redChecks(7), null, [0, 0]],
  ['a game that plays on past its ruling', redChases(), WXF_RULES, [0, 0]],
  [
    'ten plies short of a longer count',
    gameOf([], '5k3/9/1c7/9/9/9/R8/9/9/3K5 w - - 110 60'),
    { ...WXF_RULES, quietLimit: 120 },
    [0, 90],
  ],
])('of %s, an engine is shown only the past that it would judge rightly', (_what, game, rules, shown) => {
  const { plies, position } = gameForEngine(game, rules);
  expect([plies.length, position.quietPlies]).toEqual(shown);
});
