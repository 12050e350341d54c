// Mark Glickman's Glicko-2, worked out afresh from the games, so that a corrected result changes all that follows it.
import rate from 'glicko2-lite';
import type { PersonId, PlayedGame } from './entries';

export interface Strength {
  readonly rating: number;
  readonly rd: number;
  readonly vol: number;
}

export interface Rated extends Strength {
  /** How many were rated. */
  readonly games: number;
  /** The rating after each day on which there were any. */
  readonly history: readonly (readonly [day: string, rating: number])[];
}

export const NEWCOMER: Strength = { rating: 1500, rd: 350, vol: 0.06 };
/** A host who gives a rating knows something. */
const GIVEN_DEVIATION = 200;
/** Above this, a rating is shown as a guess. */
const SURE_DEVIATION = 160;
const TAU = 0.5;
const SCALE = 173.7178;

/** One rating period. */
export function afterPeriod(
  { rating, rd, vol }: Strength,
  games: readonly (readonly [Strength, score: number])[],
): Strength {
  return rate(
    rating,
    rd,
    vol,
    games.map(([opponent, score]) => [opponent.rating, opponent.rd, score]),
    { tau: TAU },
  );
}

export function scoreIn({ red, result }: PlayedGame, id: PersonId): number {
  return result === '1/2-1/2' ? 0.5 : Number((result === '1-0') === (red === id));
}

export function opponentIn({ red, black }: PlayedGame, id: PersonId): PersonId | null {
  return red === id ? black : red;
}

export function isSure({ rd }: Strength): boolean {
  return rd <= SURE_DEVIATION;
}

/** A period is a day on which anyone played a rated game. Whoever sits one out, having played before, grows less certain. */
export function ratingsOf(
  starts: ReadonlyMap<PersonId, number | undefined>,
  games: readonly PlayedGame[],
): Map<PersonId, Rated> {
  const rated = new Map<PersonId, Rated>();
  for (const [id, given] of starts)
    rated.set(id, { ...NEWCOMER, ...(given && { rating: given, rd: GIVEN_DEVIATION }), games: 0, history: [] });
  const days = new Map<string, PlayedGame[]>();
  for (const game of games) {
    if (!game.isRated || !rated.has(game.red ?? 0) || !rated.has(game.black ?? 0)) continue;
    if (!days.get(game.day)?.push(game)) days.set(game.day, [game]);
  }
  for (const day of [...days.keys()].sort()) {
    const outings = new Map<PersonId, (readonly [Strength, number])[]>();
    for (const game of days.get(day)!)
      for (const id of [game.red!, game.black!])
        outings.set(id, [...(outings.get(id) ?? []), [rated.get(opponentIn(game, id)!)!, scoreIn(game, id)]]);
    for (const [id, before] of rated) {
      const own = outings.get(id);
      const after = own && afterPeriod(before, own);
      if (after)
        rated.set(id, {
          ...after,
          games: before.games + own.length,
          history: [...before.history, [day, after.rating]],
        });
      else if (before.games > 0)
        rated.set(id, { ...before, rd: Math.min(NEWCOMER.rd, Math.hypot(before.rd, SCALE * before.vol)) });
    }
  }
  return rated;
}
