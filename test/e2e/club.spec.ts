import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import iconv from 'iconv-lite';
import { startHost } from '../support/command';
import { button, card, clickMoves, confirm, expectWarning, moveList, resign, section } from './clicks';
import { cellsOf, inDialog, look, row } from './console';
import { openBrowser, openElectron, PHONE, test, watch } from './windows';

async function saved(page: Page, action: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, action).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a teacher runs a tournament from Electron, with browsers as players, through a crash', async () => {
  test.slow();
  let { app, page, dataDir } = await openElectron();
  await section(page, 'Club').click();
  await page.getByRole('textbox', { name: 'Name of the club' }).fill('Friday club');
  await page.getByText('Terms', { exact: true }).click();
  await page.getByRole('radio', { name: 'Increment' }).check();
  await look(page, 'hosting a club');
  await button(page, 'Open the club').click();
  const link = `http://${(await page.getByRole('code').first().textContent())!.replace('127.0.0.1', 'lan.test')}/`;
  await look(page, 'an empty hall');

  await button(page, 'Organiser’s console').click();
  await page.getByRole('textbox', { name: 'Name of the tournament' }).fill('Winter cup');
  await page.getByRole('combobox', { name: 'Number of rounds' }).selectOption('2');
  await look(page, 'a new tournament');
  await button(page, 'Create the tournament').click();
  const roster = '象棋比赛名单;\r\n\r\n姓名;班级\r\n王伟;3A\r\n王伟;3B\r\nAda;3A\r\n=Leo;3B\r\nMia;3B\r\n';
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, /^Open a file/).click()]);
  await chooser.setFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer: iconv.encode(roster, 'gbk') });
  await expect(button(page, 'Add 5 players')).toBeVisible();
  await look(page, 'a roster');
  await button(page, 'Add 5 players').click();

  // Two play on screens, two on a real board, and one has the bye.
  const [wang, ada, mia] = [await openBrowser(link, PHONE), await openBrowser(link), await openBrowser(link, PHONE)];
  await expect(button(wang, '王伟 (3B)')).toBeVisible();
  await look(wang, 'picking a name');
  for (const [pupil, name] of [
    [wang, /^王伟 \(3A/],
    [ada, /^Ada/],
    [mia, /^Mia/],
  ] as const)
    await button(pupil, name).click();
  const code = (await ada.getByRole('code').textContent())!;
  await expect(page.getByText(`Here · Personal code ${code}`)).toBeVisible();
  await look(page, 'players');
  await button(page, 'Edit Mia').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Mia Ho');
  await inDialog(page, 'Save changes').click();
  await expect(mia.getByRole('heading', { name: 'You are Mia Ho' })).toBeVisible();

  // Neither is in the hall when the round starts.
  await section(wang, 'Learn').tap();
  await button(ada, 'Wall view').click();
  await expect(ada.getByRole('img', { name: 'QR code of the web link' })).toBeVisible();
  await button(page, 'Rounds').click();
  await button(page, 'Pair round 1').click();
  await expect(row(page, 'Board 1')).toContainText(/王伟 \(3A\).*Ada/);
  for (const name of [/^王伟 \(3A/, /^Ada/]) await button(page, name).click();
  await expect(row(page, 'Board 1')).toContainText(/Ada.*王伟 \(3A\)/);
  await look(page, 'a pairing');
  await expect(row(page, 'Board 1')).not.toContainText('Disconnected');
  await button(page, 'Start round 1').click();
  await expect(card(ada, 'Red')).toContainText('Your move');
  await expect(card(wang, 'Black')).toBeVisible();
  await expect(mia.getByText('Round 1: you have a bye')).toBeVisible();
  await look(mia, 'a bye');
  await look(wang, 'a tournament game');
  await clickMoves(ada, wang, ['h2e2', 'h9g7']);
  await expect(button(ada, 'Take back')).toHaveCount(0);

  await button(wang, 'Call the organiser').tap();
  await expect(page.getByText('Board 1: 王伟 (3A) is calling for help.')).toBeVisible();
  await button(page, 'Pause all').click();
  await expect(ada.getByText('The organiser has paused the game.')).toBeVisible();
  await look(page, 'a round');
  await row(page, 'Board 1').getByRole('button', { name: 'Time and seats' }).click();
  await card(page, 'Black').getByRole('button', { name: 'Add 5 min' }).click();
  await expect(card(wang, 'Black').getByRole('timer')).toHaveText(/^1[45]:/);
  await look(page, 'time and seats');
  await inDialog(page, 'Close').click();
  await button(page, 'Done').click();
  await button(page, 'Resume all').click();
  await row(page, 'Board 2').getByRole('button', { name: 'Drawn' }).click();
  await expect(page.getByText('Games without a result: 1.')).toBeVisible();

  app.process().kill('SIGKILL');
  await expect(ada.getByText('The connection to the host was lost.')).toBeVisible();
  ({ app, page } = await openElectron({ dataDir }));
  await expect(page.getByText('Its tournament goes on where it stopped.')).toBeVisible();
  await look(page, 'home with a club');
  await button(page, 'Open the club').click();
  await expect(card(ada, 'Red')).toContainText('Your move');

  // She changes to another computer.
  const adaAgain = await openBrowser(link);
  await button(adaAgain, /^Ada/).click();
  await adaAgain.getByRole('textbox', { name: 'Personal code' }).fill('1');
  await inDialog(adaAgain, 'This is me').click();
  await expect(adaAgain.getByRole('dialog')).toContainText('That is not the code for this name.');
  await look(adaAgain, 'a personal code');
  await adaAgain.getByRole('textbox', { name: 'Personal code' }).fill(code);
  await inDialog(adaAgain, 'This is me').click();
  await expect(moveList(adaAgain)).toHaveCount(2);
  await expect(ada.getByText('Ada is now playing on another device.')).toBeVisible();
  await ada.close();
  await clickMoves(adaAgain, wang, ['h0g2']);
  await resign(wang);
  await expect(button(wang, 'Rematch')).toHaveCount(0);
  await button(wang, 'Back to the hall').tap();
  await expect(wang.getByText('Round 1, against Ada: You lost')).toBeVisible();

  // A new tab, as a second scan of the code opens, is the same player.
  const wangAgain = watch(await wang.context().newPage());
  await wang.close();
  await wangAgain.goto(link);
  await expect(wangAgain.getByRole('heading', { name: 'You are 王伟 (3A)' })).toBeVisible();

  await button(page, 'Organiser’s console').click();
  await button(page, 'Pair round 2').click();
  await expect(button(page, 'Start round 2')).toBeVisible();
  for (const result of ['Red won', 'Drawn']) {
    await page.getByRole('radio', { name: '1' }).check();
    await row(page, 'Board 2').getByRole('button', { name: result }).click();
  }
  await page.getByRole('radio', { name: '2' }).check();
  await expectWarning(page, 'A result has changed');
  await button(page, 'Pair afresh').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Start round 2').click();
  await expect(card(adaAgain, 'Black')).toContainText('Ada');
  await expect(card(adaAgain, 'Red')).toContainText('Mia Ho');
  await row(page, 'Board 1').getByRole('button', { name: 'Black won' }).click();
  await confirm(page, 'Black won');
  await expect(adaAgain.getByText('The organiser gave the result.')).toBeVisible();
  await button(mia, 'Back to the hall').tap();
  await expect(wangAgain.getByText('Waiting for =Leo')).toBeVisible();
  await clickMoves(wangAgain, wangAgain, ['c3c4']);
  await expect(row(mia, 'Board 2').locator('[aria-label="red pawn c4"]')).toBeVisible();
  await row(page, 'Board 2').getByRole('button', { name: 'Red won' }).click();
  await confirm(page, 'Red won');
  await expect(page.getByText('The standings are final.')).toBeVisible();

  await button(page, 'Standings').click();
  const standings = await cellsOf(page, 'Standings');
  expect(standings[0]).toBe('1|Ada|3A|4|4|2|1|1');
  expect(standings.filter((line) => /\|王伟\|3[AB]\|/.test(line))).toHaveLength(2);
  expect((await cellsOf(page, 'Cross-table'))[0]).toMatch(/^1\|Ada\|2 Red \d\|2 Black \d\|4$/);
  await look(page, 'standings');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await look(page, 'print');
  await page.emulateMedia({ media: 'screen' });
  await button(page, 'Tournament').click();
  await button(page, 'Delete Winter cup').click();
  await confirm(page, 'Delete');
  await expect(page.getByRole('heading', { name: 'New tournament' })).toBeVisible();
  await expect(button(mia, 'Play the next free opponent')).toBeVisible();
  await expect(mia.getByText('Winter cup')).toHaveCount(0);
  await expect(mia.getByRole('heading', { name: 'You are Mia Ho' })).toBeVisible();
});

