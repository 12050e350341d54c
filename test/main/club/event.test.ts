import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { standingsOf } from '../../../shared/club/tournament/standings';
import { stageOf } from '../../../shared/club/tournament/tournament';
import { makeIccs } from '../../../shared/notation/iccs';
import { readRecords } from '../../../shared/records/read';
import { mainLine } from '../../../shared/records/record';
import { replay } from '../../../shared/records/replay';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { START_FEN } from '../../../shared/rules/fen';
import { App, playMoves, type OwnerWindow } from '../../support/app';
import {
  CLUB,
  ClubGuest,
  entering,
  FORMAT,
  openClub,
  openEvent,
  order,
  startClub,
  tournamentOf,
} from '../../support/club';
import { savedGames } from '../../support/command';
import { timed } from '../../support/table';
import { valueOf } from '../../support/xiangqi';

async function exportedGames(organiser: OwnerWindow) {
  const { drafts } = valueOf(readRecords(Buffer.from(await organiser.api.eventPgn())));
  return [...drafts]
    .map((draft) => replay(draft).record)
    .map(({ tags, result, root }) => ({
      round: tags.Round,
      red: tags.Red,
      black: tags.Black,
      result,
      moves: mainLine(root).map(makeIccs),
    }));
}

const OPENING = ['h2e2', 'h9g7', 'h0g2', 'i9h9'];

test('23 guests play 5 rounds through a SIGKILL in round 4, and end with the right standings and every game', async () => {
  let host = await startClub();
  const names = Array.from({ length: 23 }, (_, at) => `Pupil ${at + 1}`);
  await order(host.organiser, { kind: 'found', format: FORMAT }, entering(names));
  const pupils = await Promise.all(names.map(async (_, at) => (await ClubGuest.enter(host.port)).pick(at + 1)));
  const played: Awaited<ReturnType<typeof exportedGames>> = [];
  const opponents = new Map(names.map((name) => [name, [] as (string | null)[]]));
  const points = new Map(names.map((name) => [name, 0]));
  const score = (name: string, opponent: string | null, gain: number) => {
    opponents.get(name)!.push(opponent);
    points.set(name, points.get(name)! + gain);
  };

  for (let round = 1; round <= 5; round++) {
    await order(host.organiser, { kind: 'pair' }, { kind: 'start' });
    for (const pupil of pupils) await pupil.until(({ club }) => club.place.player!.game?.round === round);
    // Who meets whom is taken from the players' own screens.
    const bye = pupils.filter(({ club }) => club.place.player!.game!.opponent === null);
    expect(bye.map(({ table }) => table)).toEqual([null]);
    score(bye[0].club.place.player!.name, null, 2);
    const boards = pupils
      .filter(({ table }) => table?.you[0] === 'red')
      .map((red) => ({
        red,
        black: pupils.find((other) => other !== red && other.table?.gameId === red.table.gameId)!,
      }))
      .sort((a, b) => a.red.table.terms.event!.board - b.red.table.terms.event!.board);

    async function playOn(at: number, plies: number) {
      const { red, black } = boards[at];
      await playMoves(red, black, OPENING.slice(red.moves.length, plies));
      for (const player of [red, black]) await player.until(({ moves }) => moves.length === plies);
    }
    async function finish(at: number) {
      const { red, black } = boards[at];
      await playOn(at, 4);
      const result = (['1-0', '0-1', '1-0', '1/2-1/2'] as const)[(at + round) % 4];
      if (result === '1/2-1/2') for (const player of [red, black]) player.say({ kind: 'offer', offer: 'draw' });
      else (result === '1-0' ? black : red).resign();
      for (const player of [red, black]) await player.until(({ table }) => table.outcome);
      const [one, other] = [red.table.seats.red!.name, red.table.seats.black!.name];
      const gain = { '1-0': 2, '0-1': 0, '1/2-1/2': 1 }[result];
      score(one, other, gain);
      score(other, one, 2 - gain);
      played[11 * (round - 1) + at] = { round: `${round}.${at + 1}`, red: one, black: other, result, moves: OPENING };
    }

    const all = [...boards.keys()];
    expect(all).toHaveLength(11);
    if (round === 4) {
      // Four games are over, five are under way, and two have not begun.
      await Promise.all(all.slice(0, 9).map((at) => (at < 4 ? finish(at) : playOn(at, 1 + (at % 3)))));
      await host.stop('SIGKILL');
      for (const pupil of pupils) await pupil.until(({ visit }) => visit.connection.state === 'reconnecting');
      host = await startClub({ dataDir: host.dataDir });
      for (const pupil of pupils)
        await pupil.until(({ visit, table }) => visit.connection.state === 'connected' && !table?.pause);
    }
    await Promise.all(all.slice(round === 4 ? 4 : 0).map(finish));
  }

  await host.organiser.until((organiser) => stageOf(tournamentOf(organiser)) === 'finished');
  const lowest = Math.min(...points.values());
  const figuresOf = (name: string) => [
    points.get(name),
    opponents.get(name)!.reduce((sum, other) => sum + (other ? points.get(other)! : lowest), 0),
  ];
  const standings = standingsOf(tournamentOf(host.organiser));
  expect(standings.map((row) => [row.points, row.buchholz])).toEqual(
    standings.map(({ id }) => figuresOf(names[id - 1])),
  );
  expect(standings.map((row) => [row.points, row.buchholz])).toEqual(
    names.map(figuresOf).sort((a, b) => b[0]! - a[0]! || b[1]! - a[1]!),
  );
  for (const met of opponents.values()) expect(new Set(met).size).toBe(5);
  expect(await exportedGames(host.organiser)).toEqual(played);
  await expect.poll(() => savedGames(host.dataDir)).toHaveLength(55);
  expect(host.output.stderr).toBe('');
}, 60_000);

