import { describe, expect, test } from 'vitest';
import { START_FEN } from '../../../shared/rules/fen';
import { positionsOf, withMove, withoutLast, type Game } from '../../../shared/rules/game';
import { roleOf, sideOf } from '../../../shared/rules/pieces';
import { isInCheck, legalMoves } from '../../../shared/rules/position';
import { loomingOffence, losingRepeats, rule, WXF_RULES } from '../../../shared/rules/referee';
import { earlierOccurrences } from '../../../shared/rules/repetition';
import { chases } from '../../../shared/rules/threats';
import { opposite } from '../../../shared/rules/sides';
import { enginesWinner } from '../../support/machine';
import { seededRandom } from '../../support/random';
import { referenceCases } from '../../support/reference';
import { gameOf } from '../../support/xiangqi';

const CASUAL = { ...WXF_RULES, repetition: 'casual' } as const;
const twice = (lap: string) => `${lap} ${lap}`.split(' ');

interface Case {
  fen: string;
  moves: string[];
  winner: string | null;
  reason: string;
}

const swapCase = (text: string) =>
  text.replace(/[a-z]/gi, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));

function withColoursSwapped({ fen, moves, winner, reason }: Case): Case {
  const [placement, turn] = fen.split(' ');
  return {
    fen: `${swapCase(placement).split('/').reverse().join('/')} ${turn === 'b' ? 'w' : 'b'}`,
    moves: moves.map((move) => move.replace(/\d/g, (rank) => String(9 - Number(rank)))),
    winner: winner && (winner === 'red' ? 'black' : 'red'),
    reason,
  };
}

function mirrored({ fen, moves, ...verdict }: Case): Case {
  const [placement, turn] = fen.split(' ');
  const rows = placement.split('/').map((row) => row.split('').reverse().join(''));
  const flip = (file: string) => 'ihgfedcba'['abcdefghi'.indexOf(file)];
  return { ...verdict, fen: `${rows.join('/')} ${turn}`, moves: moves.map((move) => move.replace(/[a-i]/g, flip)) };
}

function expectRuling(original: Case) {
  for (const each of [original, mirrored(original)].flatMap((one) => [one, withColoursSwapped(one)])) {
    const game = gameOf(each.moves, each.fen);
    expect(rule(game, WXF_RULES), each.fen).toEqual({ winner: each.winner, reason: each.reason });
    expect(enginesWinner(game, WXF_RULES), each.fen).toBe(each.winner);
    if (!each.winner) continue;
    // The loser was warned before their last move, whether or not it was the last of all.
    const lastChance = withoutLast(game, game.position.turn === each.winner ? 1 : 2);
    expect(loomingOffence(lastChance, WXF_RULES)).toMatchObject({ side: lastChance.position.turn, kind: each.reason });
  }
}

const CHECKING = ['5k3/R8/9/9/9/9/9/9/9/3K5 w', twice('a8a9 f9f8 a9a8 f8f9')] as const;
/** The cannon opens each of the elephant's eyes in turn. */
const BY_ELEPHANT = twice('d3f3 c4g4 f3d3 g4c4');
const CHASING = ['5k3/9/1c7/9/9/9/R8/9/9/3K5 w', twice('a3b3 b7a7 b3a3 a7b7')] as const;

test.each([
  ['perpetual check loses', ...CHECKING, 'black', 'perpetual-check'],
  ['chasing a loose cannon loses', ...CHASING, 'black', 'perpetual-chase'],
  ['shuffling is a draw', START_FEN, twice('a0a1 a9a8 a1a0 a8a9'), null, 'repetition'],
  ['following a guarded cannon is a draw', '5k3/9/1c6r/9/9/9/R8/9/9/3K5 w', CHASING[1], null, 'repetition'],
  ['offering an exchange is a draw', '5k3/9/1r7/9/9/9/R8/9/9/3K5 w', CHASING[1], null, 'repetition'],
  ['a pawn may harass for ever', '5k3/9/1c7/P8/9/9/9/9/9/3K5 w', twice('a6b6 b7a7 b6a6 a7b7'), null, 'repetition'],
  [
    'a cannon may not chase even a guarded chariot',
    '5k3/9/1r6r/9/PP7/9/C8/9/9/3K5 w',
    CHASING[1],
    'black',
    'perpetual-chase',
  ],
  [
    'an elephant may not chase a guarded chariot',
    '5k3/9/9/9/2p3p2/2r6/3C5/4B4/9/4K4 w',
    BY_ELEPHANT,
    'black',
    'perpetual-chase',
  ],
  ['nor a guarded cannon', '5k3/9/9/9/2p3p2/2c6/3C5/4B4/9/4K4 w', BY_ELEPHANT, 'black', 'perpetual-chase'],
  ['a pinned guard is no guard', '5k3/9/1c3r3/9/9/9/R8/9/5R3/3K5 w', CHASING[1], 'black', 'perpetual-chase'],
  [
    'checking only every other move is a draw',
    '5k3/R8/9/9/9/9/9/9/9/3K5 w',
    ['a8a9', ...twice('f9f8 a9a7 f8f9 a7a9')],
    null,
    'repetition',
  ],
])('%s', (_rule, fen, moves, winner, reason) => expectRuling({ fen, moves, winner, reason }));

