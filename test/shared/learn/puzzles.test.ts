import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../../main/tools/random';
import { spoilsOf } from '../../../shared/engine/review/material';
import { keyMoves } from '../../../shared/learn/mates/lines';
import { Prover } from '../../../shared/learn/mates/prover';
import { standingOf } from '../../../shared/learn/progress/standing';
import { bundledPuzzles, exerciseOfPuzzle, idOf } from '../../../shared/learn/puzzles/bundled';
import { dailyPuzzle, duePuzzles, nextPuzzle, runPuzzle } from '../../../shared/learn/puzzles/choice';
import { difficultyOf } from '../../../shared/learn/puzzles/difficulty';
import { keyOf, playedOut, solversMoves } from '../../../shared/learn/puzzles/puzzle';
import { LENGTHS, themesOf } from '../../../shared/learn/puzzles/themes';
import { makeFen } from '../../../shared/rules/fen';
import { newGame, positionsOf, withMove } from '../../../shared/rules/game';
import { mirrorPosition } from '../../../shared/rules/mirror';
import { pointName } from '../../../shared/rules/points';
import { hasLegalMove, legalMoves, play, type Move, type Position } from '../../../shared/rules/position';
import { faultIn } from '../../../shared/rules/setup';
import { noEngine, playThrough } from '../../support/learn';

const LISTED = bundledPuzzles();
const PUZZLES = LISTED.map(({ open }) => open());
const DAY = 86_400_000;

test('there are at least 2,000, of every length of mate, and a quarter win material', () => {
  expect(PUZZLES.length).toBeGreaterThanOrEqual(2000);
  expect(PUZZLES.filter(({ goal }) => goal === 'gain').length).toBeGreaterThanOrEqual(PUZZLES.length / 4);
  for (const length of LENGTHS)
    expect(PUZZLES.filter(({ themes }) => themes.includes(length)).length).toBeGreaterThan(100);
});

test('no two share a position, mirrored or not', () => {
  const placement = (position: Position) => makeFen(position).split(' ')[0];
  const fens = PUZZLES.flatMap(({ game: { position } }) => [
    ...new Set([position, mirrorPosition(position)].map(placement)),
  ]);
  expect(new Set(fens).size).toBe(fens.length);
});

test('each is legal, is listed as it is worked out, and is solved by its line', async () => {
  for (const [at, puzzle] of PUZZLES.entries()) {
    const { game, line, goal } = puzzle;
    const { key, themes, rating } = LISTED[at];
    expect(
      [...game.plies, ...line].reduce((soFar, move) => withMove(soFar, move)!, newGame(game.start)),
      key,
    ).toBeDefined();
    expect([keyOf(game.position), themesOf(puzzle), difficultyOf(puzzle)]).toEqual([key, themes, rating]);
    if (goal === 'gain') expect(spoilsOf(game.position, line).balance, key).toBeGreaterThanOrEqual(3);
    expect((await playThrough(exerciseOfPuzzle(LISTED[at]), ({ plan }) => plan[0], noEngine)).kind, key).toBe('solved');
  }
});

test.each(LENGTHS)(
  'every %s is proved, with none shorter, against the longest defence',
  { timeout: 300_000 },
  (length) => {
    const unproved = PUZZLES.filter(({ themes }) => themes.includes(length)).filter((puzzle) => {
      const { game, line } = puzzle;
      const prover = new Prover(game.position.turn);
      const positions = positionsOf({ start: game.position, plies: line });
      const holdsAt = (ply: number) => {
        const left = solversMoves(line.slice(ply));
        const isAlone = left !== 2 || keyMoves(prover, positions[ply], left).length === 1;
        return prover.isLost(positions[ply + 1], left - 1) && !prover.keyMove(positions[ply], left - 1) && isAlone;
      };
      return hasLegalMove(playedOut(puzzle).position) || !line.every((_, ply) => ply % 2 === 1 || holdsAt(ply));
    });
    expect(unproved.map(({ game }) => makeFen(game.position))).toEqual([]);
  },
);

test('the prover agrees with trying every line in the plainest way', () => {
  const mates = (position: Position, moves: number): boolean =>
    legalMoves(position).some((move) => {
      const after = play(position, move);
      return legalMoves(after).every((reply) => moves > 1 && mates(play(after, reply), moves - 1));
    });
  const random = seededRandom(5);
  const answers = Array.from({ length: 200 }, () => {
    const whole = random.pick(PUZZLES).game.position;
    // With few pieces left, stalemates come into it.
    const isKept = (piece: number) =>
      (piece & 15) === 7 || random.below(4) < (piece >> 4 === Number(whole.turn === 'black') ? 3 : 1);
    const thinned = { ...whole, board: whole.board.map((piece) => (piece >= 0 && isKept(piece) ? piece : -1)) };
    const position = faultIn(thinned) ? whole : thinned;
    const expected = mates(position, 2);
    expect(new Prover(position.turn).keyMove(position, 2) !== undefined, makeFen(position)).toBe(expected);
    return expected;
  });
  expect(new Set(answers).size).toBe(2);
});

