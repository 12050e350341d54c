import { describe, expect, test } from 'vitest';
import { withReview } from '../../../shared/engine/review/notes';
import { Reviewer } from '../../../shared/engine/review/reviewer';
import { Adviser } from '../../../shared/learn/adviser';
import { PLACES } from '../../../shared/learn/course/course';
import { positionOfPieces } from '../../../shared/learn/course/steps';
import { solverOf } from '../../../shared/learn/exercise';
import { nextMove } from '../../../shared/learn/judge/judge';
import { exerciseOfMistake, mistakeAt, mistakeSchema } from '../../../shared/learn/mistakes';
import { drillOf, idOfProblem, isPosed, problemOf } from '../../../shared/learn/problems';
import { bundledPuzzles, exerciseOfPuzzle } from '../../../shared/learn/puzzles/bundled';
import { PuzzleFinder } from '../../../shared/learn/puzzles/finder';
import { makeMoves, parseMoves, recordOfPuzzle } from '../../../shared/learn/puzzles/puzzle';
import { findRefutation } from '../../../shared/learn/refutation';
import { parsePgn } from '../../../shared/records/read-pgn';
import { mainLine } from '../../../shared/records/record';
import { makePgn } from '../../../shared/records/write-pgn';
import { makeFen } from '../../../shared/rules/fen';
import { isSameMove, legalMoves, START } from '../../../shared/rules/position';
import { WXF_RULES } from '../../../shared/rules/referee';
import { noEngine, playThrough, think, tryMoves } from '../../support/learn';
import { moveOf, RED_MATES, valueOf } from '../../support/xiangqi';

const stepOf = (key: string) => PLACES.find(({ step }) => step.key === key)!.step.open();
const recordOf = (pieces: string, moves: string, turn: 'red' | 'black' = 'red') =>
  parsePgn(`[FEN "${makeFen(positionOfPieces(pieces, turn))}"]\n${moves}`);

test.each([
  ['a pawn that passes a star', 'pawn-never-back', 'e5e6', 'stuck', ''],
  ['a step into an attack', 'safe-path', 'b1b8', 'taken', 'd7b8'],
  ['taking a guarded piece', 'take-unguarded', 'e4h4', 'taken', 'h8h4'],
  ['another answer to a check than the one asked for', 'answer-block', 'e0f0', 'task', ''],
  ['a third check in a row of the same kind', 'repeat-check', 'a8a9', 'ruled', ''],
  ['a third chase', 'repeat-chase', 'h4b4', 'ruled', ''],
  ['a move that is no check, where one must mate', 'double-cannon-1', 'b2b3', 'no-check', expect.any(String)],
  ['a check that can be answered', 'mate-chariots', 'i8i9', 'no-mate', 'e9e8'],
  ['a mate that takes a move too long', 'mate-two', 'b4b3', 'too-slow', expect.any(String)],
])('%s is wrong, and is answered', async (_what, key, move, kind, replies) => {
  const verdict = await tryMoves(stepOf(key), move, noEngine);
  expect(verdict).toMatchObject({ kind: 'wrong', slip: { kind } });
  expect('replies' in verdict && makeMoves(verdict.replies)).toEqual(replies);
});

test('any mate in time counts, and the defence goes on without an engine', async () => {
  expect((await tryMoves(stepOf('mate-horse'), 'a6c7', noEngine)).kind).toBe('solved');
  const exercise = stepOf('mate-two');
  const verdict = await playThrough(
    exercise,
    ({ game, plan }) => (game.plies.length === 0 ? moveOf('b4b8') : plan[0]),
    noEngine,
  );
  expect(verdict).toMatchObject({ kind: 'solved', attempt: { game: { plies: { length: 3 } } } });
});

test.each(['mate-in-2', 'mate-in-5', 'fork'] as const)(
  'in a bundled %s every other first move is refuted by a reply',
  async (theme) => {
    const exercise = exerciseOfPuzzle(bundledPuzzles().find(({ themes }) => themes.includes(theme))!);
    const others = legalMoves(exercise.game.position).filter((move) => !isSameMove(move, exercise.line[0]));
    for (const move of others.filter((_, at) => at % 5 === 0)) {
      expect(await tryMoves(exercise, makeMoves([move]))).toMatchObject({ kind: 'wrong', replies: { 0: {} } });
      expect((await tryMoves(exercise, makeMoves([move]), noEngine)).kind).toBe('wrong');
    }
  },
);

