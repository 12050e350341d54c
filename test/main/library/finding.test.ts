import { expect, test } from 'vitest';
import { makeIccs } from '../../../shared/notation/iccs';
import { MY_GAMES, type Query } from '../../../shared/owner/library';
import { makeFen, START_FEN } from '../../../shared/rules/fen';
import { App } from '../../support/app';
import { gameOf } from '../../support/xiangqi';
import { LONG, placeByHand, recordsIn } from './helpers';

const game = (red: string, black: string, moves: string) => `[Red "${red}"]\n[Black "${black}"]\n${moves}\n`;
const after = (moves: string) => makeFen(gameOf(moves.split(' ')).position);
const find = (app: App, query: Query) => app.library('search', query, 0, 99);

async function stocked() {
  const app = new App();
  await app.import({
    'a.pgn':
      game('Hu', 'Lu', 'h2e2 h9g7 h0g2 1-0') +
      game('Lu', 'Hu', 'b2e2 b9c7 b0c2 1-0') +
      game('Xu', 'Hu', 'h2e2 h7e7 1/2-1/2') +
      game('Hu', 'Chuhe level 1', 'c3c4 *'),
  });
  return app;
}

test('a player is found by side, with their score', async () => {
  const app = await stocked();
  for (const [query, total, [wins, draws, losses]] of [
    [{ player: 'hu', result: '1-0' }, 2, [1, 0, 1]],
    [{ player: 'lu', side: 'red' }, 1, [1, 0, 0]],
    [{ player: 'lu', side: 'black' }, 1, [0, 0, 1]],
    [{ player: 'xu' }, 1, [0, 1, 0]],
    [{ player: 'hu lu', side: 'black' }, 1, [0, 0, 1]],
  ] as const)
    expect(await find(app, query), JSON.stringify(query)).toMatchObject({ total, score: { wins, draws, losses } });
  expect((await find(app, {})).score).toBeUndefined();
});

test('the computer is found as a row names it, in each language', async () => {
  const app = await stocked();
  for (const player of ['Computer, level 1', 'Hu – Computer', 'may cap 1', '电脑 1 级', '電腦'])
    expect((await find(app, { player })).total, player).toBe(1);
  expect((await find(app, { player: 'Computer, level 2' })).total).toBe(0);
});

test('the explorer joins mirror images, and can be limited to a search', async () => {
  const app = await stocked();
  const explore = async (fen: string, query: Query) =>
    (await app.library('explore', fen, query)).map(
      (move) => `${makeIccs(move)} ${Object.values<number>(move.games).reduce((a, b) => a + b)}`,
    );
  expect(await explore(START_FEN, {})).toEqual(['h2e2 2', 'b2e2 1', 'c3c4 1']);
  expect(await explore(START_FEN, { withMirror: true })).toEqual(['h2e2 3', 'c3c4 1']);
  expect(await explore(after('b2e2'), { withMirror: true })).toEqual(['b9c7 2', 'b7e7 1']);
  expect(await explore(after('h2e2'), { withMirror: true, player: 'lu', side: 'red' })).toEqual(['h9g7 1']);
  const { rows } = await find(app, { fen: after('h2e2 h9g7'), withMirror: true });
  expect(rows.map(({ mirroredFen }) => mirroredFen)).toEqual([undefined, after('b2e2 b9c7')]);
});

test('a position is found after captures, in nested variations and from a set-up with Black to move', async () => {
  const app = new App();
  const taken = 'h2e2 h7e7 e2e6';
  await app.import({
    a: game('nested', '', 'c3c4 (h2e2 h9g7 (h7e7 e2e6 f9e8)) g6g5 *'),
    b: `[FEN "${after(taken)}"]\n${game('set up', '', 'f9e8 h0g2 *')}`,
  });
  const reds = async (moves: string) => (await find(app, { fen: after(moves) })).rows.map(({ red }) => red);
  expect(await reds(`${taken} f9e8`)).toEqual(['nested', 'set up']);
  expect(await reds(`${taken} f9e8 h0g2`)).toEqual(['set up']);
  expect(await reds(`${taken} d9e8`)).toEqual([]);
});

test('my games, each import and each file placed by hand are collections', async () => {
  const app = await stocked();
  placeByHand(app.dataDir, 'Endings.pgn', 'g3g4 *');
  await app.library('edit', (await app.library('begin', '[Game "Chinese Chess"]\n*')).key, null);
  const collections = await app.library('collections');
  expect(collections).toMatchObject([
    { source: MY_GAMES, count: 1 },
    { name: 'Endings', count: 1 },
    { name: 'test', count: 4 },
  ]);
  for (const { source, count } of collections) expect((await find(app, { source })).total).toBe(count);
  expect((await find(app, { event: 'endings' })).rows).toMatchObject([{ title: 'Endings' }]);
  expect((await find(app, { event: 'Untitled' })).rows).toMatchObject([{ title: '', plies: 0 }]);
});

test('a game named by its file is the same game under another name, and takes a real title', async () => {
  const app = new App();
  await app.import({ 'book/马后炮.pgn': 'h2e2 *', 'long.pgn': LONG, 'cup.pgn': '[Event "Cup"]\nc3c4' });
  await app.owner.close();
  const later = new App(app.dataDir);
  expect(await later.import({ 'again.pgn': 'h2e2 *', 'other.pgn': LONG })).toMatchObject({ added: 0, duplicates: 2 });
  await later.import({ titled: `[Title "Real"]\n${LONG}` });
  expect(recordsIn(app.dataDir).map(({ tags }) => tags.Title)).toEqual(['马后炮', 'Real', undefined]);
});

test('an opening is shown, and found by its code or its name in any language, on either wing', async () => {
  const app = await stocked();
  expect((await find(app, {})).rows.map(({ opening }) => opening)).toEqual(['B05', 'B05', 'D00', 'E00']);
  for (const [opening, total] of [
    ['B05', 2],
    ['b0', 2],
    ['B05 Central cannon v left horse', 2],
    ['順炮', 1],
    ['thuan phao', 1],
    ['cannon', 3],
    ['C00', 0],
    [' ', 4],
  ] as const)
    expect((await find(app, { opening })).total, opening).toBe(total);
});
