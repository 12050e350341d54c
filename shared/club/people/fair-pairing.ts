// Pairs everyone in the room by strength, for one game each.
import blossom from 'edmonds-blossom-fixed';
import { LEVELS, type Level } from '../../engine/answers';
import type { Odds } from '../../rules/odds';

export interface Candidate {
  /** Any number that tells it from the others. */
  readonly id: number;
  readonly rating: number;
  /** Its latest opponents, the last first. `null` is the computer. */
  readonly recent: readonly (number | null)[];
  /** How many more games it has had with Red than with Black. */
  readonly redLead: number;
}

export type FairGame =
  | { readonly red: number; readonly black: number; readonly odds: Odds | undefined }
  | { readonly red: number; readonly black: null; readonly level: Level };

/** To meet again is as bad as a gap of so many points, by how many games ago it was. */
export const REPEAT_GAPS = [900, 600, 400, 200];
/** The least gap for each, the widest first. */
const ODDS_FROM: readonly (readonly [number, Odds])[] = [
  [900, 'nine-pieces'],
  [700, 'chariot'],
  [500, 'two-horses'],
  [300, 'horse'],
];
/** A newcomer meets level 2. */
const LEVEL_SCALE = { first: 1300, step: 200 };
/** More than the square of any gap. */
const COMPUTER_AGAIN = 1e8;
const BASE_WEIGHT = 1e10;

function repeatCost({ recent }: Candidate, opponent: number | null): number {
  if (opponent === null && recent[0] === null) return COMPUTER_AGAIN;
  return (REPEAT_GAPS[recent.indexOf(opponent)] ?? 0) ** 2;
}

function gameOf(stronger: Candidate, weaker: Candidate): FairGame {
  const odds = ODDS_FROM.find(([least]) => stronger.rating - weaker.rating >= least)?.[1];
  // Whoever gives odds has Red.
  const [red, black] = odds || stronger.redLead < weaker.redLead ? [stronger, weaker] : [weaker, stronger];
  return { red: red.id, black: black.id, odds };
}

function levelFor({ rating }: Candidate): Level {
  const steps = Math.round((rating - LEVEL_SCALE.first) / LEVEL_SCALE.step);
  return LEVELS[Math.min(LEVELS.length - 1, Math.max(0, steps))]!;
}

/** The pairing with the least sum of squared gaps, in which the computer suits anyone who has not just had it. */
export function pairFairly(candidates: readonly Candidate[]): FairGame[] {
  const field = [...candidates].sort((a, b) => b.rating - a.rating);
  const edges: [number, number, number][] = [];
  for (const [at, one] of field.entries()) {
    for (const [to, other] of field.entries()) {
      if (to <= at) continue;
      const repeat = Math.max(repeatCost(one, other.id), repeatCost(other, one.id));
      edges.push([at, to, BASE_WEIGHT - Math.round((one.rating - other.rating) ** 2) - repeat]);
    }
    if (field.length % 2 === 1) edges.push([at, field.length, BASE_WEIGHT - repeatCost(one, null)]);
  }
  const mates = blossom(edges, true);
  return field.flatMap((one, at): FairGame[] => {
    if (mates[at]! < at) return [];
    const other = field[mates[at]!];
    return [other ? gameOf(one, other) : { red: one.id, black: null, level: levelFor(one) }];
  });
}
