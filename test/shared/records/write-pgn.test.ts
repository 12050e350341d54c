import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportPgn } from '../../../main/library/export';
import { recordOfTable } from '../../../shared/journal/played';
import { makePgn } from '../../../shared/records/write-pgn';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { anyRecord, readOne } from '../../support/records';
import { gameOf } from '../../support/xiangqi';

test('a game from a set-up position, with Black to move and awkward names', () => {
  const fen = '3k5/9/9/9/r8/9/9/9/9/4K3R b - - 0 7';
  const seat = { absentMs: null, chair: 1, score: 0 } as const;
  const table = {
    game: gameOf(['a5a0', 'e0e1', 'a0i0'], fen),
    seats: { red: { ...seat, name: 'a "b" \\c' }, black: { ...seat, name: '' } },
    standInPlies: [],
    terms: DEFAULT_TERMS,
    outcome: { winner: 'black', reason: 'resignation' },
    you: ['red'],
  } as const;
  const pgn = makePgn(recordOfTable(table, '2026-01-02'));
  expect(pgn.split('\n')).toEqual([
    '[Game "Chinese Chess"]',
    '[Date "2026.01.02"]',
    '[Red "a \\"b\\" \\\\c"]',
    '[Black "?"]',
    '[Result "0-1"]',
    '[Termination "resignation"]',
    '[Rules "wxf quiet-plies=100 checks=10"]',
    '[TimeControl "-"]',
    `[FEN "${fen}"]`,
    '[Format "Chinese"]',
    '',
    '7. ... 车１进５',
    '8. 帅五进一 车１平９',
    '0-1',
    '',
  ]);
});

test.each([
  ['simplified', 'utf-8'],
  ['traditional', 'gbk'],
  ['wxf', 'utf-8'],
  ['iccs', 'utf-8'],
  ['iccs', 'gbk'],
] as const)('any tree with any words, written in %s and %s, is read back', (notation, encoding) => {
  fc.assert(
    fc.property(anyRecord, (written) => {
      // A few rare characters cannot tell GBK from Big5; that is what the override is for.
      const { record, warnings } = readOne(
        exportPgn([written], { notation, encoding }),
        encoding === 'gbk' ? 'gb18030' : undefined,
      );
      expect(warnings).toEqual([]);
      expect(record).toMatchObject({ tags: written.tags, result: written.result, start: written.start });
      expect(record.root).toEqual(written.root);
    }),
    { seed: 5, numRuns: 150 },
  );
});
