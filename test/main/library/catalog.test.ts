import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fingerprintOf } from '../../../main/library/entry';
import { START_FEN } from '../../../shared/rules/fen';
import { App, OwnerWindow } from '../../support/app';
import { startChuhe, temporaryFolder } from '../../support/command';
import { smallDisk } from '../../support/disk';
import { ownerChannel } from '../../support/owner-socket';
import { readOne } from '../../support/records';
import { comment, editGame, idsIn, placeByHand, recordsIn } from './helpers';

const many = (count: number, prefix = 'p') =>
  Array.from({ length: count }, (_, number) => `[Red "${prefix}${number}"]\nh2e2 h9g7 *\n`).join('');
const total = async (app: OwnerWindow, query = {}) => (await app.library('search', query, 0, 999)).total;
const reds = async (app: App) => (await app.library('search', {}, 0, 9)).rows.map(({ red }) => red);

async function closedWith(files: Record<string, string>, dataDir = temporaryFolder()) {
  const app = new App(dataDir);
  await app.import(files);
  await app.owner.close();
  return dataDir;
}

test('a restart does not read the games again, and an edit never trusts an index that is stale', async () => {
  const first = new App();
  const path = placeByHand(first.dataDir, 'a.pgn', '[Red "aaaa"]\nh2e2 *\n[Red "b"]\nc3c4 *\n');
  utimesSync(path, 1000, 1000);
  const [, id] = await idsIn(first);
  await first.owner.close();
  writeFileSync(path, '[Red "b"]\nc3c4 *\n[Red "zzzz"]\nh2e2 *\n');
  utimesSync(path, 1000, 1000);
  const app = new App(first.dataDir);
  expect(await reds(app)).toEqual(['aaaa', 'b']);
  await editGame(app, id, comment('mine'));
  expect([await reds(app), recordsIn(app.dataDir)[0].root.children[0].comment]).toEqual([['b', 'zzzz'], 'mine']);
});

test.each<[string, (bytes: Buffer) => Buffer]>([
  ['overwritten', (bytes) => bytes.fill(7)],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['changed inside a value', (bytes) => Buffer.from(bytes.toString('latin1').replaceAll('p599\n', 'q599\n'), 'latin1')],
  ['without its rows', (bytes) => Buffer.from(bytes.toString('latin1').replaceAll('plies)', 'plies('), 'latin1')],
])('an index that is %s is made again', async (_how, damage) => {
  const dataDir = await closedWith({ 'a.pgn': many(600) });
  const path = join(dataDir, 'index', '1.sqlite');
  writeFileSync(path, damage(readFileSync(path)));
  const app = new App(dataDir);
  expect([await total(app, { fen: START_FEN }), await total(app, { player: 'p599' })]).toEqual([600, 1]);
  expect(await app.import({ 'a.pgn': many(601) })).toMatchObject({ added: 1, duplicates: 600 });
  expect(app.state.problems).toEqual([]);
});

test('the caches of an earlier release are cleared away', async () => {
  const app = new App();
  placeByHand(app.dataDir, 'a.pgn', many(2));
  mkdirSync(join(app.dataDir, 'index'));
  writeFileSync(join(app.dataDir, 'index', '0123abcd.bin'), 'old');
  expect(await total(app)).toBe(2);
  expect(readdirSync(join(app.dataDir, 'index'))).not.toContain('0123abcd.bin');
});

test('an import that is killed leaves an index that agrees with the files', async () => {
  const dataDir = temporaryFolder();
  const { link, stop } = await startChuhe(['--browser', '--port', '0', '--web-port', '0'], { dataDir });
  const window = new OwnerWindow(await ownerChannel(link));
  void window.import({ 'a.pgn': many(100_000) }, 2 ** 24);
  await expect.poll(async () => (await window.library('importReport'))?.added).toBeGreaterThan(1000);
  await stop('SIGKILL');
  const [app, kept] = [new App(dataDir), recordsIn(dataDir).length];
  expect(await total(app)).toBe(kept);
  expect(await app.import({ 'a.pgn': many(kept + 1) })).toMatchObject({ added: 1, duplicates: kept });
});

test('two copies of the app see each other’s games, and neither adds them twice', async () => {
  const first = new App();
  const second = new App(first.dataDir);
  await Promise.all([first.import({ a: many(300, 'a') }), second.import({ b: many(300, 'b') })]);
  expect(await first.import({ b: many(300, 'b') })).toMatchObject({ added: 0, duplicates: 300 });
  await second.library('remove', { query: { player: 'a' } });
  expect([await total(first), await total(second)]).toEqual([300, 300]);
});

test('a read-only disk is searched', async ({ skip }) => {
  const { folder, mount } = smallDisk(skip, 100_000);
  await closedWith({ 'a.pgn': many(3) }, folder);
  expect(mount('remount,ro')).toBe(true);
  expect(await total(new App(folder), { player: 'p1' })).toBe(1);
});

test('on a disk that is nearly full the index stops growing, and catches up later', async ({ skip }) => {
  const { folder, mount } = smallDisk(skip, 100_000);
  const app = new App(folder);
  await app.import({ a: many(3) });
  const indexSize = () => ['', '-wal'].map((end) => statSync(join(folder, 'index', `1.sqlite${end}`)).size);
  const before = indexSize();
  expect(mount('remount,size=2m')).toBe(true);
  expect(await app.import({ a: many(600) })).toMatchObject({ added: 597, duplicates: 3 });
  expect([await total(app), indexSize()]).toEqual([600, before]);
  await app.owner.close();
  mount('remount,size=100m');
  expect(await total(new App(folder))).toBe(600);
});

test('closing does not wait for the index to be built, and the next start finishes it', async () => {
  const first = new App();
  for (let file = 0; file < 80; file++) placeByHand(first.dataDir, `${file}.pgn`, many(250, `f${file} `));
  const searched = total(first).catch(() => 'cut off');
  await first.until(() => existsSync(join(first.dataDir, 'index', '1.sqlite')));
  await first.owner.close();
  expect([await searched, await total(new App(first.dataDir))]).toEqual(['cut off', 20_000]);
});

test('damage to the index’s list of copies does not let a game in twice', async () => {
  const pgn = many(1);
  const dataDir = await closedWith({ pgn });
  const path = join(dataDir, 'index', '1.sqlite');
  const bytes = readFileSync(path);
  bytes.write('damage', bytes.lastIndexOf(fingerprintOf(readOne(pgn).record).line));
  writeFileSync(path, bytes);
  expect(await new App(dataDir).import({ pgn })).toMatchObject({ added: 0, duplicates: 1 });
});
