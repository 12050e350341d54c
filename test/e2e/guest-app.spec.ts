// A guest's page as an app of its own: its home, hot-seat and games.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { ROOT, startHost } from '../support/command';
import { RED_MATES } from '../support/xiangqi';
import {
  button,
  clickMove,
  clickMoves,
  confirm,
  expectNotice,
  expectWarning,
  moveList,
  openFiles,
  point,
  resign,
  section,
} from './clicks';
import { expectAccessible, expectInSight, expectNothingCutOff } from './inspect';
import { downloadedBy, gameRows, playOn, showGames, startHotSeat, waitUntilAllFetched } from './on-its-own';
import { openBrowser, PHONE, test, watch } from './windows';

/** As on a real network, the page is no secure context. */
const overLan = (link: string) => link.replace('127.0.0.1', 'lan.test');

async function openAtHome(options: BrowserContextOptions = PHONE, prepare?: (page: Page) => Promise<unknown>) {
  const link = overLan((await startHost()).link);
  const page = await openBrowser('about:blank', options);
  await prepare?.(page);
  await page.goto(`${link}#/home`);
  return { page, link };
}

async function openTwoAtTable() {
  const host = await startHost();
  const red = await openBrowser(overLan(host.link), PHONE);
  await expect(red.getByRole('heading', { name: 'Waiting for an opponent' })).toBeVisible();
  const black = await openBrowser(host.link);
  await expect(point(black, 'a0')).toBeVisible();
  return { host, red, black };
}

