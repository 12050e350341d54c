import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { phaseOf } from '../../../shared/rooms/game/state';
import { ODDS } from '../../../shared/rules/odds';
import { App, playMoves } from '../../support/app';
import { adding, ClubGuest, entering, FORMAT, openClass, openClub, order, peopleOf } from '../../support/club';
import { ROOT, runChuhe, savedGames, temporaryFolder } from '../../support/command';

const TRY = { kind: 'try', at: 1, id: 'course/board-lines', stars: 3 } as const;
const everythingHeardBy = ({ heard }: ClubGuest) => JSON.stringify(heard);

async function begin(red: ClubGuest, black: ClubGuest) {
  red.ask({ kind: 'seek' });
  await red.until(({ table }) => table);
  black.ask({ kind: 'seek' });
  for (const each of [red, black]) await each.until(({ table }) => table && phaseOf(table) === 'playing');
  await playMoves(red, black, ['h2e2', 'h9g7']);
  await red.until(({ moves }) => moves.length === 2);
}

async function beat(winner: ClubGuest, loser: ClubGuest) {
  await begin(winner, loser);
  loser.resign();
  await winner.until(({ table }) => table.outcome);
  const { gameId } = winner.table;
  for (const each of [winner, loser]) {
    each.ask({ kind: 'stand' });
    await each.until(({ table }) => !table);
  }
  return gameId;
}

test('a device takes one name on trust, and any other needs its code or the organiser’s word', async () => {
  const { organiser, port } = await openClub();
  await order(organiser, adding(['Ada', 'Leo', 'Mia']));
  const tablet = await (await ClubGuest.enter(port)).be(1);
  const [ada, leo] = await peopleOf(organiser);
  expect(await tablet.refusalOf(() => tablet.request({ kind: 'be', person: 2 }))).toBe('taken');
  expect((await tablet.be(2, leo.code)).person!.code).toBe(leo.code);
  tablet.request({ kind: 'ask', person: 3 });
  await organiser.until(({ state }) => state.console!.people.askers[0]?.name === 'Mia');
  await order(organiser, { kind: 'let-in', guest: tablet.club.place.id, isWelcome: true });
  await tablet.until(({ person }) => person?.name === 'Mia');

  // It now changes hands with no code, and so shows none.
  tablet.heard.length = 0;
  expect((await tablet.be(1)).person).toMatchObject({ name: 'Ada', code: '', isOwn: false });
  for (const person of [2, 3]) (await tablet.be(person)).request({ kind: 'forget' });
  await tablet.until(({ personal }) => personal.me!.known.length === 1);
  await tablet.be(1);
  expect(everythingHeardBy(tablet)).not.toContain(ada.code);
});

test('a name picked by mistake is free again with a new code, and one on a printed card is not free', async () => {
  const {
    organiser,
    port,
    pupils: [first],
  } = await openClass(['Ada']);
  const { code } = first.person!;
  first.request({ kind: 'forget' });
  await first.until(({ person }) => !person);
  const [ada] = await peopleOf(organiser);
  expect([ada.isFree, ada.code === code, ada.days]).toEqual([true, false, []]);
  await first.be(1);
  await order(organiser, { kind: 'give-cards', people: [1] });
  first.request({ kind: 'forget' });
  await first.until(({ person }) => !person);
  const other = await ClubGuest.enter(port);
  expect(await other.refusalOf(() => other.request({ kind: 'be', person: 1 }))).toBe('taken');
  await other.be(1, ada.code);
});

