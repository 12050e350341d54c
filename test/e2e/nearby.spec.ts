import { expect } from '@playwright/test';
import { button, clickMove, clickMoves, host, hostWithCode, join, section } from './clicks';
import { openBrowser, openElectron, openOwnerInBrowser, test } from './windows';

test.skip(process.platform !== 'linux', 'only Linux has broadcast on loopback');

test('Home lists a host by its name, as text, until it goes, and one click joins', async () => {
  const [{ page: hosting }, { page: joining }] = [await openElectron(), await openElectron()];
  const name = '<i>Minh</i>';
  await section(hosting, 'Settings').click();
  await hosting.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(hosting, 'Back').click();
  const row = joining.getByRole('listitem').filter({ hasText: name });

  await host(hosting);
  await expect(row).toContainText('Waiting for an opponent · No clock');
  await button(hosting, 'Cancel').click();
  await expect(row).toHaveCount(0);

  await host(hosting);
  await row.getByRole('button', { name: 'Join' }).click();
  await expect(joining.getByText('Waiting for Red')).toBeVisible();
  await clickMoves(hosting, joining, ['h2e2', 'h9g7']);
});

test('a listed game with a code asks for it, and a pasted link brings its own', async () => {
  const { page: hosting } = await openOwnerInBrowser();
  const { address, code, webLink } = await hostWithCode(hosting);
  const { page: joining } = await openOwnerInBrowser();
  await joining.getByRole('listitem').filter({ hasText: address }).getByRole('button', { name: 'Join' }).click();
  await joining.getByRole('textbox', { name: 'Join code' }).fill(code);
  await joining.keyboard.press('Enter');
  await expect(button(joining, 'Resign')).toBeEnabled();

  const { page: watching } = await openOwnerInBrowser();
  await join(watching, `${webLink}#code=${code}`);
  await expect(watching.getByText('You are watching.')).toBeVisible();
});

test('a window that is behind others says when it is your turn, until it comes forward', async () => {
  const { app, page } = await openElectron();
  const guest = await openBrowser((await host(page, 'Black')).webLink);
  await expect(button(guest, 'Resign')).toBeEnabled();
  // Playwright otherwise makes every page believe that it has the focus, and there is no window manager to take it away.
  await page.evaluate(() => void (document.hasFocus = () => false));
  const title = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle());
  expect(await title()).toBe('Chuhe');
  await clickMove(guest, 'h2e2');
  await expect.poll(title).toBe('● Your move – Chuhe');
  await page.evaluate(() => {
    document.hasFocus = () => true;
    dispatchEvent(new Event('focus'));
  });
  await expect.poll(title).toBe('Chuhe');
});
