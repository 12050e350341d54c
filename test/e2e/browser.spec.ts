import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { ClassicPeer } from '../support/classic-peer';
import { startChuhe, startHost, temporaryFolder } from '../support/command';
import { freePort, serve, silentPort } from '../support/sockets';
import { RED_MATES } from '../support/xiangqi';
import {
  button,
  card,
  clickMove,
  clickMoves,
  confirm,
  dragMove,
  expectMarks,
  expectNotice,
  expectWarning,
  host,
  join,
  more,
  moveList,
  piece,
  playHere,
  point,
  resign,
  retryJoin,
} from './clicks';
import { openBrowser, openOwnerInBrowser, test } from './windows';

async function hotSeat(moves: string[] = []) {
  const { page } = await openOwnerInBrowser();
  await playHere(page);
  await clickMoves(page, page, moves);
  return page;
}

test('with no display, the command says why in one line and a browser plays', async () => {
  const { link, output, stop } = await startChuhe([]);
  expect(output.stderr).toBe('chuhe: there is no display, so the app opens in a browser instead\n');
  const page = await openBrowser(link);
  await playHere(page);
  await clickMoves(page, page, RED_MATES);
  await expectNotice(page, 'Red wins');
  expect(
    await page.evaluate(() =>
      [...document.fonts].some((font) => font.family.includes('Kai') && font.status === 'loaded'),
    ),
  ).toBe(true);
  await stop();
  await expect(page.getByText('This page is not connected to Chuhe.')).toBeVisible();
});

test('each illegal move is explained in words and on the board', async () => {
  const page = await hotSeat();
  async function expectRefused(move: string, words: RegExp, culprits: string[]) {
    await dragMove(page, move);
    await expect(page.getByRole('alert')).toHaveText([words]);
    await expectMarks(page, 'refused', [move.slice(2)]);
    await expectMarks(page, 'culprit', culprits);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('alert')).toBeHidden();
  }
  await expectRefused('b0d1', /horse’s leg is blocked by the red elephant/, ['c0']);
  await expectRefused('b2b7', /cannon needs a screen/, []);
  await clickMoves(page, page, ['b2b1', 'a6a5', 'b1d1', 'e6e5']);
  await expectRefused('c0e2', /elephant’s eye is blocked by the red cannon/, ['d1']);
  await clickMoves(page, page, ['e3e4', 'i6i5', 'e4e5', 'i5i4']);
  await expectRefused('e5d5', /generals may not face each other/, ['e0', 'e9']);
  await clickMoves(page, page, ['d1e1']);
  await expectMarks(page, 'check', ['e9']);
  await expectRefused('a9a8', /still be in check from the red cannon/, ['e1']);
});

test('the move list steps back during play, by click and by key, without changing the game', async () => {
  const page = await hotSeat(['h2e2', 'h9g7', 'e2e6']);
  await moveList(page).first().click();
  await expect(piece(page, 'black horse h9')).toBeVisible();
  await expect(card(page, 'Red').getByRole('img')).toHaveCount(0);
  await page.keyboard.press('ArrowLeft');
  await expect(piece(page, 'red cannon h2')).toBeVisible();
  await button(page, 'Next move').click();
  await expectMarks(page, 'last-to', ['e2']);
  await button(page, 'Back to the game').click();
  await expect(card(page, 'Red').getByRole('img', { name: 'black pawn' })).toBeVisible();
  await clickMoves(page, page, ['g7e6']);
});

test('a piece slides, and a move sounds unless muted', async () => {
  const page = await hotSeat();
  await page.evaluate(() => {
    const counts = { slides: 0, tones: 0 };
    Reflect.set(window, 'counts', counts);
    for (const [owner, method, kind] of [
      [Element, 'animate', 'slides'],
      [AudioScheduledSourceNode, 'start', 'tones'],
    ] as const) {
      const apply = (real, self, args) => {
        counts[kind]++;
        return Reflect.apply(real, self, args);
      };
      owner.prototype[method] = new Proxy(owner.prototype[method], { apply });
    }
  });
  const counts = () => page.evaluate(() => Reflect.get(window, 'counts'));
  await clickMoves(page, page, ['h2e2']);
  const { slides, tones } = await counts();
  expect([slides, tones > 0]).toEqual([1, true]);
  await more(page, 'Mute');
  await clickMoves(page, page, ['h9g7']);
  expect(await counts()).toEqual({ slides: 2, tones });
});

