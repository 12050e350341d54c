import { expect, type Page } from '@playwright/test';
import { STRINGS } from '../../shared/i18n/dictionaries';
import { LANGUAGE_NAMES } from '../../shared/i18n/languages';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
import { LANGUAGES } from '../../shared/owner/settings';
import { startHost } from '../support/command';
import { button, clickMove, clickMoves, confirm, host, more, moveList, playHere, point, section } from './clicks';
import { expectNothingCutOff } from './inspect';
import { openBrowser, openElectron, openOwnerInBrowser, PHONE, test } from './windows';

const sections = (page: Page) => page.getByRole('navigation', { name: 'Sections' });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const webLinkOn = async (page: Page) => `http://${await page.getByRole('code').first().textContent()}/`;

test('every screen has an address, which a reload stays at and Back retraces', async () => {
  const { page } = await openOwnerInBrowser();
  const trail = [
    [section(page, 'Games'), '/games', heading(page, 'Games and study'), 'Games'],
    [section(page, 'Club'), '/club', button(page, 'Open the club'), 'Club'],
    [section(page, 'Settings'), '/settings', heading(page, 'Settings'), 'Settings'],
    [section(page, 'Play'), '/home', button(page, 'Host'), 'Play'],
    [button(page, /^The computer/), '/computer', button(page, 'Start the game'), 'Play'],
    [button(page, 'Engines'), '/settings/engines', button(page, 'Add engine'), 'Settings'],
  ] as const;
  async function expectAt([, address, sign, lit]: (typeof trail)[number]) {
    await expect(page).toHaveURL(new RegExp(`#owner=\\w+${address}$`));
    await expect(sign).toBeVisible();
    await expect(sections(page).locator('[aria-current="page"]')).toHaveText(lit);
  }
  for (const step of trail) {
    await step[0].click();
    await expectAt(step);
    await page.reload();
    await expectAt(step);
  }
  for (const step of trail.slice(0, -1).reverse()) {
    await page.goBack();
    await expectAt(step);
  }
  for (const nowhere of ['/table', '/no-such-screen', '/games/no-such-game']) {
    await page.goto(page.url().replace(/(#owner=\w+).*/, `$1${nowhere}`));
    await expect(button(page, 'Host')).toBeVisible();
  }
});

test('Home hosts in one press on the last terms, after a restart too', async () => {
  const { app, page, dataDir } = await openElectron();
  await host(page, 'Black', () => page.getByRole('radio', { name: 'Increment' }).check());
  const clock = (await page.getByText(/^\d+ min \+ \d+ s/).textContent())!.split(' · ')[0];
  await button(page, 'Cancel').click();
  await app.close();

  const { page: again } = await openElectron({ dataDir });
  await expect(again.getByText(`${clock} · You play Black, as last time`)).toBeVisible();
  await button(again, 'Change terms').click();
  await expect(again.getByRole('radio', { name: /^Black/ })).toBeChecked();
  await button(again, 'Back').click();
  await button(again, 'Host').click();
  const guest = await openBrowser(await webLinkOn(again));
  await expect(guest.getByText(clock)).toBeVisible();
  await clickMoves(guest, again, ['h2e2']);
});

test('Back from a live game closes a dialog, then goes Home, and the game is one press away', async () => {
  const { page } = await openElectron();
  await button(page, 'Host').click();
  const phone = await openBrowser(await webLinkOn(page), PHONE);
  await clickMoves(page, phone, ['h2e2', 'h9g7', 'h0g2']);
  await expect(sections(phone)).toBeHidden();

  await button(page, 'Resign').click();
  await expect.poll(() => page.evaluate(() => history.state.isOverlay)).toBe(true);
  await page.keyboard.press('Alt+ArrowLeft');
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await expect(point(page, 'a0')).toBeVisible();
  await page.keyboard.press('Alt+ArrowLeft');
  await expect(page.getByText('Your game against Black')).toBeVisible();
  await expect(button(page, 'Continue')).toHaveCount(1);
  await clickMove(phone, 'b9c7');
  await expect(page.getByText('Your move against Black')).toBeVisible();
  await expect(page.getByText('Move 3 · C00 Central cannon v screen horses')).toBeVisible();

  await phone.goBack();
  await expect(section(phone, 'Table')).toBeVisible();
  await section(page, 'Games').click();
  await section(page, 'Your move').click();
  await clickMove(page, 'i0h0');
  await section(phone, 'Your move').tap();
  await expect(moveList(phone)).toHaveCount(5);

  // Playwright's own mouse has only three buttons.
  const input = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased'] as const)
    await input.send('Input.dispatchMouseEvent', { type, x: 5, y: 400, button: 'back', clickCount: 1 });
  await expect(heading(page, 'Games and study')).toBeVisible();
  await clickMove(phone, 'i9h9');
  await section(page, 'Your move').click();
  await expect(moveList(page)).toHaveCount(6);
});

test('Home leads with the latest unfinished game, and never lists the open one twice', async () => {
  const { page } = await openOwnerInBrowser();
  await playHere(page);
  await clickMoves(page, page, ['g0e2']);
  await button(page, 'Leave').click();
  await confirm(page, 'Adjourn');
  await expect(page.getByText(/^Move 1 · .* · A10 Elephant opening/)).toBeVisible();
  await button(page, 'Continue').click();
  await expect(moveList(page)).toHaveCount(1);
  await section(page, 'Play').click();
  await expect(button(page, 'Continue')).toHaveCount(1);
  await expect(button(page, 'Give up')).toBeHidden();
  await button(page, /^Study board/).click();
  await expect(section(page, 'Games')).toHaveAttribute('aria-current', 'page');
  await section(page, 'Table').click();
  await clickMoves(page, page, ['h9g7']);
});

test('the library is in reach while a club is open, and the wall has no rail', async () => {
  const { page } = await openOwnerInBrowser();
  await section(page, 'Club').click();
  await page.getByRole('textbox', { name: 'Name of the club' }).fill('Friday club');
  await button(page, 'Open the club').click();
  const phone = await openBrowser(await webLinkOn(page), PHONE);
  await expect(section(phone, 'Club')).toHaveAttribute('aria-current', 'page');
  await phone.reload();

  await section(page, 'Games').click();
  await expect(heading(page, 'Games and study')).toBeVisible();
  await button(phone, 'Play the next free opponent').tap();
  await expect(heading(phone, 'Waiting for an opponent')).toBeVisible();
  await section(phone, 'Club').tap();
  await expect(section(phone, 'Table')).toBeVisible();
  await expect(heading(phone, 'Club')).toBeVisible();
  await expect(phone.getByText('You are at a table.')).toBeVisible();
  await button(phone, 'Wall view').tap();
  await expect(button(phone, 'Back to the hall')).toBeVisible();
  await button(phone, 'Back to the game').tap();
  await expect(heading(phone, 'Waiting for an opponent')).toBeVisible();

  await section(page, 'Play').click();
  await expect(page.getByText('Your club · 1 table')).toBeVisible();
  await button(page, 'Enter').click();
  await button(page, 'Wall view').click();
  await expect(sections(page)).toBeHidden();
  await page.goBack();
  await button(page, 'Close the club').click();
  await confirm(page, 'Close the club');
  await button(page, 'Open the club').click();
  await expect(heading(page, 'Friday club')).toBeVisible();
});

test('a guest is offered no Club where there is none, and can go Home from a full-screen board', async () => {
  const { link } = await startHost();
  const phone = await openBrowser(link, PHONE);
  await expect(section(phone, 'Table')).toBeVisible();
  await expect(section(phone, 'Club')).toBeHidden();
  await openBrowser(link);
  await more(phone, 'Home');
  await section(phone, 'Your move').tap();
  await expect(point(phone, 'a0')).toBeVisible();
});

test('the sections are reached by keyboard', async () => {
  const { page } = await openOwnerInBrowser();
  await expect(button(page, 'Host')).toBeVisible();
  for (const name of ['Play', 'Learn', 'Games']) {
    await page.keyboard.press('Tab');
    await expect(section(page, name)).toBeFocused();
  }
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Games and study')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Host')).toBeVisible();
  await expect(page.locator('.lead .file-numbers[data-side="red"]')).toHaveText('987654321');
  await button(page, /^Study board/).press('Enter');
  await expect(heading(page, 'Study')).toBeFocused();
});

test('at 360 px every section fits in each language, above the tabs', async () => {
  const { page } = await openOwnerInBrowser(PHONE);
  await playHere(page);
  await clickMoves(page, page, ['h2e2']);
  await more(page, 'Settings');
  for (const language of LANGUAGES) {
    const { sections: names, settings } = STRINGS[language];
    await page.getByRole('radio', { name: LANGUAGE_NAMES[language] }).tap();
    for (const name of [names.games, names.club, names.play]) {
      await section(page, name).tap();
      await expect(section(page, name)).toHaveAttribute('aria-current', 'page');
      await expectNothingCutOff(page, `${name}, ${language}`);
    }
    await expect(button(page, OWNER_STRINGS[language].home.hostNow)).toBeVisible();
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    const last = (await page.getByRole('main').getByRole('button').last().boundingBox())!;
    expect(last.y + last.height).toBeLessThan((await page.getByRole('navigation').boundingBox())!.y);
    await section(page, settings.title).tap();
  }
});