test('a name in use is had only by its personal code, or once the organiser releases it', async () => {
  const { organiser, port, players } = await openEvent(['Ada', 'Bao']);
  const [ada, bao] = players;
  await playMoves(ada, bao, ['h2e2']);
  const { code } = bao.club.place.player!;
  const other = await ClubGuest.enter(port, 'Bao');
  other.ask({ kind: 'look', from: 0, count: 12, isWall: false });
  await other.until(({ club }) => club.boards.length === 1);
  expect(JSON.stringify(other.heard)).not.toMatch(new RegExp(`"${code}"|${bao.visit.token}`));
  expect(await other.refusalOf(() => other.ask({ kind: 'pick', player: 2 }))).toBe('taken');
  expect(await other.refusalOf(() => other.ask({ kind: 'pick', player: 2, code: `${code}0` }))).toBe('wrong-code');

  await other.pick(2, `${code.slice(0, 3)} ${code.slice(3)}`);
  await bao.until(({ table, club }) => !table && !club.place.player);
  await playMoves(ada, other, ['h9g7'], 1);
  await ada.until(({ moves }) => moves.length === 2);
  await order(organiser, { kind: 'release', player: 2 });
  await bao.pick(2);
  await bao.until(({ moves }) => moves?.length === 2);
  expect(await other.refusalOf(() => other.ask({ kind: 'pick', player: 2, code }))).toBe('wrong-code');
});

test('guessing at a personal code is slowed', async () => {
  const { port } = await openEvent(['Ada', 'Bao']);
  const guesser = await ClubGuest.enter(port);
  for (let guess = 0; guess < 20; guess++) guesser.ask({ kind: 'pick', player: 1, code: String(guess) });
  await guesser.until(({ refusals }) => refusals.length === 20);
  expect(guesser.refusals.at(-1)).toBe('too-many-guesses');
});

test("a tournament's game has no takebacks, stand-in or way out, and the host's engine is off", async () => {
  const { organiser, players } = await openEvent(['Ada', 'Bao'], {
    terms: { ...DEFAULT_TERMS, takebacks: 'free', standIn: true },
  });
  const [ada, bao] = players;
  await playMoves(ada, bao, ['h2e2', 'h9g7']);
  await ada.until(({ moves }) => moves.length === 2);
  expect(await ada.refusalOf(() => ada.send({ kind: 'undo' }))).toBe('not-allowed');
  expect(await ada.refusalOf(() => ada.say({ kind: 'stand-in', isOn: true }))).toBe('not-allowed');
  expect(await ada.refusalOf(() => ada.ask({ kind: 'stand' }))).toBe('not-now');
  expect(await ada.refusalOf(() => ada.ask({ kind: 'pick', player: null }))).toBe('not-now');
  await organiser.request({ kind: 'watch', table: ada.table.id });
  await organiser.until(({ table }) => table);
  expect(await organiser.api.think({ fen: START_FEN, moves: [], ms: 50, lines: 1 })).toEqual({
    ok: false,
    error: { code: 'in-game', detail: '' },
  });
  ada.visit.leave();
  await bao.until(({ table }) => table.seats.red!.absentMs !== null);
  expect(bao.table.outcome).toBeNull();
});