test('settings take effect at once, even in the middle of a game', async () => {
  const page = await hotSeat(['h2e2', 'h9g7']);
  await more(page, 'Settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(29, 27, 25)');
  await page.getByRole('radio', { name: '繁體中文' }).check();
  await button(page, '返回').click();
  await expect(page.getByRole('list', { name: '棋譜' }).getByRole('button')).toHaveText(['炮二平五', '馬８進７']);
  await expect(page.locator('.file-numbers')).toHaveText(['九八七六五四三二一', '123456789']);
});

test('a browser guest, on an insecure origin, is seated by the web door and keeps its seat through a reload', async () => {
  const { page: owner } = await openOwnerInBrowser();
  const { webLink } = await host(owner, 'Black');
  const link = webLink.replace('127.0.0.1', 'lan.test');
  const guest = await openBrowser(link, { viewport: { width: 360, height: 700 } });
  expect(await guest.evaluate(() => isSecureContext)).toBe(false);
  await more(guest, 'Settings');
  await guest.getByRole('textbox', { name: 'Your name' }).pressSequentially('<b>a b</b>');
  await button(guest, 'Back').click();
  await expect(card(owner, 'Red')).toContainText('<b>a b</b>');

  await clickMoves(guest, owner, ['h2e2', 'h9g7']);
  await guest.reload();
  await expect(moveList(guest)).toHaveCount(2);
  await clickMoves(guest, owner, ['h0g2']);
  await expect((await openBrowser(link)).getByText('You are watching.')).toBeVisible();

  await guest.close();
  await expectWarning(owner, 'has lost the connection');
  await button(owner, 'Remove opponent').click();
  await confirm(owner, 'Remove opponent');
  await button(owner, 'Wait for a new opponent').click();
  await expect(owner.getByText(new URL(webLink).host)).toBeVisible();
});

test('a guest whose host leaves is told, and can still look through the game', async () => {
  const { page: owner } = await openOwnerInBrowser();
  const guest = await openBrowser((await host(owner)).webLink);
  await expect(point(owner, 'a0')).toBeVisible();
  await clickMoves(owner, guest, ['h2e2']);
  await button(owner, 'Leave').click();
  await confirm(owner, 'End the game');
  await expectNotice(guest, /left unfinished.*Red has left the table/);
  await expect(moveList(guest)).toHaveCount(1);
  await button(guest, 'Join again').click();
  await expect(guest.getByText('The host is no longer there.')).toBeVisible();
});

test('at `chuhe host`, a result stays on the screen although the next game has begun', async () => {
  const { port, link } = await startHost();
  const page = await openBrowser(link);
  await expect(page.getByText('You play Red')).toBeVisible();
  const peer = await ClassicPeer.join(port);
  await clickMove(page, 'h2e2');
  await resign(page);
  await expectNotice(page, /You lost.*ready for the next game/);
  await peer.until(({ starts }) => starts === 2);
  peer.play('b2e2');
  await expect(moveList(page)).toHaveText(['C8=5']);
  await expectNotice(page, 'Last game: You lost');
});

test('each way of failing to join has its own message, and the address can be tried again', async () => {
  const { page } = await openOwnerInBrowser();
  await join(page, '127.0.0.300');
  await expectWarning(page, '“127.0.0.300” is not an address');
  await retryJoin(page, `127.0.0.1:${await freePort()}`);
  await expectWarning(page, 'Nobody is hosting at');
  await retryJoin(page, `127.0.0.1:${await silentPort()}`);
  await expectNotice(page, 'Connecting…');
  await expectWarning(page, 'did not answer');
  await retryJoin(page, `localhost ${(await startHost()).port}`);
  await expect(page.getByText('You play Red')).toBeVisible();
});

test('a port in use offers another, and waiting can be cancelled', async () => {
  const { port } = await serve();
  const { page } = await openOwnerInBrowser({}, ['--port', String(port), '--web-port', '0']);
  await button(page, 'Host').click();
  await expectWarning(page, `Port ${port} is already in use.`);
  await button(page, 'Host on another port').click();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Host')).toBeVisible();
});

test('a damaged settings file is reported, and the app still opens', async () => {
  const dataDir = temporaryFolder();
  writeFileSync(`${dataDir}/settings.json`, '{"version": 1, "na');
  const page = await openBrowser((await startChuhe(['--browser'], { dataDir })).link);
  await expectWarning(page, 'settings.json.damaged');
  await button(page, 'Close').click();
  await playHere(page);
});
