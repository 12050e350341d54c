import { describe, expect, test } from 'vitest';
import { positionOfPieces } from '../../../shared/learn/course/steps';
import { MATE_NAMES, nameOfMate } from '../../../shared/learn/mates/names';
import { parseMoves } from '../../../shared/learn/puzzles/puzzle';
import { newGame, withMove } from '../../../shared/rules/game';
import { mirrorMove, mirrorPosition } from '../../../shared/rules/mirror';
import { seenBy } from '../../../shared/rules/points';
import type { Move, Position } from '../../../shared/rules/position';
import { gameOf, RED_MATES } from '../../support/xiangqi';

const swapPosition = (position: Position): Position => ({
  ...position,
  turn: 'black',
  board: position.board.map((piece) => (piece < 0 ? piece : piece ^ 16)).reverse(),
});
const swapMove = ({ from, to }: Move) => ({ from: seenBy('black', from), to: seenBy('black', to) });

/** The name as it stands, mirrored, with the colours swapped, and with both. */
function namesOf(example: string) {
  const [pieces, moves] = example.split(': ');
  const plain = [positionOfPieces(pieces), parseMoves(moves)] as const;
  const both = [plain, [mirrorPosition(plain[0]), plain[1].map(mirrorMove)] as const];
  return [...both, ...both.map(([start, line]) => [swapPosition(start), line.map(swapMove)] as const)].map(
    ([start, line]) => nameOfMate(line.reduce((game, move) => withMove(game, move)!, newGame(start))),
  );
}

/** For each name: mates that bear it, and mates that just miss it. */
const CASES = {
  'facing-generals': [
    ['Ke0 Ra5 kd9 pi6: a5d5', 'Kd0 Pc9 Ra8 ke9 af9 pi6: c9d9'],
    { 'the step is barred by a pawn as well': 'Ke0 Ra5 Pf9 kd9 pi6: a5d5' },
  ],
  'horse-cannon': [
    ['Kd0 Ne7 Ca5 ke9 pi6: a5e5', 'Kd0 Ca5 Nc8 ke8 ad9 af9: a5a8'],
    { 'the horse is three points away': 'Kd0 Ne6 Ca5 Pg9 ke9 pi6: a5e5' },
  ],
  'double-cannon': [['Kd0 Ce4 Cb2 ke9 ad9 af9: b2e2'], { 'the screen is an advisor': 'Ke0 Cb1 Ad2 Ch2 kd9 pi6: b1d1' }],
  'smothered-palace': [
    ['Ke0 Cg4 ke9 ae8 af9 pa6: g4g9', 'Kf0 Rc9 Ca6 kd8 ad7 ae8: a6d6'],
    { 'a cannon, and not an advisor, shuts it in': 'Kd0 Cg4 ke9 ad9 af9 ce8: g4g9' },
  ],
  smothered: [
    ['Kd0 Cg4 ke9 ad9 af9 ce8: g4g9'],
    { 'one step is open, and only attacked': 'Kd0 Cg4 ke9 af9 ce8 pa6: g4g9' },
  ],
  'trough-horse': [
    ['Kd0 Nb6 Rh8 ke9 ad9 af9: b6c8', 'Kd0 Nc8 Rh5 kf9 pa6: h5f5'],
    { 'the horse on c8 holds nothing': 'Kd0 Nc8 Ri8 Rh4 kf9 pa6: h4h9' },
  ],
  'corner-horse': [['Kd0 Nh6 Rb8 ke9 ad9 af9: h6f7'], { 'it checks from elsewhere': 'Ke0 Na6 Pd7 kd9 pi6: a6b8' }],
  'octagon-horse': [
    ['Kd0 Nd7 Ra4 kf9 pi6: a4f4'],
    { 'the horse is on the near corner': 'Ke0 Nf7 Ra8 Rh4 kf9 pa6: h4h9' },
  ],
  'angler-horse': [
    ['Kd0 Nc7 Rb4 ke9 af9 pi6: b4b9', 'Kf0 Nc7 Rd4 ke9 af9 ad9: d4d9'],
    { 'its leg is blocked': 'Kf0 Nc7 Rb4 Rh8 ke9 af9 ad7: b4b9' },
  ],
  'flank-tiger': [
    ['Kd0 Ng6 Rh4 kf9 ae8 ad9: h4h9'],
    { 'the horse is on the far flank': 'Ke0 Nc6 Rh4 Ra8 kf9 pa6: h4h9' },
  ],
  'double-chariot': [
    ['Kd0 Ra8 Rh4 ke9 pi6: h4h9', 'Kd0 Re4 Rh5 kf9 pa6: h5f5'],
    { 'the second chariot only stands by': 'Ke0 Ra5 Ri2 kd9 pi6: a5d5' },
  ],
  'iron-bolt': [
    ['Kf0 Ce4 Rf5 ke9 ae8 ad9 be7 bc9: f5f9', 'Kf0 Ce4 Pf8 ke9 ae8 ad9 be7: f8f9'],
    { 'the cannon pins a horse, and no elephant': 'Kf0 Ce4 Rf5 ke9 ae8 ad9 ne7: f5f9' },
  ],
  'heaven-earth': [
    ['Ke0 Ce4 Ca9 Rd5 ke9 ae8 ad9 be7 bc9: d5d9'],
    { 'the second cannon is a rank short': 'Kd0 Ce4 Ca8 Rd5 ke9 ae8 ad9 be7 bc9: d5d9' },
  ],
  'heart-thrust': [
    ['Ke0 Ci9 Pd8 Rh8 ke9 ae8 bc9 af9 bg9: h8e8', 'Ke1 Ce2 Rc7 Rb8 ke9 be7 ae8 ad9 nf9: b8e8 d9e8 c7c9'],
    { 'what it takes there is a horse': 'Ke0 Ci9 Pd8 Rh8 ke9 ne8 bc9 af9 bg9: h8e8' },
  ],
  'two-ghosts': [['Kf0 Pd8 Pf8 ke9 ad9 ba7: f8f9'], { 'one pawn is outside the palace': 'Ke0 Pc8 Pd7 kd9 pi6: d7d8' }],
  'moon-scoop': [
    ['Ke0 Re9 Ci9 kf8 rf2: i9f9 f2a2 e9e4 f8f9 e4f4'],
    { 'there was no chariot on the file to drive off': 'Ke0 Re9 Ci9 kf8 rb2: i9f9 b2a2 e9e4 f8f9 e4f4' },
  ],
  stalemate: [['Ke0 Pd6 kd9: d6d7'], { 'it is check as well': 'Ke0 Pd7 Pc8 kd9: d7d8' }],
} as const;

describe.each(MATE_NAMES)('%s', (name) => {
  const [examples, misses] = CASES[name];
  test.each(examples)('is recognised in %s, mirrored and with the colours swapped', (example) =>
    expect(namesOf(example)).toEqual([name, name, name, name]),
  );
  test.each(Object.entries(misses))('is not given to a mate where %s', (_why, example) => {
    const names = namesOf(example);
    expect(names).not.toContain(undefined);
    expect(names).not.toContain(name);
  });
});

test('a mate that fits no name is only a mate, and a game that goes on is none', () => {
  expect(namesOf('Ke0 Ra5 Pf9 kd9 pi6: a5d5')).toEqual(['mate', 'mate', 'mate', 'mate']);
  expect(nameOfMate(gameOf(RED_MATES.slice(0, -1)))).toBeUndefined();
  expect(nameOfMate(gameOf(RED_MATES))).toBe('double-cannon');
});