test('a result can be typed in or corrected, and the next round waits for all of them', async () => {
  const { organiser, players } = await openEvent(['Ada', 'Bao', 'Leo', 'Mia']);
  const [first] = tournamentOf(organiser).rounds[0];
  const [red, black] = [players[first.red - 1], players[first.black! - 1]];
  await playMoves(red, black, ['h2e2']);
  await red.until(({ moves }) => moves.length === 1);
  red.resign();
  await organiser.until((app) => tournamentOf(app).rounds[0][0].result === '0-1');
  expect(await organiser.api.organise({ kind: 'pair' })).toBe('round-running');
  await order(
    organiser,
    { kind: 'result', round: 1, board: 2, result: '1/2-1/2' },
    { kind: 'result', round: 1, board: 1, result: '1-0' },
  );
  await red.until(({ table }) => table.outcome?.winner === 'red');
  expect(await exportedGames(organiser)).toMatchObject([
    { result: '1-0', moves: ['h2e2'] },
    { result: '1/2-1/2', moves: [] },
  ]);
  expect(await organiser.api.organise({ kind: 'result', round: 2, board: 1, result: '1-0' })).toBe('not-now');
  await order(organiser, { kind: 'pair' }, { kind: 'start' });
  await red.until(({ table }) => table?.terms.event?.round === 2);
});

test('players enter as they arrive only when that is allowed, and namesakes stay two', async () => {
  const { organiser, port } = await openClub();
  await order(organiser, { kind: 'found', format: FORMAT });
  const guests = [await ClubGuest.enter(port), await ClubGuest.enter(port)];
  const enrol = (guest: ClubGuest) => guest.ask({ kind: 'enrol', name: 'Sam', note: '' });
  expect(await guests[0].refusalOf(() => enrol(guests[0]))).toBe('not-allowed');
  await order(organiser, { kind: 'format', format: { ...FORMAT, isOpen: true } });
  for (const guest of guests) {
    enrol(guest);
    await guest.until(({ club }) => club.place.player);
  }
  await order(organiser, { kind: 'pair' }, { kind: 'start' });
  await guests[0].until(({ table }) => table);
  expect(guests[0].table.seats).toMatchObject({ red: { name: 'Sam #1' }, black: { name: 'Sam #2' } });
});

async function closedEvent() {
  const { organiser, players } = await openEvent(['Ada Lin', 'Bao Tran']);
  await playMoves(players[0], players[1], ['h2e2', 'h9g7']);
  await players[1].until(({ moves }) => moves.length === 2);
  players[1].resign();
  await organiser.until((app) => tournamentOf(app).rounds[0][0].result);
  const [tournament, { key }] = [tournamentOf(organiser), organiser.state.console!.event!];
  await organiser.owner.close();
  return {
    dataDir: organiser.dataDir,
    players,
    tournament,
    key,
    path: join(organiser.dataDir, 'events', `${key}.jsonl`),
  };
}

test.each([
  ['whole', '', []],
  ['with a torn last line', '{"kind":"resu', ['torn']],
  ['with a damaged line', 'rubbish\n', ['damaged']],
])('a week later the journal opens %s, and each device is still its player', async (_, tail, problems) => {
  const { dataDir, players, tournament, path } = await closedEvent();
  appendFileSync(path, tail);
  const { organiser } = await openClub({}, new App(dataDir));
  expect(tournamentOf(organiser)).toEqual(tournament);
  expect(organiser.state.problems.map(({ code }) => code)).toEqual(problems);
  await order(organiser, { kind: 'pair' }, { kind: 'start' });
  await players[0].until(({ table }) => table?.terms.event?.round === 2);
});

test("a newer copy's tournament is reported and left as it is", async () => {
  const { dataDir, path } = await closedEvent();
  const newer = readFileSync(path, 'utf8').replace('"version":2', '"version":3');
  writeFileSync(path, newer);
  const { organiser } = await openClub({}, new App(dataDir));
  expect(organiser.state).toMatchObject({ console: { event: null }, problems: [{ code: 'newer', path }] });
  expect(readFileSync(path, 'utf8')).toBe(newer);
});

test('deleting a tournament moves its own files to the bin, from where they can come back, and leaves the friendlies', async () => {
  const { dataDir, key, players, tournament } = await closedEvent();
  const { organiser } = await openClub({}, new App(dataDir));
  const foldersNaming = (text: string) =>
    readdirSync(dataDir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name), 'utf8').includes(text))
      .map(({ parentPath }) => parentPath.slice(dataDir.length + 1).split(/[\\/]/)[0]);
  for (const player of players) {
    await player.until(({ visit, table }) => visit.connection.state === 'connected' && !table);
    player.ask({ kind: 'seek' });
    await player.until(({ table }) => table);
  }
  await playMoves(players[0], players[1], ['b2e2']);
  await players[1].until(({ moves }) => moves.length === 1);
  players[1].resign();
  await expect.poll(() => savedGames(dataDir)).toHaveLength(2);

  await order(organiser, { kind: 'delete', event: key });
  expect(savedGames(dataDir)).toEqual([expect.stringContaining('炮八平五')]);
  expect(foldersNaming('"Cup"')).toEqual(['deleted', 'deleted']);
  await order(organiser, { kind: 'undelete' }, { kind: 'switch', event: key });
  expect([tournamentOf(organiser), savedGames(dataDir).length]).toEqual([tournament, 2]);
});

