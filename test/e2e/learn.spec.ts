import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { positionOfPieces } from '../../shared/learn/course/steps';
import { bundledPuzzles } from '../../shared/learn/puzzles/bundled';
import { dailyPuzzle } from '../../shared/learn/puzzles/choice';
import { piecesOn } from '../../shared/rules/board';
import { makeFen } from '../../shared/rules/fen';
import { roleOf, sideOf } from '../../shared/rules/pieces';
import { pointName } from '../../shared/rules/points';
import { isSameMove, legalMoves, type Position } from '../../shared/rules/position';
import { startHost } from '../support/command';
import { RED_MATES } from '../support/xiangqi';
import {
  button,
  clickMove,
  expectMarks,
  expectWarning,
  more,
  moveList,
  openFiles,
  piece,
  playHere,
  point,
  section,
} from './clicks';
import { expectAccessible, expectInSight, expectNothingCutOff } from './inspect';
import { playOn } from './on-its-own';
import { ownMovesIn, puzzleOn, stamp, telling, tryMoves, waitForTurn } from './solving';
import { openBrowser, openElectron, openOwnerInBrowser, PHONE, test } from './windows';

const stars = (page: Page, count: number) => telling(page).getByRole('img', { name: `${count} of 3 stars` });
const fenOf = (pieces: string) => makeFen(positionOfPieces(pieces));
const namesIn = ({ board }: Position) =>
  piecesOn(board)
    .map(({ piece: id, point: at }) => `${sideOf(id)} ${roleOf(id)} ${pointName(at)}`)
    .sort();
const piecesShown = async (page: Page) =>
  (await page.locator('main:visible .piece').evaluateAll((all) => all.map((each) => each.ariaLabel!))).sort();

async function look(page: Page, screen: string) {
  await expectAccessible(page, screen);
  await expectNothingCutOff(page, screen);
}

