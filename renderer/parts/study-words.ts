import type { StudyStrings } from '../../shared/i18n/study/en';
import type { PeopleNews } from '../../shared/protocol/study';

type Words = Pick<StudyStrings, 'together'>;

export function memberName({ together }: Words, { members }: PeopleNews, id: number): string {
  const member = members.find((each) => each.id === id);
  return member?.name || (member?.isHost ? together.host : together.unnamed(id));
}

export function describeCompanions(words: Words, people: PeopleNews): string {
  const [first, second] = people.members.filter(({ id }) => id !== people.you);
  if (!first) return words.together.nobodyYet;
  return second ? words.together.withSeveral : words.together.with(memberName(words, people, first.id));
}