test('an open page plays hot-seat, lists its games and studies them after its host is killed', async () => {
  const { host, red: phone, black } = await openTwoAtTable();
  await clickMoves(phone, black, ['h2e2', 'h7e7']);
  await waitUntilAllFetched(phone);
  expect(await black.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  const failed: string[] = [];
  phone.on('requestfailed', (request) => failed.push(request.url()));
  await host.stop('SIGKILL');
  await expectWarning(phone, 'The connection to the host was lost');

  await phone.goBack();
  await expect(phone.getByText('The host is not answering')).toBeVisible();
  await button(phone, /^On this screen/).click();
  await confirm(phone, 'Leave for now');
  await expect(phone.getByText('Player 1')).toBeVisible();
  await playOn(phone, RED_MATES);
  await button(phone, 'Review').click();
  await expectWarning(phone, 'The engine could not be fetched');
  await button(phone, 'Moves').click();
  await clickMove(phone, 'c3c4');
  await expect(phone.getByRole('button', { name: 'P7+1' }).first()).toBeVisible();
  await button(phone, 'Back').click();
  await button(phone, 'Leave').click();

  await showGames(phone);
  await expect(gameRows(phone)).toHaveText([/Red won · 4 moves/, /1 move.*Same-direction cannons/]);
  await button(phone, 'Save all as PGN').click();
  const saved = await downloadedBy(phone, () =>
    phone.getByRole('dialog').getByRole('button', { name: 'Save' }).click(),
  );
  expect(saved).toMatch(/Result "1-0".*\(1\. P7\+1.*Result "\*"/s);
  await section(phone, 'Settings').click();
  await phone.getByRole('radio', { name: '繁體中文' }).check();
  await expect(phone.locator('html')).toHaveAttribute('lang', 'zh-Hant');
  expect(failed.filter((url) => !/\/(icon\.svg|simd-|net-|day$)/.test(url))).toEqual([]);
});

test('a screen opens at its top, and Back finds the one before where it was', async () => {
  const { page } = await openAtHome({ ...PHONE, viewport: { width: 360, height: 560 } });
  await expect(button(page, /^Study board/)).toBeVisible();
  await button(page, /^Study board/).evaluate((row) => row.scrollIntoView({ block: 'center' }));
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(100);
  await button(page, /^Study board/).tap();
  await expectInSight(button(page, 'Back'));
  await clickMove(page, 'a0b1');
  await expectInSight(page.getByRole('alert'));
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
});

test('a live game is not lost to hot-seat, and is filed on the phone when it ends', async () => {
  const { red: phone, black } = await openTwoAtTable();
  await clickMoves(phone, black, ['h2e2', 'h9g7']);
  await phone.goBack();
  await button(phone, /^On this screen/).click();
  await confirm(phone, 'Keep playing');
  await button(phone, /^On this screen/).click();
  await confirm(phone, 'Ask to adjourn');
  await button(black, 'Accept').click();

  await expect(phone.getByText('Player 1')).toBeVisible();
  await playOn(phone, ['c3c4']);
  await phone.reload();
  await expect(moveList(phone)).toHaveText(['P7+1']);
  await button(phone, 'Back to the host').click();
  await expect(moveList(phone)).toHaveText(['C2=5', 'H8+7']);
  await resign(black);
  await expect(phone.getByRole('heading', { name: 'You won' })).toBeVisible();

  await button(phone, 'Leave').click();
  await expect(phone.getByText('Your game on this screen')).toBeVisible();
  await phone.reload();
  await expect(phone.getByText('Play or watch there')).toBeVisible();
  await showGames(phone);
  await expect(gameRows(phone)).toHaveText([/Red won · 1 move/]);
});

test('resigning to play on this screen begins one game, and files the other', async () => {
  const { red: phone, black } = await openTwoAtTable();
  await clickMoves(phone, black, ['h2e2', 'h9g7']);
  await phone.goBack();
  await button(phone, /^On this screen/).click();
  await confirm(phone, 'Resign and leave');
  await expect(black.getByRole('heading', { name: 'You won' })).toBeVisible();
  await expect(phone.getByText('Player 1')).toBeVisible();
  await playOn(phone, ['c3c4']);
  await phone.goBack();
  await showGames(phone);
  await expect(gameRows(phone)).toHaveText([/Black won · 1 move/]);
});

test('in a club, someone who plays on their own screen meanwhile is called to their game', async () => {
  const { link } = await startHost(['--club', 'Friday club']);
  const phone = await openBrowser(overLan(link), PHONE);
  await button(phone, 'Play the next free opponent').click();
  await expect(phone.getByRole('heading', { name: 'Waiting for an opponent' })).toBeVisible();
  await section(phone, 'Play').click();
  await expect(phone.getByRole('listitem').filter({ has: button(phone, 'Go') })).toContainText('Friday club');
  await startHotSeat(phone);
  await playOn(phone, ['c3c4']);

  const other = await openBrowser(link);
  await button(other, 'Play the next free opponent').click();
  await expect(phone.getByText('Player 1')).toHaveCount(0);
  await clickMoves(phone, other, ['h2e2']);
  await phone.goBack();
  await expect(phone.getByRole('region', { name: 'Your games' })).toContainText('Your game on this screen');
});

test('a game that a second tab takes up leaves the first, and outlives both', async () => {
  const { page: first, link } = await openAtHome();
  await startHotSeat(first);
  await playOn(first, ['h2e2', 'h9g7']);
  await first.reload();
  await expect(moveList(first)).toHaveCount(2);
  const second = watch(await first.context().newPage());
  await second.goto(`${link}#/home`);
  await second.getByRole('listitem').filter({ hasText: 'Your game on this screen' }).getByText('Continue').click();
  await playOn(second, ['h0g2']);
  await expectWarning(first, 'taken up in another tab');
  await second.close();
  await button(first, 'Close').click();
  await button(first, 'Continue').click();
  await expect(moveList(first)).toHaveCount(3);
});

const TWO_GAMES = `[Red "<b>Ann</b>"]\n[Black "Bo"]\n[Date "1996.04.17"]\n[Result "0-1"]\n1. 相三进五 炮8平5 0-1\n\n[Red "Cy"]\n[Black "Di"]\n1. 兵七进一 车1进5\n*`;

test('games are opened, pasted, deleted and brought back', async () => {
  const { page } = await openAtHome();
  await expect(button(page, 'Go')).toBeVisible();
  await expectAccessible(page, 'home');
  await showGames(page);
  await openFiles(page, { 'two.pgn': TWO_GAMES, 'notes.txt': 'Buy milk and eggs' });
  await expectWarning(page, /Added: 2.*notes\.txt: This is not a xiangqi record.*two\.pgn: Game 2.*is illegal/);
  await expect(gameRows(page)).toHaveText([
    /<b>Ann<\/b> – Bo Black won · 1 move · Apr 17, 1996 A27 Elephant/,
    /Cy – Di/,
  ]);
  await expectAccessible(page, 'games');
  await expectNothingCutOff(page, 'games');

  await button(page, 'Paste a game').click();
  await page.getByRole('textbox').fill('[Red "<b>Ann</b>"]\n[Black "Bo"]\n1. 相三进五 {Solid} 炮8平5 0-1');
  await button(page, 'Add').click();
  await expect(page.getByText('Solid')).toBeVisible();
  await button(page, 'Back').click();
  await expect(gameRows(page)).toHaveCount(2);

  await button(page, 'Delete Cy – Di').click();
  await expectNotice(page, 'Deleted 1 game.');
  await button(page, 'Undo').click();
  await expect(gameRows(page)).toHaveCount(2);
  await button(page, 'Delete Cy – Di').click();
  await expect(gameRows(page)).toHaveCount(1);
  await page.reload();
  await button(page, 'Bin').click();
  await button(page, 'Restore').click();
  await expect(page.getByRole('dialog')).toContainText('The bin is empty.');
  await button(page, 'Close').click();
  await expect(gameRows(page)).toHaveCount(2);
});

test('what a browser stored with 0.2.0 is there', async () => {
  const sample = (name: string) => JSON.parse(readFileSync(join(ROOT, 'test/released/0.2.0/browser', name), 'utf8'));
  const { page } = await openAtHome();
  await page.evaluate(
    async ([games, local]) => {
      Object.assign(localStorage, local);
      const opening = indexedDB.open('chuhe');
      opening.onupgradeneeded = () => opening.result.createObjectStore('games');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction('games', 'readwrite');
      for (const [id, game] of Object.entries(games)) writing.objectStore('games').put(game, id);
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    [sample('games.json'), sample('local-storage.json')],
  );
  await page.reload();
  await showGames(page);
  await expect(gameRows(page)).toHaveText([/Untitled/, /小雨 – Minh Red won/]);
  await section(page, 'Play').click();
  await page.getByRole('listitem').filter({ hasText: 'Your game on this screen' }).getByText('Continue').click();
  await expect(moveList(page)).toHaveText(['C2=5', 'H8+7', 'H2+3']);
});

async function playsOnAndSavesFile(page: Page, reason: string) {
  await startHotSeat(page);
  await playOn(page, RED_MATES.slice(0, 2));
  await expectWarning(page, reason);
  await page.getByRole('alert').getByRole('button', { name: 'Close' }).click();
  await playOn(page, RED_MATES.slice(2));
  await expectWarning(page, reason);
  const saved = await downloadedBy(page, () => button(page, 'Save as PGN').click());
  expect(saved.match(/Result "1-0"/g)).toHaveLength(1);
  await page.getByRole('alert').getByRole('button', { name: 'Close' }).click();
  await button(page, 'Leave').click();
  await showGames(page);
  await expect(gameRows(page)).toHaveText([/Red won.*Not stored/]);
}

test('a browser that refuses all storage is told so, and plays on', async () => {
  const { page } = await openAtHome(PHONE, (blank) =>
    // This is how a browser behaves when a site's data is blocked.
    blank.addInitScript(() => {
      const refuse = () => {
        throw new DOMException('Access is denied', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
      indexedDB.open = refuse;
    }),
  );
  await playsOnAndSavesFile(page, 'does not let Chuhe store anything');
});

test('a browser whose storage is full is told so, plays on, and stores the game once there is room', async () => {
  const { page, link } = await openAtHome();
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(link);
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // The next piece is half the size.
      }
    }
  });
  await playsOnAndSavesFile(page, 'storage is full');

  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await page.evaluate(() => localStorage.removeItem('filler'));
  await section(page, 'Play').click();
  await showGames(page);
  await expect(gameRows(page)).not.toContainText('Not stored');
  await page.reload();
  await expect(gameRows(page)).toHaveText([/Red won/]);
});