test('a guest learns no other’s code, progress or work, cannot report as another or vouch, and guesses slowly', async () => {
  const {
    organiser,
    port,
    pupils: [ada],
  } = await openClass(['Ada']);
  await order(organiser, adding(['Leo']));
  const leo = await (await ClubGuest.enter(port)).be(2);
  leo.ask({ kind: 'look', from: 0, count: 12, isWall: false });
  await ada.report(TRY);
  await order(organiser, { kind: 'set-work', title: 'Extra help', classes: [], people: [1], items: [{ id: TRY.id }] });
  await ada.until(({ personal }) => personal.work?.length === 1);
  await leo.until(({ personal }) => personal.roll);
  for (const secret of [ada.person!.code, ada.person!.key, TRY.id, 'Extra help'])
    expect(everythingHeardBy(leo)).not.toContain(secret);

  leo.request({ kind: 'report', key: ada.person!.key, entries: [{ ...TRY, at: 2 }] });
  expect(
    await leo.refusalOf(() => leo.request({ kind: 'report', key: leo.person!.key, entries: [{ ...TRY, stars: 9 }] })),
  ).toBe('malformed');
  expect(await leo.refusalOf(() => leo.request({ kind: 'vouch', guest: null, person: 1 }))).toBe('not-allowed');
  const answers = [];
  for (const code of ['a', 'b', 'c', ada.person!.code])
    answers.push(await leo.refusalOf(() => leo.request({ kind: 'be', person: null, code })));
  expect(answers).toEqual(['wrong-code', 'wrong-code', 'wrong-code', 'too-many-guesses']);
  expect((await organiser.api.readFiles([1, 2])).map(({ progress }) => progress)).toEqual([[TRY], []]);
});

test('what one person can report is bounded', async () => {
  const {
    pupils: [ada],
  } = await openClass(['Ada']);
  const batch = (from: number) =>
    Array.from({ length: 100 }, (_, at) => ({ ...TRY, at: from + at, id: 'x'.repeat(80) }));
  for (let count = 0; count < 180; count++)
    ada.request({ kind: 'report', key: ada.person!.key, entries: batch(100 * count) });
  await ada.until(({ refusals }) => refusals.includes('not-allowed'));
  expect(JSON.stringify(ada.personal.progress!.entries).length).toBeLessThan(2_100_000);
});

test('a friendly game waits for its player while the tablet is another’s, and follows them to a new device', async () => {
  const {
    organiser,
    port,
    pupils: [tablet, leo],
  } = await openClass(['Ada', 'Leo']);
  await order(organiser, adding(['Mia']));
  const [ada, , mia] = await peopleOf(organiser);
  await begin(tablet, leo);
  await tablet.be(3, mia.code);
  await tablet.until(({ table }) => !table);
  await leo.until(({ table }) => table.seats.red!.absentMs !== null);
  const phone = await (await ClubGuest.enter(port)).be(1, ada.code);
  await phone.until(({ moves }) => moves?.length === 2);
  leo.resign();
  await phone.until(({ personal }) => personal.me!.score?.join() === '1,0');
  expect((await peopleOf(organiser)).map(({ games }) => games)).toEqual([1, 1, 0]);
});

test('a corrected result changes the ratings and the library’s copy, and hidden ratings reach no guest', async () => {
  const {
    organiser,
    pupils: [ada, leo],
  } = await openClass(['Ada', 'Leo']);
  const game = await beat(ada, leo);
  const ratings = async () => (await peopleOf(organiser)).map(({ current }) => current?.value);
  expect(await ratings()).toEqual([1662, 1338]);
  await order(organiser, { kind: 'correct', game, result: '0-1' });
  expect(await ratings()).toEqual([1338, 1662]);
  await expect.poll(() => savedGames(organiser.dataDir).join()).toContain('[Result "0-1"]');
  await ada.until(({ person }) => person!.rating?.value === 1338);

  await order(organiser, { kind: 'show-ratings', areShown: false });
  await ada.until(({ person }) => person!.rating === null);
  ada.heard.length = 0;
  ada.ask({ kind: 'look', from: 0, count: 12, isWall: false });
  ada.request({ kind: 'record' });
  await ada.until(({ personal }) => personal.roll && personal.record);
  expect(ada.personal.record!.rivals).toEqual([{ id: 2, name: 'Leo', won: 0, drawn: 0, lost: 1 }]);
  expect(everythingHeardBy(ada)).not.toMatch(/\b(1338|1662)\b/);
});

