import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import iconv from 'iconv-lite';
import { PNG } from 'pngjs';
import { temporaryFolder } from '../support/command';
import { gbk, makeXqf, outline, readOne } from '../support/records';
import {
  button,
  centreOf,
  clickMove,
  clickMoves,
  confirm,
  expectMarks,
  host,
  more,
  openFiles,
  piece,
  point,
  resign,
  section,
} from './clicks';
import { FREE_PORTS, openBrowser, openElectron, openOwnerInBrowser, PHONE, test } from './windows';

const GAME = '[Red "许银川"]\r\n[Black "吕钦"]\r\n1. 炮二平五 马８进７\r\n2. 马二进三 1-0\r\n';
const line = (page: Page) => page.getByRole('list', { name: 'Moves' }).locator('li > button');
const games = (page: Page) => page.getByRole('list', { name: 'Games and study' }).getByRole('listitem');
const comment = (page: Page) => page.getByRole('textbox', { name: 'Comment' });

async function inLibrary() {
  const { page } = await openOwnerInBrowser();
  await section(page, 'Games').click();
  return page;
}

async function downloaded(page: Page, ask: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), ask()]);
  return readFileSync(await download.path());
}

async function paste(page: Page, text: string) {
  await page.context().grantPermissions(['clipboard-write', 'clipboard-read']);
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.keyboard.press('ControlOrMeta+v');
}

test('a GBK file gets a variation and a comment, which are there after a restart, and is itself untouched', async () => {
  const file = join(temporaryFolder(), '对局 1.pgn');
  writeFileSync(file, gbk(GAME));
  const { app, page, dataDir } = await openElectron({ args: [...FREE_PORTS, file] });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('许银川 – 吕钦');
  await page.keyboard.press('ArrowRight');
  await clickMove(page, 'h7e7');
  await comment(page).pressSequentially('顺炮 {sharp}');
  await app.close();

  const { page: again } = await openElectron({ dataDir });
  await section(again, 'Games').click();
  await expect(games(again)).toHaveCount(1);
  await button(again, /^许银川/).click();
  await expect(line(again)).toHaveText(['C2=5', 'H8+7', 'H2+3']);
  await again.getByRole('group', { name: 'Variations' }).getByRole('button', { name: 'C8=5' }).click();
  await expect(comment(again)).toHaveValue('顺炮 {sharp}');
  await expect(piece(again, 'black cannon e7')).toBeVisible();
  expect(readFileSync(file)).toEqual(gbk(GAME));
});

test('marks are shown, set by mouse and by key, taken off, undone, and there after a restart', async () => {
  const file = join(temporaryFolder(), 'marked.pgn');
  writeFileSync(file, '1. h2e2! h9g7 $16 2. h0g2');
  const { app, page, dataDir } = await openElectron({ args: [...FREE_PORTS, file] });
  await expect(line(page)).toHaveText(['C2=5 !', 'H8+7 ±', 'H2+3']);
  await expect(button(page, 'Good move')).toBeDisabled();
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Good move')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Good move').click();
  await page.keyboard.press('ArrowRight');
  await button(page, 'Dubious move').click();
  await page.keyboard.press('ArrowRight');
  for (const key of ['3', '4']) await page.keyboard.press(key);
  await expect(line(page)).toHaveText(['C2=5', 'H8+7 ?! ±', 'H2+3 ??']);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(line(page).last()).toHaveText('H2+3 !!');
  await app.close();

  const { page: again } = await openElectron({ dataDir });
  await section(again, 'Games').click();
  await games(again).getByRole('button').first().click();
  await expect(line(again)).toHaveText(['C2=5', 'H8+7 ?! ±', 'H2+3 !!']);
});

