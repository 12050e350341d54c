import { once } from 'node:events';
import { expect, type Page } from '@playwright/test';
import { STRINGS } from '../../shared/i18n/dictionaries';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { filesIn } from '../main/library/helpers';
import { savedGames } from '../support/command';
import { proxyTo } from '../support/sockets';
import { RED_MATES } from '../support/xiangqi';
import {
  button,
  card,
  clickMove,
  clickMoves,
  expectMarks,
  expectNotice,
  more,
  moveList,
  openFiles,
  point,
  resign,
  section,
} from './clicks';
import { expectAccessible, expectInSight, expectNothingCutOff } from './inspect';
import { openBrowser, openElectron, openOwnerInBrowser, PHONE, test } from './windows';

const comment = (page: Page) => page.getByRole('textbox', { name: 'Comment' });

async function expectLastMove(pages: Page[], iccs: string) {
  for (const page of pages) {
    await expectMarks(page, 'last-from', [iccs.slice(0, 2)]);
    await expectMarks(page, 'last-to', [iccs.slice(2)]);
  }
}

async function host(page: Page) {
  await button(page, 'Host').click();
  return { webLink: `http://${await page.getByRole('code').first().textContent()}/` };
}

async function inPeople(page: Page, action: string) {
  await button(page, 'People').click();
  await page.getByRole('dialog').getByRole('button', { name: action }).click();
}

/** A game of four plies that the phone has resigned, with the phone leading and the laptop following. */
async function goingOver(laptop: Page, link = async (webLink: string) => webLink) {
  const phone = await openBrowser(await link((await host(laptop)).webLink), PHONE);
  await expect(point(phone, 'a0')).toBeVisible();
  await clickMoves(laptop, phone, ['h2e2', 'h9g7', 'h0g2', 'i9h9']);
  await resign(phone);
  await button(phone, 'Go over it together').click();
  await button(laptop, 'Join').click();
  await expectNotice(phone, 'They see your board');
  return phone;
}

test('Electron plays a phone, and they go over the game with each leading in turn', async () => {
  const { page: laptop, dataDir } = await openElectron();
  const { webLink } = await host(laptop);
  const phone = await openBrowser(webLink.replace('127.0.0.1', 'lan.test'), PHONE);
  await expect(point(phone, 'a0')).toBeVisible();
  const spectator = await openBrowser(webLink);
  await expect(point(spectator, 'a0')).toBeVisible();
  await clickMoves(laptop, phone, RED_MATES);
  const all = [laptop, phone, spectator];

  await button(laptop, 'Go over it together').click();
  await expectNotice(phone, 'invited to go over the game');
  await button(phone, 'Join').click();
  await expectLastMove(all, RED_MATES.at(-1)!);

  // The laptop's engine reviews it for everyone.
  await button(phone, 'Review').click({ timeout: 60_000 });
  await expect(phone.getByRole('list', { name: 'Review' })).toContainText('P1+1 allows mate in 1');
  await button(phone, 'Moves').click();

  await button(laptop, 'Start of the game').click();
  await button(laptop, 'Next move').click();
  await clickMove(laptop, 'a6a5');
  await expectLastMove(all, 'a6a5');
  await button(laptop, 'Draw arrows').click();
  await clickMove(laptop, 'a0a2');
  await button(laptop, 'Draw arrows').click();
  await comment(laptop).pressSequentially('<b>Too slow</b>');
  for (const page of all) {
    await expectMarks(page, 'arrow', ['a0a2']);
    await expect(comment(page)).toHaveValue('<b>Too slow</b>');
  }

  // A phone shows what is said of a move beside the board, and how many are there.
  await expectInSight(point(phone, 'a9'), phone.getByText('<b>Too slow</b>').first());
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Going over it together');
  await expect(button(phone, 'People').locator('span')).toHaveAttribute('data-count', '3');

  // What a follower tries is seen by nobody else, and the board goes on without them.
  await clickMove(phone, 'i3i4');
  await expectNotice(phone, 'You are looking alone');
  await clickMove(laptop, 'g3g4');
  await expectLastMove([laptop, spectator], 'g3g4');
  await expectLastMove([phone], 'i3i4');
  await button(phone, 'Come back').click();
  await expectLastMove(all, 'g3g4');

  await button(laptop, 'People').click();
  await laptop.getByRole('dialog').getByRole('button', { name: 'Hand the lead' }).last().click();
  await expectNotice(phone, 'They see your board');
  await clickMove(phone, 'i6i5');
  await expectLastMove(all, 'i6i5');
  await button(phone, 'Undo edit').click();
  await expectLastMove(all, 'g3g4');
  await expect(button(laptop, 'Undo edit')).toBeHidden();
  await button(phone, 'Let them move').click();
  await expectNotice(spectator, 'You may move too');
  await clickMove(spectator, 'e6e5');
  await expectLastMove(all, 'e6e5');

  await button(phone, 'Keep').click();
  await expectNotice(phone, 'now in your games');
  await button(laptop, 'Keep').click();
  await expect.poll(() => savedGames(dataDir)).toEqual([expect.stringMatching(/Too slow[^]*卒５进１/)]);
  await inPeople(phone, 'End for everyone');
  for (const page of all) await expectNotice(page, 'no longer shared');
});

