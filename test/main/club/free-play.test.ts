import { expect, test } from 'vitest';
import { Allowance } from '../../../main/club/allowance';
import { phaseOf } from '../../../shared/rooms/game/state';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { makeFen } from '../../../shared/rules/fen';
import { ODDS } from '../../../shared/rules/odds';
import { App, playMoves } from '../../support/app';
import { ClassicPeer } from '../../support/classic-peer';
import { ClubGuest, openClub, order } from '../../support/club';
import { savedGames } from '../../support/command';
import { timed } from '../../support/table';

const isPlaying = ({ table }: ClubGuest) => table && phaseOf(table) === 'playing';

async function seatPair(port: number) {
  const pair = [];
  for (const name of ['Ada', 'Bao']) {
    const guest = await ClubGuest.enter(port, name);
    guest.ask({ kind: 'seek' });
    await guest.until(({ table }) => table);
    pair.push(guest);
  }
  await pair[0].until(isPlaying);
  return pair;
}

async function looker(port: number, from = 0, count = 12) {
  const guest = await ClubGuest.enter(port, 'Looker');
  guest.ask({ kind: 'look', from, count, isWall: false });
  await guest.until(({ club }) => club.hall);
  return guest;
}

test('one guest opens a table with terms, a second sits, and a third sees it live and then watches', async () => {
  const { organiser, port } = await openClub();
  const [ada, bao, third] = [await ClubGuest.enter(port, 'Ada'), await looker(port), await looker(port)];
  ada.ask({ kind: 'open', terms: { ...DEFAULT_TERMS, fen: ODDS.horse, standIn: true } });
  await bao.until(({ club }) => club.boards.length === 1);
  const { id, terms } = bao.club.boards[0];
  expect(terms).toEqual({ ...DEFAULT_TERMS, fen: ODDS.horse });
  await expect.poll(() => bao.club.hall!.people.map(({ doing }) => doing)).toEqual(['free', 'free', 'waiting']);
  bao.ask({ kind: 'join', table: id });
  await ada.until(isPlaying);
  expect(await third.refusalOf(() => third.ask({ kind: 'join', table: id }))).toBe('taken');

  await playMoves(ada, bao, ['h2e2', 'h9g7']);
  await ada.until(({ moves }) => moves.length === 2);
  await third.until(({ club }) => makeFen(club.boards[0].position) === makeFen(ada.table.game.position));
  await expect.poll(() => third.club.hall!.people.map(({ doing }) => doing)).toEqual(['free', 'playing', 'playing']);
  third.ask({ kind: 'watch', table: id });
  await third.until(({ moves }) => moves?.length === 2);
  bao.resign();
  await third.until(({ table }) => table.outcome);
  const doings = (await looker(port)).club.hall!.people.map(({ doing }) => doing);
  expect(doings).toEqual(['free', 'watching', 'watching', 'watching']);
  for (const guest of [ada, bao, third]) guest.ask({ kind: 'stand' });
  await organiser.until(({ state }) => state.console!.tables.length === 0);
  await expect.poll(() => savedGames(organiser.dataDir)).toEqual([expect.stringContaining('[Result "1-0"]')]);
});

test('a challenge can be declined, is not repeated at once, and seats both when accepted', async () => {
  const { port } = await openClub();
  const [ada, bao, leo] = await Promise.all(['Ada', 'Bao', 'Leo'].map((name) => ClubGuest.enter(port, name)));
  const challenge = (from: ClubGuest) => from.ask({ kind: 'challenge', guest: bao.club.place.id, terms: null });
  for (const guest of [ada, leo]) challenge(guest);
  await bao.until(({ club }) => club.place.challengers.length === 2);
  bao.ask({ kind: 'reply', guest: ada.club.place.id, accepts: false });
  await ada.until(({ club }) => club.place.challenged?.isDeclined);
  expect(await ada.refusalOf(() => challenge(ada))).toBe('too-soon');
  bao.ask({ kind: 'reply', guest: leo.club.place.id, accepts: true });
  await leo.until(isPlaying);
  expect([leo.table.seats.red!.name, leo.table.seats.black!.name]).toEqual(['Leo', 'Bao']);
});

test('a screen is sent only the tables that it shows', async () => {
  const { port } = await openClub();
  const pairs = [await seatPair(port), await seatPair(port), await seatPair(port)];
  const screen = await looker(port, 1, 1);
  for (const at of [0, 2, 1]) await playMoves(pairs[at][0], pairs[at][1], ['h2e2', 'h9g7']);
  await screen.until(({ club }) => club.boards[0]?.position.round === 2);
  const sent = screen.heard.flatMap((packet) =>
    packet.kind === 'message' ? ((packet.body as { changed?: { id: number }[] }).changed ?? []) : [],
  );
  expect(new Set(sent.map(({ id }) => id))).toEqual(new Set([pairs[1][0].table.id]));
  expect(screen.heard.map(({ kind }) => kind)).not.toContain('move');
  expect(screen.club.tableCount).toBe(3);
});

