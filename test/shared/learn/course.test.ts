import { describe, expect, test } from 'vitest';
import { COURSE_STRINGS } from '../../../shared/i18n/course/languages';
import { bestCapture, byAppeal, isCapture } from '../../../shared/learn/captures';
import { COURSE, nextPlace, PLACES } from '../../../shared/learn/course/course';
import { begin, solverOf, type Attempt, type Exercise } from '../../../shared/learn/exercise';
import { judge, nextMove } from '../../../shared/learn/judge/judge';
import { keyMoves } from '../../../shared/learn/mates/lines';
import { nameOfMate } from '../../../shared/learn/mates/names';
import { Prover } from '../../../shared/learn/mates/prover';
import { standingOf } from '../../../shared/learn/progress/standing';
import { starsEarned } from '../../../shared/learn/progress/stars';
import { solversMoves } from '../../../shared/learn/puzzles/puzzle';
import { themesOf } from '../../../shared/learn/puzzles/themes';
import { Adviser } from '../../../shared/learn/adviser';
import { leadOf } from '../../../shared/engine/review/faults';
import { LANGUAGES } from '../../../shared/owner/settings';
import { withMove } from '../../../shared/rules/game';
import { isInCheck, isSameMove, legalMoves, play } from '../../../shared/rules/position';
import { rule } from '../../../shared/rules/referee';
import { faultIn } from '../../../shared/rules/setup';
import { noEngine, playThrough, think } from '../../support/learn';
import { valueOf } from '../../support/xiangqi';

const STEPS = PLACES.map(({ step }) => [step.key, step.open(), step] as const);
const ofKind = (...kinds: string[]) => STEPS.filter(([, { goal }]) => kinds.includes(goal.kind));

test('the course has eight parts and at least 120 steps, each with a key of its own', () => {
  expect(COURSE).toHaveLength(8);
  expect(new Set(STEPS.map(([key]) => key)).size).toBe(STEPS.length);
  expect(STEPS.length).toBeGreaterThanOrEqual(120);
});

test.each(LANGUAGES)('every step is told in a line or two of %s', (language) => {
  const { steps } = COURSE_STRINGS[language].course;
  for (const [key, , { theme }] of STEPS) expect(steps[key] ?? theme, key).toMatch(/^.{4,80}$/);
  expect(Object.keys(steps).filter((key) => !STEPS.some(([each]) => each === key))).toEqual([]);
});

/** What a learner might try instead: a capture, a check, a threat, another move of the right piece, or any answer to a check. */
function temptations({ game: { position }, line: [right] }: Exercise) {
  return byAppeal(position).filter((move) => {
    const after = play(position, move);
    const isForcing =
      isCapture(position, move) || isInCheck(after) || bestCapture({ ...after, turn: position.turn })?.from === move.to;
    return !isSameMove(move, right) && (isForcing || move.from === right.from || isInCheck(position));
  });
}

describe.each(ofKind('task', 'one-of', 'line', 'mate', 'gain'))('%s', (_key, exercise) => {
  test('is solved by its line, with no engine', async () => {
    const verdict = await playThrough(exercise, ({ plan }) => plan[0], noEngine);
    expect(verdict.kind).toBe('solved');
    expect('attempt' in verdict && verdict.attempt.game.plies.slice(exercise.game.plies.length)).toMatchObject(
      exercise.line,
    );
  });

  test('is failed by a plausible move', async () => {
    const kinds = [];
    for (const move of temptations(exercise)) {
      kinds.push((await judge(exercise, begin(exercise), move, think)).kind);
      if (kinds.includes('wrong')) break;
    }
    expect(kinds).toContain('wrong');
  });
});

