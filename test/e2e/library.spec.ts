import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import iconv from 'iconv-lite';
import { LONG, placeByHand, recordsIn } from '../main/library/helpers';
import { outline } from '../support/records';
import { button, clickMove, expectNotice, expectWarning, openFiles, piece, section } from './clicks';
import { openOwnerInBrowser, test } from './windows';

const games = (page: Page) => page.getByRole('list', { name: 'Games and study' }).getByRole('listitem');
const line = (page: Page) => page.getByRole('list', { name: 'Moves' }).locator('li > button');
const comment = (page: Page) => page.getByRole('textbox', { name: 'Comment' });
const outlines = (dataDir: string) => recordsIn(dataDir).map(({ root }) => outline(root));

async function inLibrary(pgn?: string) {
  const { page, dataDir } = await openOwnerInBrowser();
  if (pgn) placeByHand(dataDir, 'mine.pgn', pgn);
  await section(page, 'Games').click();
  return { page, dataDir };
}

test('a double click deletes one game, but undoes two edits', async () => {
  const { page, dataDir } = await inLibrary(['a', 'b', 'c'].map((red) => `[Red "${red}"]\nh2e2 h9g7 *\n`).join(''));
  await button(page, 'Delete a – Black').hover();
  // The second half comes once the next game has moved under the pointer.
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expect(button(page, 'Delete a – Black')).toHaveCount(0);
  }
  await button(page, /^c –/).click();
  await expect(line(page)).toHaveCount(2);
  expect(recordsIn(dataDir).map(({ tags }) => tags.Red)).toEqual(['b', 'c']);

  for (const key of ['End', 'Delete', 'Delete']) await page.keyboard.press(key);
  await expect(line(page)).toHaveCount(0);
  await button(page, 'Undo edit').dblclick();
  await expect(line(page)).toHaveCount(2);
});

test('an undo that the disk refuses can be pressed again', async () => {
  const { page, dataDir } = await inLibrary('[Red "a"]\nh2e2 *\n');
  await button(page, 'Delete a – Black').click();
  await expect(games(page)).toHaveCount(0);
  rmSync(join(dataDir, 'games'), { recursive: true });
  writeFileSync(join(dataDir, 'games'), '');
  await button(page, 'Undo').click();
  await expectWarning(page, dataDir);
  rmSync(join(dataDir, 'games'));
  await button(page, 'Undo').press('Enter');
  await expect(games(page)).toHaveCount(1);
});

for (const result of ['1-0', '*']) {
  test(`moves tried at the end of a game that ended ${result} leave its main line as it was played`, async () => {
    const { page, dataDir } = await inLibrary(`[Red "a"]\nh2e2 h9g7 ${result}\n[Red "b"]\nh2e2 h9g7 h0g2 *`);
    await button(page, /^a –/).click();
    await line(page).last().click();
    await button(page, 'Explorer').click();
    await button(page, /^H2\+3/).click();
    await clickMove(page, 'i9h9');
    await expect.poll(() => outlines(dataDir)[0]).toBe('h2e2 h9g7 (h9g7 h0g2 i9h9)');

    await button(page, 'Back').click();
    await button(page, /^a –/).click();
    await expect(line(page)).toHaveText(['C2=5', 'H8+7']);
    await line(page).last().click();
    await clickMove(page, 'c3c4');
    await expect(button(page, 'After the end')).toHaveAttribute('aria-pressed', 'true');
    await expect.poll(() => outlines(dataDir)[0]).toBe('h2e2 h9g7 (h9g7 h0g2 (c3c4) i9h9)');
  });
}

test('a position search from a new board or the editor saves no game', async () => {
  const { page, dataDir } = await inLibrary('[Red "a"]\nh2e2 h9g7 1-0\n');
  await button(page, 'New board').click();
  await clickMove(page, 'c3c4');
  await button(page, 'Explorer').click();
  await page.keyboard.press('Home');
  await expect(page.getByRole('list', { name: 'Explorer' }).getByRole('button')).toHaveText(['C2=51100%']);
  await button(page, /^C2=5/).click();
  await button(page, 'Games with this position').click();
  await expect(games(page)).toHaveText([/^a –/]);

  await button(page, 'Set up a position').click();
  await clickMove(page, 'a0a1');
  await button(page, 'Study this position').click();
  await button(page, 'Explorer').click();
  await button(page, 'Games with this position').click();
  await expect(page.getByText('No game matches.')).toBeVisible();
  expect(outlines(dataDir)).toEqual(['h2e2 h9g7']);
});

test('a new board is kept when asked or worked on, and goes on growing after it is opened again', async () => {
  const { page, dataDir } = await inLibrary();
  await button(page, 'New board').click();
  await clickMove(page, 'h2e2');
  await button(page, 'Back').click();
  await expectNotice(page, 'The last board is not in your games.');
  await button(page, 'Add to your games').click();
  await button(page, /^Untitled/).click();
  await line(page).last().click();
  await clickMove(page, 'h9g7');
  await button(page, 'Back').click();

  await button(page, 'New board').click();
  await clickMove(page, 'c3c4');
  await comment(page).fill('mine');
  await button(page, 'Back').click();
  await button(page, 'New board').click();
  await clickMove(page, 'g3g4');
  await page.keyboard.press('Home');
  await clickMove(page, 'b0c2');
  await expect.poll(() => outlines(dataDir).sort()).toEqual(['c3c4 {mine}', 'g3g4 (b0c2)', 'h2e2 h9g7']);
});

test('garbled details that were merged into a game are replaced by importing again', async () => {
  const { page, dataDir } = await inLibrary(`[Red "a"]\n{mine} ${LONG} *\n`);
  await openFiles(page, { 'a.pgn': iconv.encode(`[Red "a"]\n[Site "Sơn La"]\n${LONG} *`, 'windows-1258') });
  await expectNotice(page, 'now has the file’s notes and details too');
  await button(page, 'Details').click();
  await expect(page.getByRole('textbox', { name: 'Place' })).not.toHaveValue('Sơn La');
  await button(page, 'Text looks wrong?').click();
  await page.getByRole('radio', { name: 'Windows-1258' }).check();
  await button(page, 'Import again').click();
  await expect.poll(() => recordsIn(dataDir)).toMatchObject([{ tags: { Site: 'Sơn La' }, root: { comment: 'mine' } }]);
  expect(recordsIn(dataDir)[0].tags.Site_2).toBeUndefined();
});

test('an import that ends while a comment is being typed waits to be shown', async () => {
  const { page } = await inLibrary('[Red "a"]\nh2e2 *\n');
  const many = Array.from({ length: 50_000 }, (_, number) => `[Red "p${number}"]\nc3c4 *\n`).join('');
  await openFiles(page, { 'many.pgn': many });
  await button(page, /^a –/).click();
  await line(page).last().click();
  await comment(page).pressSequentially('before ');
  await expect(page.getByText('Import finished')).toBeVisible({ timeout: 60_000 });
  await page.keyboard.type('and after');
  await expect(comment(page)).toHaveValue('before and after');
  await expect(piece(page, 'red cannon e2')).toBeVisible();
  await button(page, 'Show').click();
  await expect(page.getByRole('dialog')).toContainText('Added: 50000');
});
