// What a phone needs that a computer does not.
import { expect, type Page } from '@playwright/test';
import { STRINGS } from '../../shared/i18n/dictionaries';
import { HALL_STRINGS } from '../../shared/i18n/hall/languages';
import { LANGUAGES } from '../../shared/owner/settings';
import { startHost } from '../support/command';
import { button, card, clickMoves, expectNotice, host, more, moveList, point, resign, section } from './clicks';
import { expectNothingCutOff, expectUncovered } from './inspect';
import { openBrowser, openOwnerInBrowser, PHONE, test } from './windows';

const SIDEWAYS = { width: 640, height: 360 };
const overHttp = (link: string) => link.replace('127.0.0.1', 'lan.test');

async function timedGame() {
  const { page: owner } = await openOwnerInBrowser();
  const { webLink } = await host(owner, 'Red', () => owner.getByRole('radio', { name: 'Increment' }).check());
  const phone = await openBrowser(overHttp(webLink), PHONE);
  await clickMoves(owner, phone, ['h2e2', 'h9g7', 'h0g2']);
  return { owner, phone };
}

test('the chat shows offers and the clock, and the result can be put away until there is an offer', async () => {
  const { owner, phone } = await timedGame();
  await button(phone, 'Chat').tap();
  await button(owner, 'Draw').click();
  for (const size of [SIDEWAYS, PHONE.viewport]) {
    await phone.setViewportSize(size);
    for (const seen of [
      button(phone, 'Decline'),
      phone.getByRole('textbox', { name: 'Message' }),
      phone.locator('.clock.running').last(),
    ])
      await expectUncovered(seen);
  }
  await button(phone, 'Decline').tap();
  await button(phone, 'Close').tap();

  await resign(owner);
  await button(phone, 'Hide the result').tap();
  for (const size of [SIDEWAYS, PHONE.viewport]) {
    await phone.setViewportSize(size);
    await expectUncovered(moveList(phone).last());
  }
  await button(phone, 'Show the result').tap();
  await expectNotice(phone, 'You won');
  await button(phone, 'Hide the result').tap();
  await button(owner, 'Rematch').click();
  await expectUncovered(button(phone, 'Accept'));
});

test('the game is copied as text, or shown to be selected where the browser will not copy', async () => {
  const { phone } = await timedGame();
  await more(phone, 'Copy game as text');
  await expectNotice(phone, 'The game has been copied');
  await button(phone, 'Chat').tap();
  await phone.getByRole('textbox', { name: 'Message' }).press('Control+V');
  await expect(phone.getByRole('textbox', { name: 'Message' })).toHaveValue(/^\[Game "Chinese Chess"\]/);
  await button(phone, 'Close').tap();

  await phone.evaluate(() => (document.execCommand = () => false));
  await more(phone, 'Copy game as text');
  await expect(phone.getByRole('dialog').getByRole('textbox')).toHaveValue(/C2=5\s+H8\+7/);
});

