import { mkdirSync, readFileSync, renameSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { openDownload } from '../../../main/library/download';
import { filesUnder } from '../../../main/storage/files-under';
import { App } from '../../support/app';
import { outline } from '../../support/records';
import { moveOf } from '../../support/xiangqi';
import { comment, editGame, filesIn, idsIn, placeByHand, recordsIn } from './helpers';

const GAMES = 'My book\n\n[Red "a"]\n1. h2e2 *\n\n[Red "b"]\n1. c3c4 *\n\n[Red "c"]\n1. g3g4 h9g7 *\n';
const outlines = (app: App) => recordsIn(app.dataDir).map(({ root }) => outline(root));

test('a file is copied whole only once, and restoring the copy overwrites nothing', async () => {
  const app = new App();
  placeByHand(app.dataDir, 'book.pgn', GAMES);
  for (const place of [0, 2]) await editGame(app, (await idsIn(app))[place], comment('mine'));
  expect(filesIn(app.dataDir, 'deleted').map(String)).toEqual([GAMES]);

  await editGame(app, (await idsIn(app))[2], { kind: 'delete', path: [0] });
  const items = await app.library('binItems');
  expect(items).toMatchObject([
    { kind: 'before-edit', name: 'c – ?', count: 1 },
    { kind: 'before-edit', name: 'book', count: 3 },
  ]);
  for (const { token } of items) await app.library('restore', token);
  expect(outlines(app)).toEqual(['h2e2 {mine}', 'c3c4', '', 'g3g4 {mine} h9g7', 'h2e2', 'g3g4 h9g7']);
});

test('a later run lists deletions and boards, restores one and destroys only those that it was shown', async () => {
  const first = new App();
  placeByHand(first.dataDir, 'book.pgn', GAMES);
  await first.library('remove', { query: { player: 'a' } });
  const { key } = await first.library('begin', '[Game "Chinese Chess"]\n*');
  await first.library('look', key, { kind: 'add', path: [], move: moveOf('b0c2') });
  await first.owner.close();

  const app = new App(first.dataDir);
  const [board, deletion] = await app.library('binItems');
  expect([board.kind, deletion.kind, deletion.name]).toEqual(['board', 'games', 'a – ?']);
  await app.library('restore', board.token);
  await app.library('remove', { query: { player: 'b' } });
  expect(await app.library('emptyBin', [deletion.token, '../games'])).toBe(true);
  expect([outlines(app), await app.library('binItems')]).toMatchObject([['b0c2', 'g3g4 h9g7'], [{ name: 'b – ?' }]]);
});

test('a deleted tournament’s files go back to where each belongs', async () => {
  const app = new App();
  const files = {
    '2026-01-01-0123456789abr1b1-1.pgn': '[Red "a"]\nh2e2 1-0\n',
    'events/0123456789ab.jsonl': '{"version":2,"format":{"name":"Cup"}}\n',
    'journal/0123456789abr1b2-1.jsonl': 'journal',
    'results/one.json': 'result',
  };
  for (const [name, content] of Object.entries(files)) {
    const path = join(app.dataDir, 'deleted', '2026-01-02-00ff00ff', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  const [item] = await app.library('binItems');
  expect(item).toMatchObject({ kind: 'tournament', name: 'Cup', count: 1 });
  expect(await app.library('restore', item.token)).toBe(true);
  for (const [name, content] of Object.entries(files))
    expect(readFileSync(join(app.dataDir, name.endsWith('.pgn') ? 'games' : '', name), 'utf8')).toBe(content);
  expect(filesUnder(join(app.dataDir, 'deleted'))).toEqual([]);
});

test('a file that cannot be read is not overwritten by a restore', async () => {
  const first = new App();
  const path = placeByHand(first.dataDir, 'book.pgn', GAMES);
  const { token } = await first.library('remove', { id: (await idsIn(first))[0] });
  await first.owner.close();
  rmSync(join(first.dataDir, 'index'), { recursive: true });
  truncateSync(path, 2 ** 32);
  const app = new App(first.dataDir);
  expect([await app.library('restore', token), statSync(path).size]).toEqual([false, 2 ** 32]);
  expect(await app.library('binItems')).toMatchObject([{ token }]);
});

test('once the bin is emptied, a deleted name is nowhere in the data folder', async () => {
  const app = new App();
  placeByHand(app.dataDir, 'book.pgn', `[Red "Zebulon"]\nh2e2 *\n\n[Red "b"]\nc3c4 *\n`);
  const { token } = await app.library('remove', { id: (await idsIn(app))[0] });
  await app.library('emptyBin', [token]);
  expect(
    filesUnder(app.dataDir).filter((name) => /zebulon/i.test(readFileSync(join(app.dataDir, name), 'latin1'))),
  ).toEqual([]);
});

test('an export fails, and is never cut short, if one of its files has gone', async () => {
  const app = new App();
  const path = placeByHand(app.dataDir, 'book.pgn', GAMES);
  const ticket = await app.library('beginExport', { query: {} }, { notation: 'iccs', encoding: 'utf-8' });
  renameSync(path, `${path}.old`);
  const { pieces } = await openDownload((call) => app.library(...call), ticket);
  await expect(pieces.next()).rejects.toBeDefined();
  expect(await app.library('exportProgress', ticket)).toMatchObject({ state: 'stopped' });
});
