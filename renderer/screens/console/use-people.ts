// What the console knows of people is fetched when it has changed, since it is too large to come with every state.
import { useEffect, useMemo, useState } from 'react';
import type { ConsoleState } from '../../../shared/owner/club';
import type { ListedPerson, PeopleList, PersonFile } from '../../../shared/owner/people';
import { useOwner } from '../../services/owner';
import { inBackground } from '../../services/trouble';

export function usePeople({ people: { revision } }: ConsoleState): PeopleList | undefined {
  const { api } = useOwner();
  const [list, setList] = useState<PeopleList>();
  useEffect(() => inBackground(api.readPeople().then(setList)), [api, revision]);
  return list;
}

/** The rating that each of the open tournament's players has now. */
export function usePlayersRatings(club: ConsoleState): (player: number) => ListedPerson['current'] {
  const [people, links] = [usePeople(club)?.people, new Map(club.event?.people)];
  const ratings = new Map(people?.map(({ id, current }) => [id, current]));
  return (player) => ratings.get(links.get(player) ?? 0) ?? null;
}

export function useFiles(
  { people: { progressRevision } }: ConsoleState,
  people: readonly ListedPerson[],
): ReadonlyMap<number, PersonFile> | undefined {
  const { api } = useOwner();
  const [files, setFiles] = useState<readonly PersonFile[]>();
  const ids = people.map(({ id }) => id).join(' ');
  useEffect(
    () => inBackground(api.readFiles(ids.split(' ').filter(Boolean).map(Number)).then(setFiles)),
    [api, ids, progressRevision],
  );
  return useMemo(() => files && new Map(files.map((file) => [file.id, file])), [files]);
}

export function classesOf(people: readonly { readonly note: string }[]): string[] {
  return [...new Set(people.map(({ note }) => note))]
    .filter(Boolean)
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}