async function startClub() {
  const host = await startHost(['--club', 'Friday club']);
  await expect.poll(() => host.output.stdout).toMatch(/Console.*\n/);
  return { ...host, consoleLink: /only: (\S+)/.exec(host.output.stdout)![1] };
}

test('the console of `chuhe host --club` runs a round robin, and saves its CSV and PGN', async () => {
  const { link, consoleLink } = await startClub();
  const page = await openBrowser(consoleLink, { colorScheme: 'dark' });
  await page.getByRole('textbox', { name: 'Name of the tournament' }).fill('Cup');
  await page.getByRole('radio', { name: 'Round robin' }).check();
  await page.getByRole('checkbox', { name: 'Players may add their own names' }).check();
  await button(page, 'Create the tournament').click();
  await page.getByRole('textbox', { name: 'Add players' }).fill('=1+1\n');
  await button(page, 'Add 1 player').click();
  const pupil = await openBrowser(link, { ...PHONE, textSize: 32 });
  await button(pupil, 'My name is not listed').tap();
  await pupil.getByRole('textbox', { name: 'Your name' }).fill('<b>小雨</b>');
  await look(pupil, 'entering');
  await inDialog(pupil, 'Enter the tournament').tap();
  await expect(pupil.getByRole('heading', { name: 'You are <b>小雨</b>' })).toBeVisible();
  await look(pupil, 'the hall in large type');

  for (const step of ['Rounds', 'Pair round 1', 'Start round 1', /Black won/]) await button(page, step).click();
  await confirm(page, 'Black won');
  await expect(pupil.getByText('You won')).toBeVisible();
  await button(page, 'Tables and guests').click();
  await look(page, 'tables and guests');
  await button(page, 'Standings').click();
  expect(await cellsOf(page, 'Cross-table')).toEqual(['1|<b>小雨</b>|×|2|2', '2|=1+1|0|×|0']);
  expect((await saved(page, 'Save as CSV')).split('\r\n').slice(1)).toEqual([
    "1,<b>小雨</b>,2,0,1,1,1,'=1+1,Black,2",
    "2,'=1+1,0,2,0,0,0,<b>小雨</b>,Red,0",
    '',
  ]);
  await button(page, 'Save all games (PGN)').click();
  expect(await saved(page, 'Save')).toMatch(/\[Event "Cup"\].*\[Round "1.1"\].*\[Result "0-1"\]/s);
});

