// The bundled puzzles: by rating, by theme, those missed before, and today's.
import { useMemo, useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import type { Standing } from '../../../shared/learn/progress/standing';
import { bundledPuzzles, exerciseOfPuzzle } from '../../../shared/learn/puzzles/bundled';
import { dailyPuzzle, duePuzzles, nextPuzzle } from '../../../shared/learn/puzzles/choice';
import { recordOfPuzzle } from '../../../shared/learn/puzzles/puzzle';
import type { Listed } from '../../../shared/learn/puzzles/rows';
import { THEMES } from '../../../shared/learn/puzzles/themes';
import { describeIdea, describeRating, describeTheme } from '../../parts/learn-words';
import { LEARN, useRoomDay } from '../../services/learning';
import { beginStudy } from '../../services/study';
import { inBackground } from '../../services/trouble';
import { goTo } from '../../ui/navigation';
import { useLanguage, useStrings } from '../../ui/settings';
import { ExerciseScreen, type Way } from './ExerciseScreen';

interface PuzzleProps {
  readonly standing: Standing;
  readonly puzzle: Listed;
  readonly title: string;
  readonly next: Way | undefined;
}

function Puzzle({ standing, puzzle, title, next }: PuzzleProps): ReactNode {
  const strings = useStrings(LEARN_STRINGS);
  const language = useLanguage();
  const exercise = useMemo(() => exerciseOfPuzzle(puzzle), [puzzle]);
  const { themes, rating } = puzzle;
  const mark = standing.marks.get(exercise.id);
  const named = themes.map((theme) => describeTheme(strings, theme, language));
  return (
    <ExerciseScreen
      exercise={exercise}
      title={title}
      aside={strings.learn.ratingShort(describeRating(standing.rating))}
      rating={rating}
      idea={[describeIdea(strings, themes) ?? strings.solving.lookForChecks, !mark && strings.solving.hintCosts]
        .filter(Boolean)
        .join(' ')}
      after={[...named, strings.solving.ratings(rating, describeRating(standing.rating))].join(' · ')}
      next={next}
      otherWay={mark?.stars ? next : undefined}
      laterWay={{ label: strings.solving.study, go: () => inBackground(beginStudy(recordOfPuzzle(puzzle.open()))) }}
    />
  );
}

interface ChosenPuzzleProps {
  readonly standing: Standing;
  /** A theme, `any` or `missed`. */
  readonly among: string;
  readonly puzzleKey: string | undefined;
}

export function ChosenPuzzle({ standing, among, puzzleKey }: ChosenPuzzleProps): ReactNode {
  const strings = useStrings(LEARN_STRINGS);
  const language = useLanguage();
  const [now] = useState(Date.now);
  const theme = THEMES.find((each) => each === among);
  const puzzle = bundledPuzzles().find(({ key }) => key === puzzleKey);
  const following =
    among === 'missed'
      ? duePuzzles(standing, now).find((each) => each !== puzzle)
      : nextPuzzle(standing, now, theme, puzzle);
  const onward = following && following !== puzzle && `${LEARN.puzzle}/${among}/${following.key}`;
  if (!puzzle) return <Redirect to={onward || LEARN.puzzles} replace />;
  const title = theme ? describeTheme(strings, theme, language) : strings.learn[among === 'missed' ? 'again' : 'rated'];
  const next = onward ? { label: strings.solving.next, go: () => goTo(onward, { replace: true }) } : undefined;
  return <Puzzle standing={standing} puzzle={puzzle} title={title} next={next} />;
}

export function DailyPuzzle({ standing }: { readonly standing: Standing }): ReactNode {
  const { learn, solving } = useStrings(LEARN_STRINGS);
  const day = useRoomDay();
  const next = { label: solving.next, go: () => goTo(`${LEARN.puzzle}/any`, { replace: true }) };
  return day && <Puzzle standing={standing} puzzle={dailyPuzzle(day)} title={learn.daily} next={next} />;
}
