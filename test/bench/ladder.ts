// Each level of the computer against the one below, with colours alternating and our own referee.
import { Engines } from '../../main/uci/engines';
import { MOST_MS } from '../../main/uci/levels';
import { LEVELS, type Level } from '../../shared/engine/answers';
import { newGame, withMove, type Game } from '../../shared/rules/game';
import { roleOf } from '../../shared/rules/pieces';
import { legalMoves, START, type Move } from '../../shared/rules/position';
import { rule, WXF_RULES } from '../../shared/rules/referee';
import { onCleanup } from '../support/command';
import { RUNNER } from '../support/engines';
import { seededRandom } from '../support/random';
import { valueOf } from '../support/xiangqi';

type Player = (game: Game) => Move | Promise<Move>;

const WORTH = { general: 0, chariot: 9, cannon: 5, horse: 4, advisor: 2, elephant: 2, pawn: 1 };
const random = seededRandom(3);

/** Takes the most that it can, and otherwise moves at random. */
const grabber: Player = ({ position }) => {
  const gain = ({ to }: Move) => (position.board[to] < 0 ? 0 : WORTH[roleOf(position.board[to])]);
  const moves = legalMoves(position);
  return random.pick(moves.filter((move) => gain(move) === Math.max(...moves.map(gain))));
};

async function match(one: Player, other: Player, games: number) {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let number = 0; number < games; number++) {
    const side = number % 2 === 0 ? 'red' : 'black';
    let game = newGame(START);
    while (!rule(game, WXF_RULES)) game = withMove(game, await (game.position.turn === side ? one : other)(game))!;
    const { winner } = rule(game, WXF_RULES)!;
    tally[!winner ? 'drawn' : winner === side ? 'won' : 'lost']++;
  }
  return {
    ours: `${tally.won} won, ${tally.drawn} drawn, ${tally.lost} lost`,
    baseline: `${games} games`,
    ratio: (tally.won + tally.drawn / 2) / games,
  };
}

export async function benchLadder() {
  // One engine each, so that neither learns from the other's search.
  const engines = [new Engines(RUNNER), new Engines(RUNNER)];
  onCleanup(() => engines.forEach((each) => each.close()));
  const player =
    (level: Level): Player =>
    async (game) =>
      valueOf(await engines[level % 2].choose(game, WXF_RULES, level, () => MOST_MS, new AbortController().signal))
        .best;

  const first = await match(player(1), grabber, 20);
  const rows = [
    { what: 'Level 1 against a player who only grabs material', ...first, target: 'under 0.5', met: first.ratio < 0.5 },
  ];
  for (const level of LEVELS.slice(1)) {
    const result = await match(player(level), player(LEVELS[level - 2]), level === 8 ? 4 : level === 7 ? 8 : 20);
    rows.push({
      what: `Level ${level} against level ${level - 1}`,
      ...result,
      target: 'at least 0.65',
      met: result.ratio >= 0.65,
    });
  }
  return rows;
}
