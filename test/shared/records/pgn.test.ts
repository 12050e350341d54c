import { expect, test } from 'vitest';
import { makePgn } from '../../../shared/records/pgn';
import { gameOf } from '../../support/xiangqi';

test('a game from a set-up position, with Black to move and awkward names', () => {
  const fen = '3k5/9/9/9/r8/9/9/9/9/4K3R b - - 0 7';
  const pgn = makePgn({
    game: gameOf(['a5a0', 'e0e1', 'a0i0'], fen),
    names: { red: 'a "b" \\c', black: '' },
    outcome: { winner: 'black', reason: 'resignation' },
    date: '2026-01-02',
  });
  expect(pgn.split('\n')).toEqual([
    '[Game "Chinese Chess"]',
    '[Date "2026.01.02"]',
    '[Red "a \\"b\\" \\\\c"]',
    '[Black "?"]',
    '[Result "0-1"]',
    '[Termination "resignation"]',
    `[FEN "${fen}"]`,
    '[Format "Chinese"]',
    '',
    '7. ... 车１进５',
    '8. 帅五进一 车１平９',
    '0-1',
    '',
  ]);
});
