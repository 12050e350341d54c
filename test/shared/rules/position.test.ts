import { describe, expect, test } from 'vitest';
import { makeIccs } from '../../../shared/notation/iccs';
import { makeFen, START_FEN } from '../../../shared/rules/fen';
import { withoutLast } from '../../../shared/rules/game';
import { whyIllegal } from '../../../shared/rules/illegal';
import { perft } from '../../../shared/rules/perft';
import { pointName, POINTS } from '../../../shared/rules/points';
import { hasLegalMove, isInCheck, isLegal, legalMoves, play, START } from '../../../shared/rules/position';
import { fromFfish, loadFfish, toFfish } from '../../support/ffish';
import { seededRandom } from '../../support/random';
import { BLACK_MATES, gameOf, moveOf, positionOf, RED_MATES } from '../../support/xiangqi';

describe('an illegal move has a reason and points at its cause', () => {
  test.each([
    ['horse-leg', START_FEN, 'b0d1', ['c0']],
    ['elephant-eye', '3k5/9/9/9/9/9/9/9/3p5/2B1K4 w', 'c0e2', ['d1']],
    ['no-screen', START_FEN, 'b2b7', []],
    ['many-screens', '3k5/9/r8/p8/9/9/P8/C8/9/4K4 w', 'a2a7', ['a3', 'a6']],
    ['path-blocked', START_FEN, 'a0a5', ['a3']],
    ['path-blocked', START_FEN, 'b2b8', ['b7']],
    ['generals-facing', '5k3/9/9/9/9/9/9/9/9/4K4 w', 'e0f0', ['e0', 'f9']],
    ['generals-facing', '4k4/9/9/9/9/4N4/9/9/9/4K4 w', 'e4d6', ['e0', 'e9']],
    ['still-in-check', '3k5/9/4r4/9/9/9/P8/9/9/4K4 w', 'a3a4', ['e7']],
    ['into-check', '3k5/9/4r4/9/9/9/9/4B4/9/4K4 w', 'e2c4', ['e7']],
    ['into-check', '3k5/9/4c4/9/9/9/9/9/9/2B1K4 w', 'c0e2', ['e7']],
    ['into-check', '3k5/9/9/9/9/9/9/5n3/5R3/4K4 w', 'f1a1', ['f2']],
    ['leaves-palace', '5k3/9/9/9/9/9/9/9/9/3K5 w', 'd0c0', []],
    ['leaves-palace', START_FEN, 'd0c1', []],
    ['crosses-river', '3k5/9/9/9/9/2B6/9/9/9/4K4 w', 'c4e6', []],
    ['wrong-shape', START_FEN, 'a3b3', []],
    ['wrong-shape', '3k5/9/9/9/P8/9/9/9/9/4K4 w', 'a5a4', []],
    ['wrong-shape', START_FEN, 'a0b1', []],
    ['own-piece', START_FEN, 'a0b0', ['b0']],
    ['not-your-piece', START_FEN, 'a6a5', []],
  ])('%s: %s, %s', (reason, fen, iccs, culprits) => {
    const why = whyIllegal(positionOf(fen), moveOf(iccs))!;
    expect([why.reason, why.culprits.map(pointName)]).toEqual([reason, culprits]);
  });

  test.each([
    ['a cannon captures over one screen', START_FEN, 'b2b9'],
    ['a piece between the generals lets them share a file', '5k3/9/9/5n3/9/9/9/9/9/4K4 w', 'e0f0'],
    ['a pawn across the river steps sideways', '3k5/9/9/9/P8/9/9/9/9/4K4 w', 'a5b5'],
  ])('but %s', (_rule, fen, iccs) => expect(whyIllegal(positionOf(fen), moveOf(iccs))).toBeUndefined());
});

test.each([
  ['Black is mated', gameOf(RED_MATES).position, true],
  ['Red is mated', gameOf(BLACK_MATES).position, true],
  ['Black is stalemated', positionOf('3k5/4P4/9/9/9/9/9/9/9/5K3 b'), false],
])('%s', (_name, position, check) => {
  expect([hasLegalMove(position), isInCheck(position)]).toEqual([false, check]);
});

test('only a capture resets the count of quiet plies, and taking it back restores the count', () => {
  const game = gameOf(['a3a4', 'a6a5', 'a4a5']);
  expect(game.position.quietPlies).toBe(0);
  expect(withoutLast(game, 1).position.quietPlies).toBe(2);
  expect(makeFen(withoutLast(game, 3).position)).toBe(START_FEN);
});

test('perft from the start', () => {
  expect([0, 1, 2, 3].map((depth) => perft(START, depth))).toEqual([1, 44, 1920, 79666]);
});

test('seeded random games agree with ffish at every ply', async () => {
  const ffish = await loadFfish();
  let mates = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const random = seededRandom(seed);
    const oracle = new ffish.Board('xiangqi');
    let position = START;
    for (let ply = 0; ply < 250; ply++) {
      const moves = legalMoves(position);
      const theirs: string[] = oracle.legalMoves().split(' ').filter(Boolean).map(fromFfish);
      const fen = makeFen(position);
      expect([moves.map(makeIccs).sort(), isInCheck(position)], fen).toEqual([theirs.sort(), oracle.isCheck()]);
      expect(makeFen(positionOf(fen))).toBe(oracle.fen());
      if (moves.length === 0) {
        mates++;
        break;
      }
      const move = random.pick(moves);
      const allowed = POINTS.map((to) => ({ from: move.from, to })).filter((each) => isLegal(position, each));
      expect(new Set(allowed)).toEqual(new Set(moves.filter(({ from }) => from === move.from)));
      oracle.push(toFfish(makeIccs(move)));
      position = play(position, move);
    }
    oracle.delete();
  }
  expect(mates).toBeGreaterThan(3);
});
