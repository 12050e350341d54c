import axe from 'axe-core';
import { expect, type Locator, type Page } from '@playwright/test';

export async function expectAccessible(page: Page, screen: string) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      screen,
    )
    .toEqual([]);
  expect(passes.length).toBeGreaterThan(5);
}

export async function expectNothingCutOff(page: Page, screen: string) {
  const cutOff = await page.evaluate(() =>
    [...document.querySelectorAll('a, button, input, h1, h2, p, code, [role="timer"]')]
      .filter((element) => element.checkVisibility() && !element.closest('.unseen'))
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        // An engine's line is meant to trail off.
        const spills =
          element.matches('a, button:not(.engine-lines *)') && element.scrollWidth > element.clientWidth + 1;
        return spills || left < 0 || right > document.documentElement.clientWidth + 1;
      })
      .map((element) => element.outerHTML.slice(0, 100)),
  );
  expect.soft(cutOff, screen).toEqual([]);
}

/** Playwright's own idea of visible takes no account of what lies on top. */
export async function expectUncovered(target: Locator) {
  const isOnTop = () =>
    target.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  await expect.poll(isOnTop).toBe(true);
}

/** With the page as it stands, each is wholly in the window and has nothing over it. */
export async function expectInSight(...targets: Locator[]) {
  for (const target of targets) {
    await expect(target).toBeInViewport({ ratio: 0.99 });
    await expectUncovered(target);
  }
}
