// The engine in a guest's page, which is no secure context.
import { expect, type Page } from '@playwright/test';
import { NET_FILE } from '../../main/tools/compile';
import { startMachine } from '../../main/tools/machines';
import { searchThrough } from '../../shared/engine/deepening';
import { makeIccs } from '../../shared/notation/iccs';
import { startHost } from '../support/command';
import { gameOf } from '../support/xiangqi';
import {
  button,
  card,
  clickMove,
  clickMoves,
  expectNotice,
  expectWarning,
  marks,
  moveList,
  more,
  openFiles,
  piece,
  point,
  resign,
  section,
} from './clicks';
import { expectAccessible, expectInSight, expectNothingCutOff } from './inspect';
import { showGames, startHotSeat, waitUntilAllFetched } from './on-its-own';
import { MINI_BROWSER, openWebKit } from './webkit';
import { telling, tryMoves } from './solving';
import { openBrowser, PHONE, test, watch } from './windows';

const LETTERS = { general: 'k', advisor: 'a', elephant: 'b', horse: 'n', chariot: 'r', cannon: 'c', pawn: 'p' };
const overLan = (link: string) => link.replace('127.0.0.1', 'lan.test');

async function openAtHome(prepare?: (page: Page) => Promise<unknown>) {
  const host = await startHost();
  const page = await openBrowser('about:blank', PHONE);
  const fetched: string[] = [];
  page.on('request', (request) =>
    fetched.push(...(/\/(simd|plain|net|engine-worker)-/.exec(request.url())?.slice(1) ?? [])),
  );
  await prepare?.(page);
  await page.goto(`${overLan(host.link)}#/home`);
  return { host, page, fetched };
}

async function meet(page: Page, name: RegExp) {
  await button(page, /^The computer/).click();
  await page.getByRole('radio', { name }).check();
  await button(page, 'Start the game').click();
}

test('a phone fetches the engine only to play it, goes on without its host, and reviews its own mistake', async () => {
  const { host, page, fetched } = await openAtHome();
  await waitUntilAllFetched(page);
  expect([await page.evaluate(() => isSecureContext), fetched]).toEqual([false, []]);
  await button(page, /^The computer/).click();
  await expectAccessible(page, 'the levels');
  await expectNothingCutOff(page, 'the levels');
  await page.goBack();
  await meet(page, /^Tiger/);
  await expect(card(page, 'Black')).toContainText('Tiger (computer, level 7)');
  await clickMove(page, 'a0a1');
  await expect(moveList(page)).toHaveCount(2);
  await page.reload();
  await button(page, 'Hint').click();
  await expect(marks(page, 'suggested')).toHaveCount(1);
  expect(new Set(fetched)).toEqual(new Set(['simd', 'net', 'engine-worker']));

  await waitUntilAllFetched(page);
  await host.stop('SIGKILL');
  await button(page, 'Take back').click();
  await expect(moveList(page)).toHaveCount(0);
  await clickMove(page, 'h2h9');
  await expect(moveList(page)).toHaveCount(2);
  await clickMove(page, 'b2b9');
  await expect(moveList(page)).toHaveCount(4);
  await resign(page);
  await button(page, 'Review').click();
  await expect(page.getByText(/^You \d+% accurate/)).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page, 'a review');
  await expectNothingCutOff(page, 'a review');
});

test('a child who has played the host goes on against the computer, under their own name, once the host has gone', async () => {
  const host = await startHost();
  const child = await openBrowser(overLan(host.link), { ...PHONE, viewport: { width: 360, height: 640 } });
  await expect(child.getByText('You play Red')).toBeVisible();
  await clickMoves(child, await openBrowser(host.link), ['h2e2', 'h9g7']);
  const hasEngine = child.waitForEvent('worker');
  await resign(child);
  await (await hasEngine).evaluate(() => undefined);
  await waitUntilAllFetched(child);
  await host.stop();

  await child.goBack();
  await section(child, 'Settings').click();
  await child.getByRole('textbox', { name: 'Your name' }).fill('小明');
  await section(child, 'Play').click();
  await meet(child, /^Rabbit/);
  await clickMove(child, 'a0a1');
  await expect(moveList(child)).toHaveCount(2);
  await expect(card(child, 'Red')).toContainText('小明');
  await clickMove(child, 'e0e5');
  await button(child, 'Hint').click();
  await expectNotice(child, /Hint: /);
});