test('two records merge, and a deleted person leaves the file, keeps no name in it and can be brought back', async () => {
  const {
    organiser,
    pupils: [ada, leo, twin],
  } = await openClass(['Ada', 'Leo', 'Ada L']);
  await beat(ada, leo);
  await beat(twin, leo);
  await twin.report(TRY);
  await order(organiser, { kind: 'merge', from: 3, into: 1 });
  await ada.until(({ personal }) => personal.progress!.entries.length === 1);
  const before = await peopleOf(organiser);
  expect(before.map(({ name, games }) => `${name} ${games}`)).toEqual(['Ada 2', 'Leo 2']);

  await order(organiser, { kind: 'delete-person', person: 1 });
  await ada.until(({ person }) => !person);
  expect(await peopleOf(organiser)).toEqual([before[1]]);
  expect(readFileSync(join(organiser.dataDir, 'people.jsonl'), 'utf8')).not.toMatch(/Ada|board-lines/);
  expect(readdirSync(join(organiser.dataDir, 'deleted', 'people'))).toHaveLength(1);
  await order(organiser, { kind: 'undelete-person' });
  expect(await peopleOf(organiser)).toEqual([before[1], before[0]]);
  expect((await organiser.api.readFiles([1]))[0].progress).toEqual([TRY]);
});

test('one press pairs everyone, with odds on offer across a wide gap and the computer for the odd one out', async () => {
  const {
    organiser,
    pupils: [coach, child],
  } = await openClass(['Wang', 'Mia']);
  await order(
    organiser,
    { kind: 'edit-person', person: 1, name: 'Wang', note: '', rating: 1850 },
    { kind: 'pair-all' },
  );
  await child.until(({ club }) => club.place.odds === 'horse');
  expect(await organiser.api.organise({ kind: 'pair-all' })).toBe('nobody-free');
  child.ask({ kind: 'take-odds' });
  await coach.until(({ table, club }) => table.terms.fen === ODDS.horse && club.place.odds === null);
  await playMoves(coach, child, ['h2e2', 'h9g7']);
  await coach.until(({ moves }) => moves.length === 2);
  coach.resign();
  await child.until(({ personal }) => personal.me!.score?.join() === '1,0');
  expect((await peopleOf(organiser)).map(({ current }) => current?.value)).toEqual([1850, undefined]);

  coach.visit.leave();
  await organiser.until(({ state }) => state.console!.guests.length === 1);
  await order(organiser, { kind: 'pair-all' });
  await child.until(({ table }) => table.seats.black?.level === 2 && table.seats.black.absentMs === null);
  child.play('h2e2');
  await child.until(({ moves }) => moves.length === 2);
  child.ask({ kind: 'stand' });
  await organiser.until(({ state }) => state.console!.tables.length === 0 && state.console!.guests.length === 1);
});

test('a list that is added again with its classes adds nobody twice, and a merge leaves its pupil signed in', async () => {
  const { organiser, pupils } = await openClass(['Ada', 'ada']);
  const people = [
    { name: 'Ada', note: 'Tigers', rating: 900 },
    { name: 'Ada', note: 'Lions' },
  ];
  await order(organiser, { kind: 'add-people', people });
  expect((await peopleOf(organiser)).map(({ note, rating }) => [note, rating])).toEqual([
    ['Tigers', 900],
    ['', undefined],
    ['Lions', undefined],
  ]);
  pupils[0].visit.stepAway();
  await organiser.until(({ state }) => state.console!.guests.length === 1);
  await order(organiser, { kind: 'merge', from: 2, into: 1 });
  await pupils[1].until(({ person }) => person?.id === 1);
});

