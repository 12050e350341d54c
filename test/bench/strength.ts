// Our engine against Debian's native Fairy-Stockfish, each on one thread, under our referee.
import { existsSync } from 'node:fs';
import { builtInEngine } from '../../main/engine/built-in';
import { detectEngine } from '../../main/engine/detect';
import { EngineOnDemand } from '../../main/engine/on-demand';
import { describeTally, playMatch, shareOf, type Player } from '../../main/tools/match';
import type { Searcher } from '../../shared/engine/answers';
import { bookMovesAt } from '../../shared/openings/book';
import { newGame, withMove, type Game } from '../../shared/rules/game';
import { hashOf } from '../../shared/rules/hash';
import { START } from '../../shared/rules/position';
import { WXF_RULES } from '../../shared/rules/referee';
import { onCleanup } from '../support/command';
import { ENGINE_FOLDER, RUNNER } from '../support/engines';
import { seededRandom } from '../support/random';
import { valueOf } from '../support/xiangqi';

const RIVAL = '/usr/games/fairy-stockfish';
const OPENING_PLIES = 8;
const never = new AbortController().signal;

/** Distinct openings that masters have played at least twenty times. */
export function bookStarts(count: number, seed: number) {
  const [random, starts] = [seededRandom(seed), new Map<number, Game>()];
  while (starts.size < count) {
    let game = newGame(START);
    for (let ply = 0; ply < OPENING_PLIES; ply++) {
      const usual = bookMovesAt(game.position).filter(({ games }) => games >= 20);
      if (usual.length > 0) game = withMove(game, random.pick(usual))!;
    }
    if (game.plies.length === OPENING_PLIES) starts.set(hashOf(game.position), game);
  }
  return [...starts.values()];
}

/** It gives no values, so every game is played to its end. */
function playerOf(searcher: Pick<Searcher, 'search'>, ms: number): Player {
  return {
    choose: async (game) => ({
      move: valueOf(await searcher.search(() => ({ game, rules: WXF_RULES, ms }), never)).best,
    }),
  };
}

async function match(ms: number, rivalsMs: number, games: number, target: number) {
  if (!existsSync(RIVAL)) throw new Error(`${RIVAL} is not installed`);
  const [ours, outside] = [builtInEngine(ENGINE_FOLDER), new EngineOnDemand()];
  onCleanup(() => [ours, outside].forEach((each) => each.close()));
  const program = { runner: RUNNER, path: RIVAL, patienceMs: 5000 };
  const launch = { ...program, dialect: valueOf(await detectEngine(program, ['uci'])).dialect };
  const rival = playerOf({ search: (search, signal) => outside.search(launch, search, signal) }, rivalsMs);
  const tally = await playMatch(playerOf(ours, ms), rival, bookStarts(games / 2, ms));
  return [
    {
      what: `Score against native Fairy-Stockfish, at ${ms} ms a move against its ${rivalsMs}`,
      ours: `${describeTally(tally)}; ${tally.lostByRepetition} lost by repetition`,
      baseline: `${games} games`,
      ratio: shareOf(tally),
      target: `at least ${target}, and none lost by repetition`,
      met: shareOf(tally) >= target && tally.lostByRepetition === 0,
    },
  ];
}

export const benchOdds = () => match(20, 100, 100, 0.8);
export const benchEven = () => match(500, 500, 20, 0.85);
