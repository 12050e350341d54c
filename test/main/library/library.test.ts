import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { filesUnder } from '../../../main/storage/files-under';
import type { Query } from '../../../shared/owner/library';
import type { Edit } from '../../../shared/rooms/study/edits';
import { makeFen, START_FEN } from '../../../shared/rules/fen';
import { App, playMoves, twoApps } from '../../support/app';
import { temporaryFolder } from '../../support/command';
import { gbk, makeXqf, outline, readAll, readOne } from '../../support/records';
import { gameOf, moveOf, RED_MATES } from '../../support/xiangqi';
import { exported, LONG } from './helpers';

const game = (red: string, moves: string, tags = '') => `[Red "${red}"]\n${tags}\n${moves}\n`;
const reds = async (app: App, query: Query = {}) =>
  (await app.library('search', query, 0, 100)).rows.map(({ red }) => red);
const many = (count: number) =>
  Array.from({ length: count }, (_, number) => game(`p${number}`, 'h2e2 h9g7 *')).join('');

async function stocked() {
  const app = new App();
  await app.import(
    {
      'a.pgn': iconv.encode(
        game('胡榮華', '炮二平五 馬８進７ 馬八進七 1-0', '[Black "呂欽"]\n[Event "五羊杯"]\n[Date "4/17/1996"]'),
        'big5',
      ),
      'b.pgn':
        game('Lại Lý Huynh', 'b0c2 h9g7 h2e2 (c3c4) 0-1', '[Date "2019.05.02"]') +
        game('c', 'h2e2 h7e7 1/2-1/2', '[Date "1996"]'),
    },
    16,
  );
  return app;
}

describe('search', () => {
  test('by player in either script or with no accents, by event, date and result, in any order', async () => {
    const app = await stocked();
    expect(await reds(app, { player: '吕钦 胡荣华' })).toEqual(['胡榮華']);
    expect(await reds(app, { player: 'lai ly' })).toEqual(['Lại Lý Huynh']);
    expect(await reds(app, { event: '五羊' })).toEqual(['胡榮華']);
    expect(await reds(app, { from: '1996-04-18', to: '2019-04' })).toEqual(['c']);
    expect(await reds(app, { to: '1996' })).toEqual(['胡榮華', 'c']);
    expect(await reds(app, { result: '0-1' })).toEqual(['Lại Lý Huynh']);
    expect(await reds(app, { order: 'newest' })).toEqual(['Lại Lý Huynh', '胡榮華', 'c']);
  });

  test('by position finds transpositions and variations, and the explorer counts main lines', async () => {
    const app = await stocked();
    const after = (...moves: string[]) => makeFen(gameOf(moves).position);
    expect(await reds(app, { fen: after('h2e2', 'h9g7', 'b0c2') })).toEqual(['胡榮華', 'Lại Lý Huynh']);
    expect(await reds(app, { fen: after('c3c4', 'h9g7', 'b0c2') })).toEqual(['Lại Lý Huynh']);
    expect(await reds(app, { fen: START_FEN.replace(' w', ' b') })).toEqual([]);
    expect(await app.library('explore', START_FEN, {})).toEqual([
      { ...moveOf('h2e2'), games: { '1-0': 1, '0-1': 0, '1/2-1/2': 1, '*': 0 } },
      { ...moveOf('b0c2'), games: { '1-0': 0, '0-1': 1, '1/2-1/2': 0, '*': 0 } },
    ]);
    expect(await app.library('explore', after('b0c2', 'h9g7'), {})).toMatchObject([moveOf('h2e2')]);
  });

  test('finds a game as soon as it has been played', async () => {
    const { host, guest } = await twoApps();
    await playMoves(host, guest, RED_MATES);
    await guest.until(({ phase }) => phase === 'over');
    expect((await guest.library('search', {}, 0, 9)).rows).toMatchObject([{ result: '1-0', plies: 7 }]);
    expect((await guest.library('open', guest.table.gameId)).pgn).toContain('[Termination "checkmate"]');
  });
});

