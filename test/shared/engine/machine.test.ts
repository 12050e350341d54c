import { describe, expect, test } from 'vitest';
import { deepen, searchThrough, type Task } from '../../../shared/engine/deepening';
import { mateIn, VALUES } from '../../../shared/engine/encoding';
import { makeIccs } from '../../../shared/notation/iccs';
import { makeFen } from '../../../shared/rules/fen';
import { newGame, withMove, type Game } from '../../../shared/rules/game';
import { perft } from '../../../shared/rules/perft';
import { isSameMove, legalMoves, START } from '../../../shared/rules/position';
import { losingRepeats, rule, WXF_RULES } from '../../../shared/rules/referee';
import { enginesWinner, newMachine } from '../../support/machine';
import { seededRandom } from '../../support/random';
import { referenceCases } from '../../support/reference';
import { gameOf, moveOf, positionOf } from '../../support/xiangqi';

const CASUAL = { ...WXF_RULES, repetition: 'casual' } as const;
const MIDDLE = gameOf('h2e2 h9g7 h0g2 i9h9 i0h0 g6g5 h0h6 b9c7 b0c2 c6c5 a0a1 b7b6 h6h4 c9e7 g3g4 g5g4'.split(' '));
const machine = newMachine();

function search(game: Game, task: Partial<Task> = {}, on = machine) {
  on.forget();
  return searchThrough(on, { game, rules: WXF_RULES, nodes: 20_000, ...task }, () => 0);
}
const bestIn = (game: Game, task?: Partial<Task>) => makeIccs(search(game, task).lines[0].moves[0]);

/** Each position of a seeded game whose players often take their last move back, so that it runs into repetitions. */
function* wander(seed: number, rules = WXF_RULES) {
  const random = seededRandom(seed);
  for (let game = newGame(START); ;) {
    yield game;
    if (rule(game, rules)) return;
    const [moves, last] = [legalMoves(game.position), game.plies.at(-2)];
    const isRestless = game.plies.length > 20 + (seed % 7) * 15 && random.below(10) < 8;
    const back = isRestless && last && moves.find((move) => isSameMove(move, { from: last.to, to: last.from }));
    game = withMove(game, back || random.pick(moves))!;
  }
}

describe('the move generator', () => {
  test('counts the start as it is known to be', () => {
    machine.setGame(newGame(START), WXF_RULES);
    expect([1, 2, 3, 4].map((depth) => machine.perft(depth))).toEqual([44, 1920, 79_666, 3_290_240]);
  });

  for (const { fen, counts } of referenceCases('perft')) {
    test(`gives the published counts for ${fen}`, () => {
      machine.setGame(newGame(positionOf(fen)), WXF_RULES);
      const quick = counts.filter((count: number) => count < 2e8);
      expect(quick.map((_: number, depth: number) => machine.perft(depth + 1))).toEqual(quick);
    });
  }

  test("counts as the referee's does through seeded games", () => {
    for (let seed = 1; seed <= 25; seed++) {
      for (const game of wander(seed)) {
        machine.setGame(game, WXF_RULES);
        expect(machine.perft(2), makeFen(game.position)).toBe(perft(game.position, 2));
      }
    }
  });
});

test.each([
  ['the WXF', WXF_RULES, ['perpetual-chase', 'perpetual-check', 'repetition']],
  ['casual play', CASUAL, ['perpetual-check', 'repetition']],
  ['a short move count', { ...WXF_RULES, quietLimit: 14, checkCap: 0 }, ['move-count']],
])('it ends seeded games where the referee does, under the rules of %s', (_name, rules, expected) => {
  const reasons = new Set<string>();
  for (let seed = 1; seed <= 1200; seed++) {
    for (const game of [...wander(seed, rules)].slice(-4)) {
      const ruling = rule(game, rules);
      expect(enginesWinner(game, rules), `seed ${seed}`).toBe(ruling?.winner);
      if (ruling) reasons.add(ruling.reason);
    }
  }
  expect([...reasons]).toEqual(expect.arrayContaining(expected));
});

