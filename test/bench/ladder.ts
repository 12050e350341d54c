// Each level of the computer against the one below, with colours alternating and our own referee.
import { Engines } from '../../main/engine/engines';
import { playMatch, shareOf, type Player } from '../../main/tools/match';
import { LEVELS, type Level } from '../../shared/engine/answers';
import { MOST_MS } from '../../shared/guest/thinking-time';
import { newGame } from '../../shared/rules/game';
import { roleOf } from '../../shared/rules/pieces';
import { legalMoves, START, type Move } from '../../shared/rules/position';
import { WXF_RULES } from '../../shared/rules/referee';
import { onCleanup } from '../support/command';
import { ENGINE_FOLDER } from '../support/engines';
import { seededRandom } from '../support/random';
import { valueOf } from '../support/xiangqi';

const WORTH = { general: 0, chariot: 9, cannon: 5, horse: 4, advisor: 2, elephant: 2, pawn: 1 };
const random = seededRandom(3);

/** Takes the most that it can, and otherwise moves at random. */
export const grabber: Player = {
  choose({ position }) {
    const gain = ({ to }: Move) => (position.board[to] < 0 ? 0 : WORTH[roleOf(position.board[to])]);
    const moves = legalMoves(position);
    return { move: random.pick(moves.filter((move) => gain(move) === Math.max(...moves.map(gain)))) };
  },
};

async function match(one: Player, other: Player, games: number) {
  const tally = await playMatch(one, other, Array(games / 2).fill(newGame(START)));
  return {
    ours: `${tally.won} won, ${tally.drawn} drawn, ${tally.lost} lost`,
    baseline: `${games} games`,
    ratio: shareOf(tally),
  };
}

export async function benchLadder() {
  // One engine each, so that neither learns from the other's search.
  const engines = [new Engines(ENGINE_FOLDER), new Engines(ENGINE_FOLDER)];
  onCleanup(() => engines.forEach((each) => each.close()));
  const player = (level: Level): Player => ({
    async choose(game) {
      const turn = { game, rules: WXF_RULES, level, ms: () => MOST_MS };
      return { move: valueOf(await engines[level % 2].opponent.choose(turn, new AbortController().signal)).best };
    },
  });

  const first = await match(player(1), grabber, 100);
  const rows = [
    { what: 'Level 1 against a player who only grabs material', ...first, target: 'under 0.5', met: first.ratio < 0.5 },
  ];
  for (const level of LEVELS.slice(1)) {
    const result = await match(player(level), player(LEVELS[level - 2]), level === 8 ? 4 : level === 7 ? 40 : 100);
    rows.push({
      what: `Level ${level} against level ${level - 1}`,
      ...result,
      target: 'at least 0.65',
      met: result.ratio >= 0.65,
    });
  }
  return rows;
}
