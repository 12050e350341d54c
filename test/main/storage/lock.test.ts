import { readdirSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { App, playMoves } from '../../support/app';
import { startClub } from '../../support/club';
import { startHost, temporaryFolder } from '../../support/command';

const locksIn = (folder: string) => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.lock'));

test('a second copy cannot run the club, even with the date moved on ten minutes', async () => {
  const { dataDir } = await startClub();
  const clock = join(temporaryFolder(), 'later.mjs');
  writeFileSync(clock, 'const { now } = Date; Date.now = () => now() + 600_000;');
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(clock).href}` };
  await expect(startHost(['--club'], { dataDir, env })).rejects.toThrow('Another copy of Chuhe is running the club');
});

test('a killed club opens again at once, and a closed one leaves no lock', async () => {
  const killed = await startClub();
  await killed.stop('SIGKILL');
  const again = await startClub({ dataDir: killed.dataDir });
  await again.stop();
  expect(locksIn(killed.dataDir)).toEqual([]);
});

test('locks left behind with the id of a running process hide no game, and bar no club', async () => {
  const app = new App();
  await app.api.playHere(DEFAULT_TERMS);
  await playMoves(app, app, ['h2e2']);
  await app.until(({ moves }) => moves?.length === 1);
  await app.owner.close();
  const [journal] = readdirSync(join(app.dataDir, 'journal'));
  for (const name of [`journal/${journal}`, 'club.json'])
    writeFileSync(join(app.dataDir, `${name}.lock`), `${process.ppid} ${Math.round(Date.now() / 1000 - uptime())}`);
  expect(new App(app.dataDir).owner.state.savedGames).toHaveLength(1);
  expect((await startClub({ dataDir: app.dataDir })).output.stderr).toBe('');
});
