// A double click, a wrong button, and terms that could be misread.
import { expect, type Page } from '@playwright/test';
import { startHost } from '../support/command';
import {
  button,
  card,
  clickMoves,
  confirm,
  expectNotice,
  expectWarning,
  host,
  moveList,
  piece,
  playHere,
  resign,
} from './clicks';
import { openBrowser, openOwnerInBrowser, PHONE, test } from './windows';

const row = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });

/** As slow as a hand, so that the screen has changed under the pointer by the second press. */
async function pressTwice(page: Page, name: string | RegExp, afterFirst: () => Promise<void>) {
  const { x, y, width, height } = (await button(page, name).boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
  await afterFirst();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

async function clubOf(names: string[]) {
  const club = await startHost(['--club', 'Friday club']);
  await expect.poll(() => club.output.stdout).toMatch(/Console.*\n/);
  const page = await openBrowser(/only: (\S+)/.exec(club.output.stdout)![1]);
  await page.getByRole('textbox', { name: 'Name of the tournament' }).fill('Cup');
  await button(page, 'Create the tournament').click();
  await page.getByRole('textbox', { name: 'Add players' }).fill(names.join('\n'));
  await button(page, `Add ${names.length} players`).click();
  return { page, link: club.link };
}

test('a double click takes back one move, and the moves can still be stepped through quickly', async () => {
  const { page } = await openOwnerInBrowser();
  await playHere(page);
  await clickMoves(page, page, ['h2e2', 'h9g7', 'h0g2', 'b9c7']);
  await pressTwice(page, 'Take back', () => expect(moveList(page)).toHaveCount(3));
  await button(page, 'Previous move').dblclick();
  await expect(moveList(page).first()).toHaveAttribute('aria-current', 'true');
  await expect(moveList(page)).toHaveCount(3);
});

test('an organiser survives double clicks, a wrong result, a round started too soon and a deletion', async () => {
  const { page, link } = await clubOf(['Ada', 'Bao', 'Leo', 'Mia']);
  await pressTwice(page, 'Remove Leo', () => expect(page.getByRole('heading', { name: '3 players' })).toBeVisible());
  await button(page, 'Remove Mia').click();
  const [ada, bao] = [await openBrowser(link, PHONE), await openBrowser(link, PHONE)];
  await button(bao, 'Bao').click();
  await button(ada, 'Ada').click();
  await expect(button(ada, 'That is not me')).toBeVisible();
  const { x, y } = (await button(ada, 'That is not me').boundingBox())!;
  await ada.mouse.move(x + 10, y + 10);
  await ada.mouse.down({ clickCount: 2 });
  await ada.mouse.up({ clickCount: 2 });
  for (const pupil of [ada, bao]) {
    await button(pupil, 'Play the next free opponent').click();
    await expect(button(pupil, 'Play the next free opponent')).toBeHidden();
  }
  await expect(card(bao, 'Red')).toContainText('Ada');
  await clickMoves(ada, bao, ['b2e2']);

  await button(page, 'Rounds').click();
  await button(page, 'Pair round 1').click();
  await button(page, 'Start round 1').click();
  await expect(page.getByRole('alertdialog')).toContainText('ends these friendly games, as unfinished: Ada – Bao');
  await confirm(page, 'Start round 1');
  await expect(moveList(ada)).toHaveCount(0);
  await button(page, 'Take back round 1').click();
  await expect(ada.getByRole('heading', { name: 'You are Ada' })).toBeVisible();
  await button(page, 'Start round 1').click();
  await expect(card(ada, 'Red')).toContainText('Your move');
  await clickMoves(ada, bao, ['h2e2']);
  await expect(button(page, 'Take back round 1')).toBeHidden();

  await row(page, 'Board 1').getByRole('button', { name: 'Black won' }).click();
  await confirm(page, 'Black won');
  await expectNotice(ada, 'You lost');
  await button(page, 'Clear the result').click();
  await expect(card(bao, 'Black')).toContainText('Your move');
  await clickMoves(ada, bao, ['h9g7']);
  await resign(bao);
  await pressTwice(page, 'Pair round 2', () => expect(button(page, 'Start round 2')).toBeVisible());

  await button(page, 'Tournament').click();
  await button(page, 'Delete Cup').click();
  await confirm(page, 'Delete');
  await expectNotice(page, 'Deleted Cup.');
  await button(page, 'Undo').click();
  await button(page, 'Open').click();
  await expect(button(page, 'Start round 2')).toBeVisible();
});

test('two at one screen keep their score when they change the terms', async () => {
  const { page } = await openOwnerInBrowser();
  await playHere(page);
  await resign(page);
  await button(page, 'Rematch').click();
  await button(page, 'Change terms').click();
  await page.getByRole('radio', { name: 'Increment' }).check();
  await button(page, 'Play on these terms').click();
  await expect(page.getByRole('timer')).toHaveCount(2);
  await expect(card(page, 'Red').getByTitle('Score')).toHaveText('1');
});

test('a host says who gives the odds, and "1,000" is not taken for one', async () => {
  const { page } = await openOwnerInBrowser();
  const { webLink } = await host(page, 'Black', async () => {
    await page.getByRole('radio', { name: 'Increment' }).check();
    const minutes = page.getByRole('textbox', { name: 'Minutes in all' });
    await minutes.fill('1,000');
    await expectWarning(page, '“1,000” could mean two numbers');
    await expect(button(page, 'Start hosting')).toBeDisabled();
    await minutes.fill('1,5');
    await page.getByRole('radio', { name: 'Chariot odds' }).check();
    const giver = page.getByRole('radiogroup', { name: 'Who gives the odds' });
    await expect(giver.getByRole('radio', { name: 'You' })).toBeChecked();
  });
  const guest = await openBrowser(webLink);
  await expectNotice(guest, '1.5 min');
  await expect(card(guest, 'Black')).toContainText('You');
  await expect(piece(guest, 'black chariot')).toHaveCount(2);
});
