import type { StudyStrings } from '../../shared/i18n/study/en';
import type { PeopleNews } from '../../shared/protocol/study';

type Words = Pick<StudyStrings, 'together'>;

export function memberName({ together }: Words, { members }: PeopleNews, id: number): string {
  const member = members.find((each) => each.id === id);
  return member?.name || (member?.isHost ? together.host : together.unnamed(id));
}

/** Names the leader, or to the leader the first to have come. */
export function describeCompanions(words: Words, people: PeopleNews): string {
  const others = people.members.filter(({ id }) => id !== people.you);
  const first = others.find(({ id }) => id === people.leader) ?? others[0];
  if (!first) return words.together.nobodyYet;
  return words.together.with(memberName(words, people, first.id), others.length - 1);
}
