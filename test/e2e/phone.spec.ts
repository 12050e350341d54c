import { expect, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { startHost } from '../support/command';
import { NEWER_THAN_SAFARI_15, removeBuiltIns } from '../support/old-safari';
import {
  button,
  card,
  centreOf,
  clickMove,
  clickMoves,
  confirm,
  expectNotice,
  host,
  hostWithCode,
  more,
  moveList,
  piece,
  point,
  resign,
} from './clicks';
import { openBrowser, openElectron, openOwnerInBrowser, PHONE, test, watch } from './windows';

async function scan(page: Page) {
  const { data, width, height } = PNG.sync.read(await page.getByRole('img', { name: 'QR code' }).screenshot());
  return jsQR(Uint8ClampedArray.from(data), width, height)!.data.replace('127.0.0.1', 'lan.test');
}

async function tapMove(phone: Page, iccs: string) {
  for (const name of [iccs.slice(0, 2), iccs.slice(2)]) await point(phone, name).tap();
}

async function touchDrag(phone: Page, iccs: string) {
  const [from, to] = [await centreOf(phone, iccs.slice(0, 2)), await centreOf(phone, iccs.slice(2))];
  const devTools = await phone.context().newCDPSession(phone);
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

const fitsScreen = (phone: Page) =>
  phone.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth, scrollHeight, scrollY, visualViewport!.scale];
  });

