import type { LessonKey, PartKey, StepKey } from '../../learn/course/course';

export interface CourseWords {
  readonly parts: Readonly<Record<PartKey, string>>;
  readonly lessons: Readonly<Record<LessonKey, readonly [title: string, gist: string]>>;
  /** Short enough for a child, and for two lines of a phone. */
  readonly steps: Readonly<Record<StepKey, string> & Partial<Record<string, string>>>;
}
