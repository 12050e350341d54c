import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { openBundled } from '../../shared/club/lessons/open-item';
import { makeIccs } from '../../shared/notation/iccs';
import { isSameMove, legalMoves } from '../../shared/rules/position';
import { ROOT, savedGames, startChuhe, temporaryFolder, weeksOn } from '../support/command';
import { RED_MATES } from '../support/xiangqi';
import {
  button,
  card,
  clickMove,
  clickMoves,
  confirm,
  expectMarks,
  expectNotice,
  expectWarning,
  host,
  moveList,
  piece,
  resign,
  section,
} from './clicks';
import { cellsOf, inDialog, look, row } from './console';
import { telling, tryMoves } from './solving';
import { FREE_PORTS, openBrowser, openElectron, openOwnerInBrowser, PHONE, test } from './windows';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

/** Prints what is on paper, and counts the sheets. */
async function sheetsOf(page: Page, print = () => page.pdf({ preferCSSPageSize: true })) {
  await expect(page.locator('.leaf').first()).toBeVisible();
  const pdf = (await print()).toString('latin1');
  expect(pdf).toMatch(/MediaBox \[0 0 59[45]\.\d+ 84[12]\.\d+\]/);
  await inDialog(page, 'Close').click();
  return pdf.match(/\/Type \/Page\b/g)!.length;
}

async function openClass(page: Page, names: string) {
  await section(page, 'Club').click();
  await page.getByRole('textbox', { name: 'Name of the club' }).fill('Friday club');
  await button(page, 'Open the club').click();
  const link = `http://${(await page.getByRole('code').first().textContent())!.replace('127.0.0.1', 'lan.test')}/`;
  await button(page, 'Organiser’s console').click();
  await button(page, 'People').click();
  await page.getByRole('textbox', { name: 'Add people' }).fill(names);
  await button(page, /^Add \d/).click();
  return link;
}

async function comeAs(link: string, name: string, options = {}) {
  const page = await openBrowser(link, options);
  await button(page, new RegExp(`^${name}`)).click();
  return page;
}

