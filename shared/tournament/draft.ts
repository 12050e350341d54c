// The next round before it starts: how it is changed, and which rules it breaks.
import {
  activePlayers,
  playersIn,
  sideIn,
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

export function swapped(draft: Round, one: PlayerId, other: PlayerId): Round {
  const swap = (id: PlayerId): PlayerId => (id === one ? other : id === other ? one : id);
  return draft.map(({ red, black }) => ({ red: swap(red), black: black && swap(black), result: null }));
}

/** Follows a change in who is playing, and keeps every board that it can. */
export function fitted(tournament: Tournament, draft: Round): Round {
  const active = activePlayers(tournament);
  const kept = draft.filter(
    (pairing) => pairing.black !== null && playersIn(pairing).every((id) => active.includes(id)),
  );
  const seated = new Set(kept.flatMap(playersIn));
  const left = active.filter((id) => !seated.has(id));
  const added = left.flatMap((red, at) => (at % 2 === 0 ? [{ red, black: left[at + 1] ?? null, result: null }] : []));
  return [...kept, ...added];
}