test('a name that was given up has not been lost, and a player at the wall cannot be challenged', async () => {
  const { link, consoleLink } = await startClub();
  const page = await openBrowser(consoleLink);
  await page.getByRole('textbox', { name: 'Name of the tournament' }).fill('Cup');
  await button(page, 'Create the tournament').click();
  await page.getByRole('textbox', { name: 'Add players' }).fill('Ada\n');
  await button(page, 'Add 1 player').click();
  const [first, second] = [await openBrowser(link), await openBrowser(link)];
  const moved = first.getByText('Ada is now playing on another device.');
  await button(first, 'Ada').click();
  const seenBySecond = second.getByRole('region', { name: 'Here now' });
  await expect(seenBySecond).toContainText('Ada');
  await button(first, 'That is not me').click();
  await expect(seenBySecond).not.toContainText('Ada');
  await button(second, 'Ada').click();
  await section(first, 'Learn').click();
  await section(first, 'Club').click();
  const ada = first.getByRole('region', { name: 'Here now' }).getByRole('listitem').filter({ hasText: 'Ada' });
  await expect(ada.getByRole('button', { name: 'Challenge' })).toBeVisible();
  await expect(moved).toBeHidden();

  await button(second, 'Wall view').click();
  await expect(ada).toHaveText(/Watching/i);
  await button(second, 'Back to the hall').click();

  await button(second, 'That is not me').click();
  await expect(ada).toHaveCount(0);
  await button(first, 'Ada').click();
  const code = (await first.locator('.pass').getByRole('code').textContent())!;
  await expect(seenBySecond).toContainText('Ada');
  await button(second, 'Ada').click();
  await second.getByRole('textbox', { name: 'Personal code' }).fill(code);
  await inDialog(second, 'This is me').click();
  await expect(moved).toBeVisible();
});

