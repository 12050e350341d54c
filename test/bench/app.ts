// The desktop app beside an empty Electron window: starting, memory, a move's way to the other screen, and idling.
import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import { pointName } from '../../shared/rules/points';
import { button, centreOf, host, join, moveList, point } from '../e2e/clicks';
import { changedBy } from '../e2e/redraws';
import { electronBinary, FREE_PORTS, spawnElectron } from '../e2e/windows';
import { cleanUp, LOOPBACK_ONLY, ROOT, temporaryFolder } from '../support/command';
import { Client } from './client';
import { cpuMs, family, sharedOutMb } from './processes';
import { median, percentile, seededGame } from './wire';

const STARTS = 21;
const FRAME_MS = 1000 / 60;
const IDLE_MS = 30_000;
/** Long enough for a start or a move to be over, so that neither is disturbed by what measures it. */
const SETTLE_MS = { start: 2500, move: 300, memory: 5000 };
/** Two pieces, the 19 points whose piece or turn has changed, and the marks, clocks, cards and line of the move. */
const MOST_REDRAWN = 45;
const MOVES = seededGame(100);

const EMPTY_APP = `
  const { app, BrowserWindow, Menu, session } = require('electron');
  Menu.setApplicationMenu(null);
  app.setPath('userData', __dirname + '/profile');
  app.whenReady().then(() => {
    session.defaultSession.setSpellCheckerLanguages([]);
    new BrowserWindow({ width: 1080, height: 780, webPreferences: { spellcheck: false } }).loadFile(__dirname + '/index.html');
  });`;

function emptyApp() {
  const folder = temporaryFolder();
  writeFileSync(joinPath(folder, 'package.json'), '{ "name": "empty", "main": "main.cjs" }');
  writeFileSync(joinPath(folder, 'main.cjs'), EMPTY_APP);
  // A page with nothing on it would never report a first paint.
  writeFileSync(joinPath(folder, 'index.html'), '<!doctype html><p>.</p>');
  return () => spawnElectron(electronBinary(), [folder]);
}

function chuhe() {
  const args = [ROOT, ...LOOPBACK_ONLY, ...FREE_PORTS, '--data-dir', temporaryFolder()];
  return () => spawnElectron(electronBinary(), args);
}

/** Chuhe's page is blank until Home is there and can be clicked, so that is its first paint with content. */
async function timeStart(start: ReturnType<typeof chuhe>) {
  const { startedAt, window, stop } = await start();
  await pause(SETTLE_MS.start);
  const page = await window();
  const paintedAt = await page.evaluate(
    () => performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime,
  );
  await stop();
  return paintedAt - startedAt;
}

function atMost(limit: number, what: string, unit: string, ours: number, baseline: number, baselineIs: string) {
  const figure = (value: number) => `${value.toFixed(value < 100 ? 1 : 0)} ${unit}`;
  const ratio = ours / baseline;
  return {
    what,
    ours: figure(ours),
    baseline: `${figure(baseline)}, ${baselineIs}`,
    ratio,
    target: `at most ${limit}`,
    met: ratio <= limit,
  };
}

export async function benchStart() {
  const apps = [chuhe(), emptyApp()];
  const times: number[][] = [[], []];
  // The first start of each only makes its profile.
  for (let run = 0; run <= STARTS; run++) for (const [at, app] of apps.entries()) times[at].push(await timeStart(app));
  const [ours, empty] = times.map((each) => median(each.slice(1)));
  return [atMost(1.5, `From starting to Home (median of ${STARTS})`, 'ms', ours, empty, 'an empty Electron window')];
}

async function press(page: Page, at: number) {
  const { x, y } = await centreOf(page, pointName(at));
  await page.mouse.move(x, y);
  await pause(SETTLE_MS.move);
  await page.mouse.down();
  await pause(80);
  await page.mouse.up();
}