test('nothing is ruled before the third time', () => {
  expect(rule(gameOf(CHECKING[1].slice(0, -1), CHECKING[0]), WXF_RULES)).toBeUndefined();
});

test('the whole span is judged, not only its last lap', () => {
  const moves = 'a8a7 f9e9 a7a8 e9f9 a8a9 f9f8 a9a8 f8f9'.split(' ');
  expect(rule(gameOf(moves, CHECKING[0]), WXF_RULES)).toEqual({ winner: null, reason: 'repetition' });
});

test('like pieces are interchangeable', () => {
  const moves = 'a1a2 f9f8 b1a1 f8f9 a2b2 f9f8 b2b1 f8f9'.split(' ');
  expect(earlierOccurrences(gameOf(moves, '5k3/9/9/9/9/9/9/9/RR7/3K5 w'))).toEqual([0]);
});

test('under casual rules perpetual check still loses, and a chase is a draw', () => {
  expect(rule(gameOf(CHECKING[1], CHECKING[0]), CASUAL)).toEqual({ winner: 'black', reason: 'perpetual-check' });
  expect(rule(gameOf(CHASING[1], CHASING[0]), CASUAL)).toEqual({ winner: null, reason: 'repetition' });
  expect(loomingOffence(gameOf(CHASING[1].slice(0, 6), CHASING[0]), CASUAL)).toBeUndefined();
});

test('a plain game knows no repetition', () => expect(rule(gameOf(CHECKING[1], CHECKING[0]), null)).toBeUndefined());

test('the warning comes after one lap, and names who is chasing whom', () => {
  expect(loomingOffence(gameOf(CHASING[1].slice(0, 3), CHASING[0]), WXF_RULES)).toBeUndefined();
  const { side, threats } = loomingOffence(gameOf(CHASING[1].slice(0, 4), CHASING[0]), WXF_RULES)!;
  const named = threats.map(({ attacker, victim }) =>
    [attacker, victim].map((piece) => `${sideOf(piece)} ${roleOf(piece)}`),
  );
  expect([side, named]).toEqual(['red', [['red chariot', 'black cannon']]]);
});

test('the moves that lose by repetition are those that trying every move and every reply finds', () => {
  const continuations = (game: Game) => legalMoves(game.position).map((move) => withMove(game, move)!);
  const isLostBy = (side: string, game: Game) => {
    const ruling = rule(game, WXF_RULES);
    return ruling?.reason.startsWith('perpetual') && ruling.winner !== side;
  };
  let gamesAtRisk = 0;
  for (let seed = 1; seed <= 24; seed++) {
    const random = seededRandom(seed);
    const [fen, lap] = seed % 2 ? CHECKING : CHASING;
    let game = gameOf(lap.slice(0, 3 + random.below(3)), fen);
    while (game.plies.length < 20 && !rule(game, WXF_RULES)) {
      const all = continuations(game);
      const { turn } = game.position;
      const losing = all.filter((next) => [next, ...continuations(next)].some((line) => isLostBy(turn, line)));
      expect(losingRepeats(game, WXF_RULES).map(({ move }) => move)).toEqual(losing.map(({ plies }) => plies.at(-1)));
      gamesAtRisk += Number(losing.length > 0);
      const repeating = all.filter((next) => earlierOccurrences(next).length > 0);
      game = random.pick(repeating.length > 0 && random.below(5) > 0 ? repeating : all);
    }
  }
  expect(gamesAtRisk).toBeGreaterThan(5);
});

