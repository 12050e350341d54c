import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { App } from '../../support/app';
import { gbk, outline, readAll } from '../../support/records';
import { comment, editGame, filesIn, idsIn, placeByHand } from './helpers';

const TITLE = '五羊杯全集\r\n\r\n';
const FIRST = '[Red "胡榮華"]\r\n1. h2e2 $1 h9g7 1-0';
const REST = ' 廣告\r\n\r\n第二局\r\n1. 兵七進一! 卒７進１ 0-1\r\n\r\n第三局 no moves we know\r\n';
const outlines = (path: string) => readAll(readFileSync(path)).map(({ record }) => outline(record.root));

describe.each([
  ['utf-8', 'mine.pgn', ''],
  ['utf-8', 'imported/mine/a.pgn', '\ufeff'],
  ['gbk', 'mine.pgn', ''],
  ['big5', 'mine.pgn', ''],
  ['utf-16le', 'mine.pgn', '\ufeff'],
  ['utf-16be', 'mine.pgn', ''],
])('a file in %s at %s', (encoding, name, mark) => {
  const encode = (text: string) => iconv.encode(text, encoding);
  const original = encode(mark + TITLE + FIRST + REST);

  test('keeps every byte around a game that is edited, and a copy for what is dropped from it', async () => {
    const app = new App();
    const path = placeByHand(app.dataDir, name, original);
    await editGame(app, (await idsIn(app))[0], comment('好 ễ 马'));
    await editGame(app, (await idsIn(app))[0], comment('again', [0, 0]));
    const [now, before, after] = [readFileSync(path), encode(mark + TITLE), encode(REST)];
    expect([now.subarray(0, before.length), now.subarray(-after.length)]).toEqual([before, after]);
    expect(outlines(path)).toEqual(['h2e2 {好 ễ 马} h9g7 {again}', 'c3c4 g6g5']);
    expect(filesIn(app.dataDir, 'deleted')).toEqual([original]);
  });

  test('keeps its titles when its games are deleted, and is the same file once they are restored', async () => {
    const app = new App();
    const path = placeByHand(app.dataDir, name, original);
    const first = await app.library('remove', { id: (await idsIn(app))[0] });
    expect(readFileSync(path)).toEqual(encode(mark + TITLE + REST.trimStart()));
    const second = await app.library('remove', { query: {} });
    expect(iconv.decode(readFileSync(path), encoding)).toMatch(/五羊杯全集[^]*第二局\s+第三局 no moves we know/);
    const later = new App(app.dataDir);
    expect([await idsIn(later), later.state.problems]).toEqual([[], []]);
    for (const { token } of [second, first]) await app.library('restore', token);
    expect([readFileSync(path), filesIn(app.dataDir, 'deleted')]).toEqual([original, []]);
  });
});

test('bytes that are in no encoding are left alone', async () => {
  const app = new App();
  const stray = Buffer.concat([gbk('红方象棋 '), Buffer.of(0xff, 0x81, 0x20), gbk('全国赛\n')]);
  const path = placeByHand(app.dataDir, 'a.pgn', Buffer.concat([stray, gbk('[Red "a"]\n1. 炮二平五 *\n'), stray]));
  await editGame(app, (await idsIn(app))[0], comment('好'));
  const now = readFileSync(path);
  expect([now.subarray(0, stray.length), now.subarray(-stray.length)]).toEqual([stray, stray]);
});

test('a file whose encoding would no longer be recognised becomes UTF-8, after a copy', async () => {
  const app = new App();
  const original = iconv.encode('Café\n[Red "a"]\n1. h2e2 *\n', 'windows-1252');
  const path = placeByHand(app.dataDir, 'a.pgn', original);
  await editGame(app, (await idsIn(app))[0], comment('éé'));
  expect([outlines(path), filesIn(app.dataDir, 'deleted')]).toEqual([['h2e2 {éé}'], [original]]);
  expect(readFileSync(path, 'utf8')).toContain('Café\n');
});

test('games with no tags or no result do not run together when the one between them goes', async () => {
  const app = new App();
  const original = '[Red "a"]\n1. h2e2\n[Red "b"]\n1. b2e2 1-0\n1. c3c4 g6g5\n';
  const path = placeByHand(app.dataDir, 'a.pgn', original);
  const { token } = await app.library('remove', { id: (await idsIn(app))[1] });
  expect(outlines(path)).toEqual(['h2e2', 'c3c4 g6g5']);
  await app.library('restore', token);
  expect(readFileSync(path, 'utf8')).toBe(original);
});

test('a game is restored to a file that has been edited since, and by a later run', async () => {
  const app = new App();
  const path = placeByHand(app.dataDir, 'a.pgn', gbk(TITLE + FIRST + REST));
  const { token } = await app.library('remove', { id: (await idsIn(app))[1] });
  await editGame(app, (await idsIn(app))[0], comment('mine'));
  expect(await new App(app.dataDir).library('restore', token)).toBe(true);
  expect(outlines(path)).toEqual(['h2e2 {mine} h9g7', 'c3c4 g6g5']);
  expect(iconv.decode(readFileSync(path), 'gbk')).toMatch(/^五羊杯全集[^]*第三局[^]*兵七進一!/);
});
