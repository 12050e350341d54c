// What leaving a game costs, and what a player is told when the host cannot be reached.
import { rmSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { savedGames, startChuhe } from '../support/command';
import { proxyTo } from '../support/sockets';
import {
  button,
  card,
  clickMoves,
  confirm,
  expectNotice,
  expectWarning,
  host,
  join,
  moveList,
  playHere,
  resign,
} from './clicks';
import { expectAccessible, expectNothingCutOff } from './inspect';
import { openBrowser, openElectron, openOwnerInBrowser, PHONE, test } from './windows';

const question = (page: Page) => page.getByRole('alertdialog');
const resultsIn = (dataDir: string) => savedGames(dataDir).map((pgn) => /Result "(.*)"/.exec(pgn)![1]);

async function twoMoves(red: Page, black: Page) {
  await expect(card(red, 'Red')).toContainText('Your move');
  await clickMoves(red, black, ['h2e2', 'h9g7']);
}

test('leaving is resigning, unless the other agrees to adjourn or to call the game off', async () => {
  const { page: owner, dataDir } = await openOwnerInBrowser();
  const phone = await openBrowser((await host(owner)).webLink, PHONE);
  await twoMoves(owner, phone);
  await button(phone, 'Leave').click();
  await expect(question(phone)).toContainText('leaving is resigning');
  await expectAccessible(phone, 'leaving');
  await expectNothingCutOff(phone, 'leaving');
  await confirm(phone, 'Ask to call it off');
  await expectNotice(owner, 'asks to call the game off');
  await button(owner, 'Decline').click();
  await expect(question(phone)).toContainText('The offer was declined.');

  await confirm(phone, 'Ask to adjourn');
  await button(owner, 'Accept').click();
  await expectWarning(owner, 'Waiting for Black to come back');
  await expect(phone.getByText('Your seat is kept for you', { exact: true })).toBeVisible();
  await button(phone, 'Go').click();
  await expect(moveList(phone)).toHaveCount(2);
  await button(phone, 'Resume').click();
  await button(owner, 'Accept').click();
  await expect(card(owner, 'Red')).toContainText('Your move');

  await button(owner, 'Leave').click();
  await confirm(owner, 'Resign and leave');
  await expectNotice(phone, /You won.*Red resigned/);
  await expect(button(owner, 'Host')).toBeVisible();
  await expect.poll(() => resultsIn(dataDir)).toEqual(['0-1']);
});

test("a guest that is cut off is promised nothing, and gets the host's result", async () => {
  const [red, black] = [await openOwnerInBrowser(), await openOwnerInBrowser()];
  const proxy = await proxyTo(Number((await host(red.page)).address.split(':')[1]));
  await join(black.page, `127.0.0.1:${proxy.port}`);
  await twoMoves(red.page, black.page);
  proxy.losing = { toHost: true, toGuest: true };
  await expectWarning(black.page, 'The game may go on without you');
  await button(black.page, 'Leave').click();
  await expect(question(black.page).getByRole('button')).toHaveText(['Keep playing', 'Leave for now']);
  await confirm(black.page, 'Leave for now');
  await resign(red.page);
  proxy.cut();
  await button(black.page, 'Continue').click();
  await expectNotice(black.page, 'You won');
  await expect.poll(() => resultsIn(black.dataDir)).toEqual(['0-1']);
});

test('a host that opens a new game after a crash is offered the one that its guest is waiting for', async () => {
  const before = await openOwnerInBrowser();
  const { address, webLink } = await host(before.page);
  const phone = await openBrowser(webLink, PHONE);
  await twoMoves(before.page, phone);
  await before.stop('SIGKILL');
  const ports = ['--port', address.split(':')[1], '--web-port', new URL(webLink).port];
  const owner = await openBrowser((await startChuhe(['--browser', ...ports], { dataDir: before.dataDir })).link);
  await host(owner);
  await expectWarning(phone, 'The host has your game saved');
  await expectNotice(owner, 'Your opponent is waiting');
  await button(owner, 'Continue').click();
  await expect(card(owner, 'Red')).toContainText('Your move');
  await clickMoves(owner, phone, ['h0g2']);
});

test('closing the window says what the disk has refused, until it has been saved', async () => {
  const { app, page, dataDir } = await openElectron();
  const obstacle = joinPath(dataDir, 'games');
  writeFileSync(obstacle, '');
  await playHere(page);
  await clickMoves(page, page, ['h2e2']);
  await resign(page);
  await expectWarning(page, 'Not saved yet: a game');
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expect(question(page)).toContainText('Close without saving?');
  rmSync(obstacle);
  await expect(question(page).or(page.getByRole('alert'))).toHaveCount(0);
  expect(resultsIn(dataDir)).toEqual(['1-0']);
});

test('a resignation that is waiting for the link says so, and counts once the link is back', async () => {
  const [{ page: red }, { page: black }] = [await openOwnerInBrowser(), await openOwnerInBrowser()];
  const proxy = await proxyTo(Number((await host(red)).address.split(':')[1]));
  await join(black, `127.0.0.1:${proxy.port}`);
  await twoMoves(red, black);
  proxy.losing = { toHost: true, toGuest: true };
  await resign(black);
  await expectWarning(black, 'Your resignation has yet to reach the host');
  proxy.cut();
  await expectNotice(red, /You won.*Black resigned/);
});
