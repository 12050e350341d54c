// What a learner does on the exercise screen.
import { expect, type Page } from '@playwright/test';
import { bundledPuzzles } from '../../shared/learn/puzzles/bundled';
import { makeIccs } from '../../shared/notation/iccs';
import type { Move } from '../../shared/rules/position';
import { clickMove } from './clicks';

export const telling = (page: Page) => page.locator('.telling');
export const stamp = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Board' }).getByRole('img', { name, exact: true });

export async function waitForTurn(page: Page) {
  await expect(page.locator('main.exercise[aria-busy="false"]')).toBeVisible();
}

export async function tryMoves(page: Page, ...moves: (string | Move)[]) {
  for (const move of moves) {
    await waitForTurn(page);
    await clickMove(page, typeof move === 'string' ? move : makeIccs(move));
  }
}

export const ownMovesIn = (line: readonly Move[]) => line.filter((_, ply) => ply % 2 === 0);

/** The bundled puzzle that the address names. */
export async function puzzleOn(page: Page) {
  await waitForTurn(page);
  return bundledPuzzles()
    .find(({ key }) => page.url().endsWith(`/${key}`))!
    .open();
}
