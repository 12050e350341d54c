// The register as the console, a club's guests and `chuhe people` are given it.
import type { Register } from '../../../shared/club/people/register';
import { recordOf, shownRating } from '../../../shared/club/people/summaries';
import type { PeopleList, PersonFile } from '../../../shared/owner/people';
import type { Roll } from '../../../shared/protocol/personal';

export function listOf(register: Register): PeopleList {
  const people = Array.from(register.people.values(), (person) => ({
    ...person,
    label: register.labelOf(person.id),
    current: shownRating(register, person),
    games: register.gamesOf(person.id).length,
    days: register.daysOf(person.id),
  }));
  return { people, works: [...register.works.values()], showsRatings: register.showsRatings };
}

export function fileOf(register: Register, id: number): PersonFile {
  return { id, record: recordOf(register, id, true), progress: register.progressOf(id) };
}

export function rollOf(register: Register): Roll {
  return [...register.people.values()]
    .filter(({ isListed }) => isListed)
    .map((person) => ({
      id: person.id,
      name: register.labelOf(person.id),
      note: person.note,
      isFree: person.isFree,
      rating: register.showsRatings ? shownRating(register, person) : null,
    }));
}
