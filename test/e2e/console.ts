// Finding one's way about a club's screens.
import type { Page } from '@playwright/test';
import { expectAccessible, expectNothingCutOff } from './inspect';

export const row = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
export const inDialog = (page: Page, name: string | RegExp) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });
export const cellsOf = (page: Page, table: string) =>
  page
    .getByRole('table', { name: table })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((each) => [...each.children].map((cell) => cell.textContent).join('|')));

export async function look(page: Page, screen: string) {
  await expectAccessible(page, screen);
  await expectNothingCutOff(page, screen);
}
