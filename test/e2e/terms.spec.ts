// Terms, clocks, offers and the referee, as players meet them.
import { expect, type Page } from '@playwright/test';
import { ClassicPeer } from '../support/classic-peer';
import { savedGames, startHost } from '../support/command';
import { proxyTo } from '../support/sockets';
import {
  button,
  card,
  clickMoves,
  confirm,
  expectMarks,
  expectNotice,
  expectWarning,
  host,
  join,
  moveList,
  piece,
  playHere,
} from './clicks';
import { changedBy } from './redraws';
import { openBrowser, openOwnerInBrowser, test } from './windows';

const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const clock = (page: Page, side: 'Red' | 'Black') => card(page, side).getByRole('timer');

async function hostOnTerms(setTerms: (page: Page) => Promise<void>) {
  const { page: red, dataDir } = await openOwnerInBrowser();
  const { webLink, address } = await host(red, 'Red', () => setTerms(red));
  return { red, dataDir, webLink, address };
}

async function twoOnTerms(setTerms: (page: Page) => Promise<void>) {
  const hosted = await hostOnTerms(setTerms);
  const black = await openBrowser(hosted.webLink);
  await expect(card(hosted.red, 'Red')).toContainText('Your move');
  return { ...hosted, black };
}

test('both see the terms before the first move; the clock runs, survives a reload, warns, and falls', async () => {
  const { red, black, dataDir } = await twoOnTerms(async (page) => {
    await choose(page, 'Increment');
    await choose(page, '5 + 3');
    await page.getByRole('checkbox', { name: 'Different times' }).check();
    await field(page, 'Opponent: Minutes in all').fill('0');
    await expectWarning(page, 'Give each player some time');
    await expect(button(page, 'Start hosting')).toBeDisabled();
    await field(page, 'Opponent: Minutes in all').fill('０。２');
    await choose(page, 'Horse odds');
    await choose(page, 'Off');
  });
  await expectNotice(red, 'You: 5 min + 3 s · Opponent: 0.2 min + 3 s · Horse odds from Red · Takebacks: Off');
  await expectNotice(black, 'Opponent: 5 min + 3 s · You: 0.2 min + 3 s · Horse odds');
  await expect(piece(black, 'red horse')).toHaveCount(1);
  await expect(button(red, 'Take back')).toBeHidden();
  await expect(clock(black, 'Black')).toHaveText('0:12');

  await clickMoves(red, black, ['h2e2']);
  await expect(clock(black, 'Black')).toHaveText(/^0:0\d\.\d$/);
  await black.reload();
  await expect(clock(black, 'Black')).toHaveText(/^0:0\d\.\d$/);
  await expect(clock(red, 'Black')).toHaveClass(/low/);
  await expectNotice(black, /You lost.*Black ran out of time/);
  await expect(clock(red, 'Red')).toHaveText('5:00');
  await expect.poll(() => savedGames(dataDir)).toEqual([expect.stringContaining('[Termination "timeout"]')]);
});

test('offers are answered, withdrawn and lapse, without ever blocking the board', async () => {
  const { red, black } = await twoOnTerms((page) => choose(page, 'Overtime'));
  await button(red, 'Draw').click();
  await button(black, 'Decline').click();
  await expect(red.getByText('The offer was declined.')).toBeVisible();
  await expect(button(red, 'Draw')).toBeDisabled();

  await clickMoves(red, black, ['h2e2']);
  await button(red, 'Take back').click();
  await expect(black.getByText('Red asks to take back a move.')).toBeVisible();
  await clickMoves(red, black, ['h9g7']);
  await expect(red.getByText('The offer has lapsed.')).toBeVisible();
  await button(black, 'Take back').click();
  await button(black, 'Withdraw').click();
  await expect(red.getByText('The offer was withdrawn.')).toBeVisible();
  await button(black, 'Take back').click();
  await button(red, 'Accept').click();
  await expect(moveList(black)).toHaveCount(1);

  await button(black, 'Pause').click();
  await button(red, 'Accept').click();
  await expect(black.getByText('The game is paused.')).toBeVisible();
  await expect(clock(red, 'Black')).not.toHaveClass(/running/);
  await button(red, 'Resume').click();
  await button(black, 'Accept').click();
  await expect(clock(red, 'Black')).toHaveClass(/running/);

  await button(black, 'Draw').click();
  await button(red, 'Accept').click();
  await expect(black.getByText('By agreement.')).toBeVisible();
  await expect(red.getByTitle('Score')).toHaveText(['0.5', '0.5']);
  await button(black, 'Rematch').click();
  await expect(red.getByRole('status').getByRole('button')).toHaveText([
    'Review',
    'Go over it together',
    'Accept',
    'Decline',
  ]);
});

