// What an organiser does by mistake, or changes afterwards.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { standingsOf } from '../../../shared/club/tournament/standings';
import { App, playMoves } from '../../support/app';
import { ClubGuest, entering, FORMAT, openClub, openEvent, order, startClub, tournamentOf } from '../../support/club';
import { savedGames, temporaryFolder } from '../../support/command';

const BOARD = { round: 1, board: 1 };
const ending = (result: string, reason: string) =>
  expect.stringContaining(`[Result "${result}"]\n[Termination "${reason}"]`);

async function playTwo(red: ClubGuest, black: ClubGuest) {
  await playMoves(red, black, ['h2e2', 'h9g7']);
  for (const player of [red, black]) await player.until(({ moves }) => moves.length === 2);
}

test('a corrected result is the one everywhere, also after the host is killed', async () => {
  const club = await startClub();
  await order(club.organiser, { kind: 'found', format: FORMAT }, entering(['Ada', 'Bao']));
  const players = [await (await ClubGuest.enter(club.port)).pick(1), await (await ClubGuest.enter(club.port)).pick(2)];
  await order(club.organiser, { kind: 'pair' }, { kind: 'start' });
  await players[0].until(({ table }) => table);
  await playTwo(players[0], players[1]);
  players[1].resign();
  await club.organiser.until((app) => tournamentOf(app).rounds[0][0].result);
  await order(club.organiser, { kind: 'result', ...BOARD, result: '1/2-1/2' });
  await club.stop('SIGKILL');

  const { organiser, port } = await startClub({ dataDir: club.dataDir });
  const wall = await ClubGuest.enter(port);
  wall.ask({ kind: 'look', from: 0, count: 4, isWall: true });
  await wall.until(({ club: { boards } }) => boards.length === 1);
  expect(wall.club.boards[0].result).toBe('1/2-1/2');
  expect([await organiser.api.eventPgn(), ...savedGames(club.dataDir)]).toEqual(
    Array(2).fill(ending('1/2-1/2', 'organiser')),
  );
  await order(organiser, { kind: 'reopen', ...BOARD });
  expect([await organiser.api.eventPgn(), ...savedGames(club.dataDir)]).toEqual(
    Array(2).fill(ending('1-0', 'resignation')),
  );
});

test("a correction and a new name reach an earlier round's file, and keep the notes in it", async () => {
  const { organiser, players } = await openEvent(['Ada', 'Bao']);
  await playTwo(players[0], players[1]);
  players[1].resign();
  await expect.poll(() => savedGames(organiser.dataDir)).toHaveLength(1);
  const path = join(organiser.dataDir, 'games', readdirSync(join(organiser.dataDir, 'games'))[0]);
  writeFileSync(path, readFileSync(path, 'utf8').replace('炮二平五', '炮二平五 {中炮}'));
  await order(organiser, { kind: 'pair' }, { kind: 'start' }, { kind: 'result', ...BOARD, result: '0-1' });
  await order(organiser, { kind: 'rename', player: 1, name: 'Ada "$&" Lin', note: '' });
  expect(savedGames(organiser.dataDir)).toEqual([
    expect.stringMatching(/Red "Ada \\"\$&\\" Lin"[^]*Result "0-1"[^]*"organiser"[^]*\{中炮\}[^]*\n0-1\n$/),
  ]);
  await players[1].until(({ table }) => table.terms.event?.round === 2 && table.seats.black?.name === 'Ada "$&" Lin');
});

test.each(['at once', 'a week later'])(
  'a result pressed by mistake is cleared %s, and the game goes on',
  async (when) => {
    let { organiser, players } = await openEvent(['Ada', 'Bao']);
    await playTwo(players[0], players[1]);
    await order(organiser, { kind: 'result', ...BOARD, result: '0-1' });
    await players[0].until(({ table }) => table.outcome);
    players[0].ask({ kind: 'stand' });
    await players[0].until(({ table }) => !table);
    if (when === 'a week later') {
      await organiser.owner.close();
      ({ organiser } = await openClub({}, new App(organiser.dataDir)));
    }
    await order(organiser, { kind: 'reopen', ...BOARD });
    expect(savedGames(organiser.dataDir)).toEqual([ending('*', 'unfinished')]);
    for (const player of players)
      await player.until(({ table, visit }) => table && !table.outcome && !table.pause && !visit.view.lastEnded);
    await playMoves(players[0], players[1], ['h0g2']);
    await players[1].until(({ moves }) => moves.length === 3);
    players[1].resign();
    await expect
      .poll(() => savedGames(organiser.dataDir))
      .toEqual([expect.stringMatching(/resignation[^]*马二进三\n1-0/)]);
    expect(await organiser.api.eventPgn()).toMatch(/resignation[^]*马二进三\n1-0/);
    expect(await organiser.api.organise({ kind: 'reopen', ...BOARD })).toBe('not-now');
  },
);

