import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { placeByHand, recordsIn } from '../main/library/helpers';
import { temporaryFolder } from '../support/command';
import { gbk, readAll } from '../support/records';
import { button, expectNotice, openFiles, section } from './clicks';
import { openElectron, openOwnerInBrowser, test } from './windows';

const games = (page: Page) => page.getByRole('list', { name: 'Games and study' }).getByRole('listitem');
const explored = (page: Page) => page.getByRole('list', { name: 'Explorer' }).getByRole('button');
const game = (red: string, black: string, moves: string) => `[Red "${red}"]\n[Black "${black}"]\n${moves}\n`;
const GAMES = game('Hu', 'Lu', 'h2e2 h9g7 1-0') + game('Lu', 'Hu', 'b2e2 b9c7 1-0') + game('Xu', 'Hu', 'c3c4 1/2-1/2');

async function inLibrary() {
  const { page, dataDir } = await openOwnerInBrowser();
  placeByHand(dataDir, 'Masters.pgn', GAMES);
  await section(page, 'Games').click();
  return { page, dataDir };
}

async function saveForXqbase(page: Page) {
  await button(page, 'Save these as PGN').click();
  await page.getByRole('radio', { name: 'XQWizard' }).check();
  await button(page, /^Save$/).click();
}

test('a search by side gives a score, and limits the explorer', async () => {
  const { page } = await inLibrary();
  await page.getByRole('textbox', { name: 'Player' }).fill('hu');
  await page.getByLabel('Playing as').selectOption('Black');
  await expect(page.getByText('Won 0, drew 1, lost 1 (25%)')).toBeVisible();
  await button(page, 'New board').click();
  await button(page, 'Explorer').click();
  await expect(explored(page)).toHaveText([/^C2=52/, /^P7\+11/]);
  await page.getByLabel('Only the games in my search').check();
  await expect(explored(page)).toHaveText([/^C8=51/, /^P7\+11/]);
  await explored(page).first().click();
  await button(page, 'Games with this position').click();
  await expect(games(page)).toHaveText([/^Lu – Hu/]);
});

test('collections are seen apart, and the bin gives back and destroys by keyboard', async () => {
  const { page, dataDir } = await inLibrary();
  await openFiles(page, { 'Club.pgn': game('An', 'Bo', 'g3g4 *') + game('Bo', 'An', 'a3a4 *') });
  await button(page, 'Close').click();
  await expect(games(page)).toHaveCount(2);
  await page.getByLabel('Collection').selectOption('Masters · 3 games');
  await expect(games(page)).toHaveCount(3);
  await button(page, 'Delete Hu – Lu').press('Enter');
  await expect(games(page)).toHaveCount(2);
  await button(page, 'Delete Xu – Hu').press('Enter');
  await expect(games(page)).toHaveCount(1);

  await page.reload();
  await button(page, /^Bin$/).press('Enter');
  await button(page, 'Restore Hu – Lu').press('Enter');
  await expect(button(page, /^Restore/)).toHaveCount(1);
  await button(page, 'Empty the bin').press('Enter');
  await button(page, 'Destroy it all').press('Enter');
  await expect(page.getByText('The bin is empty.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(games(page)).toHaveCount(4);
  expect([recordsIn(dataDir).length, readdirSync(join(dataDir, 'deleted'))]).toEqual([4, []]);
});

test('a collection goes with its last game', async () => {
  const { page } = await inLibrary();
  await openFiles(page, { 'Club.pgn': game('An', 'Bo', 'g3g4 *') + game('Bo', 'An', 'a3a4 *') });
  await button(page, 'Close').click();
  await expect(games(page)).toHaveCount(2);
  await button(page, 'Delete An – Bo').press('Enter');
  await expect(games(page)).toHaveCount(1);
  await button(page, 'Delete Bo – An').press('Enter');
  await expect(games(page)).toHaveCount(3);
  await expect(page.getByLabel('Collection')).toHaveValue('');
});

test('a browser downloads an export once, in the form that the chosen program reads', async () => {
  const { page } = await inLibrary();
  const [download] = await Promise.all([page.waitForEvent('download'), saveForXqbase(page)]);
  const saved = readFileSync(await download.path());
  expect([download.suggestedFilename(), readAll(saved).length]).toEqual(['games.pgn', 3]);
  expect(saved.includes(gbk('1. 炮二平五 马８进７\r\n'))).toBe(true);
  expect((await page.request.get(download.url())).status()).toBe(404);
});

/** Long enough to write that there is time to cancel it. */
const LONG_GAMES = game('a', 'b', `${'a0a1 a9a8 a1a0 a8a9 '.repeat(500)}*`).repeat(1500);

async function cancelSaving(page: Page) {
  const progress = page.getByRole('progressbar', { name: /^Saving/ });
  await expect(progress).toHaveAttribute('value', /^[1-9]/);
  await button(page, 'Cancel').click();
  await expectNotice(page, 'Saving stopped');
}

test('an export that is cancelled in a browser is not saved as if it were whole', async () => {
  const { page, dataDir } = await openOwnerInBrowser();
  placeByHand(dataDir, 'long.pgn', LONG_GAMES);
  await section(page, 'Games').click();
  const [download] = await Promise.all([page.waitForEvent('download'), saveForXqbase(page)]);
  await cancelSaving(page);
  expect(await download.failure()).toBeTruthy();
});

test('the desktop app saves an export, and leaves no file of one that is cancelled', async () => {
  const { app, page, dataDir } = await openElectron();
  const folder = temporaryFolder();
  // The system's own dialog cannot be clicked, so this answers for it.
  const endings = await app.evaluateHandle(({ session }, chosen) => {
    const states: string[] = [];
    session.defaultSession.on('will-download', (_event, item) => {
      item.setSavePath(`${chosen}/${item.getFilename()}`);
      item.on('done', (_done, state) => states.push(state));
    });
    return states;
  }, folder);
  placeByHand(dataDir, 'Masters.pgn', GAMES);
  placeByHand(dataDir, 'long.pgn', LONG_GAMES);
  await section(page, 'Games').click();
  await saveForXqbase(page);
  await cancelSaving(page);
  await expect.poll(() => endings.jsonValue()).toHaveLength(1);

  await page.getByRole('textbox', { name: 'Player' }).fill('hu');
  await expect(games(page)).toHaveCount(3);
  await saveForXqbase(page);
  await expect.poll(async () => (await endings.jsonValue())[1]).toBe('completed');
  expect([readAll(readFileSync(join(folder, 'hu.pgn'))).length, existsSync(join(folder, 'games.pgn'))]).toEqual([
    3,
    false,
  ]);
});
