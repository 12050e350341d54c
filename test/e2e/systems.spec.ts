// Other engines and other builds than the rest of the tests use.
import { readFileSync } from 'node:fs';
import { _electron, expect } from '@playwright/test';
import { LOOPBACK_ONLY, onCleanup, ROOT, savedGames, startChuhe, startHost, temporaryFolder } from '../support/command';
import { NEWER_THAN_SAFARI_15, removeBuiltIns } from '../support/old-safari';
import { RED_MATES } from '../support/xiangqi';
import { button, card, clickMove, clickMoves, host, more, moveList, resign } from './clicks';
import { MINI_BROWSER, openWebKit } from './webkit';
import { electronBinary, FREE_PORTS, openBrowser, test, watch } from './windows';

test('a guest in WebKit plays a game to mate, through a reload, and copies it', async () => {
  test.skip(!MINI_BROWSER, 'this needs webkit2gtk-driver');
  const { link, dataDir } = await startHost();
  const red = await openWebKit(link);
  await expect.poll(red.text).toContain('You play Red');
  const black = await openBrowser(link);
  for (const [index, move] of RED_MATES.entries()) {
    if (index === 4) await red.reload();
    if (index % 2 === 1) await clickMove(black, move);
    else {
      await expect.poll(red.text).toContain('Your move');
      for (const name of [move.slice(0, 2), move.slice(2)]) await red.click(`//*[@data-point="${name}"]`);
    }
    await expect(moveList(black)).toHaveCount(index + 1);
  }
  await expect.poll(red.text).toContain('You won');
  await expect.poll(() => savedGames(dataDir)).toEqual([expect.stringContaining('1-0')]);
  await red.click('//button[@aria-label="More"]');
  await red.click('//button[.="Copy game as text"]');
  await expect.poll(red.text).toContain('The game has been copied');
});

test("the owner's page hosts, plays and studies without the built-ins that Safari 15.0 lacks", async () => {
  const owner = await openBrowser('about:blank');
  await owner.addInitScript(removeBuiltIns, NEWER_THAN_SAFARI_15);
  await owner.goto((await startChuhe(['--browser', ...FREE_PORTS])).link);
  expect(await owner.evaluate(() => ['structuredClone' in window, 'findLast' in []])).toEqual([false, false]);
  const guest = await openBrowser((await host(owner)).webLink);
  await expect(card(owner, 'Red')).toContainText('Your move');
  await clickMoves(owner, guest, ['h2e2', 'h9g7']);
  await resign(owner);
  await button(owner, 'Review').click();
  await button(owner, 'Explorer').click();
  const [diagram] = await Promise.all([owner.waitForEvent('download'), more(owner, 'SVG')]);
  expect(readFileSync(await diagram.path(), 'utf8')).toContain('<svg');
});

test('the portable build flashes its window for a turn, and leaves notifications alone', async () => {
  const app = await _electron.launch({
    executablePath: electronBinary(),
    args: [ROOT, '--no-sandbox', '--lang=en-US', ...LOOPBACK_ONLY, ...FREE_PORTS, '--data-dir', temporaryFolder()],
    env: { ...process.env, LANGUAGE: 'en_US', PORTABLE_EXECUTABLE_DIR: temporaryFolder() },
  });
  onCleanup(() => app.close());
  const page = watch(await app.firstWindow());
  const guest = await openBrowser((await host(page, 'Black')).webLink);
  // There is no window manager here to put the window behind another.
  await page.evaluate(() => (document.hasFocus = () => false));
  const calls = await app.evaluateHandle(({ BrowserWindow, Notification }) => {
    const made: string[] = [];
    const [window] = BrowserWindow.getAllWindows();
    window.isFocused = () => false;
    window.flashFrame = (isOn) => isOn && made.push('flash');
    Notification.isSupported = () => (made.push('notification'), false);
    return made;
  });
  await clickMove(guest, 'h2e2');
  await expect.poll(() => calls.jsonValue()).toEqual(['flash']);
});
