import { describe, expect, test } from 'vitest';
import { readRecords } from '../../../shared/records/read';
import { countMoves } from '../../../shared/records/record';
import { replay } from '../../../shared/records/replay';
import { makePgn } from '../../../shared/records/write-pgn';
import { bytesOf, readAll, readOne } from '../../support/records';

describe('size', () => {
  const SHUFFLE = ['a0a1', 'a9a8', 'a1a0', 'a8a9'];
  const shuffle = (plies: number) => Array.from({ length: plies }, (_, ply) => SHUFFLE[ply % 4]);

  test('a tree of 250,000 moves and variations nested 5,000 deep are read and written', () => {
    const wide = `1. h2e2 ${`(${shuffle(100).join(' ')})`.repeat(2500)}`;
    const deep = `a0a1 ${shuffle(5001)
      .slice(1)
      .map((move, ply) => `${ply % 2 ? 'i0i1' : 'i9i8'} (${move}`)
      .join(' ')}${')'.repeat(5000)}`;
    for (const [text, moves] of [
      [wide, 250_001],
      [deep, 10_001],
    ] as const) {
      const again = readOne(makePgn(readOne(text).record, 'iccs'));
      expect([countMoves(again.record.root), again.warnings]).toEqual([moves, []]);
    }
  });

  test('a line ends at 10,000 plies, with a warning', () => {
    const { record, warnings } = readOne(`1. ${shuffle(10_004).join(' ')}`);
    expect([countMoves(record.root), warnings]).toMatchObject([10_000, [{ code: 'too-long' }]]);
  });

  test('a file that is read in stretches has every game once, and the right line numbers', () => {
    const game = (number: number) =>
      `[Red "${number}"]\r\n{${'长'.repeat(300)}\r\n[Event "x"]}\r\n1. h2e2 a9a1\r\n\r\n`;
    const games = readAll(Array.from({ length: 4000 }, (_, number) => game(number)).join(''));
    expect(games.map(({ record, warnings }) => [record.tags.Red, warnings.map(({ line }) => line)])).toEqual(
      Array.from({ length: 4000 }, (_, number) => [String(number), [5 * number + 4]]),
    );
  });

  test('prose in 100,000 brackets is got through', () => {
    expect(countMoves(readOne(`1. h2e2 ${'(ab '.repeat(100_000)}${')'.repeat(100_000)}`).record.root)).toBe(1);
  });

  // Each would take minutes, and so time out, if reading were quadratic.
  test.each([
    '{',
    '｛',
    '(',
    '[a "',
    '[',
    '\n[a "b"]\n{',
    'x ',
    '1.',
    '/*',
    '[DhtmlXQ_a]',
    '炮',
    'START{',
    ' ',
    'h2e2 x\n',
    'h2e2\n好，\n',
    '1. h2e2 好 ',
    '\n红方:',
    '\n黑方 ',
    '\n变1接主变第1着 h2e2',
    '<p>',
  ])('500,000 characters of %j is got through', (unit) => {
    for (const opening of ['', '[Red "a"]\n']) {
      const file = readRecords(bytesOf(opening + unit.repeat(500_000 / unit.length)));
      expect(file.ok ? Array.from(file.value.drafts, replay).length : 1).toBeGreaterThan(0);
    }
  });
});