describe('import', () => {
  test('skips duplicates, merges those that bring names or notes, and reports', async () => {
    const app = new App();
    const report = await app.import({
      'one.pgn':
        game('', LONG) + game('named', LONG) + game('spelled otherwise', LONG) + game('annotated', `${LONG} {notes}`),
      'short.pgn': game('a', 'h2e2 *') + game('b', 'h2e2 *') + game('a', 'h2e2 *') + game('bad', 'h2e2 a9a1'),
      'letter.txt': 'Dear all',
    });
    expect(report).toMatchObject({
      added: 4,
      enriched: 3,
      duplicates: 1,
      merged: [2, 3, 4].map((number) => ({ file: 'one.pgn', game: number })),
      skipped: [{ file: 'short.pgn', game: 3, headline: 'a – ?' }],
      failures: [{ file: 'letter.txt', fault: { code: 'not-a-record' } }],
    });
    expect(report.warnings).toMatchObject([{ file: 'short.pgn', game: 4, warning: { text: 'a9a1' } }]);
    expect(await reds(app)).toEqual(['named', 'a', 'b', 'bad']);
    expect(await reds(app, { player: 'otherwise' })).toEqual(['named']);
  });

  test('takes a folder by its path, and leaves its files as they were', async () => {
    const folder = temporaryFolder();
    mkdirSync(join(folder, 'inner'));
    const original = makeXqf(18, [['h2e2', 'none']]);
    writeFileSync(join(folder, 'inner', 'game.dat'), original);
    const app = new App();
    await app.library('beginImport', 'folder', null);
    await app.library('importParts', [{ path: folder }]);
    const { key } = await app.library('open', (await app.library('endImport')).firstId);
    await app.library('edit', key, { kind: 'tag', name: 'Red', value: 'changed' });
    expect(await reds(app)).toEqual(['changed']);
    expect(readFileSync(join(folder, 'inner', 'game.dat'))).toEqual(original);
  });

  test('goes on beside a hosted game, shows progress, and keeps what it had when cancelled', async () => {
    const { host, guest } = await twoApps();
    const importing = host.import({ 'many.pgn': many(150_000) });
    await expect.poll(async () => (await host.library('importReport'))?.progress).toBeGreaterThan(0);
    await playMoves(host, guest, ['h2e2', 'h9g7', 'h0g2']);
    await host.library('cancelImport');
    const { added, stopped } = await importing;
    expect([stopped, added < 150_000]).toEqual(['cancelled', true]);
    expect((await host.library('search', {}, 0, 1)).total).toBe(added);
  });

  test('that cannot be saved says so', async () => {
    const dataDir = temporaryFolder();
    writeFileSync(join(dataDir, 'games'), '');
    const app = new App(dataDir);
    expect(await app.import({ 'a.pgn': 'h2e2' })).toMatchObject({ added: 0, stopped: 'unsaved' });
    await app.until(({ state }) => state.problems[0]?.code === 'unwritable');
  });
});

test('the files are the truth: the index can be lost, and files added and changed by hand', async () => {
  const first = new App();
  await first.import({ 'many.pgn': many(600) });
  await first.owner.close();
  const { dataDir } = first;
  rmSync(join(dataDir, 'index'), { recursive: true });
  const app = new App(dataDir);
  expect((await app.library('search', { fen: START_FEN }, 0, 1)).total).toBe(600);
  writeFileSync(join(dataDir, 'games', 'mine.PGN'), gbk(game('红方', '炮二平五')));
  expect(await reds(app, { player: '红' })).toEqual(['红方']);
  writeFileSync(join(dataDir, 'games', 'mine.PGN'), game('changed by hand', 'h2e2'));
  expect(await reds(app, { player: 'hand' })).toEqual(['changed by hand']);
  expect(await app.library('open', '../settings.json#x')).toBeNull();
});

test('deleting one game, or all that match, can be undone', async () => {
  const app = await stocked();
  const { rows } = await app.library('search', {}, 0, 9);
  const one = await app.library('remove', { id: rows[1].id });
  expect(await reds(app)).toEqual(['胡榮華', 'c']);
  const rest = await app.library('remove', { query: {} });
  expect([rest.count, filesUnder(join(app.dataDir, 'games'))]).toEqual([2, []]);
  for (const { token } of [rest, one]) await app.library('restore', token);
  expect((await app.library('search', {}, 0, 9)).rows).toEqual(expect.arrayContaining(rows));
});

