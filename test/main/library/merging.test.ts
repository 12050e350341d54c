import { describe, expect, test } from 'vitest';
import { App } from '../../support/app';
import { gbk, outline } from '../../support/records';
import { comment, editGame, filesIn, idsIn, LONG, placeByHand, recordsIn } from './helpers';

const game = (tags: Record<string, string>, moves = `${LONG} *`) =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves}\n`;
const outlines = (app: App) => recordsIn(app.dataDir).map(({ root }) => outline(root));
const counts = ({ added, enriched, duplicates }) => [added, enriched, duplicates];
const [ADDED, ENRICHED, SKIPPED] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

test.each(['export', 'original'] as const)('deleted notes come back from the %s', async (which) => {
  const app = new App();
  const original = game({ Red: 'a' }, '1. h2e2 {good} (1. c3c4 {quiet}) h9g7 1-0');
  const key = await editGame(app, (await app.import({ original })).firstId, comment('mine', [0, 0]));
  const files = { original, export: await app.library('export', { key }, { notation: 'wxf', encoding: 'utf-8' }) };
  await editGame(app, (await idsIn(app))[0], comment(''), { kind: 'delete', path: [1] });
  const report = await app.import({ file: files[which] });
  expect(outlines(app)).toEqual(['h2e2 {good} (c3c4 {quiet}) h9g7 {mine}']);
  expect([counts(report), report.firstId]).toEqual([ENRICHED, (await idsIn(app))[0]]);
  expect(counts(await app.import({ file: files[which] }))).toEqual(SKIPPED);
});

test.each<[Record<string, string>, Record<string, string>, Record<string, string>]>([
  [{ Red: 'a' }, { Red: 'a', Result: '1-0', Date: '1996', Site: 's' }, { Result: '1-0', Date: '1996', Site: 's' }],
  [
    { Red: 'a', Site: '?' },
    { White: 'a', Site: 's', Weather: 'fine' },
    { Site: 's', Weather: 'fine' },
  ],
  [{ Date: '1996.??.??' }, { Date: '1996-04-17' }, { Date: '1996-04-17' }],
  [
    { Event: 'Cup', Round: '11' },
    { Event: 'Open', Round: '1' },
    { Event: 'Cup', Event_2: 'Open', Round_2: '1' },
  ],
])('a game with %j takes from one with %j', async (ours, theirs, expected) => {
  const app = new App();
  await app.import({ a: game(ours) });
  const report = await app.import({ b: game(theirs) });
  expect(recordsIn(app.dataDir)).toMatchObject([{ tags: expected }]);
  expect(counts(report)).toEqual(ENRICHED);
  expect(counts(await app.import({ b: game(theirs) }))).toEqual(SKIPPED);
  expect((await app.library('search', { event: theirs.Event ?? theirs.Site ?? '' }, 0, 9)).total).toBe(1);
});

test.each([
  [game({ Red: '广东 吕钦', Date: '1996-04-17' }), game({ Red: '呂欽', Date: '1996年4月' }), SKIPPED],
  [game({ Red: 'a' }, 'h2e2 {one, and more}'), game({ Red: 'a' }, 'h2e2 {one}'), SKIPPED],
  [game({ Red: 'a' }, 'h2e2 {不好}'), game({ Red: 'a' }, 'h2e2 {好}'), ADDED],
  [game({ Red: 'a', Result: '1-0' }), game({ Red: 'a', Result: '0-1' }), ADDED],
  [game({ Red: 'a', Round: '1' }, 'h2e2'), game({ Red: 'a', Round: '2' }, 'h2e2'), ADDED],
  [game({ Red: 'a', Date: '1990' }), game({ Red: 'b', Date: '1991' }), ADDED],
])('a copy that says no more, or conflicts, leaves the library’s as it is (%#)', async (ours, theirs, expected) => {
  const app = new App();
  await app.import({ ours });
  const [before] = filesIn(app.dataDir, 'games');
  expect(counts(await app.import({ theirs }))).toEqual(expected);
  expect(filesIn(app.dataDir, 'games')).toContainEqual(before);
});

test('a review, arrows and words on one move are put together', async () => {
  const app = new App();
  await app.import({ a: game({ Red: 'a' }, 'h2e2 {[%cal Ga0a1]mine} (g3g4)') });
  await app.import({ b: game({ Red: 'a' }, 'h2e2 {[%cal Gb0c2][%eval -3.00][%judged blunder]} (c3c4)') });
  expect(outlines(app)).toEqual(['h2e2 {[%cal Ga0a1,Gb0c2][%eval -3.00][%judged blunder]mine} (c3c4) (g3g4)']);
});

test('a game that 0.1 marked with its first notes opens whole, and gets them back', async () => {
  const app = new App();
  placeByHand(app.dataDir, 'old.pgn', game({ ChuheOriginal: 'x', Red: 'a' }, '1. h2e2 h9g7 {mine} *'));
  expect(counts(await app.import({ a: game({ Red: 'a' }, 'h2e2 {first} h9g7') }))).toEqual(ENRICHED);
  expect(outlines(app)).toEqual(['h2e2 {first} h9g7 {mine}']);
});

describe('an import in the wrong encoding is taken back', () => {
  async function garbled() {
    const app = new App();
    await app.import({ mine: game({ Red: '吕钦' }, `{mine} ${LONG} *`) });
    const before = filesIn(app.dataDir, 'games');
    const bytes = gbk(game({ Red: '吕钦', Site: '广州' }, `${LONG} {好棋} *`) + game({ Red: '新' }, 'c3c4 *'));
    await app.library('beginImport', 'file', 'windows-1252');
    await app.library('importParts', [{ name: 'file', bytes, from: 0, size: bytes.length }]);
    const report = await app.library('endImport');
    expect(counts(report)).toEqual([1, 1, 0]);
    return { app, before, source: report.source };
  }

  test('out of the games that it was merged into', async () => {
    const { app, before, source } = await garbled();
    expect(await app.library('undoImport', source)).toBe(true);
    expect(filesIn(app.dataDir, 'games')).toEqual(before);
  });

  test('but for what the user has written since', async () => {
    const { app, source } = await garbled();
    for (const id of await idsIn(app)) await editGame(app, id, comment('since'));
    await app.library('undoImport', source);
    expect(outlines(app).sort()).toEqual(['c3c4 {since}', `{mine} a0a1 {since} ${LONG.slice(5).trim()}`]);
    expect(recordsIn(app.dataDir).flatMap(({ tags }) => tags.Site ?? tags.Red_2 ?? [])).toEqual([]);
  });
});

test.each([
  ['on another day of one year', { Date: '2020.01.05' }, { Date: '2020.11.20' }],
  ['with a result and a date that ours lacks', {}, { Date: '1990', Result: '0-1' }],
])('other players who played the same moves %s have a game of their own', async (_how, ours, theirs) => {
  const app = new App();
  await app.import({ a: game({ Red: 'Ann', Black: 'Bob', ...ours }) });
  expect(counts(await app.import({ b: game({ Red: 'Cy', Black: 'Di', ...theirs }) }))).toEqual(ADDED);
});

test('a game that gains its result is no longer said to be unfinished', async () => {
  const app = new App();
  await app.import({ a: game({ Red: 'Ann', Termination: 'unfinished' }) });
  await app.import({ b: game({ Red: 'Ann', Result: '1-0', Termination: 'timeout' }) });
  expect(recordsIn(app.dataDir)).toMatchObject([{ result: '1-0', tags: { Termination: 'timeout' } }]);
});

test('a copy that adds only a glyph is merged, once', async () => {
  const app = new App();
  await app.import({ plain: game({ Red: 'a' }, '1. h2e2 h9g7 *') });
  const marked = game({ Red: 'a' }, '1. h2e2 h9g7?! *');
  expect([counts(await app.import({ marked })), counts(await app.import({ marked }))]).toEqual([ENRICHED, SKIPPED]);
  expect(recordsIn(app.dataDir)[0].root.children[0].children[0].glyphs).toHaveLength(1);
});

describe('keeping a board', () => {
  const played = (moves: string) => game({ Red: 'a', Black: 'b' }, `${moves} 1-0`);

  test('adds its notes to the game that it was made from, however often', async () => {
    const app = new App();
    await app.import({ original: played('1. h2e2 {good} h9g7') });
    const kept = played('1. h2e2 {good} (1. c3c4) h9g7 {mine}');
    const ids = [await app.library('keep', kept), await app.library('keep', kept)];
    expect(outlines(app)).toEqual(['h2e2 {good} (c3c4) h9g7 {mine}']);
    expect(ids).toEqual([...(await idsIn(app)), ...(await idsIn(app))]);
  });

  test.each(['1. h2e2 {bad} h9g7', '1. h2e2 {good} b9c7'])('overwrites nothing with %s', async (moves) => {
    const app = new App();
    await app.import({ original: played('1. h2e2 {good} h9g7') });
    const id = await app.library('keep', played(moves));
    expect(outlines(app).sort()).toEqual(['h2e2 {good} h9g7', moves.slice(3)].sort());
    expect(await idsIn(app)).toContain(id);
  });

  test('leaves a board with no players open to more moves', async () => {
    const app = new App();
    const id = await app.library('keep', '1. h2e2 *');
    expect(await app.library('open', id)).toMatchObject({ isOpenEnded: true });
  });
});
