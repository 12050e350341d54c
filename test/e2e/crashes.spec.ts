import { once } from 'node:events';
import { expect, type ElectronApplication } from '@playwright/test';
import { savedGames, startHost } from '../support/command';
import { RED_MATES } from '../support/xiangqi';
import {
  button,
  card,
  clickMoves,
  expectNotice,
  expectWarning,
  host,
  join,
  moveList,
  playHere,
  retryJoin,
} from './clicks';
import { openElectron, openOwnerInBrowser, test } from './windows';

async function killAndContinue(
  { app, dataDir }: { app: ElectronApplication; dataDir: string },
  meanwhile = async () => {},
) {
  const child = app.process();
  child.kill('SIGKILL');
  await once(child, 'exit');
  await meanwhile();
  const again = await openElectron({ dataDir });
  await button(again.page, 'Continue').click();
  return again;
}

test('the host is killed, then the guest, and the game goes on to its end on both machines', async () => {
  let [red, black] = [await openElectron(), await openElectron()];
  const { address } = await host(red.page, 'Red', () => red.page.getByRole('radio', { name: 'Increment' }).check());
  await join(black.page, address);
  await expect(card(red.page, 'Red')).toContainText('Your move');
  await clickMoves(red.page, black.page, RED_MATES.slice(0, 2));

  red = await killAndContinue(red, () => expectWarning(black.page, 'The connection to the host was lost'));
  await expect(card(red.page, 'Red')).toContainText('Your move');
  await expect(moveList(red.page)).toHaveCount(2);
  await clickMoves(red.page, black.page, RED_MATES.slice(2, 5));

  black = await killAndContinue(black, () => expectWarning(red.page, 'Black has lost the connection'));
  await expect(card(black.page, 'Black')).toContainText('Your move');
  await clickMoves(red.page, black.page, RED_MATES.slice(5));
  await expectNotice(black.page, 'Checkmate');
  await expect.poll(() => savedGames(red.dataDir)).toEqual([expect.stringContaining('4. 炮八平五\n1-0')]);
  await expect.poll(() => savedGames(black.dataDir)).toEqual(savedGames(red.dataDir));
});

test('a hot-seat game is killed, and continues', async () => {
  const before = await openElectron();
  await playHere(before.page);
  await clickMoves(before.page, before.page, RED_MATES.slice(0, 3));
  await expect(button(before.page, 'Take back')).toBeEnabled();
  const { page } = await killAndContinue(before);
  await expect(moveList(page)).toHaveCount(3);
  await clickMoves(page, page, RED_MATES.slice(3));
  await expectNotice(page, 'Red wins');
});

test('a guest follows a host that has come back at another address', async () => {
  const before = await startHost();
  const [{ page: red }, { page: black }] = [await openOwnerInBrowser(), await openOwnerInBrowser()];
  for (const page of [red, black]) {
    await join(page, `127.0.0.1:${before.port}`);
    await expect(page.getByRole('textbox', { name: 'Host’s address' })).toBeHidden();
  }
  await expect(card(red, 'Red')).toContainText('Your move');
  await clickMoves(red, black, ['h2e2']);
  await before.stop('SIGKILL');

  const { port } = await startHost([], { dataDir: before.dataDir });
  for (const page of [red, black]) {
    await button(page, 'New address').click();
    await retryJoin(page, `127.0.0.1:${port}`);
  }
  await expect(card(black, 'Black')).toContainText('Your move');
  await expect(moveList(red)).toHaveCount(1);
  await clickMoves(red, black, ['h9g7']);
});
