import { describe, expect, test } from 'vitest';
import { addRecords, filePlayed } from '../../renderer/services/in-browser/adding';
import { parsePgn } from '../../shared/records/read-pgn';
import { MemoryDatabase } from '../support/memory-database';
import { Sitting } from '../support/table';
import { moveOf } from '../support/xiangqi';

const game = (moves: string, red = 'Ann') =>
  `[Round "1"]\n[Red "${red}"]\n[Black "Bo"]\n[Result "1-0"]\n${moves} 1-0\n`;
const PLAIN = game('1. 炮二平五 马8进7');
const comment = (text: string) => ({ kind: 'comment', path: [0], comment: text, isTyping: false }) as const;
const DATE = '2026-01-02';
const playedTable = (...moves: string[]) => new Sitting().play(...moves);

describe('keeping a game', () => {
  test('merges the notes and variations of a copy, and adds no twin', async () => {
    const { games, list } = new MemoryDatabase().openTab();
    const id = await games.keep(game('1. 炮二平五 {mine} 马8进7'));
    expect(await games.keep(game('1. 炮二平五 马8进7 {theirs} (1. ... 炮8平5)'))).toBe(id);
    expect(await games.keep(PLAIN)).toBe(id);
    expect((await list()).games).toMatchObject([{ id, pgn: expect.stringMatching(/mine.*theirs.*炮８平５/s) }]);
  });

  test.each([
    ['other players', game('1. 炮二平五 {mine} 马8进7', 'Cy')],
    ['another round', game('1. 炮二平五 {mine} 马8进7').replace('"1"', '"2"')],
    ['other moves', game('1. 炮二平五 {mine} 炮8平5')],
  ])('keeps both, with %s', async (_difference, other) => {
    const { store } = new MemoryDatabase().openTab();
    const records = [game('1. 炮二平五 {mine} 马8进7'), other, other].map(parsePgn);
    expect((await addRecords(store, records)).map(({ fate }) => fate)).toEqual(['added', 'added', 'known']);
  });

  test('takes the ending with the result, in a game that was cut off', async () => {
    const { games, list } = new MemoryDatabase().openTab();
    await games.keep(`[Termination "unfinished"]\n${PLAIN.replaceAll('1-0', '*')}`);
    await games.keep(`[Termination "resignation"]\n${PLAIN}`);
    expect((await list()).games).toMatchObject([{ pgn: expect.stringMatching(/"resignation".*\s1-0\n$/s) }]);
  });

  test('loses neither of two comments on one move', async () => {
    const { games, list } = new MemoryDatabase().openTab();
    await games.keep(game('1. 炮二平五 {good} 马8进7'));
    await games.keep(game('1. 炮二平五 {bad} 马8进7'));
    const text = (await list()).games.map(({ pgn }) => pgn).join();
    expect([text.includes('good'), text.includes('bad')]).toEqual([true, true]);
  });
});

describe('a played game', () => {
  test('opens by its id, and takes a late result without losing a note', async () => {
    const { store, games, list } = new MemoryDatabase().openTab();
    const sitting = playedTable('h2e2', 'h9g7');
    await filePlayed(store, sitting.table, DATE);
    const opened = (await games.open(sitting.table.gameId))!;
    expect(opened.isOpenEnded).toBe(false);
    await games.edit(opened.key, comment('a note'));
    sitting.act('second', { kind: 'resign', side: 'black' });
    await filePlayed(store, sitting.table, DATE);
    expect((await list()).games).toMatchObject([{ pgn: expect.stringMatching(/Result "1-0".*a note.*\s1-0\n$/s) }]);
  });

  test('has no twin when it is told again after another line has been made the main one', async () => {
    const { store, games, list } = new MemoryDatabase().openTab();
    const sitting = playedTable('h2e2', 'h9g7');
    sitting.act('second', { kind: 'resign', side: 'black' });
    await filePlayed(store, sitting.table, DATE);
    const { key } = (await games.open(sitting.table.gameId))!;
    await games.edit(key, { kind: 'add', path: [0], move: moveOf('h7e7') });
    await games.edit(key, { kind: 'promote', path: [0, 1] });
    await filePlayed(store, sitting.table, DATE);
    expect((await list()).games).toHaveLength(1);
  });

  test('is not replaced by a host that uses its id again', async () => {
    const { store, list } = new MemoryDatabase().openTab();
    for (const sitting of [playedTable('h2e2'), playedTable('c3c4')]) {
      sitting.act('second', { kind: 'resign', side: 'black' });
      await filePlayed(store, sitting.table, DATE);
    }
    expect((await list()).games).toHaveLength(2);
  });
});