test('variations are promoted, deleted and restored, arrows drawn, and it all comes out in the export', async () => {
  const page = await inLibrary();
  await openFiles(page, { 'a.pgn': '1. h2e2 (1. c3c4 g6g5) h9g7' });
  await expect(line(page)).toHaveText(['C2=5', 'H8+7']);
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await expect(line(page)).toHaveText(['P7+1', 'P7+1']);
  await button(page, 'Make this the main line').click();
  await button(page, 'Delete from this move').click();
  await expect(line(page)).toHaveText(['C2=5', 'H8+7']);
  await page.keyboard.press('ControlOrMeta+z');

  const [tail, head] = [await centreOf(page, 'b0'), await centreOf(page, 'c2')];
  await page.mouse.move(tail.x, tail.y);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(head.x, head.y);
  await page.mouse.up({ button: 'right' });
  await button(page, 'Draw arrows').click();
  await clickMove(page, 'a9a7');
  await expectMarks(page, 'arrow', ['a9a7', 'b0c2']);
  await button(page, 'Details').click();
  await page.getByRole('textbox', { name: 'Red' }).fill('Lại "许"');

  await more(page, 'Save as PGN');
  for (const name of ['Simplified Chinese', 'GBK']) await page.getByRole('radio', { name }).check();
  const saved = await downloaded(page, () => button(page, 'Save').click());
  expect(saved.includes(gbk('1. 兵七进一'))).toBe(true);
  const { record } = readOne(saved);
  expect([record.tags.Red, outline(record.root)]).toEqual(['Lại "许"', 'c3c4 {[%cal Gb0c2,Ga9a7]} (h2e2 h9g7) g6g5']);

  const svg = String(await downloaded(page, () => more(page, 'Save diagram as SVG')));
  expect(svg.match(/>[兵卒]</g)).toHaveLength(10);
  const { data, width } = PNG.sync.read(await downloaded(page, () => more(page, 'Save diagram as PNG')));
  // The wood, between four points in the river, and the face of the piece on a0.
  const blueAt = (x: number, y: number) => data[4 * ((y + 90) * width + x + 72) + 2];
  expect([width, blueAt(400, 430) > 100 && blueAt(400, 430) < 170, blueAt(0, 872) > 190]).toEqual([944, true, true]);

  await page.getByRole('heading').click();
  await button(page, 'Autoplay').click();
  await expect(piece(page, 'black pawn g5')).toBeVisible();
});

test('a long list is searched and scrolled, the explorer counts it, and a deletion is undone', async () => {
  const page = await inLibrary();
  const pgn = Array.from(
    { length: 3000 },
    (_, number) => `[Red "player ${number}"]\n1. ${number % 3 ? 'h2e2 1-0' : 'c3c4 0-1'}\n`,
  ).join('');
  await openFiles(page, { 'many.pgn': pgn, 'photo.zip': 'PK\x03\x04' });
  await expect(page.getByRole('dialog')).toContainText('Added: 3000');
  await expect(page.getByRole('dialog')).toContainText('photo.zip This is a compressed archive.');
  await button(page, 'Close').click();
  await games(page).first().hover();
  await page.mouse.wheel(0, 1_000_000);
  await expect(games(page).last()).toContainText('player 2999');
  expect(await games(page).count()).toBeLessThan(40);

  await page.getByRole('textbox', { name: 'Player' }).fill('1234');
  await button(page, 'Delete player 1234 – Black').click();
  await expect(page.getByText('No game matches.')).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, /^player 1234/).click();
  await button(page, 'Explorer').click();
  await expect(page.getByRole('list', { name: 'Explorer' }).getByRole('button')).toHaveText([
    'C2=52000100%',
    'P7+11000100%',
  ]);
  await button(page, /^C2=5/).click();
  await button(page, 'Games with this position').click();
  await expect(page.getByRole('status').first()).toHaveText('2,000 games');

  for (const heading of ['player 1234 – Black', 'Games and study']) {
    await page.goBack();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  }
  await button(page, /^player 2 /).click();
  await expect(piece(page, 'red cannon e2')).toBeVisible();
  await button(page, 'Back').click();
  await page.goBack();
  await expect(button(page, 'Host')).toBeVisible();
});

test('a game is found by a position that no game could reach, and opens there', async () => {
  const page = await inLibrary();
  await openFiles(page, { 'a.pgn': '[Red "odd"]\n[FEN "3k5/9/9/9/9/9/9/9/R8/1B2K4 w"]\n1. a1a2 d9d8 2. a2a3 *' });
  await button(page, 'Close').click();
  await button(page, 'Show it').click();
  await line(page).nth(2).click();
  await button(page, 'Explorer').click();
  await button(page, 'Games with this position').click();
  await expect(page.locator('.chip [aria-label="red chariot a3"]')).toBeVisible();
  await button(page, /^odd/).click();
  await expect(piece(page, 'red chariot a3')).toBeVisible();
});

