import { expect, test } from 'vitest';
import { commonestSlip, stateOf } from '../../../shared/club/lessons/attempts';
import { lessonOf, makeLessonPgn } from '../../../shared/club/lessons/lesson-pgn';
import { itemOfRecord, openItem, playedOn } from '../../../shared/club/lessons/open-item';
import { READY_KEYS, readyItems } from '../../../shared/club/lessons/ready';
import { pairFairly } from '../../../shared/club/people/fair-pairing';
import { afterPeriod } from '../../../shared/club/people/ratings';
import { parsePgn, readPgn } from '../../../shared/records/read-pgn';
import { replay } from '../../../shared/records/replay';
import { updated } from '../../support/glicko';

test('Glicko-2 gives the figures of Glickman’s worked example, and so does the tests’ own', () => {
  const opponents = [
    [1400, 30, 1],
    [1550, 100, 0],
    [1700, 300, 0],
  ];
  const ours = afterPeriod(
    { rating: 1500, rd: 200, vol: 0.06 },
    opponents.map(([rating, rd, score]) => [{ rating, rd, vol: 0.06 }, score]),
  );
  const theirs = updated(
    { r: 1500, rd: 200, sigma: 0.06 },
    opponents.map(([r, rd, score]) => [{ r, rd, sigma: 0.06 }, score]),
  );
  for (const [rating, rd, vol] of [
    [ours.rating, ours.rd, ours.vol],
    [theirs.r, theirs.rd, theirs.sigma],
  ]) {
    // The paper rounds as it goes, which makes its 1464.06 of 1464.05.
    expect(rating).toBeCloseTo(1464.06, 1);
    expect(rd).toBeCloseTo(151.52, 2);
    expect(vol).toBeCloseTo(0.05999, 4);
  }
});

const candidates = (...ratings: number[]) =>
  ratings.map((rating, at) => ({ id: at + 1, rating, recent: [] as (number | null)[], redLead: 0 }));
const pairsOf = (field: ReturnType<typeof candidates>) =>
  pairFairly(field)
    .map(({ red, black }) => [red, black ?? 0].sort((a, b) => a - b).join('-'))
    .sort();

test('neighbours in strength meet, unless they just have', () => {
  const field = candidates(1500, 1200, 1490, 1210);
  expect(pairsOf(field)).toEqual(['1-3', '2-4']);
  field[0].recent = [3];
  expect(pairsOf(field)).toEqual(['1-4', '2-3']);
});

test('the odd one out has the computer at their level, and not twice running', () => {
  const field = candidates(2100, 1510, 1500);
  expect(pairFairly(field)[0]).toEqual({ red: 1, black: null, level: 5 });
  field[0].recent = [null];
  expect(pairsOf(field)).toEqual(['0-3', '1-2']);
  const apart = candidates(2400, 1250, 1250);
  apart[0].recent = [null];
  expect(pairsOf(apart)).not.toContain('0-1');
  expect(pairFairly(candidates(1500))).toEqual([{ red: 1, black: null, level: 2 }]);
});

test('across a wide gap the stronger has Red and odds are offered; otherwise Red goes to whoever has had it less', () => {
  expect(pairFairly(candidates(1000, 1750))).toEqual([{ red: 2, black: 1, odds: 'chariot' }]);
  const [one, other] = candidates(1500, 1400);
  expect(pairFairly([one, { ...other, redLead: 2 }])).toEqual([{ red: 1, black: 2, odds: undefined }]);
  expect(pairFairly([{ ...one, redLead: 2 }, other])).toEqual([{ red: 2, black: 1, odds: undefined }]);
});

const reread = (pgn: string) =>
  lessonOf(
    Array.from(readPgn(pgn), (draft) => replay(draft).record),
    '',
  );

test('there are ten lessons, each item has an answer that can be played, and each comes back from its PGN', () => {
  expect(READY_KEYS).toHaveLength(10);
  for (const key of READY_KEYS) {
    const lesson = { title: key, items: readyItems(key) };
    for (const item of lesson.items) {
      const { exercise } = openItem(item)!;
      expect(playedOn(exercise, exercise.line)!.plies.length, item.id).toBeGreaterThan(exercise.game.plies.length);
    }
    expect(new Set(lesson.items.map(({ id }) => id)).size).toBe(8);
    expect(reread(makeLessonPgn(lesson))).toEqual(lesson);
  }
});

test('a teacher’s own position keeps its answer and its question as text, and the pupils get none of its notes', () => {
  const record = parsePgn('[Event "Two chariots"]\n[FEN "4k4/R8/9/9/9/9/9/9/8R/3K5 w"]\n{the secret} 1. i1i9 1-0');
  const lesson = { title: '"象" ] <b>', items: [{ ...itemOfRecord(record), prompt: 'Say "why" \\ {how}' }] };
  expect(lesson.items[0].pgn).not.toContain('secret');
  expect(reread(makeLessonPgn(lesson))).toEqual(lesson);
  expect(openItem(lesson.items[0])!.exercise.goal.kind).toBe('mate');
});

test('a pupil is stuck after two wrong moves or a long silence, and counts once for a wrong move', () => {
  const trial = (...wrong: string[]) => ({
    moves: '',
    slips: wrong.map((moves) => ({ moves, why: 'less' })),
    isSolved: false,
    activeAt: 0,
  });
  expect([stateOf(trial('a0a1'), 1000), stateOf(trial('a0a1', 'a0a2'), 1000), stateOf(trial(), 90_000)]).toEqual([
    'trying',
    'stuck',
    'stuck',
  ]);
  expect(commonestSlip([trial('a0a1', 'a0a1', 'a0a1'), trial('a0a2'), trial('a0a2')])).toMatchObject({
    moves: 'a0a2',
    count: 2,
  });
});