test('a phone scans the code on the screen and plays by touch, through a reload and before a spectator', async () => {
  const { page } = await openElectron();
  const { code } = await hostWithCode(page);
  const link = await scan(page);
  expect(link).toContain(code);

  const phone = await openBrowser('about:blank', PHONE);
  await phone.addInitScript(removeBuiltIns, NEWER_THAN_SAFARI_15);
  const origins = new Set<string>();
  phone.on('request', (request) => origins.add(new URL(request.url()).origin));
  await phone.goto(link);
  expect(await phone.evaluate(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([false, false]);
  await clickMove(page, 'h2e2');
  await expect(card(phone, 'Black')).toContainText('Your move');
  await tapMove(phone, 'h9g7');
  await expect(moveList(page)).toHaveCount(2);

  await button(page, 'Guests').click();
  const spectator = await openBrowser(await scan(page), { ...PHONE, locale: 'zh-CN' });
  await expect(page.getByRole('dialog')).toContainText('1 watching');
  await button(page, 'Close').click();

  await phone.reload();
  await clickMove(page, 'h0g2');
  await expect(card(phone, 'Black')).toContainText('Your move');
  await touchDrag(phone, 'b7b3');
  await expect(moveList(page)).toHaveText(['C2=5', 'H8+7', 'H2+3', 'C2+4']);
  expect(await fitsScreen(phone)).toEqual([360, 700, 0, 1]);
  await phone.setViewportSize({ width: 700, height: 360 });
  await expect.poll(() => fitsScreen(phone)).toEqual([700, 360, 0, 1]);

  await expect(spectator.getByRole('img', { name: '黑炮 b3' })).toBeVisible();
  await button(spectator, '上一步').tap();
  await expect(spectator.getByRole('img', { name: '黑炮 b7' })).toBeVisible();
  const before = await centreOf(spectator, 'a0');
  await button(spectator, '翻转').tap();
  expect((await centreOf(spectator, 'a0')).y).toBeLessThan(before.y);
  await expect(button(spectator, '认输')).toHaveCount(0);
  expect([...origins]).toEqual([new URL(link).origin]);
});

for (const [locale, ...args] of [['en-US'], ['zh-CN'], ['zh-TW'], ['vi-VN'], ['vi-VN', '--club']]) {
  test(`a phone's first load, up to a board, is under 200 KB in ${[locale, ...args].join(' ')}`, async () => {
    const { link } = await startHost(args);
    const first = await openBrowser(link);
    if (args.length > 0) await button(first, 'Play the next free opponent').click();
    const phone = await openBrowser('about:blank', { ...PHONE, locale });
    // The rest is fetched two seconds after the first screen. That never comes here, however slow the machine.
    await phone.addInitScript(() => {
      const setTimeout = window.setTimeout.bind(window);
      Object.assign(window, { setTimeout: (task: () => void, ms = 0) => ms === 2000 || setTimeout(task, ms) });
    });
    await phone.goto(link.replace('127.0.0.1', 'lan.test'));
    if (args.length > 0) await button(phone, 'Ngồi vào').tap();
    await expect(point(phone, 'a0')).toBeVisible();
    const transferred = await phone.evaluate(async () => {
      await document.fonts.ready;
      return performance.getEntries().reduce((sum, entry) => sum + (Reflect.get(entry, 'transferSize') ?? 0), 0);
    });
    console.log(`${transferred} bytes`);
    expect(transferred).toBeGreaterThan(50_000);
    expect(transferred).toBeLessThan(200_000);
  });
}

test('a phone that scans again, in a new tab, gets its seat back', async () => {
  const { page: owner } = await openOwnerInBrowser();
  const { webLink } = await host(owner);
  const first = await openBrowser(webLink, PHONE);
  await clickMoves(owner, first, ['h2e2']);
  const newTab = async () => {
    const tab = watch(await first.context().newPage());
    await tab.goto(webLink);
    return tab;
  };

  const second = await newTab();
  await button(second, 'Play here instead').tap();
  await expect(first.getByText('taken over by another window')).toBeVisible();
  await clickMoves(owner, second, ['h9g7', 'h0g2']);
  await second.close();
  await expect(card(owner, 'Black')).toContainText('Disconnected');
  await expect(card(await newTab(), 'Black')).toContainText('Your move');
});

test('a typed address asks for the code, and says when it is wrong', async () => {
  const { page: owner } = await openOwnerInBrowser();
  const { webLink, code } = await hostWithCode(owner);
  const phone = await openBrowser(webLink, PHONE);
  await expect(phone.getByText('This game has a join code.')).toBeVisible();
  await phone.getByRole('textbox', { name: 'Join code' }).fill('12');
  await button(phone, 'Join').tap();
  await expect(phone.getByText('That is not the join code.')).toBeVisible();
  await phone.getByRole('textbox', { name: 'Join code' }).fill(code);
  await phone.keyboard.press('Enter');
  await expect(card(phone, 'Black')).toContainText('You');
});

test("chat is text, phrases are in each reader's language, and a spectator is heard afterwards", async () => {
  const { page: owner } = await openOwnerInBrowser();
  const { webLink } = await host(owner);
  const phone = await openBrowser(webLink, { ...PHONE, locale: 'vi-VN' });
  await expect(point(phone, 'a0')).toBeVisible();
  const spectator = await openBrowser(webLink);
  const markup = '<img src=x onerror=alert(1)>';
  for (const [page, text] of [
    [spectator, 'Watch the cannon'],
    [owner, markup],
  ] as const) {
    await button(page, 'Chat').click();
    await page.getByRole('textbox', { name: 'Message' }).fill(text);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('log')).toContainText(text);
  }
  await button(phone, 'Nhắn tin, có tin mới').tap();
  await button(phone, 'Nước hay').tap();
  await expect(phone.getByRole('log').locator('p')).toHaveText([`Đỏ ${markup}`, 'Đen Nước hay']);
  await expect(owner.getByRole('log').locator('p')).toHaveText([`Red ${markup}`, 'Black Good move']);

  await clickMove(owner, 'h2e2');
  await resign(owner);
  await expect(owner.getByRole('log')).toContainText(/Spectator \d+ Watch the cannon/);

  await button(owner, /^Guests/).click();
  await owner.getByRole('radio', { name: 'Phrases only' }).click();
  await expect(phone.getByRole('dialog').getByRole('textbox')).toHaveCount(0);
  await button(owner, /^Remove Spectator/).click();
  await expect(spectator.getByText('The host has removed you')).toBeVisible();
  await button(owner, 'Close').click();
  await button(spectator, 'Join again').click();
  await expect(spectator.getByText('Waiting for the host to let you in')).toBeVisible();
  await button(owner, 'Let in').click();

  await button(owner, 'Remove opponent').click();
  await confirm(owner, 'Remove opponent');
  await button(spectator, 'Take the free seat').click();
  await expect(button(spectator, 'Resign')).toBeEnabled();
  await expect(spectator.getByRole('img', { name: 'watching' })).toHaveCount(0);
});

test("the piece set and confirm-move are the phone's own", async () => {
  const { page: owner } = await openOwnerInBrowser();
  const phone = await openBrowser((await host(owner, 'Black')).webLink, PHONE);
  await more(phone, 'Settings');
  await phone.getByRole('radio', { name: 'Simplified' }).check();
  await phone.getByRole('checkbox', { name: 'Confirm each move' }).check();
  await phone.reload();
  await phone.goBack();
  await expect(piece(phone, 'red horse b0')).toHaveText('马');
  await expect(piece(owner, 'red horse b0')).toHaveText('馬');

  await tapMove(phone, 'b2e2');
  await expect(piece(phone, 'red cannon e2')).toBeVisible();
  await button(phone, 'Cancel').tap();
  await tapMove(phone, 'h2e2');
  await button(owner, 'Draw').click();
  await expect(button(phone, 'Accept')).toBeVisible();
  await button(phone, 'Confirm move').tap();
  await expect(moveList(owner)).toHaveText(['C2=5']);
});

test('a browser that is too old is told so, and takes no seat until it tries anyway', async () => {
  const { page: owner } = await openOwnerInBrowser();
  const userAgent = 'Mozilla/5.0 (Linux; Android 9) AppleWebKit/537.36 Chrome/99.0.4844.88 Mobile Safari/537.36';
  const phone = await openBrowser((await host(owner)).webLink, { ...PHONE, userAgent });
  await expect(phone.getByText('This browser is too old')).toBeVisible();
  await expect(owner.getByText('Waiting for an opponent')).toBeVisible();
  await phone.getByRole('link', { name: 'Try anyway' }).tap();
  await expect(card(phone, 'Black')).toBeVisible();
});

test("a long message does not move the board, an offer shows over the course, and the browser's Back only closes it", async () => {
  const { page: owner } = await openOwnerInBrowser();
  const phone = await openBrowser((await host(owner)).webLink, PHONE);
  await clickMoves(owner, phone, ['h2e2', 'h9g7']);
  const corner = await centreOf(phone, 'a9');
  await button(owner, 'Chat').click();
  await owner.getByRole('textbox', { name: 'Message' }).fill('long '.repeat(39));
  await owner.keyboard.press('Enter');
  await expect(phone.getByText('Red: long long')).toBeVisible();
  expect(await centreOf(phone, 'a9')).toEqual(corner);

  await more(phone, 'How the pieces move');
  await button(owner, 'Draw').click();
  await expectNotice(phone, 'Red offers a draw.');
  await phone.goBack();
  await button(phone, 'Decline').tap();
  await expect(owner.getByText('The offer was declined.')).toBeVisible();
});
