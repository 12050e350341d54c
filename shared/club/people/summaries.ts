// What the register says of one person, and of two.
import type { Entry } from '../../learn/progress/entries';
import type { Person, PersonId } from './entries';
import { isSure, opponentIn, scoreIn } from './ratings';
import type { OwnRecord } from './record';
import type { Register } from './register';

export function recordOf(register: Register, id: PersonId, showsRatings: boolean): OwnRecord {
  const played = register
    .gamesOf(id)
    .sort((a, b) => a.day.localeCompare(b.day))
    .reverse();
  const rivals = new Map<PersonId, OwnRecord['rivals'][number]>();
  const games = played.map((game) => {
    const [other, score] = [opponentIn(game, id) ?? 0, scoreIn(game, id)];
    const opponent = register.labelOf(other);
    if (register.people.has(other)) {
      const rival = rivals.get(other) ?? { id: other, name: opponent, won: 0, drawn: 0, lost: 0 };
      rival[score === 1 ? 'won' : score === 0 ? 'lost' : 'drawn']++;
      rivals.set(other, rival);
    }
    const { day, level, isRated } = game;
    const side = game.red === id ? ('red' as const) : ('black' as const);
    return {
      id: game.id,
      day,
      side,
      opponent,
      rival: rivals.get(other)?.id,
      level,
      score,
      isRated,
      isOfEvent: game.event !== undefined,
    };
  });
  const met = ({ won, drawn, lost }: OwnRecord['rivals'][number]): number => won + drawn + lost;
  const history = showsRatings ? (register.ratings.get(id)?.history ?? []) : [];
  return {
    games,
    rivals: [...rivals.values()].sort((a, b) => met(b) - met(a)),
    history: history.map(([day, rating]) => [day, Math.round(rating)]),
  };
}

/** One for a win and a half for a draw, the first's and then the other's. */
export function scoreBetween(register: Register, one: PersonId, other: PersonId): [number, number] {
  const games = register.gamesOf(one).filter((game) => opponentIn(game, one) === other);
  const own = games.reduce((sum, game) => sum + scoreIn(game, one), 0);
  return [own, games.length - own];
}

export interface ShownRating {
  readonly value: number;
  readonly isSure: boolean;
}

/** Nobody has one before a rated game, unless the host has given it. */
export function shownRating(register: Register, { id, rating: given }: Person): ShownRating | null {
  const rated = register.ratings.get(id);
  return rated && (rated.games > 0 || given) ? { value: Math.round(rated.rating), isSure: isSure(rated) } : null;
}

export interface Tally {
  readonly stars: number;
  readonly misses: number;
}

/** By exercise. */
export function talliesOf(entries: readonly Entry[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const entry of entries) {
    if (entry.kind !== 'try') continue;
    const { stars = 0, misses = 0 } = tallies.get(entry.id) ?? {};
    tallies.set(entry.id, { stars: Math.max(stars, entry.stars), misses: misses + Number(entry.stars === 0) });
  }
  return tallies;
}