/** The opponent is a bare socket, since a second copy of Electron would share the first one's pages. */
export async function benchResting() {
  const empty = await emptyApp()();
  await empty.window();
  await pause(SETTLE_MS.memory);
  const emptyMb = sharedOutMb(family(empty.pid));
  await empty.stop();

  const { pid, window } = await chuhe()();
  const page = await window();
  const opponent = await Client.overTcp(Number((await host(page)).address.split(':')[1]));
  opponent.enter('opponent');
  const first = (await opponent.next(({ kind }) => kind === 'start')).stamp!;
  for (const [ply, move] of MOVES.slice(0, 40).entries()) {
    if (ply % 2 === 1) opponent.send({ ...move, stamp: { ...first, revision: first.revision + 1 + ply } });
    else for (const at of [move.from, move.to]) await press(page, at);
    await expect(moveList(page)).toHaveCount(ply + 1);
  }
  await pause(SETTLE_MS.memory);
  const processes = family(pid);
  const [ownMb, cpuBefore] = [sharedOutMb(processes), cpuMs(processes)];
  await pause(IDLE_MS);
  const busy = (100 * (cpuMs(processes) - cpuBefore)) / IDLE_MS;
  return [
    atMost(
      1.5,
      'Memory of all its processes, 40 plies into a hosted game',
      'MB',
      ownMb,
      emptyMb,
      'an empty Electron window',
    ),
    atMost(
      1,
      `CPU over ${IDLE_MS / 1000} s of waiting in a game with no clock`,
      '%',
      busy,
      1,
      'the limit, of one core',
    ),
  ];
}

/** Notes when each press happened, and when the frame was done in which a piece first stood somewhere new. */
function keepTimes(page: Page) {
  return page.evaluateHandle(() => {
    const times = { pressed: 0, painted: 0 };
    addEventListener('pointerdown', ({ timeStamp }) => (times.pressed = performance.timeOrigin + timeStamp), true);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (times.painted = performance.timeOrigin + performance.now());
    new MutationObserver((records) => {
      if (records.some(({ target }) => (target as Element).matches('.piece')))
        requestAnimationFrame(() => port2.postMessage(0));
    }).observe(document.querySelector('.board')!, { subtree: true, attributeFilter: ['aria-label'] });
    return times;
  });
}

export async function benchMove() {
  const pages = [await (await chuhe()()).window(), await (await chuhe()()).window()];
  const { address } = await host(pages[0], 'Red', async () => {
    await pages[0].getByRole('radio', { name: 'Increment' }).check();
  });
  await join(pages[1], address);
  for (const page of pages) await expect(point(page, 'a0')).toBeVisible();
  // tsx wraps each named function in this, and so in the ones that are sent to a page.
  for (const page of pages) await page.evaluate('globalThis.__name = (named) => named');
  const clocks = await Promise.all(pages.map(keepTimes));
  const delays = [];
  const redrawn: Record<string, number>[] = [];
  for (const [ply, { from, to }] of MOVES.entries()) {
    const [mover, other] = [ply % 2, 1 - (ply % 2)];
    await press(pages[mover], from);
    const move = () => press(pages[mover], to).then(() => pause(SETTLE_MS.move));
    redrawn.push(await changedBy(pages[other], move));
    delays.push((await clocks[other].jsonValue()).painted - (await clocks[mover].jsonValue()).pressed);
  }
  if (Math.min(...delays) <= 0) throw new Error('A move was never seen to be painted');
  const ticked = await changedBy(pages[0], () => pause(3000));
  const elements = await pages[0].locator('body *').count();
  await expect(button(pages[0], 'Resign')).toBeEnabled();
  await cleanUp();

  const total = (counts: Record<string, number>) => Object.values(counts).reduce((sum, count) => sum + count, 0);
  const [most, pieces] = [Math.max(...redrawn.map(total)), Math.max(...redrawn.map((counts) => counts.piece))];
  const what = `A click to the move painted on the opponent's screen, over ${MOVES.length} moves`;
  return [
    atMost(2, `${what}: median`, 'ms', median(delays), FRAME_MS, 'a frame at 60 Hz'),
    atMost(3, `${what}: 95th percentile`, 'ms', percentile(delays, 0.95), FRAME_MS, 'a frame at 60 Hz'),
    {
      what: 'Elements redrawn',
      ours: `${total(ticked)} by a clock's ticks; at most ${most} by a move, of which ${pieces} are pieces`,
      baseline: `${elements} on the screen`,
      ratio: most / elements,
      target: 'only the clock; two pieces, and 45 elements in all',
      met:
        Object.keys(ticked).join() === 'clock' &&
        pieces <= 2 &&
        most <= MOST_REDRAWN &&
        !redrawn.some((counts) => counts['board-surface']),
    },
  ];
}