test('export gives the games that match, in GBK with nothing lost', async () => {
  const app = await stocked();
  const bytes = await exported(
    app,
    { query: { from: '1996-04', to: '2020' } },
    { notation: 'simplified', encoding: 'gbk' },
  );
  expect(Buffer.from(bytes).includes(gbk('1. 炮二平五 马８进７\r\n'))).toBe(true);
  expect(readAll(bytes).map(({ record }) => record.tags.Red)).toEqual(['胡榮華', 'Lại Lý Huynh', 'c']);
});

describe('study', () => {
  async function edited(...edits: Edit[]) {
    const app = new App();
    await app.import({ 'a.pgn': game('before', 'c3c4 *') + game('it', 'h2e2 h9g7 *') + game('after', 'g3g4 *') });
    const { key } = await app.library('open', (await app.library('search', { player: 'it' }, 0, 1)).rows[0].id);
    // Closing at once must not lose them.
    await Promise.all([
      ...edits.map((edit) => app.library('edit', key, edit)),
      app.api.attach().then(() => app.owner.close()),
    ]);
    const [name] = filesUnder(join(app.dataDir, 'games'));
    const games = readAll(readFileSync(join(app.dataDir, 'games', name))).map(({ record }) => outline(record.root));
    expect([games[0], games[2], games.length]).toEqual(['c3c4', 'g3g4', 3]);
    return games[1];
  }
  const add: Edit = { kind: 'add', path: [0], move: moveOf('h7e7') };
  const type = (comment: string): Edit => ({ kind: 'comment', path: [0], comment, isTyping: true });

  test.each<[string, Edit[]]>([
    ['h2e2 {ab} h9g7 (h7e7)', [add, type('a'), type('ab')]],
    ['h2e2 h7e7 (h9g7)', [add, { kind: 'promote', path: [0, 1] }]],
    ['h2e2 h7e7', [add, { kind: 'delete', path: [0, 0] }]],
    ['h2e2 h9g7 (h7e7)', [add, type('a'), type('ab'), { kind: 'undo' }]],
    ['h2e2 h9g7 (h7e7)', [add, { kind: 'delete', path: [0] }, { kind: 'undo' }, { kind: 'undo' }, { kind: 'redo' }]],
  ])('edits give %s, on the disk (%#)', async (expected, edits) => expect(await edited(...edits)).toBe(expected));

  test('a collection put there by hand keeps its other games, and deleted moves leave a copy', async () => {
    const app = new App();
    const original = '1. h2e2 h9g7 1-0\n\n1. b2e2 0-1\n\n1. c3c4 *';
    mkdirSync(join(app.dataDir, 'games'));
    writeFileSync(join(app.dataDir, 'games', 'mine.pgn'), original);
    const { key } = await app.library('open', (await app.library('search', {}, 0, 1)).rows[0].id);
    await app.library('edit', key, { kind: 'delete', path: [0] });
    expect((await app.library('search', {}, 0, 9)).rows.map(({ plies }) => plies)).toEqual([0, 1, 1]);
    const folder = join(app.dataDir, 'deleted');
    expect(filesUnder(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([original]);
  });

  test('the original of an edited game is still a duplicate, and the same line by others is not', async () => {
    const app = new App();
    const file = game('a', `{notes} ${LONG} 1-0`);
    await app.library('edit', (await app.library('open', (await app.import({ file })).firstId)).key, type('mine'));
    expect(await app.import({ file, other: game('b', `${LONG} 0-1`) })).toMatchObject({ added: 1, duplicates: 1 });
  });

  test('two copies that edit one game both keep their work', async () => {
    const first = new App();
    const { firstId } = await first.import({ 'a.pgn': game('it', 'h2e2 *') });
    const second = new App(first.dataDir);
    const keys = [(await first.library('open', firstId)).key, (await second.library('open', firstId)).key];
    for (const [index, app] of [first, second].entries()) {
      await app.library('edit', keys[index], type(`by ${index}`));
      await app.library('flush');
    }
    const folder = join(first.dataDir, 'games');
    const all = filesUnder(folder).map((name) => outline(readOne(readFileSync(join(folder, name))).record.root));
    expect(all.sort()).toEqual(['h2e2 {by 0}', 'h2e2 {by 1}']);
  });
});
