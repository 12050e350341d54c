import type { Item } from '../../shared/club/lessons/item';
import type { Opened } from '../../shared/club/lessons/open-item';
import { COURSE_STRINGS } from '../../shared/i18n/course/languages';
import { LEARN_STRINGS } from '../../shared/i18n/learn/languages';
import { solverOf } from '../../shared/learn/exercise';
import { tagValue } from '../../shared/records/tags';
import { useNotation } from '../ui/notation';
import { useLanguage, useStrings } from '../ui/settings';
import { describeGoal, describeIdea, describeTheme } from './learn-words';

interface ItemWords {
  readonly title: string;
  /** What a pupil is asked to do. */
  readonly prompt: string;
  /** The first hint. */
  readonly idea: string | undefined;
}

export function useItemWords(): (item: Item, opened: Opened) => ItemWords {
  const strings = useStrings(LEARN_STRINGS, COURSE_STRINGS);
  const [language, notation] = [useLanguage(), useNotation()];
  return (item, { exercise, themes, place, record }) => {
    const [lesson, gist] = place ? strings.course.lessons[place.lesson.key] : [];
    const theme = themes.at(-1);
    const ownTitle = record ? tagValue(record.tags, 'Title') : place?.part === 'mates' ? '' : lesson;
    return {
      title:
        ownTitle ||
        (theme ? describeTheme(strings, theme, language) : strings.solving.yourTurn(strings.side[solverOf(exercise)])),
      prompt:
        item.prompt || (place && strings.course.steps[place.step.key]) || describeGoal(strings, exercise, notation),
      idea: describeIdea(strings, themes) ?? gist,
    };
  };
}
