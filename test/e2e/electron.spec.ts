import { expect, type ElectronApplication, type Page } from '@playwright/test';
import { savedGames, startChuhe, startHost } from '../support/command';
import { ClassicPeer } from '../support/classic-peer';
import { BLACK_MATES, RED_MATES } from '../support/xiangqi';
import {
  button,
  card,
  centreOf,
  clickMove,
  clickMoves,
  confirm,
  dragMove,
  expectMarks,
  expectNotice,
  host,
  join,
  moveList,
  piece,
  playHere,
  point,
  resign,
  section,
} from './clicks';
import { openBrowser, openElectron, test } from './windows';

async function expectAtBottomLeft(page: Page, corner: string, farCorner: string) {
  const [near, far] = [await centreOf(page, corner), await centreOf(page, farCorner)];
  expect([near.x < far.x, near.y > far.y]).toEqual([true, true]);
}

const chooseMenu = (app: ElectronApplication, id: string) =>
  app.evaluate(({ Menu }, item) => Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), id);
const pressClose = (app: ElectronApplication) =>
  app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
const menuTitles = (app: ElectronApplication) =>
  app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label));

test('two windows play to checkmate over TCP, with an undo, a rematch and a resignation', async () => {
  // Two copies on one machine share a data folder, which is what everyone tries first.
  const first = await openElectron();
  const second = await openElectron({ dataDir: first.dataDir });
  const profiles = await Promise.all(
    [first, second].map(({ app }) => app.evaluate((electron) => electron.app.getPath('userData'))),
  );
  expect(new Set(profiles).size).toBe(2);
  const [red, black] = [first.page, second.page];

  const { address } = await host(red);
  await button(red, 'Copy').last().click();
  await expect.poll(() => first.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(address);
  await join(black, ` ${address.replaceAll('.', '。').replace(':', '：')} `);
  await expect(card(red, 'Red')).toContainText('Your move');
  await expect(black.getByText('Waiting for Red to move.')).toBeVisible();
  await expectAtBottomLeft(red, 'a0', 'i9');
  await expectAtBottomLeft(black, 'i9', 'a0');
  const generals = await Promise.all(['red general', 'black general'].map((name) => piece(black, name).boundingBox()));
  expect(generals[1]!.y).toBeGreaterThan(generals[0]!.y);

  await point(red, 'b0').click();
  await expectMarks(red, 'destination', ['a2', 'c2']);
  await expectMarks(black, 'their-selection', ['b0']);
  await point(red, 'c2').click();
  await expectMarks(black, 'last-to', ['c2']);
  await expect(button(black, 'Take back')).toBeDisabled();
  await dragMove(black, 'h7h0');
  await expect(card(red, 'Black').getByRole('img', { name: 'red horse' })).toBeVisible();
  await button(red, 'Take back').click();
  await button(black, 'Accept').click();
  for (const page of [red, black]) {
    await expect(moveList(page)).toHaveCount(0);
    await expect(piece(page, 'red horse h0')).toBeVisible();
  }

  await clickMoves(red, black, RED_MATES);
  await expectNotice(red, /You won.*Checkmate/);
  await expectNotice(black, /You lost.*Checkmate/);
  await expectMarks(black, 'check', ['e9']);
  await expect(moveList(black)).toHaveText(['C2=5', 'P9+1', 'C5+4', 'R1+1', 'C8+2', 'P1+1', 'C8=5']);

  await button(black, 'Rematch').click();
  await button(red, 'Accept').click();
  await expect(card(black, 'Red')).toContainText('Your move');
  await expectAtBottomLeft(black, 'a0', 'i9');
  await expectAtBottomLeft(red, 'i9', 'a0');
  await clickMoves(black, red, ['b2e2']);
  await button(black, 'Resign').click();
  await confirm(black, 'Keep playing');
  await resign(black);
  await expectNotice(red, /You won.*Red resigned/);
  await expect(black.getByTitle('Score')).toHaveText(['2', '0']);
  await expect.poll(() => savedGames(first.dataDir).length).toBe(2);

  await button(black, 'Leave').click();
  await expect(black.getByRole('listitem').last()).toContainText(address);
  await expect(red.getByText('Red has left the table.')).toBeVisible();
});

test('hot-seat: one ply back, a reload, the menus, and a game to checkmate', async () => {
  const { app, page } = await openElectron();
  await playHere(page);
  await clickMoves(page, page, ['h2e2', 'h9g7', 'h0g2']);
  await button(page, 'Take back').click();
  await expect(moveList(page)).toHaveText(['C2=5', 'H8+7']);
  await page.reload();
  await expect(moveList(page)).toHaveCount(2);
  for (const left of [1, 0]) {
    await chooseMenu(app, 'undo');
    await expect(moveList(page)).toHaveCount(left);
  }
  await chooseMenu(app, 'flip');
  await expect(page.locator('.player.bottom')).toHaveAccessibleName('Black');
  await expectAtBottomLeft(page, 'i9', 'a0');

  await clickMoves(page, page, BLACK_MATES);
  await expectNotice(page, /Black wins.*Checkmate/);
  await chooseMenu(app, 'copy-fen');
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe('rnbakabnr/9/9/p1p1p1p1p/4c4/P7P/2P1c1P2/1C5C1/R7R/1NBAKABN1 w - - 4 5');
  await button(page, 'Rematch').click();
  await expect(card(page, 'Red')).toContainText(/Player 2\s*1/);
});

test('closing on a live game asks first, keeps the game, and remembers the size', async () => {
  const { app, page, dataDir } = await openElectron();
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(850, 640));
  await playHere(page);
  await clickMoves(page, page, ['h2e2']);
  await pressClose(app);
  await confirm(page, 'Keep playing');
  await clickMoves(page, page, ['h9g7']);
  const size = await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());
  await pressClose(app);
  // The window may be gone before the click is reported back.
  await Promise.all([app.waitForEvent('close'), confirm(page, 'Quit').catch(() => {})]);

  const again = await openElectron({ dataDir });
  await expect(again.page.getByRole('listitem').first()).toContainText('Move 2');
  expect(await again.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize())).toEqual(size);
  await Promise.all([again.app.waitForEvent('close'), pressClose(again.app).catch(() => {})]);
});