async function lunch(host: App, guest: App, loser: App) {
  await guest.join(await host.host());
  await host.until(({ phase }) => phase === 'playing');
  await playMoves(host, guest, ['h2e2', 'h9g7']);
  await host.until(({ moves }) => moves?.length === 2);
  loser.send({ kind: 'resign', side: loser.table.you[0] });
  for (const each of [host, guest]) await each.until(({ phase }) => phase === 'over');
}

test('two colleagues have their score next day, asked nothing, and the host can say who a new device is', async () => {
  let [host, guest] = [new App(), new App()];
  await lunch(host, guest, guest);
  for (const each of [guest, host]) await each.owner.close();
  [host, guest] = [new App(host.dataDir), new App(guest.dataDir)];
  await lunch(host, guest, guest);
  await guest.until(({ view }) => view.personal.me?.score?.join() === '0,2');
  expect(guest.view.personal.roll).toBeUndefined();
  await guest.api.leave('ended');

  const phone = new App();
  await lunch(host, phone, host);
  await host.until(({ view }) => view.personal.me?.score?.join() === '0,1');
  await host.request({
    kind: 'personal',
    request: { kind: 'vouch', guest: null, person: host.view.personal.me!.rivals[0].id },
  });
  await phone.until(({ view }) => view.personal.me?.score?.join() === '1,2');
  expect(
    JSON.parse(runChuhe('people', '--to', 'json', '--data-dir', host.dataDir).stdout).map(({ games }) => games),
  ).toEqual([3, 3]);
});

test.each([
  ['Bob', [2, 2]],
  ['Carol', [2, 1, 1]],
])('a device that has played and learnt as %s, and is said to be Bob, leaves games of %j', async (name, counts) => {
  const [host, bob, phone] = [new App(), new App(), new App()];
  await bob.api.changeSettings({ name: 'Bob' });
  await phone.api.changeSettings({ name });
  await lunch(host, bob, bob);
  await bob.api.leave('ended');
  await lunch(host, phone, phone);
  const entries = [TRY];
  await phone.request({
    kind: 'personal',
    request: { kind: 'report', key: phone.view.personal.me!.person!.key, entries },
  });
  await phone.until(({ view }) => view.personal.progress?.entries.length === 1);
  const { rivals, opponent } = host.view.personal.me!;
  const person = rivals.find(({ id }) => id !== opponent)!.id;
  await host.request({ kind: 'personal', request: { kind: 'vouch', guest: null, person } });
  await phone.until(({ view }) => view.personal.me?.person?.id === person);
  const listed = JSON.parse(runChuhe('people', '--to', 'json', '--data-dir', host.dataDir).stdout);
  expect(listed.map(({ games }) => games)).toEqual(counts);
});

test('progress is not acknowledged while the people’s file is a newer version’s', async () => {
  const app = new App();
  writeFileSync(join(app.dataDir, 'people.jsonl'), '{"version":99}\n');
  const { organiser, port } = await openClub({}, app);
  await order(organiser, adding(['Ada']));
  const ada = await ClubGuest.enter(port);
  const { key } = (await ada.be(1)).person!;
  const entries = [TRY];
  expect(await ada.refusalOf(() => ada.ask({ kind: 'personal', request: { kind: 'report', key, entries } }))).toBe(
    'not-now',
  );
});

test.each(['code', 'host'])(
  'at one table a seat follows its player to another device, by the word of the %s',
  async (way) => {
    const [host, guest, phone] = [new App(), new App(), new App()];
    const port = await host.host();
    await guest.join(port);
    await host.until(({ phase }) => phase === 'playing');
    await playMoves(host, guest, ['h2e2', 'h9g7']);
    await guest.until(({ view }) => view.personal.me?.person);
    const { code } = guest.view.personal.me!.person!;
    await guest.owner.close();
    await phone.join(port);
    await host.until(({ view }) => view.audience.watchers.length === 1);
    const [{ id }, person] = [host.view.audience.watchers[0], host.view.personal.me!.opponent!];
    if (way === 'code') await phone.request({ kind: 'personal', request: { kind: 'be', person: null, code } });
    else await host.request({ kind: 'personal', request: { kind: 'vouch', guest: id, person } });
    await phone.until(({ table }) => table.you[0] === 'black' && table.pause === null);
    await playMoves(host, phone, ['h0g2', 'i9h9']);
    await host.until(({ moves, view }) => moves?.length === 4 && view.audience.count === 0);
  },
);

