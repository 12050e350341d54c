import { flawOf } from './draft';
import { pairSwiss } from './swiss';
import {
  activePlayers,
  fieldOf,
  playersIn,
  roundCountOf,
  sectionsOf,
  withByesLast,
  isInAnyOrder,
  type Pairing,
  type PlayerId,
  type Round,
  type Tournament,
} from './tournament';

/** The field in the order that gives the first round as it was played, whatever the organiser swapped in it. */
function seedingOf(tournament: Tournament): PlayerId[] {
  const [first] = tournament.rounds;
  if (!first) return fieldOf(tournament);
  const games = first.filter(({ black }) => black !== null);
  const byes = first.filter(({ black }) => black === null);
  return [...[...byes, ...games].map(({ red }) => red), ...games.map(({ black }) => black!).reverse()];
}

/** Berger's tables: the last player stands still, or is the bye, and the rest turn. */
function pairRoundRobin(tournament: Tournament): Round {
  const [field, active] = [seedingOf(tournament), activePlayers(tournament)];
  const turning = field.length - 1 + (field.length % 2);
  const round = tournament.rounds.length;
  const centre = (round * ((turning + 1) / 2)) % turning;
  const pairs = Array.from({ length: (turning + 1) / 2 }, (_, step) => {
    if (step === 0) return round % 2 === 0 ? [centre, turning] : [turning, centre];
    return [(centre + step) % turning, (centre - step + turning) % turning];
  });
  return pairs.flatMap((pair): Pairing[] => {
    const [red, black = null] = pair.flatMap((at) => field[at] ?? []).filter((id) => active.includes(id));
    return red === undefined ? [] : [{ red, black, result: null }];
  });
}

function pairSection(tournament: Tournament): Round {
  if (tournament.system === 'swiss') return pairSwiss(tournament);
  // A small section is over before a large one.
  if (tournament.rounds.length >= roundCountOf(tournament)) return [];
  const scheduled = pairRoundRobin(tournament);
  if (isInAnyOrder(tournament) || !scheduled.some((pairing) => flawOf(tournament, pairing))) return scheduled;
  // The organiser has changed who met whom after the first round, so the tables no longer hold.
  const field = fieldOf(tournament);
  return pairSwiss({ ...tournament, apart: [], players: tournament.players.filter(({ id }) => field.includes(id)) });
}

export function pairNextRound(tournament: Tournament): Round {
  return withByesLast(sectionsOf(tournament).flatMap(pairSection));
}

/** Whether a round robin's next round has been changed so that some of its players may never meet. */
export function upsetsSchedule(tournament: Tournament, draft: Round): boolean {
  if (tournament.system !== 'round-robin' || tournament.rounds.length === 0) return false;
  const pairs = (round: Round): string =>
    String(
      round
        .map((pairing) =>
          playersIn(pairing)
            .sort((a, b) => a - b)
            .join('-'),
        )
        .sort(),
    );
  return pairs(draft) !== pairs(pairNextRound(tournament));
}
