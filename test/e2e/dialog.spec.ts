import { expect } from '@playwright/test';
import { button, host, more } from './clicks';
import { openBrowser, openOwnerInBrowser, PHONE, test } from './windows';

test("Tab goes round a dialog's links and fields, and closing it gives the focus back", async () => {
  const { page: owner } = await openOwnerInBrowser();
  const guest = await openBrowser((await host(owner)).webLink);
  await button(guest, 'Resign').press('Enter');
  const dialog = guest.getByRole('alertdialog');
  await expect(dialog.getByRole('button').first()).toBeFocused();
  await dialog.evaluate((card) => card.insertAdjacentHTML('beforeend', '<a href="#">Help</a><textarea></textarea>'));

  for (const stop of [
    dialog.getByRole('button', { name: 'Resign' }),
    dialog.getByRole('link'),
    dialog.getByRole('textbox'),
    dialog.getByRole('button').first(),
  ]) {
    await guest.keyboard.press('Tab');
    await expect(stop).toBeFocused();
  }
  await guest.keyboard.press('Shift+Tab');
  await expect(dialog.getByRole('textbox')).toBeFocused();
  await guest.keyboard.press('Escape');
  await expect(button(guest, 'Resign')).toBeFocused();
});

test('a choice in a dialog may put the focus elsewhere', async () => {
  const { page: owner } = await openOwnerInBrowser();
  const phone = await openBrowser((await host(owner, 'Black')).webLink, PHONE);
  await more(phone, 'Type a move');
  await expect(phone.getByRole('textbox')).toBeFocused();
});