describe('the search', () => {
  test.each([
    ['by two cannons', gameOf('h2e2 i6i5 e2e6 a9a8 b2b4 a6a5'.split(' ')), 1],
    ['by leaving no move', gameOf([], '3k5/9/2P6/9/9/9/9/9/9/4K4 w'), 1],
    ['with two chariots', gameOf([], '4k4/9/9/9/9/9/9/9/R8/1R1K5 w'), 2],
    ['against itself', gameOf([], '4k4/R8/9/9/9/9/9/9/p8/1R1K5 b'), -2],
  ])('finds a mate %s, and its line ends the game', (_how, game, moves) => {
    const [{ value, moves: line }] = search(game).lines;
    expect(mateIn(value)).toBe(moves);
    expect(
      rule(
        line.reduce((sofar, move) => withMove(sofar, move)!, game),
        null,
      ),
    ).toBeDefined();
  });

  test('wins with a lone horse against an advisor, within the move count', () => {
    let game = gameOf([], '3k5/4a4/9/9/9/9/9/9/4K4/N8 w');
    while (!rule(game, WXF_RULES))
      game = withMove(game, search(game, { nodes: game.position.turn === 'red' ? 150_000 : 5000 }).lines[0].moves[0])!;
    expect(rule(game, WXF_RULES)?.winner).toBe('red');
  });

  test('gives several lines, best first, each legal and with a first move of its own', () => {
    const { lines } = search(MIDDLE, { lines: 3 });
    expect(new Set(lines.map(({ moves }) => makeIccs(moves[0]))).size).toBe(3);
    expect(lines.map(({ value }) => value)).toEqual(lines.map(({ value }) => value).toSorted((a, b) => b - a));
    for (const { moves } of lines)
      expect(gameOf(moves.map(makeIccs), makeFen(MIDDLE.position)).plies.length).toBeGreaterThan(3);
  });

  test('gives the same nodes and lines again, in either build, and however often it is paused', () => {
    const plain = newMachine('plain');
    for (const game of [MIDDLE, ...[3, 4, 5].map((seed) => [...wander(seed)].at(-12)!)]) {
      const first = search(game, { lines: 2 });
      expect([search(game, { lines: 2 }), search(game, { lines: 2 }, plain)]).toEqual([first, first]);
      machine.forget();
      let [asked, pauses] = [0, 0];
      const work = deepen(
        machine,
        { game, rules: WXF_RULES, nodes: 20_000, lines: 2 },
        { now: () => 0, pace: () => (++asked % 3 === 0 ? 'pause' : 'go-on') },
      );
      let step = work.next();
      for (; !step.done; step = work.next()) pauses++;
      expect([step.value, pauses > 0 || first.nodes < 3000]).toEqual([first, true]);
    }
  });

  test('has a move however little it is given', () => {
    for (const limit of [{ nodes: 1 }, { ms: 0 }, { depth: 0 }]) expect(search(MIDDLE, limit).lines).toHaveLength(1);
  });

  test('avoids a banned move, unless there is no other', () => {
    expect(bestIn(MIDDLE, { banned: [moveOf(bestIn(MIDDLE))] })).not.toBe(bestIn(MIDDLE));
    const forced = gameOf([], '4k4/9/9/9/9/2B6/9/8N/r8/3K4r w');
    expect(bestIn(forced, { banned: legalMoves(forced.position) })).toBe('i2h0');
  });

  test('never loses by repetition while it has another move, even at the least depth and when careless', () => {
    const tempted = Array.from({ length: 1200 }, (_, seed) => [...wander(seed + 1)].slice(-4, -1))
      .flat()
      .filter((game) => losingRepeats(game, WXF_RULES).length > 0 && legalMoves(game.position).length > 3);
    expect(tempted.length).toBeGreaterThan(5);
    for (const game of tempted) {
      const losing = losingRepeats(game, WXF_RULES).map(({ move }) => move);
      const others = legalMoves(game.position).filter((move) => !losing.some((each) => isSameMove(move, each)));
      expect(search(game, { depth: 1, banned: others }).lines[0].value).toBeLessThan(-VALUES.leastWin);
      expect(losing.map(makeIccs)).not.toContain(bestIn(game, { depth: 1, oversight: { rate: 0.9, seed: 1 } }));
    }
  });

  test.each([
    ['a lone cannon', '3k5/9/9/9/9/9/9/9/C8/4K4 w', false],
    ['a cannon with an advisor', '3k5/4a4/9/9/9/9/9/9/C3A4/4K4 w', true],
    ['a chariot against the full guard', '2bakab2/9/9/9/9/9/9/9/R8/3K5 w', false],
    ['a chariot against three of them', '2baka3/9/9/9/9/9/9/9/R8/3K5 w', true],
    ['a horse against two advisors', '3aka3/9/9/9/9/9/9/9/N8/3K5 w', false],
    ['a pawn against two advisors', '3aka3/9/9/4P4/9/9/9/9/9/5K3 w', false],
  ])('knows whether %s wins', (_name, fen, wins) => {
    const { value } = search(gameOf([], fen)).lines[0];
    expect(wins ? value > 200 : Math.abs(value) < 70).toBe(true);
  });

  test('would rather be mated than check for ever', () => {
    const checks = 'a0a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9'.split(' ');
    const game = gameOf(checks, '4k4/9/9/9/9/9/9/7r1/8r/R2K5 w');
    expect(losingRepeats(game, WXF_RULES).map(({ move }) => makeIccs(move))).toEqual(['a8a9']);
    expect(bestIn(game)).not.toBe('a8a9');
    expect(mateIn(search(game, { nodes: 200_000 }).lines[0].value)).toBeLessThan(0);
  });

  test("goes by the game's own rules: a chase that would lose under the WXF's saves a casual game", () => {
    const game = gameOf('a7b7 b3a3 b7a7 a3b3 a7b7 b3a3 b7a7'.split(' '), '5k3/9/c8/9/9/9/1R7/9/9/3K5 b');
    const repeat = { banned: legalMoves(game.position).filter((move) => makeIccs(move) !== 'a3b3') };
    expect(rule(withMove(game, moveOf('a3b3'))!, CASUAL)?.winner).toBe(null);
    expect(search(game, { ...repeat, rules: CASUAL }).lines[0].value).toBe(0);
  });

  test('sees that the move count is about to take a win away, but only where that is a rule', () => {
    const game = gameOf([], '2bakab2/9/9/9/9/9/9/9/R8/3K4R w - - 99 80');
    expect(search(game).lines[0].value).toBe(0);
    expect(search(game, { rules: null }).lines[0].value).toBeGreaterThan(500);
  });

  test('a careless one misses a long capture more often than a short one, and a careful one neither', () => {
    const misses = (fen: string, capture: string, rate: number) =>
      Array.from({ length: 200 }, (_, seed) =>
        bestIn(gameOf([], fen), { depth: 1, oversight: { rate, seed: 9973 * seed } }),
      ).filter((move) => move !== capture).length;
    const [near, far] = ['2bakab2/9/9/9/9/9/4P1P1P/n8/R3A4/3AK4 w', '2bakab2/R8/9/9/9/9/4P1P1P/n8/4A4/3AK4 w'];
    expect([misses(near, 'a1a2', 0), misses(far, 'a8a2', 0)]).toEqual([0, 0]);
    expect(misses(near, 'a1a2', 0.3)).toBeGreaterThan(30);
    expect(misses(far, 'a8a2', 0.3)).toBeGreaterThan(1.5 * misses(near, 'a1a2', 0.3));
  });
});