test('a coach teaches a lesson to three browsers, sets work, pairs them and prints for each', async () => {
  test.slow();
  const { page } = await openOwnerInBrowser();
  const link = await openClass(page, 'Ada, 3A\n小雨, 3A\nMinh, 3B');
  const [ada, yu] = [await comeAs(link, 'Ada', PHONE), await comeAs(link, '小雨')];
  await expect(heading(ada, 'You are Ada')).toBeVisible();
  await look(ada, 'a pass');
  const wall = await openBrowser(link);
  await button(wall, 'Wall view').click();
  await button(page, 'Lessons').click();
  await look(page, 'the lessons');
  await row(page, 'First checkmates').getByRole('button', { name: 'Teach' }).click();

  const { exercise } = openBundled('course/mate-chariots')!;
  const [right, wrong] = [
    exercise.line[0],
    legalMoves(exercise.game.position).find((move) => !isSameMove(move, exercise.line[0]))!,
  ].map(makeIccs);
  await clickMove(page, wrong);
  const minh = await comeAs(link, 'Minh', PHONE);
  for (const each of [ada, yu, minh, wall]) await expectMarks(each, 'last-to', [wrong.slice(2)]);
  await look(ada, 'following');
  await button(page, 'Take back').click();
  await button(page, 'Ada').click();
  await expect(telling(yu)).toContainText('Ada has the move.');
  await clickMove(ada, right);
  await expectMarks(wall, 'last-to', [right.slice(2)]);
  await look(wall, 'a lesson on the wall');
  await look(page, 'follow me');

  await button(page, 'Everyone try').click();
  await tryMoves(yu, wrong, wrong);
  await tryMoves(minh, wrong);
  await tryMoves(ada, right);
  await expect(page.getByText('1 solved · 1 trying · 1 stuck')).toBeVisible();
  await expect(button(page, '小雨 2 tries')).toBeVisible();
  await expectNotice(page, /commonest wrong move is .*, played by 2/);
  await look(page, 'everyone try');
  await minh.reload();
  await tryMoves(minh, right);
  await expect(button(page, 'Minh solved')).toBeVisible();
  await button(page, 'Show it').click();
  await expectMarks(ada, 'last-to', [wrong.slice(2)]);
  await button(page, 'End the lesson').click();
  await expect(heading(ada, 'You are Ada')).toBeVisible();

  await button(page, 'Work').click();
  await button(page, 'Set work').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Mates');
  await page.getByRole('combobox', { name: 'For' }).selectOption({ label: '3A' });
  await page.getByRole('combobox', { name: 'Part' }).selectOption({ label: '\u2003Checkmate' });
  await button(page, 'Add 5').click();
  await page.getByRole('radio', { name: 'Puzzles' }).check();
  await button(page, 'Add 6').click();
  await look(page, 'setting work');
  await button(page, 'Set it').click();
  await button(ada, /^Mates To do: 10/).click();
  await look(ada, 'set work');
  await ada.getByRole('link', { name: /Problem 2\b/ }).click();
  await tryMoves(ada, openBundled('course/mate-pawns')!.exercise.line[0]);
  await expect.poll(() => cellsOf(page, 'Mates')).toEqual(['2 / 11|Ada|3|3|||||||||', '0 / 11|小雨|✕||||||||||']);
  await expect(page.getByText('2 of 3 right first time')).toBeVisible();
  await expect(button(minh, /^Mates/)).toHaveCount(0);
  await look(page, 'the grid');
  await button(page, 'Worksheet').click();
  await look(page, 'a worksheet');
  expect(await sheetsOf(page)).toBe(3);

  await button(page, 'Pair everyone').click();
  const pupils = [ada, yu, minh];
  for (const each of pupils) await expect(card(each, 'Red')).toBeVisible();
  const has = async (side: 'Red' | 'Black', text: string) =>
    pupils[
      (await Promise.all(pupils.map((each) => card(each, side).textContent()))).findIndex((words) =>
        words!.includes(text),
      )
    ];
  const [black, odd] = [await has('Black', 'You'), await has('Black', 'computer')];
  const red = pupils.find((each) => each !== black && each !== odd)!;
  await clickMoves(red, black, ['h2e2', 'h9g7']);
  await resign(black);
  await button(page, 'People').click();
  await expect
    .poll(async () => (await cellsOf(page, 'Ladder')).map((cells) => cells.split('|')[3]))
    .toEqual(['1662?', '1338?', '']);
  await look(page, 'people');
  await page.getByRole('table', { name: 'Ladder' }).getByRole('button').first().click();
  await expect(page.getByRole('table', { name: 'Head to head' })).toContainText('100');
  await look(page, 'a person');
  await inDialog(page, 'Close').click();
  await button(page, 'Reports').click();
  await expect(page.locator('.report').first()).toContainText(
    /Ada.*Came to 1 of 1 meetings.*Check and mate2 \/ 23.*Mates2 \/ 11/,
  );
  expect(await sheetsOf(page)).toBe(3);
  await button(page, 'Certificates').click();
  await expect(page.locator('.certificate').first()).toContainText('Exercises solved: 2');
  expect(await sheetsOf(page)).toBe(3);
});

test('a pupil reads the lesson and the computer in their own language, and Back leads to the hall', async () => {
  const { page } = await openOwnerInBrowser();
  const link = await openClass(page, '小雨');
  const yu = await comeAs(link, '小雨', { ...PHONE, locale: 'zh-CN' });
  await button(page, 'Lessons').click();
  await row(page, 'First checkmates').getByRole('button', { name: 'Teach' }).press('Enter');
  await expect(page.getByRole('region', { name: 'First checkmates' }).getByRole('heading').first()).toBeFocused();
  await expect(heading(yu, '第一次将死')).toBeFocused();
  await yu.goBack();
  await expect(heading(yu, 'Friday club')).toBeVisible();
  await button(yu, /第一次将死/).click();
  await button(page, 'End the lesson').press('Enter');
  await expect(heading(page, 'Ready to teach')).toBeFocused();
  await expect(heading(yu, 'Friday club')).toBeVisible();

  await button(page, 'Pair everyone').click();
  await expect(row(page, 'Table 1')).toContainText(/小雨.*computer, level/);
  const visitor = await openBrowser(link, { locale: 'zh-CN' });
  await expect(visitor.locator('.small-seat.black')).toContainText('电脑');
  for (const each of [visitor, page]) await expect(each.getByRole('main')).not.toContainText('Chuhe level');
});