test("a guest cannot act at another's table, whether from the hall, from its own or as a spectator", async () => {
  const { port } = await openClub();
  const [[ada, bao], [other], idle, watcher] = [
    await seatPair(port),
    await seatPair(port),
    await looker(port),
    await looker(port),
  ];
  const stamp = { table: ada.table.id, revision: ada.table.revision };
  watcher.ask({ kind: 'watch', table: stamp.table });
  await watcher.until(({ table }) => table);
  for (const guest of [other, idle, watcher]) {
    expect(await guest.refusalOf(() => guest.visit.send({ kind: 'resign', side: 'red', stamp }))).toMatch(
      /not-seated|not-allowed/,
    );
    expect(await guest.refusalOf(() => guest.ask({ kind: 'admit', id: 1, isWelcome: true }))).toBe('not-allowed');
  }
  expect(await watcher.refusalOf(() => watcher.say({ kind: 'dismiss' }))).toBeTruthy();
  await playMoves(ada, bao, ['h2e2', 'h9g7']);
  await ada.until(({ moves }) => moves.length === 2);
});

test('the organiser pauses one table or all, adds time, moves a seat, and hears a call for help', async () => {
  const { organiser, port } = await openClub({ terms: { ...DEFAULT_TERMS, ...timed('increment', 600, 0) } });
  const [[ada, bao], [other]] = [await seatPair(port), await seatPair(port)];
  const table = ada.table.id;
  await playMoves(ada, bao, ['h2e2']);
  await bao.until(({ moves }) => moves.length === 1);
  await order(organiser, { kind: 'pause', table, isOn: true }, { kind: 'add-time', table, side: 'red', ms: 60_000 });
  await bao.until(({ table: { clock } }) => clock!.mainMs.red > 650_000);
  expect(await bao.refusalOf(() => bao.play('h9g7'))).toBe('paused');
  expect(await bao.refusalOf(() => bao.say({ kind: 'offer', offer: 'resume' }))).toBe('not-now');
  expect(other.table.pause).toBeNull();
  await order(organiser, { kind: 'pause', table: null, isOn: true });
  await other.until(({ table: { pause } }) => pause === 'organiser');
  await order(organiser, { kind: 'pause', table: null, isOn: false });

  ada.ask({ kind: 'help', isWanted: true });
  bao.visit.stepAway();
  await organiser.until(({ state }) => state.console!.tables[0].seats.black!.isAbsent);
  await organiser.until(({ state }) => state.console!.calls[0]?.name === 'Ada');
  const spare = await ClubGuest.enter(port);
  await order(
    organiser,
    { kind: 'move-seat', table, side: 'black', guest: spare.club.place.id },
    { kind: 'helped', guest: ada.club.place.id },
  );
  await playMoves(ada, spare, ['h9g7'], 1);
  await ada.until(({ moves, club }) => moves.length === 2 && !club.place.wantsHelp);
  expect(ada.table.seats.black!.name).toBe('Bao');
});

test('a guest who is shown out comes back only with the word of the organiser', async () => {
  const { organiser, port } = await openClub();
  const guest = await ClubGuest.enter(port, 'Ada');
  await order(organiser, { kind: 'show-out', guest: guest.club.place.id });
  await guest.until(({ visit }) => visit.view.ending === 'removed');
  await new ClubGuest(port).until(({ visit }) => visit.connection.state === 'at-door');
});

test('classic peers are seated together unasked, and another app sees their table', async () => {
  const { port } = await openClub();
  const app = new App();
  await app.api.join({ address: `127.0.0.1:${port}` });
  await app.until(({ view }) => view.club);
  const [peer, other] = [await ClassicPeer.join(port), await ClassicPeer.join(port)];
  await expect.poll(() => [peer.starts, other.starts]).toEqual([1, 1]);
  await app.request({ kind: 'look', from: 0, count: 1, isWall: false });
  await app.until(({ view }) => view.club!.boards[0]?.seats.black);
});

test("games under way, the organiser's own among them, go on when the club opens again", async () => {
  const { organiser, port } = await openClub();
  const guest = await ClubGuest.enter(port, 'Ada');
  guest.ask({ kind: 'seek' });
  await guest.until(({ table }) => table);
  await organiser.request({ kind: 'seek' });
  await guest.until(isPlaying);
  await playMoves(guest, organiser, ['h2e2']);
  await organiser.until(({ moves }) => moves!.length === 1);
  await organiser.owner.close();

  const again = await openClub({}, new App(organiser.dataDir));
  expect(again.port).toBe(port);
  await again.organiser.until(({ table }) => table?.pause === null);
  await playMoves(guest, again.organiser, ['h9g7']);
  await guest.until(({ moves }) => moves.length === 2);
});

test('the organiser can close a table, and its game is kept as unfinished', async () => {
  const { organiser, port } = await openClub();
  const [ada, bao] = await seatPair(port);
  await playMoves(ada, bao, ['h2e2']);
  await bao.until(({ moves }) => moves.length === 1);
  await order(organiser, { kind: 'clear', table: ada.table.id });
  await ada.until(({ table }) => !table);
  await expect.poll(() => savedGames(organiser.dataDir)).toEqual([expect.stringContaining('[Result "*"]')]);
});

test('an address may spend its allowance at once, and then only as it comes back', () => {
  const allowance = new Allowance(2, 1000);
  expect([0, 0, 0, 999, 1000, 1000].map((now) => allowance.spend('203.0.113.1', now))).toEqual([
    true,
    true,
    false,
    false,
    true,
    false,
  ]);
  expect(allowance.spend('203.0.113.2', 1000)).toBe(true);
});
