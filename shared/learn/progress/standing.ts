// What a learner's entries come to.
import rate from 'glicko2-lite';
import type { Mistake } from '../mistakes';
import type { Entry, Experience, Stars, Try } from './entries';

export interface Mark {
  readonly stars: Stars;
  readonly triedAt: number;
  /** When it was last missed, unless it has been solved cleanly on a later day. */
  readonly missedAt: number | undefined;
}

export interface Rating {
  readonly rating: number;
  readonly rd: number;
  readonly vol: number;
}

export interface Standing {
  readonly experience: Experience | undefined;
  readonly marks: ReadonlyMap<string, Mark>;
  readonly rating: Rating;
  /** How many times anything has been solved. */
  readonly solved: number;
  readonly bestRun: number;
  /** The latest first. */
  readonly mistakes: readonly Mistake[];
}

const HOUR_MS = 3_600_000;
/** A miss is met again on the third day, at whatever hour the club meets. */
const DUE_MS = 60 * HOUR_MS;
/** Solving it any sooner shows only that the answer is remembered. */
const FORGOTTEN_MS = 12 * HOUR_MS;
const FIRST_RATINGS: Readonly<Record<Experience, number>> = { none: 600, moves: 850, games: 1300 };
/** A puzzle's own rating is an estimate, and a learner's never settles. */
const DEVIATIONS = { first: 300, puzzle: 100, least: 70, guess: 130 };

function marked(mark: Mark | undefined, { stars, at }: Try): Mark {
  const missedAt = mark?.missedAt !== undefined && at - mark.missedAt < FORGOTTEN_MS ? mark.missedAt : undefined;
  return { stars: Math.max(mark?.stars ?? 0, stars) as Stars, triedAt: at, missedAt: stars < 2 ? at : missedAt };
}

function rated({ rating, rd, vol }: Rating, puzzle: number, stars: Stars): Rating {
  const next = rate(rating, rd, vol, [[puzzle, DEVIATIONS.puzzle, Number(stars > 0)]]);
  return { ...next, rd: Math.max(next.rd, DEVIATIONS.least) };
}

/** The entries are in order of time. Only the first try at a puzzle is rated, and a slip is entered as a miss before any solution. */
export function standingOf(entries: readonly Entry[]): Standing {
  const experience = entries.flatMap((entry) => (entry.kind === 'start' ? entry.experience : [])).at(-1);
  const marks = new Map<string, Mark>();
  const mistakes = new Map<string, Mistake>();
  let rating: Rating = { rating: FIRST_RATINGS[experience ?? 'moves'], rd: DEVIATIONS.first, vol: 0.06 };
  let bestRun = 0;
  for (const entry of entries) {
    if (entry.kind === 'run') bestRun = Math.max(bestRun, entry.solved);
    if (entry.kind === 'mistake') mistakes.set(entry.mistake.id, entry.mistake);
    if (entry.kind !== 'try') continue;
    if (entry.rating !== undefined && !marks.has(entry.id)) rating = rated(rating, entry.rating, entry.stars);
    marks.set(entry.id, marked(marks.get(entry.id), entry));
  }
  const solved = entries.filter((entry) => entry.kind === 'try' && entry.stars > 0).length;
  return { experience, marks, rating, solved, bestRun, mistakes: [...mistakes.values()].reverse() };
}

export function isGuess({ rd }: Rating): boolean {
  return rd > DEVIATIONS.guess;
}

/** A tablet's clock may have been set back since. */
export function isDue(mark: Mark | undefined, now: number): boolean {
  return mark?.missedAt !== undefined && Math.abs(now - mark.missedAt) >= DUE_MS;
}

/** Those never solved, and those that are due again. */
export function waitingMistakes({ mistakes, marks }: Standing, now: number): Mistake[] {
  return mistakes.filter(({ id }) => !marks.get(id)?.stars || isDue(marks.get(id), now));
}