test('games that the bell stopped give way to next week’s lesson, by a pause or for good', async () => {
  const first = await openOwnerInBrowser();
  const link = await openClass(first.page, 'Ada Lin, Tigers\nLeo Tran, Tigers');
  const [ada, leo] = [await comeAs(link, 'Ada'), await comeAs(link, 'Leo')];
  await expect(first.page.getByText('Here', { exact: true })).toHaveCount(2);
  await button(first.page, 'Pair everyone').click();
  const isAdaRed = (await card(ada, 'Red').textContent())!.includes('Ada');
  await clickMoves(isAdaRed ? ada : leo, isAdaRed ? leo : ada, ['h2e2', 'h9g7']);
  await leo.close();
  await first.stop();

  const next = await startChuhe(['--browser', ...FREE_PORTS], { dataDir: first.dataDir, env: weeksOn(1) });
  const page = await openBrowser(next.link);
  for (const step of ['Open the club', 'Organiser’s console', 'Lessons']) await button(page, step).click();
  await row(page, 'First checkmates').getByRole('button', { name: 'Teach' }).click();
  await expectNotice(page, 'In a game, and not in the lesson: Ada Lin.');
  await look(page, 'a lesson and an old game');
  await button(page, 'Pause games, and bring them').click();
  await expect(heading(ada, 'First checkmates')).toBeVisible();
  await button(page, 'Resume all').click();
  await expect(moveList(ada)).toHaveCount(2);
  await expect(card(ada, 'Red')).toBeVisible();
  await button(page, 'End those games').click();
  await confirm(page, 'End those games');
  await expect(heading(ada, 'First checkmates')).toBeVisible();
  await button(page, 'Everyone try').click();
  await expect(page.getByText('0 solved · 1 trying · 0 stuck')).toBeVisible();
  await expect.poll(() => savedGames(first.dataDir)).toEqual([expect.stringContaining('[Result "*"]')]);
});

test('a card’s QR code signs a pupil in, and a shared tablet changes hands in two taps with each one’s own progress', async () => {
  const { page } = await openOwnerInBrowser({ deviceScaleFactor: 2 });
  const link = await openClass(page, 'Ada\nLeo');
  await button(page, 'Code cards').click();
  const { data, width, height } = PNG.sync.read(await page.locator('.code-cards .qr-code').first().screenshot());
  const scanned = jsQR(new Uint8ClampedArray(data), width, height)!.data;
  expect(await sheetsOf(page)).toBe(1);

  const tablet = await openBrowser(scanned.replace('127.0.0.1', 'lan.test'), PHONE);
  await expect(heading(tablet, 'You are Ada')).toBeVisible();
  await expect(tablet.getByRole('code')).toHaveCount(0);
  expect(tablet.url()).toBe(`${link}#/club`);
  const reports: unknown[] = [];
  tablet.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => payload.includes('"report"') && reports.push(payload)),
  );
  await tablet.reload();
  await section(tablet, 'Learn').tap();
  await button(tablet, 'Start').tap();
  await tryMoves(tablet, openBundled('course/board-lines')!.exercise.line[0]);
  await expect(telling(tablet)).toContainText('Well done');
  await tablet.goto(`${link}#/club`);
  await button(tablet, 'Change player').tap();
  await inDialog(tablet, 'Leo').tap();
  await tablet.getByRole('textbox', { name: 'Personal code' }).fill('000');
  await button(tablet, 'This is me').tap();
  await expectWarning(tablet, 'code');
  await button(tablet, 'Ask the organiser').tap();
  await look(tablet, 'asking to be let in');
  await button(page, 'Let in').click();
  await expect(heading(tablet, 'You are Leo')).toBeVisible();
  expect(reports).toHaveLength(1);
  await section(tablet, 'Learn').tap();
  await expect(tablet.getByText('0 of 143 done')).toBeVisible();

  await section(tablet, 'Club').tap();
  await button(tablet, 'Change player').tap();
  await inDialog(tablet, 'Ada').tap();
  await expect(heading(tablet, 'You are Ada')).toBeVisible();
  // Her own phone, at an address that has never seen her.
  const phone = await openBrowser(scanned, PHONE);
  await expectNotice(tablet, 'Ada is now playing on another device.');
  await section(phone, 'Learn').tap();
  await expect(phone.getByText('1 of 143 done')).toBeVisible();
});

