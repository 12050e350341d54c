import type { ReactNode } from 'react';
import { PEOPLE_STRINGS } from '../../shared/i18n/people/languages';
import { Disc } from '../board/Disc';
import { ADDRESS } from '../services/addresses';
import { usePersonal } from '../services/personal';
import { useStanding } from '../services/progress';
import { goTo } from '../ui/navigation';
import { useStrings } from '../ui/settings';
import { lessonTitle } from './lesson-title';
import { LinkRow, Rows } from './Rows';

/** The lesson that is on, and the work that has been set for whoever is at this device. */
export function WorkRows(): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const { work = [], lesson, isHosting } = usePersonal();
  const marks = useStanding()?.marks;
  if (isHosting || (work.length === 0 && !lesson)) return null;
  return (
    <Rows title={text.work}>
      {lesson && (
        <LinkRow
          picture={<Disc side="red" role="advisor" />}
          title={text.lessonOn(lessonTitle(text, lesson.title))}
          hint={text.joinLesson}
          onClick={() => goTo(ADDRESS.lesson)}
        />
      )}
      {work.map(({ id, title, items }) => {
        const left = items.filter((item) => !marks?.get(item.id)?.stars).length;
        return (
          <LinkRow
            key={id}
            picture={<Disc side="black" role="horse" />}
            title={title}
            hint={left > 0 ? text.left(left) : text.allDone}
            onClick={() => goTo(`${ADDRESS.work}/${id}`)}
          />
        );
      })}
    </Rows>
  );
}