test("Debian's Fairy-Stockfish agrees with at least 95 of a seeded 100", { timeout: 300_000 }, async () => {
  const engine = spawn('/usr/games/fairy-stockfish');
  onTestFinished(() => void engine.kill());
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  engine.stdin.write('uci\nsetoption name UCI_Variant value xiangqi\nsetoption name Contempt value 0\n');
  // Its ranks count from 1.
  const spell = ({ from, to }: Move) =>
    [from, to].map((point) => pointName(point).replace(/\d/, (rank) => String(Number(rank) + 1))).join('');
  const random = seededRandom(17);
  const sample = new Set<(typeof PUZZLES)[number]>();
  while (sample.size < 100) sample.add(random.pick(PUZZLES));

  const disputed = [];
  for (const { game, goal, line } of sample) {
    const fen = makeFen(game.position);
    const until = goal === 'mate' ? `mate ${solversMoves(line)} nodes 1000000` : 'nodes 100000';
    engine.stdin.write(`ucinewgame\nposition fen ${fen}\ngo ${until}\n`);
    let [said, score] = ['', ''];
    while (!said.startsWith('bestmove'))
      score = /score (\w+ -?\d+)/.exec((said = (await lines.next()).value))?.[1] ?? score;
    const agrees = goal === 'mate' ? score === `mate ${solversMoves(line)}` : said.split(' ')[1] === spell(line[0]);
    if (!agrees) disputed.push(`${fen} ${goal} ${spell(line[0])}: ${said}, ${score}`);
  }
  expect(disputed.length, disputed.join('\n')).toBeLessThanOrEqual(5);
});

const tried = (puzzle: (typeof LISTED)[number], stars: 0 | 3, at: number) =>
  ({ kind: 'try', id: idOf(puzzle), rating: puzzle.rating, stars, at }) as const;

test.each([600, 1100, 1700])(
  'a solver of strength %i is soon rated near it, and gets new puzzles that are near too',
  (strength) => {
    const random = seededRandom(strength);
    const entries = [];
    for (let at = 0; at < 80; at++) {
      const puzzle = nextPuzzle(standingOf(entries), at)!;
      const solves = random.below(1000) < 1000 / (1 + 10 ** ((puzzle.rating - strength) / 400));
      entries.push(tried(puzzle, solves ? 3 : 0, at));
    }
    const { rating } = standingOf(entries).rating;
    expect(Math.abs(rating - strength)).toBeLessThan(150);
    expect(new Set(entries.map(({ id }) => id)).size).toBe(80);
    for (const entry of entries.slice(-10)) expect(Math.abs(entry.rating - rating)).toBeLessThan(300);
  },
);

test('a theme gives only its own puzzles, and goes round again when they run out', () => {
  const entries = [];
  const all = LISTED.filter(({ themes }) => themes.includes('heaven-earth'));
  for (const at of all.keys()) entries.push(tried(nextPuzzle(standingOf(entries), at, 'heaven-earth')!, 3, at));
  expect(new Set(entries.map(({ id }) => id))).toEqual(new Set(all.map(idOf)));
  expect(idOf(nextPuzzle(standingOf(entries), 99, 'heaven-earth')!)).toBe(entries[0].id);
});

test('a missed puzzle comes back after some days, until it is solved on a later one', () => {
  const puzzle = LISTED[500];
  const missed = [tried(puzzle, 0, 0), tried(puzzle, 3, 60_000)];
  expect(duePuzzles(standingOf(missed), DAY)).toEqual([]);
  expect(duePuzzles(standingOf(missed), 3 * DAY)).toEqual([puzzle]);
  const twoMore = [tried(LISTED[1], 3, 3 * DAY), tried(LISTED[2], 3, 3 * DAY)];
  expect(nextPuzzle(standingOf([...missed, ...twoMore]), 3 * DAY)).toBe(puzzle);
  const later = standingOf([...missed, tried(puzzle, 3, 3 * DAY)]);
  expect(duePuzzles(later, 30 * DAY)).toEqual([]);
  expect(later.rating).toEqual(standingOf(missed.slice(0, 1)).rating);
});

test('each day of a year has a puzzle of its own', () => {
  const days = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10));
  expect(new Set(days.map(dailyPuzzle)).size).toBe(365);
});

test('a run repeats no puzzle, gets harder, and differs from the next', () => {
  const runOf = (seed: number) =>
    Array.from({ length: 30 }).reduce<typeof LISTED>((shown) => [...shown, runPuzzle(seed, shown)], []);
  const run = runOf(1);
  expect(new Set(run).size).toBe(30);
  expect(run[29].rating - run[0].rating).toBeGreaterThan(400);
  expect(runOf(2).filter((puzzle) => run.includes(puzzle)).length).toBeLessThan(10);
});
