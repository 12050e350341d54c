import { expect } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { card, clickMove, host, moveList, point } from './clicks';
import { openBrowser, openElectron, test } from './windows';

test('a phone opens the QR code on the screen, loads under 200 KB, and plays by touch', async () => {
  const { page } = await openElectron();
  const { webLink } = await host(page, 'Black');
  const { data, width, height } = PNG.sync.read(await page.getByRole('img', { name: 'QR code' }).screenshot());
  const scanned = jsQR(Uint8ClampedArray.from(data), width, height)!.data;
  expect(scanned).toBe(webLink);

  const options = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
  const phone = await openBrowser('about:blank', options);
  // As Safari was before 15.4.
  await phone.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'at'));
  await phone.goto(scanned.replace('127.0.0.1', 'lan.test'));
  await expect(card(phone, 'Red')).toContainText('Your move');
  for (const name of ['h2', 'e2']) await point(phone, name).tap();
  await expect(moveList(page)).toHaveCount(1);
  await clickMove(page, 'h9g7');
  await expect(moveList(phone)).toHaveText(['C2=5', 'H8+7']);

  const transferred = await phone.evaluate(async () => {
    await document.fonts.ready;
    return performance.getEntries().reduce((sum, entry) => sum + (Reflect.get(entry, 'transferSize') ?? 0), 0);
  });
  expect(transferred).toBeGreaterThan(50_000);
  expect(transferred).toBeLessThan(200_000);
});
