import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Entry } from '../../../shared/learn/progress/entries';
import { phaseOf } from '../../../shared/rooms/game/state';
import { playMoves } from '../../support/app';
import { ClubGuest, order, peopleOf, startClub } from '../../support/club';
import { runChuhe, temporaryFolder, weeksOn } from '../../support/command';
import { updated, type Player } from '../../support/glicko';
import { seededRandom } from '../../support/random';

test(
  '24 pupils meet ten times, through a kill, a new address and a wiped device, and all comes out as worked out here',
  { timeout: 180_000 },
  async () => {
    const { below } = seededRandom(18);
    const dataDir = temporaryFolder();
    const pupils = Array.from({ length: 24 }, (_, at) => ({
      id: at + 1,
      name: `Pupil ${at + 1}`,
      note: at < 12 ? '3A' : '3B',
      rating: at % 4 === 0 ? 1100 + 30 * at : undefined,
      token: randomUUID() as string,
      code: '',
      came: 0,
      progress: [] as Entry[],
      guest: undefined as unknown as ClubGuest,
    }));
    type Pupil = (typeof pupils)[number];
    const games: { week: number; id: string; red: Pupil; black: Pupil | undefined; score: number }[] = [];

    for (let week = 0; week < 10; week++) {
      const host = week < 5 ? '127.0.0.1' : '127.0.0.2';
      const open = (port = '0') => startClub({ dataDir, env: weeksOn(week) }, ['--bind', host, '--port', port]);
      let club = await open();
      const enter = async (pupil: Pupil) =>
        (pupil.guest = await ClubGuest.enter(club.port, '', undefined, { token: pupil.token, host }));
      if (week === 0)
        await order(club.organiser, {
          kind: 'add-people',
          people: pupils.map(({ name, note, rating }) => ({ name, note, rating })),
        });
      // A browser keeps nothing from one address to the next.
      if (week === 5) for (const pupil of pupils) pupil.token = randomUUID();
      const present = pupils.filter(() => week % 5 === 0 || below(8) > 0);
      await Promise.all(
        present.map(async (pupil) => {
          const guest = await enter(pupil);
          if (week === 0) pupil.code = (await guest.be(pupil.id)).person!.code;
          if (week === 5) await guest.be(pupil.id, pupil.code);
          await guest.until(({ person, personal }) => person?.name === pupil.name && personal.progress);
          expect(guest.personal.progress!.entries).toEqual(pupil.progress);
          pupil.came++;
        }),
      );
      for (const pupil of present) {
        const entry = {
          kind: 'try',
          at: week,
          id: `puzzle/${below(1e6)}`,
          stars: below(4),
        } as Entry;
        await pupil.guest.report(entry);
        pupil.progress.push(entry);
      }

      await order(club.organiser, { kind: 'pair-all' });
      for (const { guest } of present) await guest.until(({ table }) => table && phaseOf(table) === 'playing');
      const boards = present
        .filter(({ guest }) => guest.table.you[0] === 'red')
        .map((red) => ({
          red,
          black: present.find((other) => other !== red && other.guest.table.gameId === red.guest.table.gameId),
        }));
      expect(boards).toHaveLength(Math.ceil(present.length / 2));
      for (const { red, black } of boards) {
        if (black) await playMoves(red.guest, black.guest, ['h2e2', 'h9g7']);
        else red.guest.play('h2e2');
        await red.guest.until(({ moves }) => moves.length === 2);
        const last = games.filter((game) => game.red === red || game.black === red).at(-1);
        expect([last?.red, last?.black].filter((other) => other && other === black)).toEqual([]);
      }

      for (const [at, { red, black }] of boards.entries()) {
        if (week === 3 && at === 5) {
          await club.stop('SIGKILL');
          for (const { guest } of present) await guest.until(({ visit }) => visit.connection.state === 'reconnecting');
          club = await open(String(club.port));
          for (const { guest } of present) await guest.until(({ visit }) => visit.connection.state === 'connected');
        }
        if (week === 7 && at === 0) {
          red.guest.visit.stepAway();
          red.token = randomUUID();
          await (await enter(red)).be(red.id, red.code);
          await red.guest.until(({ moves }) => moves?.length === 2);
          expect(red.guest.personal.progress!.entries).toEqual(red.progress);
        }
        await red.guest.until(({ table }) => table.pause === null);
        const score = black ? [1, 1, 0.5, 0, 0][below(5)] : 0;
        if (score === 0.5) {
          red.guest.say({ kind: 'offer', offer: 'draw' });
          await black!.guest.until(({ table }) => table.offer);
          black!.guest.say({ kind: 'answer', id: black!.guest.table.offer!.id, answer: 'accept' });
        } else (score === 1 ? black! : red).guest.resign();
        await red.guest.until(({ table }) => table.outcome);
        games.push({ week, id: red.guest.table.gameId, red, black, score });
      }

      if (week === 8) {
        const wrong = games.find(({ week: played, score }) => played === 1 && score === 1)!;
        await order(club.organiser, { kind: 'correct', game: wrong.id, result: '0-1' });
        wrong.score = 0;
      }
      if (week === 9)
        expect((await peopleOf(club.organiser)).map(({ days }) => days.length)).toEqual(pupils.map(({ came }) => came));
      await club.stop(week % 2 === 0 ? 'SIGTERM' : 'SIGKILL');
      for (const { guest } of present) guest.visit.stepAway();
    }

    let ratings = new Map<Pupil, Player>(
      pupils.map((pupil) => [pupil, { r: pupil.rating ?? 1500, rd: pupil.rating ? 200 : 350, sigma: 0.06 }]),
    );
    const hasPlayed = new Set<Pupil>();
    for (let week = 0; week < 10; week++) {
      const rated = games.filter((game) => game.week === week && game.black);
      const before = ratings;
      ratings = new Map(
        pupils.map((pupil) => {
          const own = rated.flatMap(({ red, black, score }): [Player, number][] =>
            red === pupil ? [[before.get(black!)!, score]] : black === pupil ? [[before.get(red)!, 1 - score]] : [],
          );
          if (own.length > 0) hasPlayed.add(pupil);
          return [pupil, hasPlayed.has(pupil) ? updated(before.get(pupil)!, own) : before.get(pupil)!];
        }),
      );
    }
    expect(games.some(({ black }) => !black)).toBe(true);
    expect(JSON.parse(runChuhe('people', '--to', 'json', '--data-dir', dataDir).stdout)).toEqual(
      pupils.map((pupil) => ({
        name: pupil.name,
        class: pupil.note,
        rating: Math.round(ratings.get(pupil)!.r),
        games: games.filter(({ red, black }) => red === pupil || black === pupil).length,
      })),
    );
    const { organiser } = await startClub({ dataDir });
    const files = await organiser.api.readFiles(pupils.map(({ id }) => id));
    expect(files.map(({ progress }) => progress)).toEqual(pupils.map(({ progress }) => progress));
  },
);
