import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundledPuzzles } from '../../../shared/learn/puzzles/bundled';
import { makeMoves } from '../../../shared/learn/puzzles/puzzle';
import { readPgn } from '../../../shared/records/read-pgn';
import { mainLine } from '../../../shared/records/record';
import { replay } from '../../../shared/records/replay';
import { makeFen } from '../../../shared/rules/fen';
import { runChuhe, temporaryFolder } from '../../support/command';
import { BLACK_MATES, RED_MATES } from '../../support/xiangqi';

const recordsIn = (pgn: string) => Array.from(readPgn(pgn), (draft) => replay(draft));

function fileOf(text: string) {
  const path = join(temporaryFolder(), 'games.pgn');
  writeFileSync(path, text);
  return path;
}

test('with no file it writes the bundled set, which reads back whole', () => {
  const output = join(temporaryFolder(), 'all.pgn');
  expect(runChuhe('puzzles', '-o', output)).toEqual({ status: 0, stdout: '', stderr: '' });
  const read = recordsIn(readFileSync(output, 'utf8'));
  expect(read.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(
    read.map(({ record: { tags, root } }) => [
      tags.FEN,
      tags.Goal,
      tags.Themes,
      tags.Rating,
      makeMoves(mainLine(root)),
    ]),
  ).toEqual(
    bundledPuzzles().map(({ open }) => {
      const { game, goal, themes, rating, line } = open();
      return [makeFen({ ...game.position, quietPlies: 0 }), goal, themes.join(' '), String(rating), makeMoves(line)];
    }),
  );
});

test('it finds the puzzles of games, with the solver to move, and tells its progress apart from them', () => {
  const games = `[Red "甲"]\n[Black "乙"]\n${RED_MATES.join(' ')} 1-0\n\n[Event "二"]\n${BLACK_MATES.slice(0, -1).join(' ')} *\n`;
  const { status, stdout, stderr } = runChuhe('puzzles', fileOf(games), '--notation', 'iccs');
  expect(status).toBe(0);
  expect(stderr).toMatch(/Game 1 \(甲 – 乙\): 1 found\n.*Game 2 \(二\): 1 found\n.*Games: 2. Puzzles: 2.\n$/);
  expect(
    recordsIn(stdout).map(({ record: { tags, start, root } }) => [
      start.turn,
      tags.Goal,
      tags.Themes,
      makeMoves(mainLine(root)),
    ]),
  ).toEqual([
    ['red', 'mate', 'mate-in-1 double-cannon', 'b4e4'],
    ['black', 'mate', 'mate-in-1 double-cannon', 'b5e5'],
  ]);
});

test('a file that is no record is named, and the others are still looked at', () => {
  const [bad, good] = [fileOf('a shopping list'), fileOf(RED_MATES.join(' '))];
  const { status, stdout, stderr } = runChuhe('puzzles', bad, good);
  expect([status, recordsIn(stdout).length]).toEqual([1, 1]);
  expect(stderr).toContain(`${bad}: This is not a xiangqi record.`);
});

test('games without a puzzle leave no empty file', () => {
  const output = join(temporaryFolder(), 'none.pgn');
  expect(runChuhe('puzzles', fileOf('h2e2 h9g7'), '-o', output).stderr).toContain(
    'No puzzle was found, so nothing was written.',
  );
  expect(existsSync(output)).toBe(false);
});