test('garbled text is mended by choosing its encoding, with a preview', async () => {
  const page = await inLibrary();
  await openFiles(page, { 'game.xqf': makeXqf(18, [['h2e2', 'none']], iconv.encode('Phan Châu', 'windows-1258')) });
  await button(page, 'Text looks wrong?').click();
  await page.getByRole('radio', { name: 'Windows-1258' }).check();
  await expect(page.getByRole('status', { name: 'Preview' })).toHaveText('Phan Châu');
  await button(page, 'Import again').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Phan Châu – Black');
  await button(page, 'Back').click();
  await expect(games(page)).toHaveCount(1);
});

test('the details name a known tag in the user’s language, and any other as it is written', async () => {
  const page = await inLibrary();
  await openFiles(page, { 'a.pgn': `[RedTeam "广东"]\n[Weather "fine"]\n${GAME}` });
  await button(page, 'Details').click();
  await expect(page.getByRole('textbox', { name: 'Red’s team' })).toHaveValue('广东');
  await expect(page.getByRole('textbox', { name: 'Weather' })).toHaveValue('fine');
  await expect(page.getByRole('textbox', { name: 'Black’s team' })).toHaveCount(0);
});

test('a folder is imported, and a file can be dropped', async () => {
  const page = await inLibrary();
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'one.pgn'), GAME);
  writeFileSync(join(folder, 'one again.pgn'), GAME);
  writeFileSync(join(folder, 'two.xqf'), makeXqf(10, [['c3c4', 'none']]));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import a folder').click()]);
  await chooser.setFiles(folder);
  await expect(page.getByRole('dialog')).toContainText('Added: 2');
  await page.getByText('The games that were skipped').click();
  await expect(page.getByText('one.pgn Game 1 (许银川 – 吕钦)')).toBeVisible();
  await button(page, 'Close').click();

  const devTools = await page.context().newCDPSession(page);
  const drag = { x: 300, y: 300, data: { items: [], files: [join(folder, 'one.pgn')], dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, ...drag });
  await expect(page.getByText('This game was already in your library.')).toBeVisible();
});

test('a pasted position is edited, with reasons, and then played and hosted', async () => {
  const { page } = await openOwnerInBrowser();
  await expect(button(page, 'Host')).toBeVisible();
  await paste(page, '3k5/9/9/9/9/9/9/9/9/R3K4 w');
  await more(page, 'Set up a position');
  await page.getByRole('radio', { name: 'red elephant' }).check();
  await point(page, 'd0').click();
  await expect(page.getByRole('alert')).toHaveText(['The red elephant on d0 can never reach that point.']);
  await expect(button(page, 'Study this position')).toBeDisabled();
  await page.getByRole('radio', { name: 'Move', exact: true }).check();
  await clickMove(page, 'd0c0');
  await button(page, 'Study this position').click();

  await more(page, 'Play from here on this screen');
  await expect(piece(page, 'red elephant c0')).toBeVisible();
  await clickMoves(page, page, ['a0a1']);
  await resign(page);
  await button(page, 'Review').click();
  await expect(button(page, 'Explorer')).toBeVisible();
  await more(page, 'Host a game from here');
  await button(page, 'Start hosting').click();
  const guest = await openBrowser(`http://${await page.getByRole('code').first().textContent()}/`);
  await expect(piece(guest, 'red elephant c0')).toBeVisible();
});

test('a phone and its host each save their game for the program that they name', async () => {
  const { page } = await openOwnerInBrowser();
  const phone = await openBrowser((await host(page)).webLink.replace('127.0.0.1', 'lan.test'), PHONE);
  await clickMoves(page, phone, ['h2e2', 'h9g7']);
  await button(phone, 'Resign').tap();
  await confirm(phone, 'Resign');
  await expect(phone.getByText('You lost')).toBeVisible();
  for (const [player, save, firstMove] of [
    [phone, 'Save as PGN', '1. H2-E2'],
    [page, 'Save', '1. 炮二平五'],
  ] as const) {
    await more(player, 'Save as PGN');
    await player.getByRole('radio', { name: /^XQWizard/ }).check();
    const saved = await downloaded(player, () => button(player, save).click());
    const { record } = readOne(saved);
    expect([outline(record.root), record.result, saved.includes(gbk(firstMove))]).toEqual(['h2e2 h9g7', '1-0', true]);
  }
});