test('a shared board outlives a cut link, a reload and a killed host', async () => {
  const before = await openElectron();
  let proxy!: Awaited<ReturnType<typeof proxyTo>>;
  const phone = await goingOver(before.page, async (link) => {
    proxy = await proxyTo(Number(new URL(link).port));
    return `http://127.0.0.1:${proxy.port}/`;
  });

  proxy.losing = { toHost: true, toGuest: true };
  await expectNotice(phone, 'No connection');
  await clickMove(phone, 'i0h0');
  await expectLastMove([phone], 'i0h0');
  proxy.cut();
  await expectLastMove([before.page], 'i0h0');
  await phone.reload();
  await expectLastMove([phone], 'i0h0');

  const child = before.app.process();
  child.kill('SIGKILL');
  await once(child, 'exit');
  await expectNotice(phone, 'No connection');
  await clickMove(phone, 'g6g5');
  const { page: laptop } = await openElectron({ dataDir: before.dataDir });
  await button(laptop, 'Continue').click();
  await expectLastMove([laptop, phone], 'g6g5');
  await expectNotice(phone, 'They see your board');
});

test('a comment stays with its move while another moves the board, and Back loses nobody their place', async () => {
  const { page: laptop } = await openOwnerInBrowser();
  const phone = await goingOver(laptop);
  await button(phone, 'Let them move').click();
  await expect(comment(laptop)).toBeEditable();
  await comment(laptop).pressSequentially('The rook');
  await button(phone, 'Previous move').click();
  await expectNotice(laptop, 'still writing about the earlier move');
  await comment(laptop).pressSequentially(' is out');
  await expect(comment(phone)).toHaveValue('');
  await button(phone, 'Next move').click();
  await expect(comment(phone)).toHaveValue('The rook is out');

  await phone.goBack();
  await expectNotice(phone, 'Black resigned');
  // The way back takes room of its own, on every screen.
  await expectInSight(card(phone, 'Red'), point(phone, 'e0'), button(phone, 'Flip'));
  await phone.goBack();
  await expect(button(phone, 'Show')).toBeVisible();
  await expect(button(phone, 'Continue')).toBeHidden();
  await section(phone, 'Games').click();
  await expectInSight(phone.getByRole('heading', { name: 'Games' }), button(phone, 'New board'));
  await button(phone, 'Come back').click();
  await expect(comment(phone)).toHaveValue('The rook is out');
});

test('a new game calls both players from the shared board', async () => {
  const { page: laptop } = await openOwnerInBrowser();
  const phone = await goingOver(laptop);
  await section(laptop, 'Table').click();
  const [first, last] = await Promise.all(['Review', 'Rematch'].map((name) => button(laptop, name).boundingBox()));
  expect(last!.y === first!.y || last!.x === first!.x, 'a second row of answers is not ragged').toBe(true);
  await button(laptop, 'Rematch').click();
  await button(phone, 'Back to the game').click();
  await button(phone, 'Accept').click();
  await button(laptop, 'Come back').click();
  await clickMove(phone, 'h2e2');
  await expect(laptop.getByRole('region', { name: 'Black' })).toContainText('Your move');
  await expect(moveList(laptop)).toHaveCount(1);
});

