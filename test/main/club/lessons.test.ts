import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { App } from '../../support/app';
import { ClubGuest, openClass, startClub } from '../../support/club';

const LESSON = { title: 'Chariots', items: [{ id: 'course/chariot-straight' }, { id: 'course/open-horse' }] };

test('everyone follows the teacher, only the pupil with the hand may move, and a latecomer lands in place', async () => {
  const {
    organiser,
    port,
    pupils: [ada, leo],
  } = await openClass(['Ada', 'Leo']);
  ada.ask({ kind: 'seek' });
  await ada.until(({ table }) => table);
  await organiser.api.teach({ kind: 'begin', ...LESSON });
  await ada.until(({ table }) => !table);
  await organiser.api.teach({ kind: 'go', at: 1 });
  await organiser.api.teach({ kind: 'show', moves: 'h2e2', arrows: 'h9g7' });
  await leo.until(({ personal }) => personal.board?.arrows === 'h9g7');
  const { turn } = leo.personal.lesson!;
  await organiser.api.teach({ kind: 'hand', guest: ada.club.place.id });
  await ada.until(({ personal }) => personal.board!.isYours);
  expect(await leo.refusalOf(() => leo.ask({ kind: 'lesson-move', turn, moves: 'h2e2 h9g7' }))).toBe('not-allowed');
  expect(await ada.refusalOf(() => ada.ask({ kind: 'lesson-move', turn, moves: 'h2e2 h9h5' }))).toBe('illegal-move');
  expect(await ada.refusalOf(() => ada.ask({ kind: 'lesson-move', turn, moves: 'b2e2 h9g7' }))).toBe('stale');
  ada.ask({ kind: 'lesson-move', turn, moves: 'h2e2 h9g7' });
  await leo.until(({ personal }) => personal.board!.moves === 'h2e2 h9g7');
  const late = await ClubGuest.enter(port);
  expect(late.personal).toMatchObject({
    lesson: { at: 1, count: 2 },
    board: { mode: 'follow', moves: 'h2e2 h9g7', mover: 'Ada', isYours: false },
  });
  await organiser.api.teach({ kind: 'end' });
  await late.until(({ personal }) => personal.lesson === null);
});

test('a lesson goes on where it was after the host is killed', async () => {
  const club = await startClub();
  const ada = await ClubGuest.enter(club.port);
  for (const teaching of [{ kind: 'begin', ...LESSON }, { kind: 'go', at: 1 }, { kind: 'try' }] as const)
    await club.organiser.api.teach(teaching);
  await ada.until(({ personal }) => personal.board?.mode === 'try');
  await club.stop('SIGKILL');
  const { organiser, port } = await startClub({ dataDir: club.dataDir });
  const back = await ClubGuest.enter(port);
  expect(back.personal).toMatchObject({ lesson: ada.personal.lesson, board: { mode: 'try' } });
  back.ask({ kind: 'attempt', turn: ada.personal.lesson!.turn, moves: 'a3a4', slip: 'less', isSolved: false });
  await organiser.until(({ state }) => state.console!.people.pupils.some(({ slips }) => slips[0]?.moves === 'a3a4'));
});

test('a file of games put in lessons/ by hand is a lesson, and goes to the bin whole when it is edited', async () => {
  const { api, dataDir } = new App();
  mkdirSync(join(dataDir, 'lessons'));
  writeFileSync(
    join(dataDir, 'lessons', '开局.pgn'),
    iconv.encode('[Event "当头炮"]\r\n1. 炮二平五 {好棋} 马８进７ *\r\n', 'gbk'),
  );
  const [found] = await api.listLessons();
  expect([found.title, found.items.length]).toEqual(['开局', 1]);
  const edited = { title: '../a: b', items: [...found.items, ...LESSON.items] };
  expect(await api.saveLesson(found.file, edited)).toBe(true);
  expect(await api.listLessons()).toEqual([{ ...edited, file: expect.stringMatching(/^[\d-]+ a b\.pgn$/) }]);
  expect(readdirSync(join(dataDir, 'deleted', 'lessons'))).toHaveLength(1);
  expect(await api.deleteLesson('../settings.json')).toBe(false);
  expect(await api.readLesson(new Uint8Array(64), 'a.pgn')).toBeNull();
});
