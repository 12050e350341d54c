import { useMemo, type ReactNode } from 'react';
import { openItem } from '../../../shared/club/lessons/open-item';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import type { Personal } from '../../../shared/protocol/personal';
import { lessonTitle } from '../../parts/lesson-title';
import { LessonBoard } from '../../parts/LessonBoard';
import { useItemWords } from '../../parts/use-item-words';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';

/** The teacher's board, for a projector. */
export function WallLesson({
  lesson,
  board,
}: {
  readonly lesson: NonNullable<Personal['lesson']>;
  readonly board: NonNullable<Personal['board']>;
}): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const opened = useMemo(() => openItem(lesson.item), [lesson.item]);
  const wordsOf = useItemWords();
  if (!opened) return <Notice warning>{text.unknownItem}</Notice>;
  const { title, prompt } = wordsOf(lesson.item, opened);
  return (
    <div className="wall-lesson">
      <div>
        <LessonBoard exercise={opened.exercise} moves={board.moves} arrows={board.arrows} />
      </div>
      <section>
        <p className="soft">{`${lessonTitle(text, lesson.title)} · ${lesson.at + 1} / ${lesson.count}`}</p>
        <h2>{title}</h2>
        <p>{prompt}</p>
        <p className="soft">{board.mode === 'try' ? text.everyoneTries : board.mover && text.theirMove(board.mover)}</p>
      </section>
    </div>
  );
}
