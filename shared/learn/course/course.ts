import type { Stars } from '../progress/entries';
import type { Standing } from '../progress/standing';
import { CAPTURES, CHECKS, NOTATION, PIECES } from './basics';
import { MATES } from './mates';
import { ENDINGS, OPENINGS, TACTICS } from './play';
import { idOfStep, type Lesson, type Step } from './steps';

const PARTS = {
  pieces: PIECES,
  captures: CAPTURES,
  checks: CHECKS,
  notation: NOTATION,
  mates: MATES,
  tactics: TACTICS,
  endings: ENDINGS,
  openings: OPENINGS,
};

export type PartKey = keyof typeof PARTS;
export type LessonKey = (typeof PARTS)[PartKey][number]['key'];
/** A named mate's steps are told by its own words. */
export type StepKey = (typeof PARTS)[Exclude<PartKey, 'mates'>][number]['steps'][number]['key'];

export const COURSE = Object.entries(PARTS) as [PartKey, readonly Lesson<LessonKey>[]][];

export interface Place {
  readonly part: PartKey;
  readonly lesson: Lesson<LessonKey>;
  readonly step: Step;
}

export const PLACES: readonly Place[] = COURSE.flatMap(([part, lessons]) =>
  lessons.flatMap((lesson) => lesson.steps.map((step) => ({ part, lesson, step }))),
);

const FIRST_PARTS = { none: 'pieces', moves: 'captures', games: 'mates' } as const;

export function starsAt({ marks }: Standing, step: Step): Stars {
  return marks.get(idOfStep(step))?.stars ?? 0;
}

/** Its steps' average, once all are done. */
export function starsOfLesson(standing: Standing, { steps }: Lesson): number {
  const stars = steps.map((step) => starsAt(standing, step));
  return stars.includes(0) ? 0 : Math.floor(stars.reduce<number>((sum, each) => sum + each, 0) / stars.length + 0.34);
}

/** The first step not done, from the one last solved on, or from where the learner's experience lets them in. */
export function nextPlace(standing: Standing): Place | undefined {
  const solvedAt = PLACES.map(({ step }) =>
    starsAt(standing, step) ? standing.marks.get(idOfStep(step))!.triedAt : 0,
  );
  const latest = Math.max(...solvedAt);
  const first = FIRST_PARTS[standing.experience ?? 'none'];
  const from = latest > 0 ? solvedAt.lastIndexOf(latest) : PLACES.findIndex(({ part }) => part === first);
  return [...PLACES.slice(from), ...PLACES].find(({ step }) => starsAt(standing, step) === 0);
}