test.each([
  ['the last attacker is taken', '3k5/9/9/9/9/9/9/4B4/4p4/4K4 w', 'e0e1', 'no-attackers'],
  ['one pawn is left', '3k5/9/9/p8/9/9/9/4B4/4p4/4K4 w', 'e0e1', undefined],
  ['the hundredth quiet ply is a pawn move', '3k5/9/9/9/9/9/P8/9/9/4K4 w - - 99 70', 'a3a4', 'move-count'],
  ['it is the ninety-ninth', '3k5/9/9/9/9/9/P8/9/9/4K4 w - - 98 70', 'a3a4', undefined],
  ['it is a capture', '3k5/9/9/9/9/p8/P8/9/9/4K4 w - - 99 70', 'a3a4', undefined],
  ['it is mate', '3k5/9/9/9/9/9/9/9/R8/4K4 w - - 99 70', 'a1d1', 'checkmate'],
])('when %s', (_when, fen, move, reason) => expect(rule(gameOf([move], fen), WXF_RULES)?.reason).toBe(reason));

describe('the move count', () => {
  /** A seeded game of quiet plies with no repetition, in which each side gives exactly so many checks. */
  function quietGame(plies: number, checks: { red: number; black: number }) {
    for (let seed = 1; ; seed++) {
      const random = seededRandom(seed);
      const owed = { ...checks };
      let game: Game | undefined = gameOf([], '5k3/9/r8/9/9/9/9/8R/9/3K5 w');
      while (game && game.plies.length < plies) {
        const before: Game = game;
        const side = before.position.turn;
        const quiet = legalMoves(before.position)
          .map((move) => withMove(before, move)!)
          .filter((next) => next.position.quietPlies > 0 && earlierOccurrences(next).length === 0);
        // The sides take turns to give a check, or each would keep the other too busy to give any.
        const isDue = owed[side] > 0 && owed[side] >= owed[opposite(side)];
        const wanted = quiet.filter((next) => isInCheck(next.position) === isDue);
        game = random.pick(wanted.length > 0 ? wanted : quiet);
        if (game && isInCheck(game.position)) owed[opposite(game.position.turn)]--;
      }
      if (game && owed.red === 0 && owed.black === 0) return game;
    }
  }

  test("leaves out a side's checks beyond ten, and draws once either side could claim", () => {
    expect(rule(quietGame(100, { red: 11, black: 10 }), WXF_RULES)?.reason).toBe('move-count');
    expect(rule(quietGame(100, { red: 11, black: 11 }), WXF_RULES)).toBeUndefined();
    expect(rule(quietGame(101, { red: 13, black: 11 }), WXF_RULES)?.reason).toBe('move-count');
  });

  test('has a limit and a cap that can be set', () => {
    const game = quietGame(100, { red: 11, black: 11 });
    expect(rule(game, { ...WXF_RULES, checkCap: 11 })?.reason).toBe('move-count');
    expect(rule(game, { ...WXF_RULES, checkCap: 11, quietLimit: 120 })).toBeUndefined();
  });
});

const WINNERS = { 'red-wins': 'red', 'black-wins': 'black', draw: null, '1-0': 'red', '0-1': 'black', '1/2': null };

for (const { id, fen, moves, verdict, why } of referenceCases('repetition')) {
  test(`published ruling ${id}`, () => expectRuling({ fen, moves, winner: WINNERS[verdict], reason: why }));
}

for (const { kind, fault, input, right } of referenceCases('reported-faults')) {
  const reason = /^rules\/(perpetual-.*|repetition)/.exec(kind)?.[1];
  if (reason) test(`reported: ${fault}`, () => expectRuling({ ...input, winner: WINNERS[right.slice(0, 3)], reason }));
}

test.each([
  ['chariot', 'r', 1],
  ['horse', 'n', 1],
  ['cannon', 'c', 1],
  ['pawn', 'p', 0],
])('an advisor that steps up to a guarded %s', (_victim, letter, threats) => {
  const [before, after] = positionsOf(gameOf(['f0e1'], `4k4/9/9/9/9/5r3/9/5${letter}3/9/3K1A3 w`));
  expect(chases(before, after, 'usual')).toHaveLength(threats);
});