describe('an imported problem', () => {
  const LADDER = 'Kd0 Ra7 Rb4 ke9 pi6 rh1 rg2';
  const vet = (record) => findRefutation(problemOf(record), new Adviser(think, WXF_RULES));

  test('takes a mate that is not the book’s, even a longer one, and refuses a move that lets the win go', async () => {
    const { exercise } = problemOf(recordOf('Kd0 Ra7 Rb4 ke9 pi6', 'a7a8 i6i5 b4b9'));
    const hinted = async (attempt) =>
      attempt.game.plies.length === 0 ? moveOf('b4b3') : valueOf(await nextMove(exercise, attempt, think));
    expect((await playThrough(exercise, hinted)).kind).toBe('solved');
    const sharp = problemOf(recordOf(LADDER, 'b4e4 e9f9 a7f7')).exercise;
    expect(await tryMoves(sharp, 'a7a6')).toMatchObject({ kind: 'wrong', slip: { kind: 'no-mate' } });
  });

  test('takes another way to win the same piece', async () => {
    const { exercise } = problemOf(recordOf('Ke0 Ad0 Ae1 Rh0 Ra5 ke9 ae8 af9 be7 bg9 nh5 rc7', 'h0h5'));
    expect(exercise.goal.kind).toBe('gain');
    expect((await tryMoves(exercise, 'a5h5')).kind).toBe('solved');
    expect((await tryMoves(exercise, 'h0h1')).kind).toBe('wrong');
  });

  test('is not solved by marking time where the book wins a piece', async () => {
    const { exercise } = problemOf(recordOf('Ke0 Ra5 kd9 ad7 ae8 na9', 'a5a9 1-0'));
    expect((await tryMoves(exercise, 'e0e1')).kind).not.toBe('solved');
    const quiet = problemOf(recordOf('Kd0 Ra4 Pa3 ke9 be7 bc9', 'a4b4 1-0')).exercise;
    expect((await tryMoves(quiet, 'a4h4')).kind).toBe('right');
  });

  test('passes no move that is mated, even where the book’s is too', async () => {
    const { exercise } = problemOf(recordOf('Kd0 Pa4 Pi4 ke9 rb2 ra1', 'a4a5 e9e8 a5a6 1/2-1/2'));
    expect(await tryMoves(exercise, 'i4i5')).toMatchObject({ kind: 'wrong', replies: { length: 1 } });
  });

  test('does not call a move wrong that no engine could look at', async () => {
    const { exercise } = problemOf(recordOf('Ke0 Ad0 Ae1 Rh0 Ra5 ke9 ae8 af9 nh5', 'h0h5'));
    expect(await tryMoves(exercise, 'a5h5', noEngine)).toMatchObject({
      kind: 'unjudged',
      why: { code: 'unsupported' },
    });
  });

  test('with no solution is played out, and with no game in it says so', async () => {
    const { exercise, flaw } = problemOf(recordOf('Kd0 Pe6 ke9', '*'));
    expect([flaw, exercise.goal.kind]).toEqual(['no-solution', 'win']);
    expect(
      (await playThrough(exercise, async (attempt) => valueOf(await nextMove(exercise, attempt, think)))).kind,
    ).toBe('solved');
    expect(problemOf(recordOf('Kd0 Pe6 ke9 rh1', '1/2-1/2')).exercise.goal.kind).toBe('hold');
    for (const pieces of ['Pe6', 'Kd0 ke9', 'Kd0 Pe7 Pf8 ke9 Re8'])
      expect(problemOf(recordOf(pieces, '*')).flaw).toBe('unplayable');
  });

  test('is the winner’s to solve, even if the loser moves first', () => {
    const { exercise } = problemOf(recordOf('Kd0 Ra8 Rh4 ke9 pi6', 'i6i5 h4h9', 'black'));
    expect([solverOf(exercise), makeMoves(exercise.game.plies), makeMoves(exercise.line)]).toEqual([
      'red',
      'i6i5',
      'h4h9',
    ]);
  });

  test('is refuted where the book’s defender helps, and not where its defence is the best', async () => {
    const helped = await vet(recordOf('Kd0 Ra8 Rh4 ke9 rb1 rg2 pi6', 'h4h5 i6i5 h5h9'));
    expect(helped && makeMoves(helped.game.plies)).toBe('h4h5');
    for (const puzzle of bundledPuzzles().filter((_, at) => at % 150 === 149))
      expect(await vet(recordOfPuzzle(puzzle.open())), puzzle.key).toBeUndefined();
  });

  test('keeps its progress under its position, and a game is no problem', () => {
    const record = recordOf(LADDER, 'b4e4 e9f9 a7f7');
    expect(idOfProblem({ ...recordOf(LADDER, 'a7e7'), tags: { Title: '另一个名字' } })).toBe(
      problemOf(record).exercise.id,
    );
    expect([record, parsePgn(RED_MATES.join(' '))].map(isPosed)).toEqual([true, false]);
  });

  test('that `chuhe puzzles` wrote is the same puzzle again', () => {
    const listed = bundledPuzzles().at(-1)!;
    const { goal, line } = exerciseOfPuzzle(listed);
    expect(problemOf(parsePgn(makePgn(recordOfPuzzle(listed.open())))).exercise).toMatchObject({ goal, line });
  });
});

