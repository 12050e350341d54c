import { expect, test } from 'vitest';
import { standingsOf, teamStandingsOf } from '../../../shared/club/tournament/standings';
import { playersIn, stageOf } from '../../../shared/club/tournament/tournament';
import { App, playMoves } from '../../support/app';
import {
  adding,
  ClubGuest,
  entering,
  FORMAT,
  openClass,
  openClub,
  order,
  peopleOf,
  tournamentOf,
} from '../../support/club';
import { savedGames } from '../../support/command';

test.each(['swiss', 'round-robin'] as const)(
  'the sections of a %s never meet, and classes are scored across them',
  async (system) => {
    const { organiser } = await openClub();
    const players = Array.from({ length: 9 }, (_, at) => ({ name: `P${at + 1}`, note: at % 2 ? '3B' : '3A' }));
    const sectionOf = (id: number) => (id <= 3 ? 'A' : 'B');
    await order(
      organiser,
      { kind: 'found', format: { ...FORMAT, system, swissRounds: 3, teamSize: 2 } },
      { kind: 'enter', players },
    );
    await order(
      organiser,
      { kind: 'sections', players: players.map((_, at) => [at + 1, sectionOf(at + 1)]) },
      { kind: 'pair' },
    );
    expect(await organiser.api.organise({ kind: 'swap', one: 1, other: 9 })).toBe('other-section');
    for (let round = 1; stageOf(tournamentOf(organiser)) !== 'finished'; round++) {
      await order(organiser, { kind: 'pair' }, { kind: 'start' });
      for (const [at, { red, black }] of tournamentOf(organiser).rounds[round - 1].entries())
        if (black)
          await order(organiser, { kind: 'result', round, board: at + 1, result: red < black ? '1-0' : '0-1' });
    }
    const tournament = tournamentOf(organiser);
    const met = tournament.rounds
      .flat()
      .filter(({ black }) => black)
      .map((pairing) => playersIn(pairing).sort((a, b) => a - b));
    expect(met.filter(([one, other]) => sectionOf(one) !== sectionOf(other))).toEqual([]);
    expect([met.length, new Set(met.map(String)).size]).toEqual(system === 'swiss' ? [12, 12] : [18, 18]);
    const standings = standingsOf(tournament);
    expect(standings.filter(({ place }) => place === 1).map(({ id }) => id)).toEqual([1, 4]);
    if (system === 'round-robin')
      expect(teamStandingsOf(tournament)).toEqual([
        { name: '3B', place: 1, points: 16 },
        { name: '3A', place: 2, points: 14 },
      ]);
  },
);

test('ratings won in one tournament seed the next, whose players are the same people, until the first is deleted', async () => {
  const { organiser } = await openClub();
  const names = ['Ada', 'Leo', 'Mia', 'Sam'];
  await order(
    organiser,
    adding(names),
    { kind: 'found', format: FORMAT },
    entering(names),
    { kind: 'pair' },
    { kind: 'start' },
  );
  const { key } = organiser.state.console!.event!;
  for (const [at, { red }] of tournamentOf(organiser).rounds[0].entries())
    await order(organiser, { kind: 'result', round: 1, board: at + 1, result: red === 2 || red === 3 ? '1-0' : '0-1' });
  await order(organiser, { kind: 'found', format: FORMAT }, entering(names), { kind: 'pair' });
  expect(tournamentOf(organiser).draft!.map((pairing) => playersIn(pairing).sort((a, b) => a - b))).toEqual([
    [1, 2],
    [3, 4],
  ]);
  const games = async () => (await peopleOf(organiser)).map((person) => person.games);
  expect(await games()).toEqual([1, 1, 1, 1]);
  await order(organiser, { kind: 'delete', event: key });
  expect(await games()).toEqual([0, 0, 0, 0]);
  await order(organiser, { kind: 'undelete' });
  expect(await games()).toEqual([1, 1, 1, 1]);
});

test('a win against someone who never came is not rated', async () => {
  const { organiser } = await openClass(['Ada']);
  await order(
    organiser,
    { kind: 'found', format: FORMAT },
    entering(['Ada', 'Leo']),
    { kind: 'pair' },
    { kind: 'start' },
  );
  await order(organiser, { kind: 'result', round: 1, board: 1, result: '1-0' });
  expect((await peopleOf(organiser)).map(({ current }) => current)).toEqual([null, null]);
});

