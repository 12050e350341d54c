// Opens the product as a user would meet it: in real Electron, or in Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import {
  _electron,
  test as base,
  chromium,
  expect,
  type Browser,
  type BrowserContextOptions,
  type Page,
  type TestInfo,
} from '@playwright/test';
import { cleanUp, LOOPBACK_ONLY, onCleanup, ROOT, startChuhe, temporaryFolder } from '../support/command';

const pageErrors: string[] = [];
const pages: Page[] = [];

/** Playwright describes only the page that failed, and the cause is as often on the opponent's. */
async function describeScreens(open: Page[], test: TestInfo) {
  for (const [index, page] of open.entries()) {
    const screen = await page.locator('body').ariaSnapshot({ timeout: 2000 }).catch(String);
    const path = test.outputPath(`screen-${index + 1}.txt`);
    writeFileSync(path, screen);
    await test.attach(`screen ${index + 1}`, { path });
  }
}

/** Every test also fails on any error in a page, which includes a breach of its content policy. */
export const test = base.extend<{ watched: void }>({
  watched: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, run, info) => {
      await run();
      const open = pages.splice(0).filter((page) => !page.isClosed());
      if (info.status !== info.expectedStatus) await describeScreens(open, info);
      const errors = pageErrors.splice(0);
      await cleanUp();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export function watch(page: Page) {
  pages.push(page);
  page.on('pageerror', (error) => pageErrors.push(String(error)));
  page.on('console', (message) => {
    const isLostLink = /^WebSocket|ERR_(CONNECTION_|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)/.test(message.text());
    // The headless shell has no screen to keep on, and the library that asks logs its refusal.
    const isScreenless = message.text().endsWith('Wake Lock permission request denied');
    if (message.type() === 'error' && !isLostLink && !isScreenless) pageErrors.push(message.text());
  });
  return page;
}

export const ELECTRON_DIST = process.env.ELECTRON_OVERRIDE_DIST_PATH || join(ROOT, 'node_modules', 'electron', 'dist');

export function electronBinary() {
  const pathFile = join(ROOT, 'node_modules', 'electron', 'path.txt');
  const binary = join(ELECTRON_DIST, existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron');
  if (!existsSync(binary)) throw new Error('Run `npx install-electron`, or set ELECTRON_OVERRIDE_DIST_PATH');
  return binary;
}

export const FREE_PORTS = ['--port', '0', '--web-port', '0'];

export async function openElectron({ dataDir = temporaryFolder(), args = FREE_PORTS, locale = 'en-US' } = {}) {
  const app = await _electron.launch({
    executablePath: electronBinary(),
    args: [ROOT, '--no-sandbox', `--lang=${locale}`, ...LOOPBACK_ONLY, '--data-dir', dataDir, ...args],
    env: { ...process.env, LANGUAGE: locale.replace('-', '_') } as Record<string, string>,
    colorScheme: null,
  });
  const child = app.process();
  onCleanup(() => child.killed || app.close());
  const page = watch(await app.firstWindow());
  return { app, page, dataDir };
}

/** Starts Electron with nothing attached to its main process, which a fused build would not allow. */
export async function spawnElectron(binary: string, args: string[], env = {}) {
  const startedAt = Date.now();
  const child = spawn(binary, [...args, '--no-sandbox', '--lang=en-US', '--remote-debugging-port=0'], {
    env: { ...process.env, LANGUAGE: 'en_US', ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  const stop = () => (child.kill(), exited);
  onCleanup(stop);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  await expect.poll(() => stderr).toMatch(/DevTools listening on \S+\n/);

  async function window() {
    const browser = await chromium.connectOverCDP(/DevTools listening on (\S+)/.exec(stderr)![1], { noDefaults: true });
    const [context] = browser.contexts();
    return watch(context.pages()[0] ?? (await context.waitForEvent('page')));
  }
  return { pid: child.pid!, startedAt, window, stop, stderr: () => stderr };
}

/** The shell is the same browser without its own windows, which cost more than most pages do. */
function chromiumBinary() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium-headless-shell', 'chromium'].flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
}

type BrowserOptions = BrowserContextOptions & { textSize?: number };

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** By their text size. Starting one costs more than most tests do, and a context of its own is as good as another device. */
const browsers = new Map<number, Promise<Browser>>();

/** `lan.test` is this machine under a name that makes its pages insecure contexts, as they are on a real network. */
export async function openBrowser(link: string, { textSize = 16, ...options }: BrowserOptions = {}) {
  const args = ['--host-resolver-rules=MAP lan.test 127.0.0.1', `--blink-settings=defaultFontSize=${textSize}`];
  if (!browsers.has(textSize)) browsers.set(textSize, chromium.launch({ executablePath: chromiumBinary(), args }));
  const context = await (await browsers.get(textSize)!).newContext({ locale: 'en-US', ...options });
  onCleanup(() => context.close());
  const page = watch(await context.newPage());
  await page.goto(link);
  return page;
}

export async function openOwnerInBrowser(options: BrowserOptions = {}, args = FREE_PORTS) {
  const chuhe = await startChuhe(['--browser', ...args]);
  return { ...chuhe, page: await openBrowser(chuhe.link, options) };
}
