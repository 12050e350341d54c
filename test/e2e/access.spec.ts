import { expect, type Locator, type Page } from '@playwright/test';
import {
  button,
  clickMove,
  clickMoves,
  confirm,
  expectWarning,
  hostWithCode,
  more,
  moveList,
  openFiles,
  piece,
  playHere,
  point,
  resign,
  retryJoin,
  section,
} from './clicks';
import { expectAccessible, expectNothingCutOff } from './inspect';
import { openBrowser, openOwnerInBrowser, PHONE, test } from './windows';

const announcer = (page: Page) => page.locator('[data-announcer]');

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  for (let stops = 0; stops < 60 && !(await target.evaluate((element) => element === document.activeElement)); stops++)
    await press(page, 'Tab');
  await expect(target).toBeFocused();
  await press(page, 'Enter');
}

async function typeMove(page: Page, text: string) {
  await page.keyboard.insertText(text);
  await press(page, 'Enter');
}

test('a game is hosted and played to mate by keyboard alone, and a screen reader hears it', async () => {
  const { page: red } = await openOwnerInBrowser();
  await tabTo(red, button(red, 'Host'));
  const black = await openBrowser(`http://${await red.getByRole('code').first().textContent()}/`);
  await expect(announcer(red)).toHaveText('The game has begun. You play Red');

  await press(red, 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(red.getByRole('gridcell', { name: 'h2, red cannon', selected: true })).toBeFocused();
  await press(red, 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
  await expect(red.getByRole('gridcell', { name: 'e2, can move here' })).toBeFocused();
  await press(red, 'Space');
  await expect(announcer(black)).toHaveText('red cannon, h2 to e2.');

  // The arrows go as the board is seen, which for Black is from the other end.
  await press(black, ...Array(4).fill('ArrowUp'), ...Array(4).fill('ArrowLeft'), 'Enter', 'ArrowUp', 'Enter');
  await expect(announcer(red)).toHaveText('black pawn, i6 to i5.');

  await press(red, '/');
  await typeMove(red, 'castle');
  await expect(red.getByText('“castle” is not a move.')).toBeVisible();
  await typeMove(red, 'a0a5');
  await expectWarning(red, 'is in the way');
  await typeMove(red, '炮五进四');
  await expect(announcer(black)).toHaveText('red cannon, e2 to e6. Takes the black pawn.');

  await tabTo(black, button(black, 'Draw'));
  await expect(red.locator('[aria-live]').getByText('Black offers a draw.')).toBeVisible();
  await tabTo(red, button(red, 'Decline'));

  await press(red, '/');
  await press(black, '/');
  const rest = ['r1+1', 'B2-B4', 'a6a5', 'C8=5'];
  for (const [index, move] of rest.entries()) {
    await typeMove(index % 2 === 0 ? black : red, move);
    for (const page of [red, black]) await expect(moveList(page)).toHaveCount(4 + index);
  }
  await expect(announcer(black)).toContainText('Check!');
  await expect(black.locator('[aria-live]').getByText('You lost')).toBeVisible();
});

/** Every screen and dialog, on a computer and on a phone. */
async function tour(options: Parameters<typeof openBrowser>[1], look: (page: Page, screen: string) => Promise<void>) {
  const { page } = await openOwnerInBrowser(options);
  await expect(button(page, 'Host')).toBeVisible();
  await look(page, 'an empty home');
  const back = (from: Page) => button(from, 'Back').click();
  await button(page, /^Join by address/).click();
  await retryJoin(page, 'not an address');
  await expect(page.getByRole('alert')).toBeVisible();
  await look(page, 'join');
  await back(page);
  await button(page, 'Change terms').click();
  for (const folded of ['Terms', 'Guests']) await page.getByText(folded, { exact: true }).click();
  await page.getByRole('radio', { name: 'Increment' }).check();
  await look(page, 'host');
  await back(page);

  await button(page, /^The computer/).click();
  await look(page, 'the computer');
  await back(page);

  await playHere(page);
  await button(page, 'Change terms').click();
  await page.getByRole('radio', { name: 'Increment' }).check();
  await look(page, 'terms');
  await button(page, 'Play on these terms').click();
  await clickMoves(page, page, ['h2e2']);
  await clickMove(page, 'a9a3');
  await look(page, 'a shared screen');
  await button(page, 'Leave').click();
  await look(page, 'a question');
  await confirm(page, 'Adjourn');
  await expect(button(page, 'Continue')).toBeVisible();
  await look(page, 'home');

  await section(page, 'Games').click();
  await openFiles(page, { 'games.pgn': '[Red "a"]\n1. h2e2 {fine} (1. c3c4) h9g7 1-0\n[Red "b"]\n1. h2e2 a9a1 0-1' });
  await expect(page.getByText('Import finished')).toBeVisible();
  await look(page, 'an import');
  await button(page, 'Text looks wrong?').click();
  await look(page, 'encodings');
  await button(page, 'Close').click();
  await look(page, 'the library');
  for (const opener of [/^Bin$/, 'Save these as PGN']) {
    await button(page, opener).click();
    await look(page, String(opener));
    await press(page, 'Escape');
  }
  await button(page, /^a –/).click();
  for (const tab of ['Analysis', 'Moves', 'Explorer', 'Details', 'Review']) {
    await button(page, tab).click();
    await look(page, `study: ${tab}`);
  }
  await button(page, 'Quick review').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await look(page, 'a review');
  await more(page, 'Engines');
  await look(page, 'engines');
  await back(page);
  await more(page, 'Set up a position');
  await look(page, 'the editor');
  for (let screens = 0; screens < 2; screens++) await back(page);
  await section(page, 'Club').click();
  await expect(button(page, 'Open the club')).toBeVisible();
  await look(page, 'opening a club');
  await section(page, 'Play').click();

  const { webLink, code } = await hostWithCode(page);
  await look(page, 'waiting');
  const phone = await openBrowser(webLink, { ...options, viewport: PHONE.viewport });
  await phone.getByRole('textbox', { name: 'Join code' }).fill(code);
  await look(phone, 'the code');
  await button(phone, 'Join').click();
  await expect(point(page, 'a0')).toBeVisible();
  await clickMoves(page, phone, ['h2e2']);
  await button(page, 'Draw').click();
  await expect(button(phone, 'Accept')).toBeVisible();
  await look(phone, 'an offer');
  await more(phone, 'Settings');
  await look(phone, 'Settings');
  await back(phone);
  await more(phone, 'Save as PGN');
  await look(phone, 'saving');
  await button(phone, 'Close').click();
  for (const [each, opener] of [
    [phone, 'More'],
    [phone, 'Chat'],
    [page, 'Guests'],
  ] as const) {
    await button(each, opener).click();
    await look(each, opener);
    await button(each, 'Close').click();
  }
  await button(page, 'Chat').click();
  await button(page, 'Good game').click();
  await press(page, 'Escape');
  await resign(page);
  await expect(button(phone, 'Rematch')).toBeVisible();
  for (const each of [page, phone]) await look(each, 'the result');
  await button(phone, 'Leave').click();
  await look(phone, 'having left');
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious on any screen, in the ${colorScheme} theme`, () =>
    tour({ colorScheme }, expectAccessible));
}

test('at 200% text every screen can be used, and nothing is cut off', () =>
  tour({ textSize: 32 }, async (page, screen) => {
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
    await expectNothingCutOff(page, screen);
  }));

test('with reduced motion a piece does not slide', async () => {
  const { page } = await openOwnerInBrowser();
  await playHere(page);
  await page.evaluate(() => {
    Element.prototype.animate = () => (document.body.dataset.slides += '+') as never;
    document.body.dataset.slides = '';
  });
  await clickMoves(page, page, ['h2e2']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await clickMoves(page, page, ['h9g7']);
  await expect(page.locator('body')).toHaveAttribute('data-slides', '+');
});

test("in pictures the sides differ by their faces, and on a shared screen only the far side's pieces turn", async () => {
  const { page } = await openOwnerInBrowser();
  await section(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Pictures' }).check();
  await page.getByRole('checkbox', { name: 'Turn the far side' }).check();
  await button(page, 'Back').click();
  await playHere(page);
  const [near, far] = [piece(page, 'red horse b0'), piece(page, 'black horse b9')];
  await expect(far.locator('.face')).toHaveCSS('fill', 'rgb(43, 40, 37)');
  await expect(near.locator('.face')).not.toHaveCSS('fill', 'rgb(43, 40, 37)');
  await expect(far.locator('path')).toHaveCSS('transform', 'matrix(-1, 0, 0, -1, 0, 0)');
  await expect(near.locator('path')).toHaveCSS('transform', 'none');
});
