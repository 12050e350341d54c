import { useMemo, type ReactNode } from 'react';
import { COURSE_STRINGS } from '../../../shared/i18n/course/languages';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { PLACES, type Place } from '../../../shared/learn/course/course';
import { describeIdea, describeTheme } from '../../parts/learn-words';
import { LEARN } from '../../services/learning';
import { goBack, goTo } from '../../ui/navigation';
import { useLanguage, useStrings } from '../../ui/settings';
import { ExerciseScreen } from './ExerciseScreen';

/** The lesson on notation explains the language's own, whichever has been chosen in Settings. */
const NOTATIONS = { en: 'wxf', vi: 'wxf', 'zh-Hans': 'simplified', 'zh-Hant': 'traditional' } as const;

export function CourseStep({ place }: { readonly place: Place }): ReactNode {
  const strings = useStrings(LEARN_STRINGS, COURSE_STRINGS);
  const { course, solving } = strings;
  const language = useLanguage();
  const { part, lesson, step } = place;
  const exercise = useMemo(() => step.open(), [step]);
  const [title, gist] = course.lessons[lesson.key];
  const following = PLACES[PLACES.indexOf(place) + 1];
  const lore = step.theme && describeIdea(strings, [step.theme]);
  const prompt = course.steps[step.key];
  const isLast = following?.lesson !== lesson;
  const next = {
    label: following ? (isLast ? solving.nextLesson : solving.next) : solving.finish,
    go: (): void => (following ? goTo(`${LEARN.step}/${following.step.key}`, { replace: true }) : goBack()),
  };
  return (
    <ExerciseScreen
      exercise={exercise}
      title={part === 'mates' && step.theme ? describeTheme(strings, step.theme, language) : title}
      place={{ at: lesson.steps.indexOf(step), of: lesson.steps.length }}
      prompt={prompt}
      before={prompt ? undefined : lore}
      idea={prompt ? (lore ?? gist) : undefined}
      after={isLast ? solving.lessonDone(title) : part === 'mates' ? lore : undefined}
      notation={NOTATIONS[language]}
      leadIn={step.showsAll ? Infinity : 1}
      isShown={step.isShown}
      next={next}
      otherWay={exercise.line.length === 0 ? { ...next, label: solving.skip } : undefined}
    />
  );
}