async function meet(challenger: ClubGuest, other: ClubGuest) {
  const fixture = () => challenger.club.place.player?.fixtures.find(({ opponent }) => opponent === other.person!.name);
  await challenger.until(() => fixture()?.guest);
  challenger.ask({ kind: 'challenge', guest: fixture()!.guest, terms: null, isFixture: true });
  await other.until(({ club }) => club.place.challengers.length === 1);
  other.ask({ kind: 'reply', guest: challenger.club.place.id, accepts: true });
  for (const each of [challenger, other]) await each.until(({ table }) => table?.terms.event);
  const [red, black] = challenger.table.you[0] === 'red' ? [challenger, other] : [other, challenger];
  await playMoves(red, black, ['h2e2', 'h9g7']);
  await red.until(({ moves }) => moves.length === 2);
}

test('a round robin is played in any order, and a game of it is finished on another day', async () => {
  const first = await openClass(['Ada', 'Leo', 'Mia']);
  const format = { ...FORMAT, system: 'round-robin', isAnyOrder: true } as const;
  await order(
    first.organiser,
    { kind: 'found', format },
    entering(['Ada', 'Leo', 'Mia']),
    { kind: 'pair' },
    { kind: 'start' },
  );
  expect(first.organiser.state.console!.tables).toEqual([]);
  expect(standingsOf(tournamentOf(first.organiser)).map(({ points }) => points)).toEqual([0, 0, 0]);
  await meet(first.pupils[0], first.pupils[2]);
  await first.organiser.owner.close();
  for (const { visit } of first.pupils) visit.stepAway();

  const { organiser, port } = await openClub({}, new App(first.organiser.dataDir));
  const [ada, leo, mia] = await Promise.all(
    first.pupils.map(({ visit: { token } }) => ClubGuest.enter(port, '', undefined, { token })),
  );
  for (const [winner, loser] of [
    [ada, mia],
    [leo, mia],
    [ada, leo],
  ]) {
    if (winner === ada && loser === mia) await loser.until(({ table }) => table?.pause === null);
    else await meet(winner, loser);
    loser.resign();
    await winner.until(({ table }) => table.outcome);
    for (const each of [winner, loser]) {
      each.ask({ kind: 'stand' });
      await each.until(({ table }) => !table);
    }
  }
  await organiser.until(() => stageOf(tournamentOf(organiser)) === 'finished');
  expect(standingsOf(tournamentOf(organiser)).map(({ id, points }) => [id, points])).toEqual([
    [1, 4],
    [2, 2],
    [3, 0],
  ]);
  expect((await peopleOf(organiser)).map(({ games }) => games)).toEqual([2, 2, 2]);
  expect(
    await ada.refusalOf(() => ada.ask({ kind: 'challenge', guest: leo.club.place.id, terms: null, isFixture: true })),
  ).toBe('not-now');
});

test('a result or a name that is corrected in such a round robin reaches the library', async () => {
  const { organiser, pupils } = await openClass(['Ada', 'Leo']);
  const format = { ...FORMAT, system: 'round-robin', isAnyOrder: true } as const;
  await order(organiser, { kind: 'found', format }, entering(['Ada', 'Leo']), { kind: 'pair' }, { kind: 'start' });
  await meet(pupils[0], pupils[1]);
  pupils[1].resign();
  await expect.poll(() => savedGames(organiser.dataDir)).toHaveLength(1);
  await order(
    organiser,
    { kind: 'result', round: 1, board: 1, result: '1/2-1/2' },
    { kind: 'rename', player: 2, name: 'Leon', note: '' },
  );
  expect(savedGames(organiser.dataDir)).toEqual([expect.stringMatching(/"Leon"[^]*\[Result "1\/2-1\/2"/)]);
});

test('a result that is pressed while its game is on ends that game, which counts once', async () => {
  const { organiser, pupils } = await openClass(['Ada', 'Leo']);
  const format = { ...FORMAT, system: 'round-robin', isAnyOrder: true } as const;
  await order(organiser, { kind: 'found', format }, entering(['Ada', 'Leo']), { kind: 'pair' }, { kind: 'start' });
  await meet(pupils[0], pupils[1]);
  await order(organiser, { kind: 'result', round: 1, board: 1, result: '0-1' });
  await pupils[0].until(({ table }) => table.outcome?.winner === 'black');
  await order(organiser, { kind: 'result', round: 1, board: 1, result: '1-0' });
  expect(savedGames(organiser.dataDir)).toEqual([expect.stringContaining('[Result "1-0"]')]);
  expect((await peopleOf(organiser)).map(({ games }) => games)).toEqual([1, 1]);
});
