import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, truncateSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replaceFileSync } from '../../../main/storage/replace-file';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { App, playMoves } from '../../support/app';
import { ClubGuest, entering, FORMAT, order, startClub, tournamentOf } from '../../support/club';
import { CLI, onCleanup, savedGames, startHost } from '../../support/command';
import { smallDisk } from '../../support/disk';
import { RED_MATES, valueOf } from '../../support/xiangqi';

async function resultsOnFullDisk(skip) {
  const disk = smallDisk(skip, 1024);
  const club = await startClub({ dataDir: disk.folder });
  const names = Array.from({ length: 48 }, (_, at) => `Pupil ${at}`);
  await order(club.organiser, { kind: 'found', format: FORMAT }, entering(names), { kind: 'pair' }, { kind: 'start' });
  disk.fill();
  for (let board = 1; board <= 24; board++)
    await order(club.organiser, { kind: 'result', round: 1, board, result: '1-0' });
  await club.organiser.until(({ state }) => state.unsaved.some(({ what }) => what === 'tournament'));
  return { disk, club };
}

test('24 results entered on a full disk are saved once there is room, with nothing more pressed', async ({ skip }) => {
  const { disk, club } = await resultsOnFullDisk(skip);
  disk.makeRoom();
  await club.organiser.until(({ state }) => state.unsaved.length === 0 && state.problems.length === 0);
  await club.stop('SIGKILL');
  expect(savedGames(disk.folder)).toHaveLength(24);
  const { organiser } = await startClub({ dataDir: disk.folder });
  expect(tournamentOf(organiser).rounds[0].filter(({ result }) => result === '1-0')).toHaveLength(24);
});

test('a club that is stopped while the disk is still full says what is lost, and fails', async ({ skip }) => {
  const { club } = await resultsOnFullDisk(skip);
  expect(await club.stop()).toEqual([1, null]);
  expect(club.output.stderr).toContain('Closed without saving: the tournament Cup, the record of people, 24 games.');
});

test.runIf(process.platform === 'linux')('Ctrl+C at a terminal first says what is unsaved', async ({ skip }) => {
  const disk = smallDisk(skip);
  disk.fill();
  const command = `exec "${process.execPath}" "${CLI}" --bind 127.0.0.1 host --club --port 0 --web-port 0 --data-dir "${disk.folder}"`;
  const terminal = spawn('script', ['-qec', command, '/dev/null']);
  onCleanup(() => terminal.kill('SIGKILL'));
  const closed = once(terminal, 'close');
  let screen = '';
  terminal.stdout.on('data', (text) => (screen += text));
  await expect.poll(() => screen).toContain('Console');
  terminal.stdin.write('\x03');
  await expect.poll(() => screen).toContain('Not saved yet: your settings.');
  disk.makeRoom();
  await expect.poll(() => readFileSync(join(disk.folder, 'club.json'), 'utf8')).toContain('"port"');
  terminal.stdin.write('\x03');
  expect(await closed).toEqual([0, null]);
});

test('a game adjourned on a full disk can be continued with all its moves, and is filed when there is room', async ({
  skip,
}) => {
  const disk = smallDisk(skip);
  const app = new App(disk.folder);
  disk.fill();
  await app.api.playHere(DEFAULT_TERMS);
  await playMoves(app, app, RED_MATES.slice(0, 4));
  await app.until(({ moves }) => moves?.length === 4);
  await app.api.leave('kept');
  valueOf(await app.api.continueGame(app.state.savedGames[0].id));
  await playMoves(app, app, RED_MATES.slice(4));
  await app.until(({ phase }) => phase === 'over');
  await app.api.leave('ended');
  await app.api.changeSettings({ name: 'Ada' });
  await app.until(({ state }) => state.unsaved.length === 2);
  disk.makeRoom();
  await app.until(({ state }) => state.unsaved.length === 0);
  await app.owner.close();
  expect(savedGames(disk.folder)).toEqual([expect.stringContaining('"checkmate"')]);
  expect(new App(disk.folder).owner.state).toMatchObject({ settings: { name: 'Ada' }, savedGames: [], problems: [] });
});

test('a file that only half fits does not replace the one that is there', ({ skip }) => {
  const disk = smallDisk(skip);
  const path = join(disk.folder, 'game.pgn');
  writeFileSync(path, 'whole');
  disk.fill();
  truncateSync(join(disk.folder, 'filler'), 48 * 1024);
  expect(() => replaceFileSync(path, 'x'.repeat(20_000))).toThrow('ENOSPC');
  expect(readFileSync(path, 'utf8')).toBe('whole');
});

test('a host that is stopped while games are being filed files them all, and says nothing', async () => {
  const { port, dataDir, output, stop } = await startHost();
  const guests = Array.from({ length: 60 }, () => new ClubGuest(port));
  for (const guest of guests) await guest.until(({ table }) => table?.seats.black);
  for (const guest of guests) if (guest.table.you[0] === 'red') guest.play('h2e2');
  for (const guest of guests) await guest.until(({ moves }) => moves.length === 1);
  mkdirSync(join(dataDir, 'games'));
  const watcher = watch(join(dataDir, 'games'));
  onCleanup(() => watcher.close());
  for (const guest of guests) guest.resign();
  await once(watcher, 'change');
  expect([await stop(), output.stderr]).toEqual([[0, null], '']);
  expect(savedGames(dataDir)).toHaveLength(output.stdout.match(/resignation/g)!.length);
});
