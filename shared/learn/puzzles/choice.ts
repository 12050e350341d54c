// Which puzzle comes next. There is no chance in it, so a reload gives the same one.
import { isDue, type Standing } from '../progress/standing';
import { bundledPuzzles, idOf } from './bundled';
import type { Listed } from './rows';
import type { Theme } from './themes';

/** Somewhat under the solver's own rating, so that most are solved. */
const EASIER_BY = 80;
/** Wide, since the luckiest of hundreds is taken. */
const SPREAD = 500;
/** So often, a missed puzzle that is due takes a new one's place. */
const DUE_EVERY = 3;
const DAILY = { from: 800, to: 1400 };
const RUN = { first: 520, step: 22 };

/** From 0 to 1, and unrelated for two salts. */
function lotOf({ key }: Listed, salt: number): number {
  const mixed = Math.imul((parseInt(key, 36) % 2 ** 32) ^ Math.imul(salt, 0x9e3779b9), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

function least(puzzles: readonly Listed[], costOf: (puzzle: Listed) => number): Listed | undefined {
  return puzzles.map((puzzle) => ({ puzzle, cost: costOf(puzzle) })).sort((one, other) => one.cost - other.cost)[0]
    ?.puzzle;
}

function near(puzzles: readonly Listed[], rating: number, salt: number): Listed | undefined {
  return least(puzzles, (puzzle) => Math.abs(puzzle.rating - rating) + SPREAD * lotOf(puzzle, salt));
}

export function duePuzzles({ marks }: Standing, now: number): Listed[] {
  return bundledPuzzles().filter((puzzle) => isDue(marks.get(idOf(puzzle)), now));
}

export function puzzlesOn(theme: Theme | undefined): readonly Listed[] {
  return bundledPuzzles().filter(({ themes }) => !theme || themes.includes(theme));
}

/** `last` has just been shown, perhaps without a try. Once all have been seen, the longest unseen comes round again. */
export function nextPuzzle(standing: Standing, now: number, theme?: Theme, last?: Listed): Listed | undefined {
  const { marks, rating } = standing;
  const puzzles = puzzlesOn(theme).filter((puzzle) => puzzle !== last);
  const due = puzzles.find((puzzle) => isDue(marks.get(idOf(puzzle)), now));
  const unseen = puzzles.filter((puzzle) => !marks.has(idOf(puzzle)));
  return (
    (standing.solved % DUE_EVERY === 0 ? due : undefined) ??
    near(unseen, rating.rating - EASIER_BY, marks.size) ??
    least(puzzles, (puzzle) => marks.get(idOf(puzzle))!.triedAt) ??
    last
  );
}

/** `day` is as in `2026-12-25`. */
export function dailyPuzzle(day: string): Listed {
  const middling = bundledPuzzles().filter(({ rating }) => rating >= DAILY.from && rating <= DAILY.to);
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const shuffled = [...middling].sort((one, other) => lotOf(one, 0) - lotOf(other, 0));
  return shuffled[(372 * year + 31 * month + date) % shuffled.length]!;
}

/** A run gets harder with each puzzle. */
export function runPuzzle(seed: number, shown: readonly Listed[]): Listed {
  const unseen = bundledPuzzles().filter((puzzle) => !shown.includes(puzzle));
  return near(unseen, RUN.first + RUN.step * shown.length, seed)!;
}