test('from a FEN, a chaser is warned and shown the chase, and the result names the rule', async () => {
  const { page } = await openOwnerInBrowser();
  await playHere(page);
  await button(page, 'Change terms').click();
  await choose(page, 'From a FEN');
  await field(page, 'FEN').fill('5k3/9/1c7/9/9/9/R8/9/9/3KB4 w');
  await expect(page.getByRole('alert')).toHaveText(['The red elephant on e0 can never reach that point.']);
  await field(page, 'FEN').fill('5k3/9/1c7/9/9/9/R8/9/9/3K5 w');
  await button(page, 'Play on these terms').click();
  await expect(piece(page, 'red chariot a3')).toBeVisible();

  const lap = ['a3b3', 'b7a7', 'b3a3', 'a7b7'];
  await clickMoves(page, page, [...lap, lap[0]]);
  await expect(page.getByRole('alert')).toHaveText([
    'The red chariot keeps chasing the black cannon. Red must vary, or lose by perpetual chase.',
  ]);
  await expectMarks(page, 'arrow', ['b3b7']);
  await clickMoves(page, page, [lap[1]]);
  await expectMarks(page, 'arrow', []);
  await expectMarks(page, 'culprit', ['a7', 'b3']);
  await clickMoves(page, page, lap.slice(2));
  await expectNotice(page, /Black wins.*Perpetual chase by Red, under the WXF rules/);
});

test('a host with a clock is asked before playing an older program, and what cannot work is hidden', async () => {
  const { red, address } = await hostOnTerms((page) => choose(page, 'Increment'));
  const peer = await ClassicPeer.join(Number(address.split(':')[1]));
  await expectNotice(red, 'older program');
  await button(red, 'Accept').click();
  await peer.until(({ starts }) => starts === 1);
  await expectNotice(red, 'A plain game');
  await expect(button(red, 'Draw').or(red.getByRole('timer'))).toHaveCount(0);
});

test("an absent player's clock can be stopped, and after a minute the win can be claimed", async () => {
  const { red, black } = await twoOnTerms((page) => choose(page, 'Increment'));
  await clickMoves(red, black, ['h2e2']);
  await black.close();
  await expectWarning(red, /Black has lost the connection.*The clock is still running/);
  await red.getByRole('alert').getByRole('button', { name: 'Pause' }).click();
  await expectWarning(red, 'The clock is stopped');
  await expect(button(red, 'Claim the win')).toBeHidden();
  await button(red, 'Keep waiting').click({ timeout: 90_000 });
  await expect(button(red, 'Adjourn')).toBeVisible();
  await button(red, 'Claim the win').click();
  await expectNotice(red, /You won.*Black was away/);
});

test('a game is adjourned on leaving, and can be ended from Home', async () => {
  const { page, dataDir } = await openOwnerInBrowser();
  await playHere(page);
  await clickMoves(page, page, ['h2e2']);
  await button(page, 'Leave').click();
  await confirm(page, 'Adjourn');
  await button(page, 'Give up').click();
  await confirm(page, 'End the game');
  await expect(button(page, 'Continue')).toBeHidden();
  await expect.poll(() => savedGames(dataDir)).toHaveLength(1);
});

test('a paused game that its host adjourns is not taken for a lost connection', async () => {
  const [{ page: red }, { page: black }] = [await openOwnerInBrowser(), await openOwnerInBrowser()];
  await join(black, (await host(red, 'Red', () => choose(red, 'Increment'))).address);
  await expect(card(red, 'Red')).toContainText('Your move');
  await clickMoves(red, black, ['h2e2']);
  await button(red, 'Pause').click();
  await button(black, 'Accept').click();
  await expect(red.getByText('The game is paused.')).toBeVisible();
  await button(red, 'Leave').click();
  await confirm(red, 'Adjourn');
  await expectWarning(black, 'This game is adjourned.');
  await button(black, 'Home').click();
  await expect(button(black, 'Continue')).toBeVisible();
});

test('a lost connection is not taken for an adjournment when one player of a paused game is away', async () => {
  const [{ page: red }, { page: watcher }] = [await openOwnerInBrowser(), await openOwnerInBrowser()];
  const { address, webLink } = await host(red, 'Red', () => choose(red, 'Increment'));
  const black = await openBrowser(webLink);
  await expect(card(red, 'Red')).toContainText('Your move');
  await clickMoves(red, black, ['h2e2']);
  await button(red, 'Pause').click();
  await button(black, 'Accept').click();
  await expect(red.getByText('The game is paused.')).toBeVisible();
  const proxy = await proxyTo(Number(address.split(':')[1]));
  await join(watcher, `127.0.0.1:${proxy.port}`);
  await black.close();
  await expect(card(watcher, 'Black')).toContainText('Disconnected');
  proxy.losing = { toHost: true, toGuest: true };
  await expectWarning(watcher, 'The connection to the host was lost.');
});

test('a host that has greeted is not called silent, though its game is a plain one', async () => {
  const { port } = await startHost();
  await ClassicPeer.join(port);
  const { page } = await openOwnerInBrowser();
  await join(page, `127.0.0.1:${port}`);
  await expect(page.getByText('Waiting for Red to move.')).toBeVisible();
  await expect(page.getByText('If no move comes, check the address.')).toBeHidden();
});

test('a tick redraws only the clock, and a move only its own piece', async () => {
  const { page } = await openOwnerInBrowser();
  const { webLink } = await host(page, 'Red', () => page.getByRole('radio', { name: 'Increment' }).check());
  const guest = await openBrowser(webLink);
  await clickMoves(page, guest, ['a0a1', 'a9a8']);
  const moved = await changedBy(guest, () => clickMoves(page, guest, ['i0i1']));
  expect([moved.piece, moved['board-surface']]).toEqual([1, undefined]);
  const timer = clock(guest, 'Black');
  const ticked = await changedBy(guest, async () => expect(timer).not.toHaveText((await timer.textContent())!));
  expect(ticked).toEqual({ clock: 1 });
});
