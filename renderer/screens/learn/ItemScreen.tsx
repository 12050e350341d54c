import { useState, type ReactNode } from 'react';
import type { Item } from '../../../shared/club/lessons/item';
import { openItem, type Opened } from '../../../shared/club/lessons/open-item';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { useItemWords } from '../../parts/use-item-words';
import { MessageScreen } from '../../ui/MessageScreen';
import { useStrings } from '../../ui/settings';
import { ExerciseScreen, type ExerciseScreenProps } from './ExerciseScreen';

interface ItemScreenProps extends Pick<
  ExerciseScreenProps,
  'title' | 'place' | 'next' | 'otherWay' | 'before' | 'after' | 'onJudged'
> {
  readonly item: Item;
  /** Saves opening it again. */
  readonly opened?: Opened;
}

/** An exercise that a teacher has chosen. */
export function ItemScreen({ item, opened: given, ...frame }: ItemScreenProps): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const [opened] = useState(() => given ?? openItem(item));
  const wordsOf = useItemWords();
  if (!opened) return <MessageScreen>{text.unknownItem}</MessageScreen>;
  const { prompt, idea } = wordsOf(item, opened);
  const { exercise, place, puzzle } = opened;
  return (
    <ExerciseScreen
      {...frame}
      exercise={exercise}
      prompt={prompt}
      idea={idea}
      leadIn={place?.step.showsAll ? Infinity : 1}
      isShown={place?.step.isShown}
      {...(puzzle && { rating: puzzle.rating })}
    />
  );
}