test('a round is taken back, paired otherwise and started again, but not once a move has been made', async () => {
  const { organiser, players } = await openEvent(['Ada', 'Bao']);
  await order(organiser, { kind: 'result', ...BOARD, result: '1-0' });
  expect(await organiser.api.organise({ kind: 'take-back', round: 1 })).toBe('not-now');
  await order(organiser, { kind: 'reopen', ...BOARD }, { kind: 'take-back', round: 1 });
  await players[0].until(({ table }) => !table);
  expect([savedGames(organiser.dataDir), readdirSync(join(organiser.dataDir, 'journal'))]).toEqual([[], []]);
  await order(organiser, { kind: 'swap', one: 1, other: 2 }, { kind: 'start' });
  await players[1].until(({ table }) => table?.you[0] === 'red');
  await playTwo(players[1], players[0]);
  expect(await organiser.api.organise({ kind: 'take-back', round: 1 })).toBe('not-now');
  const tournament = tournamentOf(organiser);
  await organiser.owner.close();
  const again = (await openClub({}, new App(organiser.dataDir))).organiser;
  expect([tournamentOf(again), again.state.problems]).toEqual([tournament, []]);
});

test("withdrawing the leader's opponent after pairing does not hand the leader the bye", async () => {
  const { organiser } = await openClub();
  await order(
    organiser,
    { kind: 'found', format: FORMAT },
    entering('ABCDEF'.split('')),
    { kind: 'pair' },
    { kind: 'start' },
  );
  for (const [at, result] of (['1-0', '1/2-1/2', '1/2-1/2'] as const).entries())
    await order(organiser, { kind: 'result', round: 1, board: at + 1, result });
  await order(organiser, { kind: 'pair' });
  const [leader, last] = [0, -1].map((at) => standingsOf(tournamentOf(organiser)).at(at)!.id);
  const { red, black } = tournamentOf(organiser).draft![0];
  await order(organiser, { kind: 'withdraw', player: red === leader ? black! : red, isOut: true });
  expect(tournamentOf(organiser)).toMatchObject({
    sincePairing: 'redone',
    draft: [{}, {}, { red: last, black: null }],
  });
});

test("moving a seat leaves the pupil's code as it was written down", async () => {
  const { organiser, port, players } = await openEvent(['Ada', 'Bao']);
  const { code } = players[0].club.place.player!;
  const spare = await ClubGuest.enter(port);
  await order(organiser, { kind: 'move-seat', table: players[0].table.id, side: 'red', guest: spare.club.place.id });
  await spare.until(({ club }) => club.place.player);
  expect(spare.club.place.player!.code).toBe(code);
});

test('a friendly that a round ends is unfinished, and nobody has resigned it', async () => {
  const { organiser, port } = await openClub();
  await order(organiser, { kind: 'found', format: FORMAT }, entering(['Ada', 'Bao']), { kind: 'pair' });
  const players = [await (await ClubGuest.enter(port)).pick(1), await (await ClubGuest.enter(port)).pick(2)];
  for (const player of players) {
    player.ask({ kind: 'seek' });
    await player.until(({ table }) => table);
  }
  await playTwo(players[0], players[1]);
  await order(organiser, { kind: 'start' });
  await expect.poll(() => savedGames(organiser.dataDir)).toEqual([ending('*', 'unfinished')]);
});

test('a correction that the disk refused does not come back over the result that followed it', async () => {
  const { organiser, players } = await openEvent(['Ada', 'Bao']);
  const obstacle = join(organiser.dataDir, 'games');
  writeFileSync(obstacle, '');
  await playTwo(players[0], players[1]);
  await order(organiser, { kind: 'result', ...BOARD, result: '0-1' }, { kind: 'reopen', ...BOARD });
  await players[1].until(({ table }) => table.revision === 5);
  players[1].resign();
  await organiser.until((app) => tournamentOf(app).rounds[0][0].result);
  rmSync(obstacle);
  await organiser.until(({ state }) => state.unsaved.length === 0);
  expect(savedGames(organiser.dataDir)).toEqual([ending('1-0', 'resignation')]);
});

test('a game that is being annotated takes a correction, stays one game, and keeps its details through a crash', async () => {
  const { organiser, players } = await openEvent(['Ada', 'Bao']);
  await playTwo(players[0], players[1]);
  players[1].resign();
  await expect.poll(() => savedGames(organiser.dataDir)).toHaveLength(1);
  const { key } = await organiser.library('open', players[0].table.gameId);
  await order(organiser, { kind: 'result', ...BOARD, result: '1/2-1/2' });
  await organiser.library('edit', key, { kind: 'tag', name: 'Event', value: 'My own title' });
  await organiser.library('flush');
  const crashed = temporaryFolder();
  cpSync(organiser.dataDir, crashed, { recursive: true });
  await (await openClub({}, new App(crashed))).organiser.owner.close();
  expect(savedGames(crashed)).toEqual([expect.stringMatching(/My own title[^]*Result "1\/2-1\/2"/)]);
});
