import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, LOOPBACK_ONLY, onCleanup, temporaryFolder } from '../../support/command';

async function runPortable(args: string[], beside: string, app = 'Chuhe') {
  const cwd = temporaryFolder();
  const portable = { PORTABLE_EXECUTABLE_DIR: beside, PORTABLE_EXECUTABLE_APP_FILENAME: app };
  const child = spawn(process.execPath, [CLI, ...LOOPBACK_ONLY, '--port', '0', '--web-port', '0', ...args], {
    cwd,
    env: { ...process.env, BROWSER: 'none', ...portable },
  });
  const closed = once(child, 'close');
  onCleanup(() => (child.kill('SIGKILL'), closed));
  const [said] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  return { cwd, said: String(said) };
}

const CLUB = ['host', '--club', '--data-dir', 'data'];

test('the portable build keeps a relative data folder beside its own file', async () => {
  const beside = temporaryFolder();
  const { cwd } = await runPortable(CLUB, beside);
  await expect.poll(() => existsSync(join(beside, 'data', 'club.json'))).toBe(true);
  expect(readdirSync(cwd)).toEqual([]);
});

test('the portable build finds a relative record beside its own file', async () => {
  const beside = temporaryFolder();
  writeFileSync(join(beside, 'game.pgn'), '1. h2e2');
  const { said } = await runPortable(['--browser', '--data-dir', temporaryFolder(), 'game.pgn'], beside);
  expect(said).toContain('Chuhe is running');
});

test('the folder of another portable program, which started this one, is not taken for its own', async () => {
  const { cwd } = await runPortable(CLUB, temporaryFolder(), 'Terminal');
  await expect.poll(() => existsSync(join(cwd, 'data', 'club.json'))).toBe(true);
});
