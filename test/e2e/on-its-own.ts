// What a user does in a browser that has no host, or is not using it.
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { button, clickMove, moveList, point, section } from './clicks';

export const gameRows = (page: Page) => page.locator('.own-game');

export async function startHotSeat(page: Page) {
  await button(page, /^On this screen/).click();
  await expect(page.getByText('Player 1')).toBeVisible();
}

export async function playOn(page: Page, moves: string[]) {
  await expect(point(page, 'a0')).toBeVisible();
  let played = await moveList(page).count();
  for (const move of moves) {
    await clickMove(page, move);
    await expect(moveList(page)).toHaveCount(++played);
  }
}

export async function showGames(page: Page) {
  await section(page, 'Games').click();
  await expect(page.getByRole('heading', { name: 'Games', exact: true })).toBeVisible();
}

export async function downloadedBy(page: Page, press: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return readFile(await download.path(), 'utf8');
}

/** The wall is named by a screen that is itself fetched later, so it is the last to come. */
export async function waitUntilAllFetched(page: Page) {
  await page.waitForFunction(
    () =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('/WallScreen-')) &&
      [...document.fonts].every(({ status }) => status === 'loaded'),
  );
}