test('in Electron a coach makes a lesson from the editor, and a backup of it is restored in a browser', async () => {
  const { app, page, dataDir } = await openElectron();
  await openClass(page, 'Ada');
  await button(page, 'Lessons').click();
  await button(page, 'New lesson').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('My opening');
  await page.getByRole('radio', { name: 'The editor' }).check();
  await page.getByRole('dialog').locator('.roster-tools').getByRole('button').click();
  await page.locator('.editor-dialog .primary').click();
  const click = async (...names: string[]) => {
    for (const name of names) await page.locator(`.dialog-board [data-point="${name}"]`).click();
  };
  await click('c3', 'c4', 'h9', 'g7');
  await button(page, 'Begin here').click();
  await expect(button(page, 'Begin here')).toBeDisabled();
  await click('h2', 'e2');
  await expect(page.getByText('Answer: C2=5')).toBeVisible();
  await page.getByRole('textbox', { name: 'Your question' }).fill('Aim at the middle');
  await look(page, 'an answer');
  await page.getByRole('dialog').last().getByRole('button', { name: 'Save changes' }).click();
  await button(page, 'Save changes').click();
  await expect(row(page, 'My opening')).toContainText('Positions: 1');

  const file = `${dataDir}/profiles/term.zip`;
  await app.evaluate(
    ({ session }, path) => session.defaultSession.once('will-download', (_, item) => item.setSavePath(path)),
    file,
  );
  await section(page, 'Settings').click();
  await button(page, 'Back up to a file').click();
  const saved = () => readFileSync(file, { flag: 'a+' });
  await expect.poll(() => saved().includes('PK\x05\x06')).toBe(true);

  const other = await openOwnerInBrowser();
  await section(other.page, 'Settings').click();
  const chooser = other.page.getByRole('region', { name: 'Backup' }).locator('input');
  await chooser.setInputFiles({ name: 'cut.zip', mimeType: 'application/zip', buffer: saved().subarray(0, 300) });
  await expectWarning(other.page, 'damaged or cut short');
  await chooser.setInputFiles(file);
  await confirm(other.page, 'Restore');
  await expectNotice(other.page, 'start it again');
  await look(other.page, 'restoring');
  await other.stop();
  const again = await openBrowser((await startChuhe(['--browser', ...FREE_PORTS], { dataDir: other.dataDir })).link);
  await button(again, 'Open the club').click();
  await button(again, 'Organiser’s console').click();
  await button(again, 'Lessons').click();
  await row(again, 'My opening').getByRole('button', { name: 'Teach' }).click();
  await expect(again.getByText('Aim at the middle')).toBeVisible();
  await expect(piece(again, 'black horse g7')).toBeVisible();
  await button(again, 'Play the answer').click();
  await expectMarks(again, 'last-to', ['e2']);
});

