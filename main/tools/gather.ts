// Makes the bundled set from what has been mined.
import { readFileSync } from 'node:fs';
import { difficultyOf } from '../../shared/learn/puzzles/difficulty';
import { makeRow, parseRow } from '../../shared/learn/puzzles/rows';
import { themesOf, type Theme } from '../../shared/learn/puzzles/themes';

/** The short ones are mined far faster than they are wanted. */
const MOST_OF: Partial<Record<Theme, number>> = {
  'mate-in-1': 400,
  'mate-in-2': 460,
  'mate-in-3': 420,
  'free-piece': 140,
};

/** Themes and ratings are worked out afresh, so a change to either needs no mining. Those with the rarest themes are kept first. */
export function gather(files: readonly string[]): string[] {
  const mined = files.flatMap((file) => readFileSync(file, 'utf8').trim().split('\n').map(parseRow));
  const puzzles = [...new Map(mined.map(({ key, open }) => [key, open()])).values()].map((puzzle) => ({
    ...puzzle,
    themes: themesOf(puzzle),
    rating: difficultyOf(puzzle),
  }));
  const counts = new Map<Theme, number>();
  const count = (themes: readonly Theme[]): void =>
    themes.forEach((theme) => counts.set(theme, (counts.get(theme) ?? 0) + 1));
  // A puzzle's turn comes the sooner, the fewer of its rarest theme have come before it.
  const ranked = puzzles.map((puzzle) => {
    count(puzzle.themes);
    const own = puzzle.themes.length > 1 ? puzzle.themes.slice(1) : puzzle.themes;
    return { puzzle, turn: Math.min(...own.map((theme) => counts.get(theme)!)) };
  });
  counts.clear();
  const kept = ranked
    .sort((one, other) => one.turn - other.turn)
    .flatMap(({ puzzle }) => {
      if (puzzle.themes.some((theme) => (counts.get(theme) ?? 0) >= (MOST_OF[theme] ?? Infinity))) return [];
      count(puzzle.themes);
      return puzzle;
    });
  return kept.sort((one, other) => one.rating - other.rating).map(makeRow);
}