test('guests open a table, sit, challenge and watch, and a wall follows them through a restart', async () => {
  const { link, dataDir, stop } = await startClub();
  const [ada, bao, leo] = [await openBrowser(link), await openBrowser(link, PHONE), await openBrowser(link)];
  for (const [guest, name] of [
    [ada, 'Ada Lin'],
    [bao, 'Bao'],
  ] as const)
    await guest.getByRole('textbox', { name: 'Your name' }).pressSequentially(name);
  await button(ada, 'Open a table').click();
  await ada.getByText('Terms', { exact: true }).click();
  await ada.getByRole('radio', { name: 'Increment' }).check();
  await inDialog(ada, 'Open a table').click();
  await expect(row(bao, 'Table 1')).toContainText(/Ada Lin.*10 min \+ 5 s/);
  await look(bao, 'the hall on a phone');
  await button(bao, 'Sit down').tap();
  await expect(card(ada, 'Black')).toContainText('Bao');
  await clickMoves(ada, bao, ['h2e2']);

  await button(leo, 'Watch Table 1').click();
  await expect(moveList(leo)).toHaveCount(1);
  await button(leo, 'Leave').click();
  await button(leo, 'Wall view').click();
  await expect(leo.getByRole('img', { name: 'QR code of the web link' })).toBeVisible();
  await expect(leo.locator('[aria-label="red cannon e2"]')).toBeVisible();
  await look(leo, 'the wall');

  await stop('SIGKILL');
  await expect(leo.getByText('The club is closed, or out of reach.')).toBeVisible();
  await startHost(['--club'], { dataDir });
  await expect(card(bao, 'Black')).toContainText('Your move');
  await clickMoves(ada, bao, ['h9g7']);
  await expect(leo.locator('[aria-label="black horse g7"]')).toBeVisible();
  await leo.reload();
  await expect(leo.getByRole('img', { name: 'QR code of the web link' })).toBeVisible();

  await button(ada, 'Leave').click();
  await confirm(ada, 'Resign and leave');
  await button(bao, 'Back to the hall').tap();
  await button(ada, 'Challenge').click();
  await inDialog(ada, 'Challenge').click();
  await expect(bao.getByText('Ada Lin challenges you.')).toBeVisible();
  await button(bao, 'Accept').tap();
  await expect(card(ada, 'Red')).toContainText('Your move');
});

test('a wall of 24 boards keeps within a small projector, and a large one shows them all', async () => {
  const { link, consoleLink } = await startClub();
  const page = await openBrowser(consoleLink);
  await page.getByRole('textbox', { name: 'Name of the tournament' }).fill('Cup');
  await page.getByText('Terms', { exact: true }).click();
  await page.getByRole('radio', { name: 'Increment' }).check();
  await button(page, 'Create the tournament').click();
  const names = Array.from({ length: 48 }, (_, at) => [`Nguyễn Thị Hương ${at}`, `王小雨${at}`, `Ada ${at}`][at % 3]);
  await page.getByRole('textbox', { name: 'Add players' }).fill(names.join('\n'));
  for (const step of ['Add 48 players', 'Rounds', 'Pair round 1', 'Start round 1']) await button(page, step).click();
  const wall = await openBrowser(link, { viewport: { width: 1024, height: 768 } });
  await button(wall, 'Wall view').click();
  const floor = wall.getByRole('list', { name: 'Tables' });
  await expect(wall.getByText('1 / 2')).toBeVisible();
  await expect(floor.getByRole('listitem')).toHaveCount(12);
  expect(await floor.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  await wall.setViewportSize({ width: 1920, height: 1080 });
  await expect(floor.getByRole('listitem')).toHaveCount(24);
});
