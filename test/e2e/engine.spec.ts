import { expect } from '@playwright/test';
import { recordsIn } from '../main/library/helpers';
import { scriptedEngine } from '../support/engines';
import { outline } from '../support/records';
import {
  button,
  card,
  clickMove,
  clickMoves,
  expectWarning,
  host,
  more,
  moveList,
  openFiles,
  piece,
  section,
} from './clicks';
import { telling, tryMoves } from './solving';
import { openBrowser, openOwnerInBrowser, PHONE, test } from './windows';

test('a game is analysed and reviewed, its blunder tried again, and the review is kept', async () => {
  const { page } = await openOwnerInBrowser();
  await section(page, 'Games').click();
  await openFiles(page, { 'a.pgn': '[Red "a"]\nh2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h7 h9h7' });
  await button(page, 'Analysis').click();
  await expect(page.getByRole('list', { name: 'Analysis' }).getByRole('button')).toHaveCount(3);
  await expect(page.getByText(/^Depth \d\d$/)).toBeVisible();
  await expect(page.locator('.mark.suggested')).toHaveCount(3);
  await expect(page.getByRole('img', { name: /Red’s chances: [456]\d%/ })).toBeVisible();

  await button(page, 'Review').click();
  await button(page, 'Deep review').click();
  await button(page, 'Cancel').click();
  await button(page, 'Quick review').click();
  const blunder = page.getByRole('listitem').filter({ hasText: '4. R2+7 loses a chariot for a cannon Red · Blunder' });
  await expect(blunder).toContainText('It is answered by R8+2');
  await expect(piece(page, 'red chariot h7')).toBeVisible();
  await expect(page.getByText('C00 Central cannon v screen horses')).toBeVisible();
  await expect(page.getByText('Black 100% accurate')).toBeVisible();
  await expect(blunder).not.toContainText('Better:');
  await blunder.getByRole('button', { name: 'Show the better line' }).click();
  await expect(blunder).toContainText('Better:');
  const graph = page.getByRole('slider');
  await graph.click({ position: { x: (await graph.boundingBox())!.width * (7 / 8), y: 20 } });
  await expect(piece(page, 'red chariot h7')).toBeVisible();

  await blunder.getByRole('button', { name: 'Try again' }).click();
  await tryMoves(page, 'h0h7');
  await expect(telling(page)).toContainText('R2+7 loses a chariot for a cannon');
  await tryMoves(page, 'c3c4');
  await expect(page.getByText('P7+1 is a good move: it keeps the chances')).toBeVisible();
  await button(page, 'Done').click();
  await expect(blunder.getByRole('button', { name: 'Try again' })).toBeVisible();

  await section(page, 'Play').click();
  await page.reload();
  await section(page, 'Games').click();
  await page.getByRole('textbox', { name: 'Opening' }).fill('screen horses');
  await button(page, /^a –.*C00 Central cannon/).click();
  await expect(button(page, 'R2+7 ??')).toBeVisible();
});

test('an engine’s line at the end of a game does not become part of it', async () => {
  const { page, dataDir } = await openOwnerInBrowser();
  await section(page, 'Games').click();
  await openFiles(page, { 'a.pgn': '[Red "a"]\nh2e2 h9g7 1-0' });
  await button(page, 'H8+7').click();
  await button(page, 'Analysis').click();
  await page.getByRole('list', { name: 'Analysis' }).getByRole('button').first().click();
  const saved = () =>
    outline(recordsIn(dataDir)[0].root)
      .replace(/ ?\{.*?\} ?/g, ' ')
      .trim();
  await expect.poll(saved).toMatch(/^h2e2 h9g7 \(h9g7 \w{4}\)$/);

  await button(page, 'Review').click();
  await button(page, 'Quick review').click();
  await expect.poll(() => recordsIn(dataDir)[0].root.comment).toContain('%eval');
  expect(saved()).toMatch(/ h9g7 (\(.*\) )?\(h9g7 \w{4}\)$/);
});