test('a host that leaves or quits closes its doors and loses nothing, and is kept awake meanwhile', async () => {
  const { app, page, dataDir } = await openElectron();
  const isKeptAwake = () =>
    app.evaluate(({ powerSaveBlocker }) => [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)));
  const guest = await openBrowser((await host(page)).webLink);
  await expect(card(page, 'Red')).toContainText('Your move');
  await clickMoves(page, guest, ['h2e2']);
  expect(await isKeptAwake()).toBe(true);
  await button(page, 'Leave').click();
  await confirm(page, 'End the game');
  await expect(button(guest, 'Join again')).toBeVisible();
  expect(await isKeptAwake()).toBe(false);

  const peer = await ClassicPeer.join(Number((await host(page)).address.split(':')[1]));
  await expect(card(page, 'Red')).toContainText('Your move');
  await clickMove(page, 'b2e2');
  await peer.until(({ moves }) => moves.length === 1);
  await pressClose(app);
  await Promise.all([app.waitForEvent('close'), confirm(page, 'Quit').catch(() => {})]);
  expect(
    savedGames(dataDir)
      .map((pgn) => /1\. (.*)/.exec(pgn)![1])
      .sort(),
  ).toEqual(['炮二平五', '炮八平五']);
});

test('the page and the menus follow the system language, then the setting, which lasts', async () => {
  const { app, page, dataDir } = await openElectron({ locale: 'zh-TW' });
  await section(page, '設定').click();
  expect(await menuTitles(app)).toContain('對局');
  await page.getByRole('radio', { name: 'Tiếng Việt' }).check();
  await expect.poll(() => menuTitles(app)).toContain('Ván cờ');
  await app.close();
  await expect(section((await openElectron({ dataDir })).page, 'Cài đặt')).toBeVisible();
});

test('the page has no Node, one narrow bridge, and nowhere else to go', async () => {
  const { app, page } = await openElectron();
  await expect(section(page, 'Settings')).toBeVisible();
  const seen = await page.evaluate(() => [
    typeof Reflect.get(window, 'require'),
    typeof Reflect.get(window, 'process'),
    Object.keys(Reflect.get(window, 'chuhe')),
    window.open('about:blank'),
  ]);
  expect(seen).toEqual(['undefined', 'undefined', ['send', 'listen'], null]);
  const prevented = app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) => {
        const contents = BrowserWindow.getAllWindows()[0].webContents;
        contents.once('will-navigate', (event) => resolve(event.defaultPrevented));
        void contents.executeJavaScript("location.href = 'chuhe://app/icon.svg'");
      }),
  );
  expect(await prevented).toBe(true);
});

test('`join` opens on a classic host, which waits for Red and then plays', async () => {
  const { port, accepted } = await ClassicPeer.host({ original: true });
  const { page } = await openElectron({ args: ['join', `127.0.0.1:${port}`] });
  await expect(page.getByText('Waiting for Red to move.')).toBeVisible();
  await expect(page.getByText('If no move comes, check the address.')).toBeVisible();
  const peer = await accepted;
  peer.play('h2e2');
  await expect(moveList(page)).toHaveCount(1);
  await expect(page.getByText('If no move comes, check the address.')).toBeHidden();
  await clickMove(page, 'h9g7');
  await peer.until(({ moves }) => moves[1] === 'h9g7');
  peer.undo();
  await expect(moveList(page)).toHaveCount(0);
  await expect(page.getByText('If no move comes, check the address.')).toBeHidden();
  peer.send('02 00 09 08');
  await expectNotice(page, /You won.*Red made an illegal move/);
  await expect(button(page, 'Join again')).toBeVisible();
});

test('the command starts the window, and the window goes when the command does', async () => {
  const { port } = await startHost();
  const opponent = await ClassicPeer.join(port);
  const env = { DISPLAY: process.env.DISPLAY, ELECTRON_DISABLE_SANDBOX: '1' };
  const command = await startChuhe(['join', `127.0.0.1:${port}`], { env, untilLink: false });
  await opponent.until(({ starts }) => starts === 1);
  // The window holds the command's output open, so this settles only once the window has gone too.
  await command.stop();
  expect(command.output.stdout).toBe('');
});

test('as root, where Electron stops at once, the command says why and gives a browser the game', async () => {
  test.skip(process.getuid?.() !== 0, 'only root is refused by the sandbox');
  const { link, output } = await startChuhe([], { env: { DISPLAY: process.env.DISPLAY, BROWSER: 'true' } });
  expect(output.stderr).toMatch(
    /^chuhe: Electron stopped at once \(Running as root.*\), so the app opens in a browser instead\n$/,
  );
  await playHere(await openBrowser(link));
});
