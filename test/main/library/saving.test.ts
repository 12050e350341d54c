import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LibraryThread } from '../../../main/library/thread';
import type { LibraryCall } from '../../../shared/owner/library';
import { App } from '../../support/app';
import { onCleanup, ROOT, temporaryFolder } from '../../support/command';
import { outline } from '../../support/records';
import { moveOf } from '../../support/xiangqi';
import { comment, filesIn, idsIn, placeByHand, recordsIn } from './helpers';

const GAMES = '[Red "a"]\n1. h2e2 h9g7 *\n\n[Red "b"]\n1. c3c4 *\n';
const SOON = { timeout: 5000 };
const outlines = (dataDir: string) => recordsIn(dataDir).map(({ root }) => outline(root));

/** The real library, which dies when it finds a file called `die`. */
function mortalLibrary(dataDir = temporaryFolder()) {
  const folder = temporaryFolder();
  const [script, signal] = [join(folder, 'library.cjs'), join(folder, 'die')];
  const watch = `setInterval(() => { try { require('fs').rmSync(${JSON.stringify(signal)}); } catch { return; } process.exit(1); }, 5)`;
  writeFileSync(script, `${readFileSync(join(ROOT, 'dist', 'library.cjs'), 'utf8')}\n;${watch}`);
  const [problems, counts]: [string[], number[]] = [[], []];
  const thread = new LibraryThread(
    script,
    dataDir,
    ({ code }) => problems.push(code),
    () => counts.push(thread.unsaved),
  );
  onCleanup(() => thread.close());
  const ask = (...call: LibraryCall) => thread.call(call) as Promise<never>;
  const open = async (player: string) => ask('open', (await ask('search', { player }, 0, 1)).rows[0].id);
  async function kill() {
    writeFileSync(signal, '');
    const isDead = () => ask('importReport').then(() => false, Boolean);
    while (!(await isDead()) && existsSync(signal));
  }
  placeByHand(dataDir, 'a.pgn', GAMES);
  return { dataDir, thread, ask, open, kill, problems, counts };
}

test('a study stays open however many others are opened', async () => {
  const app = new App();
  placeByHand(app.dataDir, 'a.pgn', GAMES);
  const [mine, other] = await idsIn(app);
  const { key } = await app.library('open', mine);
  for (let count = 0; count < 20; count++) await app.library('open', other);
  await app.library('edit', key, comment('still here'));
  await expect.poll(() => outlines(app.dataDir)).toEqual(['h2e2 {still here} h9g7', 'c3c4']);
});

test('a study, with its undo, outlives the library’s thread', async () => {
  const { dataDir, ask, open, kill } = mortalLibrary();
  const { key } = await open('a');
  await ask('edit', key, comment('one'));
  await ask('edit', key, comment('two'));
  await ask('flush');
  await kill();
  await expect.poll(() => open('b').catch(() => null)).toBeTruthy();
  await ask('edit', key, { kind: 'undo' });
  await expect.poll(() => outlines(dataDir)).toEqual(['h2e2 {one} h9g7', 'c3c4']);
});

test('a board that is only looked at waits in deleted/, until it is kept', async () => {
  const app = new App();
  const { key } = await app.library('begin', '[Game "Chinese Chess"]\n*');
  await app.library('look', key, { kind: 'add', path: [], move: moveOf('h2e2') });
  expect([await idsIn(app), filesIn(app.dataDir, 'deleted').join()]).toEqual([[], expect.stringContaining('炮二平五')]);
  await app.library('edit', key, null);
  const [id] = await idsIn(app);
  expect([filesIn(app.dataDir, 'deleted'), (await app.library('open', id)).isOpenEnded]).toEqual([[], true]);
});

describe('while the disk refuses', () => {
  /** The copy that must come before the first edit has nowhere to go. */
  async function refused() {
    const library = mortalLibrary();
    const obstacle = join(library.dataDir, 'deleted');
    writeFileSync(obstacle, '');
    const { key } = await library.open('a');
    await library.ask('edit', key, comment('mine'));
    await expect.poll(() => library.problems).toEqual(['unwritable']);
    return { ...library, key, mend: () => rmSync(obstacle) };
  }

  test('edits are counted, and tried again with no further action', async () => {
    const { dataDir, ask, counts, problems, mend } = await refused();
    await ask('flush');
    mend();
    await expect.poll(() => outlines(dataDir), SOON).toEqual(['h2e2 {mine} h9g7', 'c3c4']);
    await expect.poll(() => counts).toEqual([1, 0]);
    expect(problems).toHaveLength(1);
  });

  test('they are still counted after closing, and closing again saves them', async () => {
    const { dataDir, thread, mend } = await refused();
    await thread.close();
    expect(thread.unsaved).toBe(1);
    mend();
    await thread.close();
    expect([thread.unsaved, outlines(dataDir)[0]]).toEqual([0, 'h2e2 {mine} h9g7']);
  });

  test('they outlive the thread', async () => {
    const { dataDir, kill, mend } = await refused();
    await kill();
    mend();
    await expect.poll(() => outlines(dataDir), SOON).toEqual(['h2e2 {mine} h9g7', 'c3c4']);
  });

  test('the game opens again with them, and stays one game', async () => {
    const { dataDir, thread, ask, open, key, mend } = await refused();
    const again = await open('a');
    await ask('release', key);
    await ask('edit', again.key, comment('more', [0, 0]));
    await ask('flush');
    expect(thread.unsaved).toBe(1);
    mend();
    await expect.poll(() => outlines(dataDir), SOON).toEqual(['h2e2 {mine} h9g7 {more}', 'c3c4']);
  });

  test('an undo of a deletion says that it failed, and works once there is room', async ({ skip }) => {
    const disk = temporaryFolder();
    if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=64k', 'tmpfs', disk]).status !== 0)
      skip('this needs the right to mount a file system');
    onCleanup(() => spawnSync('umount', ['--lazy', disk]));
    const { ask, problems } = mortalLibrary(disk);
    const { token } = await ask('remove', { query: { player: 'a' } });
    expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(100_000))).toThrow('ENOSPC');
    expect([await ask('restore', token), problems]).toEqual([false, ['disk-full']]);
    rmSync(join(disk, 'filler'));
    expect([await ask('restore', token), filesIn(disk, 'games').join()]).toEqual([true, GAMES]);
  });
});