/** Audio starts only within a tap's own handler, and what the page has played can be read back. */
function behaveAsIphone() {
  const played = { tones: 0, video: undefined as HTMLMediaElement | undefined };
  const isTap = () => window.event?.isTrusted && ['touchend', 'pointerup', 'click'].includes(window.event.type);
  window.AudioContext = class extends AudioContext {
    private mayRun = false;
    override get state() {
      return this.mayRun ? super.state : 'suspended';
    }
    override resume() {
      this.mayRun ||= Boolean(isTap());
      return this.mayRun ? super.resume() : new Promise<void>(() => {});
    }
    override suspend() {
      this.mayRun = false;
      return super.suspend();
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    override start() {
      if (this.context.state === 'running') played.tones++;
    }
    override stop() {}
  };
  HTMLMediaElement.prototype.play = new Proxy(Reflect.get(HTMLMediaElement.prototype, 'play'), {
    apply: (play, video) => (isTap() || played.video ? play.call((played.video = video)) : Promise.reject(new Error())),
  });
  Object.assign(window, { played });
}

test('one tap while waiting lets the start be heard, and keeps the screen on until the game ends', async () => {
  const { link } = await startHost();
  const phone = await openBrowser('about:blank', PHONE);
  await phone.addInitScript(behaveAsIphone);
  await phone.clock.install();
  await phone.goto(overHttp(link));
  const played = await phone.evaluateHandle(() => Reflect.get(window, 'played'));
  const isKeptOn = () => played.evaluate(({ video }) => Boolean(video?.played.length && !video.paused));
  await expect(async () => {
    await phone.getByText('You play Red').tap();
    expect(await isKeptOn()).toBe(true);
  }).toPass({ timeout: 15_000 });

  await phone.clock.runFor(3500);
  const opponent = await openBrowser(link);
  await expect.poll(() => played.evaluate(({ tones }) => tones)).toBeGreaterThan(0);
  expect(await isKeptOn()).toBe(true);
  await resign(opponent);
  await expect.poll(isKeptOn).toBe(false);
});

test("a language picked out of the host's reach applies at once, or else when the host is back", async () => {
  const { link } = await startHost(['--club']);
  const phone = await openBrowser('about:blank', PHONE);
  let isAway = true;
  // The host is away just when this language is fetched ahead.
  await phone.route('**/vi-*', (route) => (isAway ? route.abort('connectionrefused') : route.continue()));
  const fetchedAhead = phone.waitForResponse(/zh-hant/).then((response) => response.finished());
  await phone.goto(overHttp(link));
  await section(phone, 'Settings').tap();
  await fetchedAhead;
  await phone.route('**/zh-*', (route) => route.abort('connectionrefused'));

  await phone.getByRole('radio', { name: '繁體中文' }).tap();
  await expect(phone.getByRole('heading')).toHaveText(STRINGS['zh-Hant'].settings.title);
  await phone.getByRole('radio', { name: 'Tiếng Việt' }).tap();
  await phone.waitForEvent('requestfailed');
  isAway = false;
  await button(phone, STRINGS.vi.common.back).tap();
  await expect(button(phone, HALL_STRINGS.vi.hall.seek)).toBeVisible();
});

/** The points of the board are left out, since nine of them must share the screen's width. */
function smallTargets(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('button, a, summary, select, textarea, input')]
      .filter((element) => element.checkVisibility() && !element.closest('.unseen'))
      .map((element) => (element.matches('[type="checkbox"]') ? element.closest('label')! : element))
      .filter((element) => {
        const { width, height } = element.getBoundingClientRect();
        return Math.min(width, height) < 43.99;
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );
}

test("every control of a guest's screens is 44 px, either way up and in each language, beside a full board", async () => {
  const { page: owner } = await openOwnerInBrowser();
  await section(owner, 'Club').click();
  await owner.getByText('Terms', { exact: true }).click();
  await owner.getByRole('radio', { name: 'Increment' }).check();
  await button(owner, 'Open the club').click();
  const link = overHttp(`http://${await owner.getByRole('code').first().textContent()}/`);
  await button(owner, 'Organiser’s console').click();
  await owner.getByRole('textbox', { name: 'Name of the tournament' }).fill('Cup');
  await button(owner, 'Create the tournament').click();
  const [chooser] = await Promise.all([owner.waitForEvent('filechooser'), button(owner, /^Open a file/).click()]);
  await chooser.setFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from('Name\nAda\nLeo\n') });
  await button(owner, 'Add 2 players').click();
  const [rival, spectator] = [await openBrowser(link), await openBrowser(link)];
  await button(rival, 'Leo').click();
  const phone = await openBrowser(link, PHONE);

  /** The page follows the system's language, which it reads again when the system's theme changes. */
  let isDark = false;
  async function speak(language: string) {
    await phone.evaluate(
      (value) => Object.defineProperty(navigator, 'languages', { value, configurable: true }),
      [language],
    );
    isDark = !isDark;
    await phone.emulateMedia({ colorScheme: isDark ? 'dark' : 'light' });
    await expect(phone.locator('html')).toHaveAttribute('lang', language);
  }
  async function measure(screen: string, leastBoard = 0) {
    for (const language of [...LANGUAGES].reverse()) {
      await speak(language);
      for (const size of [SIDEWAYS, PHONE.viewport]) {
        await phone.setViewportSize(size);
        const place = `${screen}, ${language}, ${size.width} px`;
        expect.soft(await smallTargets(phone), place).toEqual([]);
        await expectNothingCutOff(phone, place);
        if (!leastBoard) continue;
        for (const answer of await phone.locator('.notices button').all()) await expectUncovered(answer);
        const { height } = (await phone.locator('.board-area').boundingBox())!;
        expect.soft(height, place).toBeGreaterThan(Math.min(leastBoard, size.height - 24));
      }
    }
  }
  async function visit(opener: string | RegExp, closer: string) {
    await button(phone, opener).or(section(phone, opener)).tap();
    await expect(button(phone, closer)).toBeVisible();
    for (const folded of await phone.locator('details:not([open]) > summary').all()) await folded.press('Enter');
    await expect(phone.locator('details:not([open])')).toHaveCount(0);
    await measure(String(opener).replace(/\W/g, ''));
    await button(phone, closer).tap();
  }

  await expect(button(phone, 'Ada')).toBeVisible();
  await measure('the hall');
  await visit(/^Leo/, 'Close');
  await visit('Settings', 'Back');
  await visit(HALL_STRINGS.en.hall.open, 'Close');
  await visit('Wall view', 'Back to the hall');
  await button(phone, 'Ada').tap();
  await expect(phone.getByRole('heading', { name: 'You are Ada' })).toBeVisible();
  await measure('a pass');
  await button(phone, HALL_STRINGS.en.hall.seek).tap();
  await expect(phone.getByRole('heading', { name: 'Waiting for an opponent' })).toBeVisible();
  await measure('waiting');

  await button(rival, HALL_STRINGS.en.hall.seek).click();
  await expect(point(phone, 'a0')).toBeVisible();
  await measure('the start');
  await button(spectator, /^Watch/).click();
  const isRed = (await card(phone, 'Red').textContent())!.includes('Ada');
  await clickMoves(isRed ? phone : rival, isRed ? rival : phone, ['h2e2', 'h9g7', 'h0g2', 'i9h9']);
  await measure('a game', 390);
  await visit('More', 'Close');
  await visit('Chat', 'Close');
  await visit('Resign', 'Keep playing');
  await button(rival, 'Draw').click();
  await expect(button(phone, 'Accept')).toBeVisible();
  await measure('an offer', 340);
  await button(phone, 'Accept').tap();
  await expect(button(phone, 'Rematch')).toBeVisible();
  await measure('the result', 320);
});
