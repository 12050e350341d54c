// The next round before it starts: how it is changed, and which rules it breaks.
import { outingsOf, pointsOf, WIN } from './standings';
import {
  activePlayers,
  playersIn,
  sectionsOf,
  sideIn,
  withByesLast,
  type Pairing,
  type PlayerId,
  type Round,
  type Tournament,
} from './tournament';

export type Flaw = 'repeat' | 'apart' | 'second-bye';

export function flawOf({ system, rounds, apart }: Tournament, { red, black }: Pairing): Flaw | undefined {
  const earlier = rounds.flat().filter((pairing) => sideIn(pairing, red));
  // In a round robin everyone meets, and whoever was to meet a withdrawn player has a bye.
  const isSwiss = system === 'swiss';
  if (black === null) return isSwiss && earlier.some((pairing) => pairing.black === null) ? 'second-bye' : undefined;
  if (earlier.some((pairing) => sideIn(pairing, black))) return 'repeat';
  return isSwiss && apart.some((pair) => pair.includes(red) && pair.includes(black)) ? 'apart' : undefined;
}

/** Whether the bye has fallen to someone with more points than another who could have had it. */
function hasHighBye(tournament: Tournament, draft: Round): boolean {
  const bye = draft.find(({ black }) => black === null);
  if (!bye || tournament.system !== 'swiss') return false;
  const outings = outingsOf(tournament);
  const isDue = (id: PlayerId): boolean =>
    pointsOf(outings.get(id)!) < pointsOf(outings.get(bye.red)!) && !flawOf(tournament, { ...bye, red: id });
  return activePlayers(tournament).some(isDue);
}

export function swapped(draft: Round, one: PlayerId, other: PlayerId): Round {
  const swap = (id: PlayerId): PlayerId => (id === one ? other : id === other ? one : id);
  return draft.map(({ red, black }) => ({ red: swap(red), black: black && swap(black), result: null }));
}

/** Whether fitting a round to its players has made a board that no pairing would have, so that it must be paired afresh. */
export function isSpoilt(tournament: Tournament, before: Round): boolean {
  return sectionsOf(tournament).some((section) => isSectionSpoilt(section, before));
}

function isSectionSpoilt(tournament: Tournament, before: Round): boolean {
  const { draft } = tournament;
  if (!draft) return false;
  const made = draft.filter(({ red, black }) => !before.some((old) => old.red === red && old.black === black));
  const outings = outingsOf(tournament);
  const isLopsided = ({ red, black }: Pairing): boolean =>
    black !== null && Math.abs(pointsOf(outings.get(red)!) - pointsOf(outings.get(black)!)) > WIN;
  return hasHighBye(tournament, made) || made.some((pairing) => flawOf(tournament, pairing) ?? isLopsided(pairing));
}

/** Follows a change in who is playing, and keeps every board that it can. */
export function fitted(tournament: Tournament, draft: Round): Round {
  return withByesLast(sectionsOf(tournament).flatMap((section) => fittedSection(section, draft)));
}

function fittedSection(tournament: Tournament, draft: Round): Round {
  const active = activePlayers(tournament);
  const kept = draft.filter(
    (pairing) => pairing.black !== null && playersIn(pairing).every((id) => active.includes(id)),
  );
  const seated = new Set(kept.flatMap(playersIn));
  const left = active.filter((id) => !seated.has(id));
  const added = left.flatMap((red, at) => (at % 2 === 0 ? [{ red, black: left[at + 1] ?? null, result: null }] : []));
  return [...kept, ...added];
}
