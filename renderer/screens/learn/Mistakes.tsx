import { useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { exerciseOfMistake, type Mistake } from '../../../shared/learn/mistakes';
import { waitingMistakes, type Standing } from '../../../shared/learn/progress/standing';
import { LEARN } from '../../services/learning';
import { useStrings } from '../../ui/settings';
import { ExerciseScreen } from './ExerciseScreen';

/** The list is the one that it began with, whatever is solved meanwhile. */
export function Mistakes({
  title,
  mistakes,
}: {
  readonly title: string;
  readonly mistakes: readonly Mistake[];
}): ReactNode {
  const { review, solving } = useStrings(STUDY_STRINGS, LEARN_STRINGS);
  const [exercises] = useState(() => mistakes.flatMap((mistake) => exerciseOfMistake(mistake) ?? []));
  const [at, setAt] = useState(0);
  const exercise = exercises[at];
  if (!exercise) return <Redirect to={LEARN.puzzles} replace />;
  const go = at + 1 < exercises.length ? (): void => setAt(at + 1) : undefined;
  return (
    <ExerciseScreen
      key={at}
      exercise={exercise}
      title={title}
      place={{ at, of: exercises.length }}
      next={go && { label: review.next, go }}
      otherWay={go && { label: solving.skip, go }}
    />
  );
}

export function OwnMistakes({ standing }: { readonly standing: Standing }): ReactNode {
  const { learn } = useStrings(LEARN_STRINGS);
  const [waiting] = useState(() => waitingMistakes(standing, Date.now()));
  return <Mistakes title={learn.mistakes} mistakes={waiting.length > 0 ? waiting : standing.mistakes} />;
}