describe('the study board', () => {
  test('keeps a board in the bin until it is work', async () => {
    const { games, list } = new MemoryDatabase().openTab();
    const { key } = await games.begin('[Result "*"]\n*');
    await games.look(key, { kind: 'add', path: [], move: moveOf('h2e2') });
    expect((await list()).games).toMatchObject([{ binned: { kind: 'board' } }]);
    await games.edit(key, comment('mine'));
    const [kept, ...others] = (await list()).games;
    expect([kept.binned, others]).toEqual([undefined, []]);
    expect(await games.open(kept.id)).toMatchObject({ isOpenEnded: true, pgn: expect.stringContaining('mine') });
  });

  test('leaves a game as it was in the bin when moves are deleted from it', async () => {
    const { games, list } = new MemoryDatabase().openTab();
    const { key } = (await games.open(await games.keep(PLAIN)))!;
    await games.edit(key, { kind: 'delete', path: [0, 0] });
    const withMove = (await list()).games.filter(({ pgn }) => pgn.includes('马８进７'));
    expect(withMove).toMatchObject([{ binned: { kind: 'before-edit' } }]);
  });

  test('in two tabs keeps the work of both', async () => {
    const database = new MemoryDatabase();
    const [one, other] = [database.openTab(), database.openTab()];
    const id = await one.games.keep(PLAIN);
    const keys = [(await one.games.open(id))!.key, (await other.games.open(id))!.key];
    for (const round of ['first', 'second']) {
      await one.games.edit(keys[0], comment(`one's ${round}`));
      await other.games.edit(keys[1], comment(`other's ${round}`));
    }
    const notes = (await one.list()).games.map(({ pgn }) => /\{(.*)\}/.exec(pgn)![1]);
    expect(notes.sort()).toEqual(["one's second", "other's second"]);
  });
});

test('emptying the bin spares a game that another tab has put back', async () => {
  const database = new MemoryDatabase();
  const [one, other] = [database.openTab(), database.openTab()];
  const id = await one.games.keep(PLAIN);
  await one.store.setBinned(id, { kind: 'deleted', time: 1 });
  expect(await one.games.open(id)).toBeNull();
  await other.store.setBinned(id, undefined);
  await one.store.destroy([id]);
  expect(await one.games.open(id)).not.toBeNull();
});

test.each([
  ['QuotaExceededError', 'full'],
  ['SecurityError', 'blocked'],
] as const)('after a %s a game is still in the page, and is stored when it can be', async (error, refusal) => {
  const database = new MemoryDatabase();
  const { store, games, list } = database.openTab();
  database.refusesWith = error;
  const id = await games.keep(PLAIN);
  await games.edit((await games.open(id))!.key, comment('a note'));
  expect(await list()).toMatchObject({ refusal, games: [{ id }], unsaved: [{ id }] });
  database.refusesWith = undefined;
  await store.retry();
  expect(await list()).toMatchObject({ refusal: null, unsaved: [] });
  expect((await database.openTab().games.open(id))?.pgn).toContain('a note');
});

test('what a newer Chuhe has stored is counted, and never written over', async () => {
  const { table } = playedTable('h2e2');
  const newer = { version: 2, tree: [] };
  const database = new MemoryDatabase({ [table.gameId]: newer });
  const { store, list } = database.openTab();
  await filePlayed(store, table, DATE);
  expect(await list()).toMatchObject({ unreadable: 1, games: [{ pgn: expect.stringContaining('炮二平五') }] });
  expect(database.values.get(table.gameId)).toBe(newer);
});
