import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Backlog } from '../../../main/storage/backlog';
import { GameFiles } from '../../../main/storage/game-files';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { App, playMoves } from '../../support/app';
import { savedGames, temporaryFolder } from '../../support/command';
import { Sitting } from '../../support/table';
import { BLACK_MATES, RED_MATES } from '../../support/xiangqi';

function folderWith(name: string, content: string | Buffer) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, name), content);
  return folder;
}

const settingsIn = (folder: string) => readFileSync(join(folder, 'settings.json'), 'utf8');

test("two copies that share a folder keep each other's settings, and fields they do not know", async () => {
  const folder = folderWith('settings.json', '{"version":1,"pieces":"pictures"}');
  const [one, other] = [new App(folder), new App(folder)];
  await one.api.changeSettings({ name: '名字' });
  await other.api.changeSettings({ theme: 'dark' });
  expect(JSON.parse(settingsIn(folder))).toMatchObject({ version: 1, name: '名字', theme: 'dark', pieces: 'pictures' });
});

test.each(['utf8', 'utf16le'] as const)('settings saved by Notepad as %s are read', (encoding) => {
  const folder = folderWith('settings.json', Buffer.from('\ufeff{"version":1,\r\n"name":"名字"}', encoding));
  expect(new App(folder).owner.state).toMatchObject({ settings: { name: '名字' }, problems: [] });
});

test.each(['{"version":1,"na', '', '[]', '{"name":"x"}'])(
  'damaged settings (%j) are set aside and reported',
  async (content) => {
    const app = new App(folderWith('settings.json', content));
    await app.api.changeSettings({ sound: false });
    expect(app.state.problems.map(({ code, path }) => [code, readFileSync(path, 'utf8')])).toEqual([
      ['damaged', content],
    ]);
    expect(JSON.parse(settingsIn(app.dataDir)).sound).toBe(false);
  },
);

test('settings from a newer version are left alone, and changes last for this run', async () => {
  const app = new App(folderWith('settings.json', '{"version":2}'));
  await app.api.changeSettings({ sound: false });
  expect(app.state).toMatchObject({ settings: { sound: false }, problems: [{ code: 'newer' }] });
  expect(settingsIn(app.dataDir)).toBe('{"version":2}');
});

test('a data folder that cannot be written is reported, and play goes on', async () => {
  const app = new App(join(folderWith('file', ''), 'file', 'data'));
  await app.api.changeSettings({ name: 'x' });
  await app.api.playHere(DEFAULT_TERMS);
  await playMoves(app, app, RED_MATES);
  await app.until(({ phase, state }) => phase === 'over' && state.problems.length >= 2);
  expect(new Set(app.state.problems.map(({ code }) => code))).toEqual(new Set(['unwritable']));
});

test('a game is filed once under its id, and another game with that id does not replace it', async () => {
  const folder = temporaryFolder();
  const games = new GameFiles(join(folder, 'games'), new Backlog(({ code }) => expect.fail(code)));
  for (const moves of [RED_MATES, RED_MATES, BLACK_MATES])
    void games.file(new Sitting().play(...moves).table, '2026-01-02');
  await games.settled();
  expect(readdirSync(join(folder, 'games')).map((name) => name.slice(11))).toEqual(['key-1 (2).pgn', 'key-1.pgn']);
  expect(new Set(savedGames(folder)).size).toBe(2);
});
