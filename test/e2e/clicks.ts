// What a player does and sees, in the words of the English screens.
import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const section = (page: Page, name: string | RegExp) =>
  page.getByRole('navigation').getByRole('link', { name, exact: true });
// A table stays on the page beneath the study board.
export const point = (page: Page, name: string) => page.locator(`main:visible [data-point="${name}"]`);
export const piece = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Board' }).getByRole('img', { name });
export const marks = (page: Page, kind: string) => page.locator(`main:visible .mark.${kind}`);
export const moveList = (page: Page) => page.getByRole('list', { name: 'Moves' }).getByRole('button');
export const card = (page: Page, side: 'Red' | 'Black') => page.getByRole('region', { name: side });

// Notices come and go beside each other. Asked about a list, Playwright waits for one of them to match; asked about one
// element, it fails the moment that it finds two.
export const expectNotice = (page: Page, text: string | RegExp) =>
  expect(page.getByRole('status')).toContainText([text]);
export const expectWarning = (page: Page, text: string | RegExp) =>
  expect(page.getByRole('alert')).toContainText([text]);

export async function expectMarks(page: Page, kind: string, points: string[]) {
  const marked = () => marks(page, kind).evaluateAll((all) => all.map((mark) => mark.getAttribute('data-at')!).sort());
  await expect.poll(marked).toEqual(points);
}

export async function confirm(page: Page, action: string) {
  await page.getByRole('alertdialog').getByRole('button', { name: action }).click();
}

export async function more(page: Page, item: string) {
  await button(page, 'More').click();
  await page.getByRole('dialog').getByRole('button', { name: item }).click();
}

export async function resign(page: Page) {
  await button(page, 'Resign').click();
  await confirm(page, 'Resign');
}

export async function clickMove(page: Page, iccs: string) {
  await point(page, iccs.slice(0, 2)).click();
  await point(page, iccs.slice(2)).click();
}

export async function centreOf(page: Page, name: string) {
  const { x, y, width, height } = (await point(page, name).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragMove(page: Page, iccs: string) {
  const [from, to] = [await centreOf(page, iccs.slice(0, 2)), await centreOf(page, iccs.slice(2))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** Plays on from the moves already listed, waiting each time until both screens show the move. */
export async function clickMoves(red: Page, black: Page, moves: string[]) {
  let played = await moveList(red).count();
  for (const move of moves) {
    await clickMove(played++ % 2 === 0 ? red : black, move);
    for (const page of [red, black]) await expect(moveList(page)).toHaveCount(played);
  }
}

/** Gives the address and the web link that the waiting screen shows. */
export async function host(page: Page, side = 'Red', setTerms?: () => Promise<void>) {
  await button(page, 'Change terms').click();
  await page.getByRole('radio', { name: new RegExp(`^${side}`) }).check();
  if (setTerms) {
    await page.getByText('Terms', { exact: true }).click();
    await setTerms();
  }
  await button(page, 'Start hosting').click();
  await expect(page.getByRole('heading', { name: 'Waiting for an opponent' })).toBeVisible();
  const [webAddress, address] = await page.getByRole('code').allTextContents();
  return { address, webLink: `http://${webAddress}/` };
}

export async function hostWithCode(page: Page) {
  await button(page, 'Change terms').click();
  await page.getByText('Guests', { exact: true }).click();
  await page.getByRole('radio', { name: 'Only with a join code' }).check();
  await button(page, 'Start hosting').click();
  await expect(page.getByRole('code')).toHaveCount(3);
  const [webAddress, address, code] = await page.getByRole('code').allTextContents();
  return { address, code, webLink: `http://${webAddress}/` };
}

export async function join(page: Page, address: string) {
  await button(page, /^Join by address/).click();
  await retryJoin(page, address);
}

export async function retryJoin(page: Page, address: string) {
  const field = page.getByRole('textbox', { name: 'Host’s address' });
  await field.fill(address);
  await field.press('Enter');
}

export async function playHere(page: Page) {
  await button(page, /^Play on this screen/).click();
  await expect(point(page, 'a0')).toBeVisible();
}

export async function openFiles(page: Page, files: Record<string, string | Uint8Array>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open files').click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })),
  );
}
