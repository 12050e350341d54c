import { PEOPLE_STRINGS } from '../../shared/i18n/people/languages';
import type { PeopleStrings } from '../../shared/i18n/people/en';

type Titles = PeopleStrings['ready'];

/** A ready lesson comes with its title in the teacher's language, which need not be the pupil's. */
export function lessonTitle({ ready }: PeopleStrings, title: string): string {
  const isTitled = (key: keyof Titles): boolean =>
    Object.values(PEOPLE_STRINGS).some(({ people }) => people.ready[key] === title);
  const key = (Object.keys(ready) as (keyof Titles)[]).find(isTitled);
  return key ? ready[key] : title;
}
