// The static site, from a sub-folder of a plain file server.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import { onCleanup, ROOT, temporaryFolder } from '../support/command';
import { RED_MATES } from '../support/xiangqi';
import { button, clickMove, confirm, more, moveList, piece, section } from './clicks';
import { gameRows, playOn, showGames, startHotSeat } from './on-its-own';
import { openBrowser, PHONE, test, watch } from './windows';

test.beforeAll(() => {
  const vite = join(ROOT, 'node_modules', 'vite', 'bin', 'vite.js');
  execFileSync(process.execPath, [vite, 'build', '--config', 'packaging/site.config.ts'], { cwd: ROOT });
});

async function publish() {
  const root = temporaryFolder();
  const folder = join(root, 'school', 'xiangqi');
  cpSync(join(ROOT, 'release', 'site'), folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onCleanup(stop);
  return { folder, stop, link: `http://127.0.0.1:${(server.address() as AddressInfo).port}/school/xiangqi/` };
}

const installed = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit, a game is played, reloaded, filed and studied with the network off', async () => {
  const { link, stop } = await publish();
  const page = await openBrowser('about:blank', PHONE);
  const sockets: string[] = [];
  page.on('websocket', (socket) => sockets.push(socket.url()));
  await page.goto(`${link}#owner=abc`);
  await expect(button(page, /^On this screen/)).toBeVisible();
  await expect(button(page, 'Go')).toHaveCount(0);
  await installed(page);
  stop();
  await page.context().setOffline(true);

  await page.goto(`${link}?from=home-screen`);
  await startHotSeat(page);
  await playOn(page, RED_MATES.slice(0, 4));
  await page.reload();
  await expect(moveList(page)).toHaveCount(4);
  await playOn(page, RED_MATES.slice(4));
  await expect(page.getByRole('heading', { name: /wins/ })).toBeVisible();
  await button(page, 'Leave').click();

  await showGames(page);
  await expect(gameRows(page)).toHaveText([/Red – Black.*Red won · 4 moves.*Central cannon/]);
  await gameRows(page).getByText('Red – Black').click();
  await clickMove(page, 'c3c4');
  await page.getByRole('textbox', { name: 'Comment' }).fill('Quieter');
  await button(page, 'Back').click();
  await page.reload();
  await gameRows(page).getByText('Red – Black').click();
  await page.getByRole('button', { name: 'P7+1' }).first().click();
  await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue('Quieter');
  await expect(piece(page, 'Red pawn c4')).toBeVisible();

  await button(page, 'Back').click();
  await section(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Tiếng Việt' }).check();
  await expect(page.locator('html')).toHaveAttribute('lang', 'vi');
  expect(sockets).toEqual([]);
});

test('a timed game waits after a reload, and a studied position is played from', async () => {
  const page = await openBrowser((await publish()).link);
  await startHotSeat(page);
  await button(page, 'Change terms').click();
  await page.getByRole('radio', { name: 'Increment' }).check();
  await button(page, 'Play on these terms').click();
  await playOn(page, ['h2e2', 'h9g7']);
  await page.reload();
  await button(page, 'Resume').click();
  await expect(page.getByRole('timer')).toHaveCount(2);
  await playOn(page, ['h0g2']);

  await section(page, 'Play').click();
  await button(page, /^Study board/).click();
  await clickMove(page, 'c3c4');
  await more(page, 'Play from here on this screen');
  await confirm(page, 'Adjourn');
  await expect(page.getByText('Player 1')).toBeVisible();
  await expect(piece(page, 'Red pawn c4')).toBeVisible();
  await section(page, 'Play').click();
  await page.getByRole('region', { name: 'Your games' }).getByRole('button', { name: 'Give up' }).click();
  await confirm(page, 'End the game');
  await showGames(page);
  await expect(gameRows(page)).toHaveText([/2 moves/]);
});

test('its manifest and icons are what a phone needs to install it', async () => {
  const { link } = await publish();
  const page = await openBrowser(link, PHONE);
  await installed(page);
  const browser = await page.context().newCDPSession(page);
  const { url, data, errors } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, start_url: start, icons } = JSON.parse(data!);
  expect([display, new URL(start, url).href]).toEqual(['standalone', link]);
  const touchIcon = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  const sources = [touchIcon, ...icons.filter(({ type }) => type === 'image/png').map(({ src }) => src)];
  const widths = await page.evaluate(
    (all) =>
      Promise.all(
        all.map((src) => Object.assign(new Image(), { src })).map((image) => image.decode().then(() => image.width)),
      ),
    sources,
  );
  expect(widths).toEqual([192, 512, 192, 512]);
});

/** Changes the page and the worker's list, as a new build would. */
function publishUpdate(folder: string, title: string, { isWhole = true } = {}) {
  const [page, worker] = [join(folder, 'index.html'), join(folder, 'service-worker.js')];
  const before = readFileSync(page, 'utf8');
  const after = before.replace('<title>', `<meta name="edition" content="${title}"><title>`);
  const [old, fresh] = [before, after].map((text) => createHash('sha256').update(text).digest());
  if (isWhole) writeFileSync(page, after);
  writeFileSync(
    worker,
    readFileSync(worker, 'utf8')
      .replace(old.toString('hex', 0, 8), fresh.toString('hex', 0, 8))
      .replace(old.toString('base64'), fresh.toString('base64')),
  );
}

/** Has the browser look for an update, as it does by itself at a visit, and gives the state that one comes to. */
function lookForUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing!;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });
}

test('an update waits until every tab has closed, and the game goes on in it', async () => {
  const { link, folder } = await publish();
  const page = await openBrowser(link, PHONE);
  await installed(page);
  await startHotSeat(page);
  await playOn(page, ['h2e2']);
  let loads = 0;
  page.on('load', () => loads++);
  publishUpdate(folder, 'second');
  expect(await lookForUpdate(page)).toBe('installed');
  await playOn(page, ['h9g7']);
  expect(loads).toBe(0);
  await page.reload();
  await expect(moveList(page)).toHaveCount(2);
  await expect(page.locator('meta[name="edition"]')).toHaveCount(0);

  const context = page.context();
  await page.close();
  const next = watch(await context.newPage());
  await expect(async () => {
    await next.goto('about:blank');
    await next.goto(link);
    expect(await next.locator('meta[name="edition"]').count()).toBe(1);
  }).toPass();
  await button(next, 'Continue').click();
  await expect(moveList(next)).toHaveCount(2);
});

test('an update that is only half uploaded is not installed', async () => {
  const { link, folder } = await publish();
  const page = await openBrowser(link);
  await installed(page);
  publishUpdate(folder, 'second', { isWhole: false });
  expect(await lookForUpdate(page)).toBe('redundant');
});