test('a review that ends in the middle of a sentence leaves the board and the sentence where they are', async () => {
  const { page } = await openOwnerInBrowser();
  await section(page, 'Games').click();
  await openFiles(page, { 'a.pgn': '[Red "a"]\nh2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h7 (a3a4) h9h7' });
  await button(page, 'P9+1').click();
  await button(page, 'Review').click();
  await button(page, 'Quick review').click();
  const comment = page.getByRole('textbox', { name: 'Comment' });
  await comment.pressSequentially('before ');
  await expect(page.getByRole('slider')).toBeVisible();
  await page.keyboard.type('and after');
  await expect(comment).toHaveValue('before and after');
  await expect(piece(page, 'red pawn a4')).toBeVisible();
});

test('an engine is added by its path, and when it fails the game waits for another', async () => {
  test.skip(process.platform === 'win32', 'the engine is a script');
  const { page } = await openOwnerInBrowser();
  await button(page, /^The computer/).click();
  await page.getByRole('radio', { name: /^Dragon/ }).check();
  await page.getByRole('radio', { name: /^Black/ }).check();
  await button(page, 'Engines').click();
  const engine = scriptedEngine({
    greeting: 'option name Threads type spin default 1 min 1 max 8',
    onSearch: 'process.exit(1)',
  });
  await page.getByRole('textbox', { name: 'Path of an engine’s file' }).fill(`${engine.path} 2`);
  await button(page, 'Add engine').click();
  await expect(page.getByRole('alert')).toHaveText(['The engine’s file is not there.']);
  await page.getByRole('textbox', { name: 'Path of an engine’s file' }).fill(engine.path);
  await button(page, 'Add engine').click();
  await page.getByRole('textbox', { name: 'Threads' }).fill('2');
  await button(page, 'Back').click();

  await expect(page.getByRole('radio', { name: /^Black/ })).toBeChecked();
  await page.getByRole('radio', { name: /^Red/ }).check();
  await button(page, 'Start the game').click();
  await clickMove(page, 'a0a1');
  await expectWarning(page, 'Your game is kept. The engine crashed.');
  expect(engine.heard()).toContain('setoption name Threads value 2');
  await button(page, 'Engines').click();
  await button(page, 'Remove this engine').click();
  await button(page, 'Back').click();
  await button(page, 'Try again').click();
  await expect(moveList(page)).toHaveCount(2);
});

test('a phone hands its seat to a stand-in, which both see, and takes it back', async () => {
  const { page } = await openOwnerInBrowser();
  const { webLink } = await host(page, 'Red', () => page.getByRole('checkbox', { name: 'Stand-in allowed' }).check());
  const phone = await openBrowser(webLink, PHONE);
  await more(phone, 'Let the computer move for me');
  await expect(card(page, 'Black')).toContainText('Stand-in');
  await clickMove(page, 'a0a1');
  await expect(page.getByRole('img', { name: 'Played by the stand-in' })).toHaveCount(1);
  await button(phone, 'Take my seat back').tap();
  await expect(card(page, 'Black')).not.toContainText('Stand-in');
  await clickMoves(page, phone, ['a1a0']);
  await expect(card(phone, 'Black')).toContainText('Your move');
});

test('a host seats the computer opposite a phone', async () => {
  const { page } = await openOwnerInBrowser();
  await button(page, 'Change terms').click();
  await page.getByRole('checkbox', { name: 'The computer plays my side' }).check();
  await button(page, 'Start hosting').click();
  const phone = await openBrowser(`http://${await page.getByRole('code').first().textContent()}/`, PHONE);
  await expect(card(phone, 'Red')).toContainText('Goat (computer, level 2)');
  for (const each of [phone, page]) await expect(moveList(each)).toHaveCount(1);
});

test('a review that release 0.1.0 saved still opens, and its mistake can be tried again', async () => {
  const { page } = await openOwnerInBrowser();
  await section(page, 'Games').click();
  await openFiles(page, {
    'a.pgn':
      '[Red "a"]\n{[%eval 0.30]} h2e2 {[%eval 0.25]} h9g7 {[%eval 0.31]} e2e6 {[%eval -4.10][%judged blunder]} (h0g2 i9h9) *',
  });
  await button(page, 'Review').click();
  await expect(page.getByRole('list', { name: 'Review' })).toContainText('2. C5+4 Red · Blunder');
  await button(page, 'Try again').click();
  await tryMoves(page, 'e2e6');
  await expect(page.getByText('C5+4 loses a cannon')).toBeVisible();
});