test('a shared tablet is nobody on a new day, until one of those it knows says so', async () => {
  const {
    organiser,
    port,
    pupils: [tablet],
  } = await openClass(['Ada']);
  await order(organiser, adding(['Leo']));
  await tablet.be(2, (await peopleOf(organiser))[1].code);
  tablet.visit.stepAway();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 7 * 86_400_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const again = await ClubGuest.enter(port, '', undefined, { token: tablet.visit.token });
  await again.until(({ personal }) => personal.me?.person === null);
  await again.be(1);
  expect((await peopleOf(organiser)).map(({ days }) => days.length)).toEqual([2, 1]);
});

test('mending a name in a tournament leaves its person’s class and rating', async () => {
  const { organiser } = await openClub();
  await order(organiser, { kind: 'add-people', people: [{ name: 'Ada', note: '3A', rating: 1900 }] });
  await order(organiser, { kind: 'found', format: FORMAT }, entering(['Ada']), {
    kind: 'rename',
    player: 1,
    name: 'Adah',
    note: '',
  });
  expect(await peopleOf(organiser)).toMatchObject([{ name: 'Adah', note: '3A', rating: 1900 }]);
});

test('the players of a released tournament become people once, with their games, codes and devices', async () => {
  const dataDir = temporaryFolder();
  cpSync(join(ROOT, 'test/released/0.1.0/data'), dataDir, { recursive: true });
  const [ledger] = readdirSync(join(dataDir, 'events'));
  const entries = readFileSync(join(dataDir, 'events', ledger), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const players = entries.flatMap((entry) => (entry.kind === 'enter' ? entry.players : []));
  const listed = () => JSON.parse(runChuhe('people', '--to', 'json', '--data-dir', dataDir).stdout);
  const people = listed();
  expect(people.map((person) => person.class)).toEqual(players.map(({ note }) => note));
  expect(people.some(({ games, rating }) => games > 0 && rating > 1500)).toBe(true);
  // As a kill in the middle of that would have left it.
  const path = join(dataDir, 'people.jsonl');
  writeFileSync(path, readFileSync(path, 'utf8').replace(/(?<="entrant".*\n)[^]*/, ''));
  expect(listed()).toEqual(people);
  const { port } = await openClub({}, new App(dataDir));
  const { player, claim } = entries.findLast((entry) => entry.kind === 'claim' && entry.claim);
  const guest = await ClubGuest.enter(port, '', undefined, { token: claim.token });
  await guest.until(({ person }) => person?.code === claim.code && person.id === player);
  expect(listed()).toEqual(people);
});

test('a damaged line costs only what it held, and the list keeps its names as text', async () => {
  const {
    organiser,
    pupils: [ada, leo],
  } = await openClass(['Ada', '=Leo']);
  await beat(ada, leo);
  await organiser.owner.close();
  const path = join(organiser.dataDir, 'people.jsonl');
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll('"name":"Ada"', '"name":Ada'));
  appendFileSync(path, '{"kind":"pres');
  const { stdout, stderr } = runChuhe('people', '--data-dir', organiser.dataDir);
  expect(stdout.split('\r\n').slice(1, 3).sort()).toEqual(["'=Leo,,1338,1", '?,,1662,1']);
  expect(stderr).toMatch(/names were lost.*people\.jsonl\.damaged-/);
  expect(runChuhe('people', '--data-dir', organiser.dataDir).stderr).toBe('');
});
