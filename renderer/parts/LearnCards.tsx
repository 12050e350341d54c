// Today's puzzle, and the lesson that is next, as cards with their boards.
import './learn-cards.css';
import { useMemo, type ReactNode } from 'react';
import { COURSE_STRINGS } from '../../shared/i18n/course/languages';
import { LEARN_STRINGS } from '../../shared/i18n/learn/languages';
import { nextPlace, starsAt } from '../../shared/learn/course/course';
import type { Exercise } from '../../shared/learn/exercise';
import { exerciseOfPuzzle } from '../../shared/learn/puzzles/bundled';
import { dailyPuzzle } from '../../shared/learn/puzzles/choice';
import { Miniature } from '../board/Miniature';
import { LEARN, useRoomDay } from '../services/learning';
import { useStanding } from '../services/progress';
import { goTo } from '../ui/navigation';
import { useNotation } from '../ui/notation';
import { useStrings } from '../ui/settings';
import { describeGoal } from './learn-words';
import { Meter, StarRow } from './StarRow';

interface CardProps {
  readonly exercise: Exercise | undefined;
  readonly title: string;
  readonly to: string;
  readonly children: ReactNode;
}

function Card({ exercise, title, to, children }: CardProps): ReactNode {
  const { position, plies } = exercise?.game ?? {};
  return (
    <button type="button" className="card learn-card" onClick={() => goTo(to)}>
      <Miniature position={position} lastMove={plies?.at(-1)} bottom={position?.turn} />
      <strong>{title}</strong> {children}
    </button>
  );
}

export function DailyCard(): ReactNode {
  const strings = useStrings(LEARN_STRINGS);
  const notation = useNotation();
  const day = useRoomDay();
  const exercise = useMemo(() => (day ? exerciseOfPuzzle(dailyPuzzle(day)) : undefined), [day]);
  const stars = useStanding()?.marks.get(exercise?.id ?? '')?.stars;
  return (
    <Card exercise={exercise} title={strings.learn.daily} to={LEARN.daily}>
      {stars ? (
        <StarRow count={stars} />
      ) : (
        <span className="soft">{exercise && describeGoal(strings, exercise, notation)}</span>
      )}
    </Card>
  );
}

function CourseCard(): ReactNode {
  const { course } = useStrings(COURSE_STRINGS);
  const standing = useStanding();
  const next = standing && nextPlace(standing);
  const exercise = useMemo(() => next?.step.open(), [next]);
  if (!next) return null;
  const { lesson, step } = next;
  return (
    <Card exercise={exercise} title={course.lessons[lesson.key][0]} to={`${LEARN.step}/${step.key}`}>
      <Meter done={lesson.steps.filter((each) => starsAt(standing, each) > 0).length} all={lesson.steps.length} />
    </Card>
  );
}

export function LearnCards(): ReactNode {
  return (
    <div className="learn-cards">
      <DailyCard />
      <CourseCard />
    </div>
  );
}