describe.each(ofKind('stars'))('%s', (_key, exercise) => {
  async function starsFor(choose: (attempt: Attempt) => (typeof exercise.line)[number]) {
    const verdict = await playThrough(exercise, choose, noEngine);
    return verdict.kind === 'solved' ? starsEarned(exercise, verdict.attempt, 0) : verdict.kind;
  }

  test('earns three stars in the fewest moves', async () => expect(await starsFor(({ plan }) => plan[0])).toBe(3));

  test('is failed, or costs a star, by a move that goes astray', async () => {
    const outcomes = [];
    for (let at = 0; at < exercise.line.length; at++) {
      const isThere = ({ game }: Attempt) => game.plies.length === at;
      const { position } = exercise.line.slice(0, at).reduce((game, move) => {
        const after = withMove(game, move)!;
        return { ...after, position: { ...after.position, turn: solverOf(exercise) } };
      }, exercise.game);
      for (const astray of legalMoves(position).slice(0, 4))
        outcomes.push(await starsFor((attempt) => (isThere(attempt) ? astray : attempt.plan[0])));
    }
    expect(outcomes.filter((outcome) => outcome !== 3)).not.toEqual([]);
  });
});

test.each(ofKind('mate'))(
  '%s is a mate in no fewer moves, by the name that it teaches',
  (_key, exercise, { theme }) => {
    const { game, line } = exercise;
    expect(faultIn(game.position)).toBeUndefined();
    const prover = new Prover(solverOf(exercise));
    expect(prover.shortest(game.position, 3)).toBe(solversMoves(line));
    expect(prover.isLost(play(game.position, line[0]), solversMoves(line) - 1)).toBe(true);
    expect(themesOf({ game, goal: 'mate', line })).toContain(theme ?? `mate-in-${solversMoves(line)}`);
  },
);

test.each(ofKind('mate').filter(([, { line }, { theme }]) => theme && line.length === 1))(
  '%s cannot be passed by a mate of another name',
  (_key, { game }, { theme }) => {
    const names = keyMoves(new Prover('red'), game.position, 1).map((move) => nameOfMate(withMove(game, move)!));
    expect(new Set(names)).toEqual(new Set([theme]));
  },
);

test.each(ofKind('gain'))(
  '%s is the tactic that it teaches, and the engine finds nothing better',
  async (_key, exercise, { theme }) => {
    const { game, line, rules } = exercise;
    expect(themesOf({ game, goal: 'gain', line })).toContain(theme);
    const adviser = new Adviser(think, rules);
    const [best, ours] = [
      await adviser.appraise(game, 100_000),
      await adviser.appraise(withMove(game, line[0])!, 100_000),
    ];
    if (!isSameMove(best.line[0], line[0]))
      expect(leadOf('red', ours.score)).toBeGreaterThan(leadOf('red', best.score) - 50);
  },
);

describe.each(ofKind('win', 'hold'))('%s', (_key, exercise) => {
  test('is won against the engine, or held, by following the hints', { timeout: 120_000 }, async () => {
    const verdict = await playThrough(exercise, async (attempt) => valueOf(await nextMove(exercise, attempt, think)));
    expect(verdict.kind).toBe('solved');
    const ruling = 'attempt' in verdict && rule(verdict.attempt.game, exercise.rules);
    expect(ruling).toMatchObject({ winner: exercise.goal.kind === 'win' ? 'red' : null });
  });

  test('is failed by leaving pieces to be taken, and otherwise marking time', { timeout: 120_000 }, async () => {
    const verdict = await playThrough(exercise, ({ game: { position, plies } }) => {
      const moves = legalMoves(position);
      const back = moves.find(({ from, to }) => from === plies.at(-2)?.to && to === plies.at(-2)?.from);
      return moves.find((move) => bestCapture(play(position, move))) ?? back ?? moves[0];
    });
    expect(verdict.kind).toBe('lost');
  });
});

test('someone who already plays is let in at the mates, and anyone goes on from the step last solved', () => {
  const solved = (key: string, at: number) => ({ kind: 'try', id: `course/${key}`, stars: 3, at }) as const;
  const player = { kind: 'start', at: 1, experience: 'games' } as const;
  expect(nextPlace(standingOf([]))?.step.key).toBe('board-lines');
  expect(nextPlace(standingOf([player]))?.part).toBe('mates');
  expect(nextPlace(standingOf([player, solved('horse-tour', 2), solved('horse-shape', 3)]))?.step.key).toBe(
    'horse-leg',
  );
  expect(nextPlace(standingOf([solved('trap-mate', 2)]))?.step.key).toBe('board-lines');
  expect(nextPlace(standingOf(STEPS.map(([key], at) => solved(key, at + 1))))).toBeUndefined();
});