test('a game that is begun two moves from its mate keeps that mate as its answer', async () => {
  const { page } = await openOwnerInBrowser();
  await openClass(page, 'Ada');
  for (const step of ['Lessons', 'New lesson']) await button(page, step).click();
  await page.getByRole('radio', { name: 'The editor' }).check();
  await page.getByRole('dialog').locator('.roster-tools').getByRole('button').click();
  await page.locator('.editor-dialog .primary').click();
  for (const name of RED_MATES.flatMap((move) => [move.slice(0, 2), move.slice(2)]))
    await page.locator(`.dialog-board [data-point="${name}"]`).click();
  const answer = page.getByText(/^Answer: /);
  const mate = (await answer.textContent())!.split('\u2003').slice(-3);
  await page.getByRole('dialog').last().getByRole('button', { name: 'Save changes' }).click();
  await inDialog(page, /^Edit/).click();
  await page.getByRole('slider').fill(String(RED_MATES.length - 3));
  await button(page, 'Begin here').click();
  await expect(answer).toHaveText(`Answer: ${mate.join(' ')}`);
});

test('in Electron each child of a released tournament has one sheet of report, with their games', async () => {
  const dataDir = temporaryFolder();
  cpSync(join(ROOT, 'test/released/0.1.0/data'), dataDir, {
    recursive: true,
    filter: (path) => !path.endsWith('settings.json'),
  });
  const { app, page } = await openElectron({ dataDir });
  for (const step of ['Open the club', 'Organiser’s console', 'People', 'Reports']) await button(page, step).click();
  await expect(page.getByRole('table', { name: 'Head to head' }).first()).toBeVisible();
  const children = await page.locator('.report').count();
  const printed = () =>
    app.evaluate(async ({ BrowserWindow }) => {
      const pdf = await BrowserWindow.getAllWindows()[0].webContents.printToPDF({ preferCSSPageSize: true });
      return pdf.toString('base64');
    });
  expect(await sheetsOf(page, async () => Buffer.from(await printed(), 'base64'))).toBe(children);
});

test('a phone that comes back as a stranger is given its seat, and the two keep their score', async () => {
  const { page } = await openOwnerInBrowser();
  const { webLink: link } = await host(page);
  const phone = await openBrowser(link, PHONE);
  await clickMoves(page, phone, ['h2e2', 'h9g7']);
  await phone.close();
  const other = await openBrowser(link, PHONE);
  await expectNotice(other, 'Is this your game?');
  await look(other, 'a stranger');
  await button(page, 'Give them the seat').click();
  await resign(other);
  await expect(card(page, 'Red').locator('.score')).toHaveText('1');
  await button(page, 'Leave').click();
  const nextDay = await openBrowser((await host(page)).webLink, PHONE);
  await button(page, 'Guests').click();
  await page
    .getByRole('group', { name: /played you before/ })
    .getByRole('button')
    .click();
  await confirm(page, 'Yes, go on with our score');
  await expect(nextDay.locator('.player .score')).toHaveText(['1', '0']);
});

test('a wiped browser that gives its old name has the host offered their score, also in mid-game', async () => {
  const { page } = await openOwnerInBrowser();
  async function playBob() {
    const bob = await openBrowser((await host(page)).webLink);
    await section(bob, 'Settings').click();
    await bob.getByRole('textbox', { name: 'Your name' }).fill('Bob');
    await section(bob, 'Table').click();
    await expect(card(page, 'Black')).toContainText('Bob');
    await clickMoves(page, bob, ['h2e2', 'h9g7']);
    return bob;
  }
  await resign(await playBob());
  await button(page, 'Leave').click();
  const wiped = await playBob();
  await expectNotice(page, 'Is your opponent the Bob whom you have played before?');
  await button(page, 'Yes, go on with our score').click();
  await expect(wiped.locator('.player .score')).toHaveText(['1', '0']);
  await expect(page.getByText('whom you have played before')).toHaveCount(0);
  await resign(wiped);
  await button(page, 'Leave').click();

  const another = await playBob();
  await button(page, 'No').click();
  await resign(another);
  for (const each of [another, page]) await button(each, /Rematch|Accept/).click();
  for (const each of [another, page]) await expect(moveList(each)).toHaveCount(0);
  await clickMoves(another, page, ['h2e2', 'h9g7']);
  await expect(page.locator('.player .score')).toHaveText(['0', '1']);
  await expect(page.getByText('whom you have played before')).toHaveCount(0);
});