test('a second copy cannot run the same club', async () => {
  const { dataDir } = await startClub();
  const opened = await new App(dataDir).api.hostClub({ settings: CLUB, anyPort: true });
  expect(opened).toMatchObject({ ok: false, error: { code: 'club-running' } });
});

test("the console's key opens nothing at the web door, and its own door nothing without the key", async () => {
  const { link, consoleLink } = await startClub();
  const [web, own] = [new URL(link), new URL(consoleLink)];
  expect(own.hostname).toBe('127.0.0.1');
  for (const [{ host, origin }, key] of [
    [web, own.hash.split('=')[1]],
    [own, '0'.repeat(32)],
  ] as const) {
    const socket = new WebSocket(`ws://${host}/owner?key=${key}`, { origin });
    await expect(once(socket, 'open')).rejects.toThrow();
  }
});

test('a player who has gone on to a friendly game is at that after a crash, and then at the next round', async () => {
  const first = await startClub();
  await order(
    first.organiser,
    { kind: 'found', format: FORMAT },
    entering(['Ada', 'Bao']),
    { kind: 'pair' },
    { kind: 'start' },
  );
  const [ada, visitor] = [await (await ClubGuest.enter(first.port)).pick(1), await ClubGuest.enter(first.port)];
  ada.resign();
  for (const kind of ['stand', 'seek'] as const) ada.ask({ kind });
  await ada.until(({ table }) => table && !table.terms.event);
  visitor.ask({ kind: 'seek' });
  await visitor.until(({ table }) => table);
  await playMoves(ada, visitor, ['h2e2']);
  await visitor.until(({ moves }) => moves.length === 1);
  await first.stop('SIGKILL');
  await ada.until(({ visit }) => visit.connection.state === 'reconnecting');

  const { organiser } = await startClub({ dataDir: first.dataDir });
  await ada.until(({ visit, table }) => visit.connection.state === 'connected' && table.pause === null);
  expect(ada.moves).toEqual(['h2e2']);
  await order(organiser, { kind: 'pair' }, { kind: 'start' });
  await visitor.until(({ table }) => table.seats.red === null);
  visitor.ask({ kind: 'stand' });
  await ada.until(({ table }) => table?.terms.event?.round === 2);
  ada.resign();
  await organiser.until((app) => tournamentOf(app).rounds[1][0].result);
});

test('one device cannot take up name after name in a round', async () => {
  const { organiser, port } = await openClub();
  await order(
    organiser,
    { kind: 'found', format: FORMAT },
    entering(['Ada', 'Bao', 'Leo', 'Mia']),
    { kind: 'pair' },
    { kind: 'start' },
  );
  const guest = await (await ClubGuest.enter(port)).pick(1);
  guest.resign();
  guest.ask({ kind: 'stand' });
  expect(await guest.refusalOf(() => guest.ask({ kind: 'pick', player: null }))).toBe('not-now');
  expect(guest.table).toBeNull();
});

test('a board with no move yet keeps its pause and its added time when the club is closed', async () => {
  const { organiser, players } = await openEvent(['Ada', 'Bao'], {
    terms: { ...DEFAULT_TERMS, ...timed('increment', 600, 0) },
  });
  const table = players[0].table.id;
  await order(organiser, { kind: 'pause', table, isOn: true }, { kind: 'add-time', table, side: 'red', ms: 300_000 });
  await organiser.owner.close();
  await players[0].until(({ visit }) => visit.connection.state === 'reconnecting');
  await openClub({}, new App(organiser.dataDir));
  await players[0].until(({ visit }) => visit.connection.state === 'connected');
  expect(players[0].table).toMatchObject({ pause: 'organiser', clock: { mainMs: { red: 900_000 } } });
});

test("a player's call for help stays when their device has gone", async () => {
  const { organiser, players } = await openEvent(['Ada', 'Bao']);
  players[0].ask({ kind: 'help', isWanted: true });
  await players[0].until(({ club }) => club.place.wantsHelp);
  players[0].visit.stepAway();
  await organiser.until(({ state }) => state.console!.tables[0].seats.red!.isAbsent);
  const { calls, tables } = organiser.state.console!;
  expect(calls).toMatchObject([{ name: 'Ada', table: tables[0].id }]);
  await order(organiser, { kind: 'helped', guest: calls[0].id });
  expect(organiser.state.console!.calls).toEqual([]);
});