test('the host shares a game from the library, then another, and guests are sent no more than that', async () => {
  const { page: laptop, dataDir } = await openOwnerInBrowser();
  await section(laptop, 'Games').click();
  const game = (red: string, moves: string) => `[Red "${red}"]\n[Black "b"]\n\n${moves} 1-0\n\n`;
  await openFiles(laptop, { 'two.pgn': game('First', '1. c3c4 {a pawn}') + game('Second', '1. g0e2 {unshared}') });
  await button(laptop, 'Close').click();
  await button(laptop, /^First/).click();
  await button(laptop, 'Next move').click();
  await more(laptop, 'Share this board');
  await expect(laptop.getByRole('dialog').getByRole('code')).toHaveCount(2);
  const [webAddress] = await laptop.getByRole('code').allTextContents();
  await button(laptop, 'Close').click();

  const phone = await openBrowser('about:blank', PHONE);
  let heard = '';
  phone.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (heard += payload.toString())));
  await phone.goto(`http://${webAddress}/`);
  await button(phone, 'Join').click();
  await expect(comment(phone)).toHaveValue('a pawn');
  await clickMove(laptop, 'b7c7');
  await expectLastMove([phone], 'b7c7');
  await button(laptop, 'Keep').click();
  await expectNotice(laptop, 'now in your games');
  expect([heard.includes('a pawn'), heard.includes('unshared')]).toEqual([true, false]);

  await section(laptop, 'Games').click();
  await expectNotice(laptop, '2 games');
  await button(laptop, /^Second/).click();
  await more(laptop, 'Share this board');
  await expect(phone.getByRole('main')).toContainText('Second');
  expect(filesIn(dataDir, 'games').join()).toMatch(/a pawn[^]*(B7-C7|炮２平３)/);
});

for (const [language, locale] of Object.entries({ en: 'en-US', 'zh-Hans': 'zh-CN', 'zh-Hant': 'zh-TW', vi: 'vi-VN' }))
  test(`the shared board fits a phone, and is led by keyboard, in ${language}`, async () => {
    const { together: text, study } = STUDY_STRINGS[language];
    const { page: laptop } = await openOwnerInBrowser();
    await section(laptop, 'Games').click();
    await button(laptop, 'New board').click();
    await clickMove(laptop, 'h2e2');
    await more(laptop, 'Share this board');
    const link = `http://${await laptop.getByRole('code').first().textContent()}/`;
    const phone = await openBrowser(link, { ...PHONE, locale, colorScheme: language === 'vi' ? 'dark' : 'light' });
    async function inspect(screen: string, shows: string) {
      await expect(button(phone, shows)).toBeVisible();
      await expectNothingCutOff(phone, screen);
      await expectAccessible(phone, screen);
    }
    await inspect('the invitation', text.join);
    await button(phone, text.join).press('Enter');
    await inspect('following', text.lookAlone);
    await phone.keyboard.press('ArrowLeft');
    await inspect('alone', text.comeBack);
    await button(laptop, 'Hand the lead').click();
    await inspect('leading', text.letThemMove);
    for (const size of [
      { width: 700, height: 360 },
      { width: 360, height: 640 },
    ]) {
      await phone.setViewportSize(size);
      const tools = [text.letThemMove, STRINGS[language].table.previous, study.arrow].map((name) =>
        button(phone, name),
      );
      await expectInSight(point(phone, 'a0'), point(phone, 'i9'), ...tools);
    }
    await phone.keyboard.press('/');
    await phone.keyboard.insertText('h9g7');
    await phone.keyboard.press('Enter');
    await expectLastMove([laptop], 'h9g7');
    await button(phone, text.people).press('Enter');
    await inspect('the people', text.end);
  });