test('a double click takes back one turn, even where a coarse clock gives both its halves one time', async () => {
  const { page } = await openAtHome();
  await meet(page, /^Rabbit/);
  for (const [at, move] of ['a0a1', 'i0i1'].entries()) {
    await clickMove(page, move);
    await expect(moveList(page)).toHaveCount(2 * at + 2);
  }
  const { x, y } = (await button(page, 'Take back').boundingBox())!;
  const input = await page.context().newCDPSession(page);
  const press = { x: x + 9, y: y + 9, button: 'left', timestamp: Date.now() / 1000 } as const;
  for (const clickCount of [1, 2])
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await input.send('Input.dispatchMouseEvent', { ...press, type, clickCount });
  await resign(page);
  await expectNotice(page, 'You lost');
  await expect(moveList(page)).toHaveCount(2);
});

test('a review opens at your own first mistake, and leaves the computer’s aside', async () => {
  const { page } = await openAtHome();
  await showGames(page);
  await openFiles(page, { 'a.pgn': '[Red "Chuhe level 1"]\n[Black "a"]\nh2e2 h9g7 e2e6 a6a5 e6e4 *' });
  await button(page, 'Review').click();
  await button(page, 'Quick review').click();
  const faults = page.getByRole('list', { name: 'Review' }).getByRole('listitem');
  await expect(faults).toHaveText([/^2\. P1\+1 misses a free cannon Black/]);
  await expect(piece(page, 'black pawn a5')).toBeVisible();
  await expectInSight(point(page, 'a9'), point(page, 'a0'), button(page, 'Try again'));
  await button(page, /^Show the other side’s mistakes/).click();
  await button(page, /^2\. C5\+4 loses a cannon/).click();
  await expect(button(page, 'Try again')).toBeHidden();
  await button(page, 'Next mistake').press('Enter');
  await expect(button(page, /^2\. P1\+1 misses/)).toBeFocused();
  await button(page, 'Try again').click();
  await tryMoves(page, 'g7e6');
  await expectInSight(point(page, 'a9'), page.getByText('H7+5 is a good move: it wins a cannon.'));

  // The review has made it one of the user's puzzles.
  await page.goto(page.url().replace(/#.*/, '#/learn/puzzles'));
  await page.reload();
  await button(page, /^Your own mistakes/).click();
  await expect(telling(page)).toContainText('Black played P1+1. Find a better move.');
});

/** The position on the screen, with Red to move. */
async function gameOn(page: Page) {
  const pieces = page.getByRole('group', { name: 'Board' }).getByRole('img');
  const ranks = Array.from({ length: 10 }, () => Array(9).fill('1'));
  for (const label of await pieces.evaluateAll((all) => all.map((each) => each.ariaLabel!))) {
    const [side, role, [file, rank]] = label.split(' ');
    const letter = LETTERS[role as keyof typeof LETTERS];
    ranks[9 - Number(rank)]['abcdefghi'.indexOf(file)] = side === 'red' ? letter.toUpperCase() : letter;
  }
  const placement = ranks.map((rank) => rank.join('').replace(/1+/g, (run) => String(run.length))).join('/');
  return gameOf([], `${placement} w`);
}

test('a win is remembered, and the next opponent suggested', async () => {
  const [{ page }, machine] = [await openAtHome(), await startMachine({ net: NET_FILE }, 1024)];
  await meet(page, /^Rabbit/);
  const next = button(page, 'Play the Goat');
  for (let plies = 2; !(await next.isVisible()); plies += 2) {
    const { lines } = searchThrough(machine, { game: await gameOn(page), rules: null, nodes: 50_000 }, () => 0);
    await clickMove(page, makeIccs(lines[0].moves[0]));
    await expect(next.or(moveList(page).nth(plies - 1))).toBeAttached();
  }
  await next.click();
  await expect(card(page, 'Black')).toContainText('Goat');
  await more(page, 'Home');
  await page.reload();
  await button(page, /^The computer Goat · Level 2$/).click();
  await expect(page.getByRole('radio', { name: 'Rabbit Level 1 Beaten once' })).toBeAttached();
  await expect(page.getByRole('radio', { name: 'Goat Level 2 Next' })).toBeChecked();
});

test('a browser without SIMD is given the plain build', async () => {
  const { page, fetched } = await openAtHome((each) => each.addInitScript(() => (WebAssembly.validate = () => false)));
  await meet(page, /^Rabbit/);
  await clickMove(page, 'a0a1');
  await expect(moveList(page)).toHaveCount(2);
  expect(fetched).toContain('plain');
});

test('a browser without WebAssembly says so, and does all the rest', async () => {
  const { page } = await openAtHome((each) => each.addInitScript(() => Reflect.deleteProperty(window, 'WebAssembly')));
  await button(page, /^The computer/).click();
  await expectWarning(page, 'This browser cannot run the engine');
  await expect(button(page, 'Start the game')).toBeDisabled();
  await page.goBack();
  await startHotSeat(page);
  await clickMoves(page, page, ['h2e2', 'h9g7']);
  await resign(page);
  await button(page, 'Review').click();
  await expectWarning(page, 'This browser cannot run the engine');
  await expect(piece(page, 'red cannon h2')).toBeVisible();
});

test('an engine that could not be fetched is tried again, and the game waits', async () => {
  const { page } = await openAtHome((each) => each.route('**/net-*', (route) => route.abort('connectionrefused')));
  await meet(page, /^Rabbit/);
  await clickMove(page, 'a0a1');
  await expectWarning(page, 'The engine could not be fetched');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(moveList(page)).toHaveCount(2);
});

test('no tab of a phone offers an engine while it has a game against a person', async () => {
  const { link } = await startHost();
  const phone = await openBrowser(overLan(link), PHONE);
  await expect(phone.getByText('You play Red')).toBeVisible();
  const opponent = await openBrowser(link);
  await expect(point(opponent, 'a0')).toBeVisible();
  await clickMoves(phone, opponent, ['h2e2', 'h9g7']);
  await expect(phone.getByText('B05 Central cannon v left horse')).toBeVisible();
  await expect(button(phone, 'Hint')).toBeHidden();

  const tab = watch(await phone.context().newPage());
  await tab.goto(`${overLan(link)}#/computer`);
  await expectWarning(tab, 'The engine is off while you have a game against a person.');
  await section(tab, 'Play').click();
  await phone.goBack();
  for (const page of [phone, tab]) {
    await button(page, /^Study board/).click();
    await button(page, 'Analysis').click();
    await expect(page.getByText('The engine is off while you have a game against a person.')).toBeVisible();
  }
  await resign(opponent);
  await expect(phone.getByText(/^Depth/)).toBeVisible();
});

test('WebKit plays the computer and reviews the game', async () => {
  test.skip(!MINI_BROWSER, 'this needs webkit2gtk-driver');
  // This is still loopback, in a spelling that WebKit does not trust as it does 127.0.0.1.
  const link = (await startHost()).link.replace('127.0.0.1', '[::ffff:7f00:1]');
  const page = await openWebKit(`${link}#/computer`);
  expect(await page.isSecure()).toBe(false);
  await page.click('//button[.="Start the game"]');
  for (const [round, move] of ['a0a1', 'a1a0'].entries()) {
    await expect.poll(page.text).toMatch(new RegExp(`(?=[^]*Your move)[^]*${round ? 'R9\\+1' : ''}`));
    for (const name of [move.slice(0, 2), move.slice(2)]) await page.click(`//*[@data-point="${name}"]`);
  }
  await expect.poll(page.text).toContain('R9-1');
  await page.click('//button[.="Resign"]');
  await page.click('//*[@role="dialog" or @role="alertdialog"]//button[.="Resign"]');
  await page.click('//button[.="Review"]');
  await expect.poll(page.text, { timeout: 60_000 }).toMatch(/You \d+% accurate/);
});