test('a phone does a lesson and a puzzle with its host gone, and finds its progress after a reload', async () => {
  const host = await startHost();
  const page = await openBrowser(host.link, PHONE);
  await section(page, 'Learn').tap();
  await expect(page.getByText('0 of 143 done')).toBeVisible();
  await look(page, 'the course');
  await button(page, 'Start').tap();
  await point(page, 'e3').tap();
  await expectInSight(point(page, 'a9'), point(page, 'a0'), stars(page, 3), button(page, 'Next'));
  await look(page, 'a step');
  await button(page, 'Next').tap();
  await tryMoves(page, 'c1c5', 'c5c7');
  await expect(stars(page, 2)).toBeVisible();
  await button(page, 'Next').press('Enter');
  await expect(telling(page)).toContainText('Visit both');
  await waitForTurn(page);
  await page.keyboard.press('/');
  for (const move of ['a8e8', 'e8e1']) {
    await waitForTurn(page);
    await page.keyboard.type(`${move}\n`);
  }
  await expect(telling(page)).toContainText('Lesson done: The board');
  await expect(button(page, 'Next lesson')).toBeFocused();
  await page.goBack();

  await page.getByRole('link', { name: 'Puzzles' }).tap();
  await expect(page.getByText('Your rating: 850?')).toBeVisible();
  await look(page, 'the puzzles');
  await button(page, /^Mate in 2/).tap();
  const { game, line } = await puzzleOn(page);
  await expectMarks(page, 'last-to', [pointName(game.plies[0].to)]);
  await host.stop('SIGKILL');
  await tryMoves(page, ...ownMovesIn(line));
  await expect(stars(page, 3)).toBeVisible();
  await expect(page.locator('.mate-stamp')).toBeVisible();

  await startHost(['--web-port', new URL(host.link).port]);
  await page.goto(`${host.link}#/learn`);
  await page.reload();
  await expect(page.getByText('3 of 143 done')).toBeVisible();
  await expect(button(page, /^The board/).getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await page.getByRole('link', { name: 'Puzzles' }).tap();
  await expect(button(page, /^Mate in 2 \(1 \//)).toBeVisible();
  await expect(page.getByText(/^Your rating: (9|10)\d\d\?$/)).toBeVisible();

  await page.evaluate(() =>
    localStorage.setItem('chuhe.progress', `${localStorage.getItem('chuhe.progress')}{"kind":"tr`),
  );
  await page.reload();
  await expectWarning(page, 'Part of your progress in Learn was damaged.');
  await expect(button(page, /^Mate in 2 \(1 \//)).toBeVisible();
});

test('a wrong move is refuted and taken back, hints come in steps, and the puzzle returns after three days', async () => {
  const page = await openBrowser(`${(await startHost()).link}#/learn/solve/puzzle/fork`, PHONE);
  const { game, line } = await puzzleOn(page);
  const address = page.url();
  const wrong = legalMoves(game.position).find((move) => !isSameMove(move, line[0]))!;
  await expect(telling(page)).not.toContainText('Fork');
  await tryMoves(page, wrong);
  await expect(telling(page).locator('.amiss')).toBeVisible();
  await expect(page.locator(`.mark.last-to:not([data-at="${pointName(wrong.to)}"])`)).toBeVisible();
  await waitForTurn(page);
  expect(await piecesShown(page)).toEqual(namesIn(game.position));

  await button(page, 'Hint').press('Enter');
  await expect(page.locator('.mark.their-selection, .mark.arrow')).toHaveCount(0);
  await button(page, 'Hint').press('Enter');
  await expectMarks(page, 'their-selection', [pointName(line[0].from)]);
  await button(page, 'Hint').press('Enter');
  await expectMarks(page, 'arrow', [pointName(line[0].from) + pointName(line[0].to)]);
  await tryMoves(page, ...ownMovesIn(line));
  await expect(stars(page, 1)).toBeVisible();
  await expect(telling(page)).toContainText('Fork');

  await page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  await page.goto(address.replace(/#.*/, '#/learn/puzzles'));
  await button(page, /^Missed puzzles Waiting: 1/).tap();
  await expect(page).toHaveURL(address.replace('fork', 'missed'));

  // The tablet's date is now wrong, and its puzzle of the day is still the host's.
  await page.goto(address.replace(/#.*/, '#/home'));
  await button(page, /^Today’s puzzle/).tap();
  await waitForTurn(page);
  expect(await piecesShown(page)).toEqual(
    namesIn(dailyPuzzle(new Date().toLocaleDateString('sv')).open().game.position),
  );
});

test('a run counts what is solved in three minutes, and keeps the best', async () => {
  const page = await openBrowser('about:blank', PHONE);
  await page.clock.install();
  await page.goto(`${(await startHost()).link}#/learn/puzzles`);
  await button(page, /^Three-minute run/).tap();
  await button(page, 'Start').press('Enter');
  await waitForTurn(page);
  const shown = (await piecesShown(page)).join();
  const { line } = bundledPuzzles()
    .map(({ open }) => open())
    .find(({ game }) => namesIn(game.position).join() === shown)!;
  await tryMoves(page, ...ownMovesIn(line));
  await expect(page.getByRole('heading', { name: 'Three-minute run · 1' })).toBeVisible();
  await expect(button(page, 'Hint')).toBeHidden();
  await page.clock.fastForward('02:30');
  await expect(page.getByRole('timer')).toHaveText(/^0:[12]\d$/);
  await page.clock.fastForward('00:30');
  await expect(page.getByText('Time is up. Solved: 1')).toBeVisible();
  await button(page, 'Back').tap();
  await expect(button(page, /Your best: 1$/)).toBeVisible();
});

test('a collection of problems is solved with its answers hidden, and says which are wrong', async () => {
  const { page, app, dataDir } = await openElectron();
  const problem = (title: string, pieces: string, moves: string) =>
    `[Title "${title}"]\n[FEN "${fenOf(pieces)}"]\n${moves} *\n\n`;
  await section(page, 'Games').click();
  await openFiles(page, {
    '排局.pgn':
      problem('第一局', 'Kd0 Ra7 Rb4 ke9 pi6', '{车七进五最妙} a7a8 i6i5 b4b9') +
      problem('第二局', 'Kd0 Ra8 Rh4 ke9 rb1 rg2 pi6', 'h4h5 i6i5 h5h9') +
      problem('第三局', 'Ke0 Pd6 kd9', ''),
  });
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).first().click();
  await button(page, /^第一局/).click();
  await expect(page.getByText('The solution is hidden.')).toBeVisible();
  await expect(moveList(page)).toHaveCount(0);
  expect(await page.content()).not.toContain('最妙');
  await button(page, 'Show it').click();
  await expect(moveList(page)).toHaveCount(3);
  await button(page, 'Back').click();

  await button(page, 'Solve these').click();
  await button(page, 'Start').click();
  await expect(telling(page)).toContainText('Red to move and mate');
  await tryMoves(page, 'b4b8', 'a7a9');
  await expect(stamp(page, 'Two chariots')).toBeVisible();
  await button(page, 'Next').click();
  await expect(telling(page)).toContainText('The engine finds a defence that the book has missed, at move 1.');
  await button(page, 'Play it out').click();
  await expect(telling(page)).toContainText('Win with Red');
  await button(page, 'Back').click();
  await button(page, 'Back').click();
  await page.getByRole('link', { name: /^Problem 3 第三局/ }).click();
  await expect(telling(page)).toContainText('This problem comes with no solution.');
  await tryMoves(page, 'd6d7');
  await expect(stamp(page, 'Stalemate')).toBeVisible();

  await expect.poll(() => readFileSync(join(dataDir, 'progress.jsonl'), 'utf8').split('\n')).toHaveLength(4);
  app.process().kill('SIGKILL');
  const { page: later } = await openElectron({ dataDir });
  await section(later, 'Learn').click();
  await later.getByRole('link', { name: 'Puzzles' }).click();
  await button(later, /^排局/).click();
  await expect(later.getByText('2 of 3 done')).toBeVisible();
});

test('a mate is stamped at the table, and its game gives a drill, an ending and a puzzle', async () => {
  const { page } = await openOwnerInBrowser({ reducedMotion: 'reduce' });
  await playHere(page);
  await playOn(page, RED_MATES);
  await expect(stamp(page, 'Double cannons')).toBeVisible();
  await expect(page.locator('.mate-stamp')).toHaveCSS('animation-name', 'none');

  await section(page, 'Games').click();
  await button(page, 'Find puzzles').click();
  await expect(page.getByText('Games looked at: 1 of 1. Puzzles found: 1.')).toBeVisible();
  await button(page, 'Add to the library').click();
  await button(page, 'Solve it').click();
  await expect(telling(page)).toContainText('Red mates in 1');
  await tryMoves(page, 'b4e4');
  await button(page, 'Done').click();

  await section(page, 'Games').click();
  await button(page, /4 moves/).click();
  await more(page, 'Drill this line as Black');
  await tryMoves(page, 'h9g7');
  await expect(telling(page)).toContainText('That was H8+7.');
  await page.reload();
  await tryMoves(page, 'i6i5', 'a9a8', 'a6a5');
  await button(page, 'Other side').click();
  await expect(telling(page)).toContainText('Play the moves of Red');
  await button(page, 'Back').click();

  await more(page, 'Practise against the engine');
  await page.getByRole('radio', { name: 'Black' }).check();
  await button(page, 'Start').click();
  await expect(telling(page)).toContainText('Win with Black');
  await waitForTurn(page);
  const start = await piecesShown(page);
  await tryMoves(page, 'i9i8');
  await expect(button(page, 'Take back')).toBeVisible();
  await button(page, 'Start over').click();
  await waitForTurn(page);
  expect(await piecesShown(page)).toEqual(start);
});

test('the editor undoes, outlasts a reload, and opens over a form that asks for a FEN', async () => {
  const page = await openBrowser(`${(await startHost()).link}#/games`, PHONE);
  await button(page, 'Set up a position').tap();
  await clickMove(page, 'a0a1');
  await button(page, 'Clear').tap();
  await page.reload();
  await expect(page.locator('main:visible .piece')).toHaveCount(2);
  await button(page, 'Undo').tap();
  await expect(piece(page, 'red chariot a1')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(piece(page, 'red chariot a0')).toBeVisible();
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Redo').tap();
  await expect(piece(page, 'red chariot a1')).toBeVisible();
  await look(page, 'the editor');

  await page.goto(page.url().replace(/#.*/, '#/computer'));
  await page.getByText('Terms', { exact: true }).tap();
  await page.getByRole('radio', { name: /FEN/ }).check();
  await button(page, 'Set up a position').tap();
  for (const name of ['i0', 'i2']) await page.getByRole('dialog').locator(`[data-point="${name}"]`).tap();
  await look(page, 'the editor over a form');
  await expectInSight(button(page, 'Use this position'));
  await button(page, 'Use this position').tap();
  await expect(page.getByRole('textbox', { name: 'FEN' })).toHaveValue(/1C5CR\/9\/RNBAKABN1 w/);
});
