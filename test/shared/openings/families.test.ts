import { expect, test } from 'vitest';
import { familyOf } from '../../../shared/openings/families';
import { parseFen } from '../../../shared/rules/fen';
import { newGame, withMove } from '../../../shared/rules/game';
import { START } from '../../../shared/rules/position';
import { moveOf, valueOf } from '../../support/xiangqi';

const after = (moves: string, start = START) =>
  moves.split(' ').reduce((game, iccs) => withMove(game, moveOf(iccs))!, newGame(start));

test.each([
  ['h2e2', 'central-cannon'],
  ['h2e2 h9g7 h0g2 i9h9 i0h0 b9c7', 'screen-horses'],
  ['h2e2 b9c7 h0g2 h7f7 i0h0 h9g7', 'sandwiched-horses'],
  ['h2e2 h7e7', 'same-cannons'],
  ['b2e2 b7e7', 'same-cannons'],
  ['b2e2 h7e7', 'opposite-cannons'],
  ['c3c4 b7c7', 'pawn'],
  ['c0e2', 'elephant'],
  ['a0a1', undefined],
])('%s is %s', (moves, family) => expect(familyOf(after(moves))).toBe(family));

test('a game at odds has no named opening', () => {
  const odds = valueOf(parseFen('rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w - - 0 1'));
  expect(familyOf(after('h2e2', odds))).toBeUndefined();
});