test('a line is drilled from either side, and only its own moves pass', async () => {
  const moves = parseMoves('h2e2 h9g7 h0g2 i9h9');
  const [red, black] = (['red', 'black'] as const).map((side) => drillOf(START, moves, side)!);
  expect(await tryMoves(red, 'h2e2 h0g2', noEngine)).toMatchObject({
    kind: 'solved',
    attempt: { game: { plies: moves } },
  });
  expect((await tryMoves(black, 'h9g7 i9h9', noEngine)).kind).toBe('solved');
  expect(await tryMoves(black, 'b9c7', noEngine)).toMatchObject({ kind: 'wrong', slip: { kind: 'off-line' } });
  expect(drillOf(START, moves.slice(0, 1), 'black')).toBeUndefined();
});

test('a mistake of a reviewed game is stored, and a move that is tried instead is told why it is good or bad', async () => {
  const record = parsePgn('h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h7 a6a5');
  const { notes } = valueOf(await new Reviewer(record, think, 'quick').review(() => {}));
  const stored = JSON.stringify(mistakeAt({ ...record, root: withReview(record.root, notes) }, 7, WXF_RULES));
  const mistake = mistakeSchema.parse(JSON.parse(stored));
  const exercise = exerciseOfMistake(mistake)!;
  expect(await tryMoves(exercise, 'h9h7')).toMatchObject({ kind: 'solved', merit: { kind: 'wins', role: 'chariot' } });
  expect(await tryMoves(exercise, 'a6a5')).toMatchObject({ kind: 'wrong', slip: { reason: { role: 'chariot' } } });
  expect((await tryMoves(exercise, 'i6i5')).kind).toBe('wrong');
  expect((await tryMoves(exercise, 'h9h7', noEngine)).kind).toBe('solved');
  expect(exerciseOfMistake({ ...mistake, better: 'a0a9' })).toBeUndefined();
});

test('the finder takes a game’s mate and its hanging chariot, each once, and nothing from a quiet game', async () => {
  const finder = new PuzzleFinder(think);
  const found = async (moves: string) =>
    valueOf(await finder.findIn(parsePgn(moves))).map(({ tags, root }) => `${tags.Goal} ${makeMoves(mainLine(root))}`);
  expect(await found(RED_MATES.join(' '))).toEqual(['mate b4e4']);
  expect(await found(RED_MATES.join(' '))).toEqual([]);
  expect(await found('h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5')).toEqual([]);
  expect(await found('h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h5 g6g5 a3a4 a6a5 h5h7 i6i5')).toContain('gain h9h7');
});
