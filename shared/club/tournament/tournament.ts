// A tournament: who is in it, who has met whom, and how each game ended.
import { cleanLine, MAX_NAME_LENGTH, nameSchema } from '../../names';
import { termsSchema } from '../../rooms/game/terms';
import { SIDES, type Side } from '../../rules/sides';
import * as z from '../../schema';

export const SYSTEMS = ['swiss', 'round-robin'] as const;
export const MAX_PLAYERS = 300;
export const MAX_SWISS_ROUNDS = 30;
export const MAX_TEAM_SIZE = 10;

/** The last is for a game that neither came to. */
export const BOARD_RESULTS = ['1-0', '1/2-1/2', '0-1', '0-0'] as const;
export type BoardResult = (typeof BOARD_RESULTS)[number];

export type PlayerId = number;

/** `note` is a class or a team. */
export const applicationSchema = z.object({ name: nameSchema, note: nameSchema });
export type Application = z.infer<typeof applicationSchema>;

export const ratingSchema = z.int().check(z.minimum(1), z.maximum(9999));

/** Only the organiser gives a rating, or sees it. */
export const enteringSchema = z.extend(applicationSchema, { rating: z.optional(ratingSchema) });
export type Entering = z.infer<typeof enteringSchema>;

export interface Entrant extends Entering {
  readonly id: PlayerId;
  /** Withdrawn, for now or for good. */
  readonly isOut: boolean;
  /** Players meet only those of their own. */
  readonly section?: string | undefined;
}

export interface Pairing {
  readonly red: PlayerId;
  /** `null` is a bye for the other. */
  readonly black: PlayerId | null;
  readonly result: BoardResult | null;
}

/** A pairing's place in it, from 1, is its board's number. Byes come last. */
export type Round = readonly Pairing[];

export const formatSchema = z.object({
  name: nameSchema,
  system: z.enum(SYSTEMS),
  /** A round robin has as many as it needs instead. */
  swissRounds: z.int().check(z.minimum(1), z.maximum(MAX_SWISS_ROUNDS)),
  terms: termsSchema,
  /** Players may put their own names down. */
  isOpen: z.boolean(),
  /** A round robin whose games are played whenever two players meet. */
  isAnyOrder: z.optional(z.boolean()),
  /** So many of each class or team count for it, the best first. With none, teams are not scored. */
  teamSize: z.optional(z.int().check(z.minimum(0), z.maximum(MAX_TEAM_SIZE))),
});
export type Format = z.infer<typeof formatSchema>;

export interface Tournament extends Format {
  readonly players: readonly Entrant[];
  /** Pairs who must not meet. */
  readonly apart: readonly (readonly [PlayerId, PlayerId])[];
  readonly rounds: readonly Round[];
  /** The next round, while the organiser may still change it. */
  readonly draft: Round | null;
  /** What has changed since that was paired, so that a better pairing may exist; or that it was `redone` unasked. */
  readonly sincePairing: 'edits' | 'results' | 'redone' | null;
}

export function newTournament(format: Format): Tournament {
  return { ...format, players: [], apart: [], rounds: [], draft: null, sincePairing: null };
}

export function playersIn({ red, black }: Pairing): PlayerId[] {
  return black === null ? [red] : [red, black];
}

export function sideIn(pairing: Pairing, player: PlayerId): Side | undefined {
  return SIDES.find((side) => pairing[side] === player);
}

export function isPending({ black, result }: Pairing): boolean {
  return black !== null && result === null;
}

export function activePlayers({ players }: Tournament): PlayerId[] {
  return players.filter(({ isOut }) => !isOut).map(({ id }) => id);
}

export function hasBeenPaired({ rounds }: Tournament, player: PlayerId): boolean {
  return rounds.some((round) => round.some((pairing) => sideIn(pairing, player)));
}

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

export function sectionNames({ players }: Tournament): string[] {
  return [...new Set(players.map(({ section = '' }) => section))].sort(inOrder);
}

/** Each as a tournament of its own. */
export function sectionsOf(tournament: Tournament): Tournament[] {
  const names = sectionNames(tournament);
  if (names.length <= 1) return [tournament];
  return names.map((name) => {
    const players = tournament.players.filter(({ section = '' }) => section === name);
    const ids = new Set(players.map(({ id }) => id));
    const own = (round: Round): Round => round.filter(({ red }) => ids.has(red));
    const { rounds, draft } = tournament;
    return { ...tournament, players, rounds: rounds.map(own), draft: draft && own(draft) };
  });
}

export function withByesLast(pairings: Round): Round {
  return [...pairings.filter(({ black }) => black !== null), ...pairings.filter(({ black }) => black === null)];
}

export function isInAnyOrder({ system, isAnyOrder }: Format): boolean {
  return system === 'round-robin' && isAnyOrder === true;
}

/** Those in a round robin, which its first round settles. */
export function fieldOf(tournament: Tournament): PlayerId[] {
  return (tournament.rounds[0]?.flatMap(playersIn) ?? activePlayers(tournament)).sort((a, b) => a - b);
}

export function roundCountOf(tournament: Tournament): number {
  if (tournament.system === 'swiss') return tournament.swissRounds;
  const size = Math.max(...sectionsOf(tournament).map((section) => fieldOf(section).length));
  return Math.max(1, size - 1 + (size % 2));
}

export const STAGES = ['between', 'playing', 'finished'] as const;

/** The games that it is waiting for. One that is played in any order does not wait for a player who has withdrawn. */
export function pendingIn(tournament: Tournament): Pairing[] {
  if (!isInAnyOrder(tournament)) return tournament.rounds.at(-1)?.filter(isPending) ?? [];
  const active = new Set(activePlayers(tournament));
  return tournament.rounds
    .flat()
    .filter((pairing) => isPending(pairing) && playersIn(pairing).every((id) => active.has(id)));
}

export function stageOf(tournament: Tournament): (typeof STAGES)[number] {
  if (pendingIn(tournament).length > 0) return 'playing';
  return tournament.rounds.length >= roundCountOf(tournament) ? 'finished' : 'between';
}

export function takesEntries(tournament: Tournament): boolean {
  return tournament.rounds.length < (tournament.system === 'swiss' ? tournament.swissRounds : 1);
}

type Labelled = Pick<Entrant, 'id' | 'name' | 'note'>;

/** What each is called. Namesakes get their note, or their number if that would not tell them apart. */
export function labelsOf({ players }: { readonly players: readonly Labelled[] }): Map<PlayerId, string> {
  const byName = new Map<string, Labelled[]>();
  const keyOf = (name: string): string => name.normalize('NFKC').toLowerCase();
  for (const player of players) byName.set(keyOf(player.name), [...(byName.get(keyOf(player.name)) ?? []), player]);

  const numbered = ({ id, name }: Labelled): string =>
    `${cleanLine(name, MAX_NAME_LENGTH - 2 - String(id).length)} #${id}`;
  function labelOf(player: Labelled): string {
    const { id, name, note } = player;
    const namesakes = byName.get(keyOf(name))!.filter((other) => other.id !== id);
    // A name that looks numbered gets its own number too, so that it cannot pass for someone else's label.
    if (namesakes.length === 0) return /#\d+$/.test(keyOf(name)) ? numbered(player) : name;
    const noted = `${name} (${note})`;
    const isTelling = note !== '' && noted.length <= MAX_NAME_LENGTH && namesakes.every((other) => other.note !== note);
    return isTelling && !byName.has(keyOf(noted)) ? noted : numbered(player);
  }
  return new Map(players.map((player) => [player.id, labelOf(player)]));
}

/** A round robin has no place for someone who was not in its first round. */
export function canPlayOn(tournament: Tournament, player: PlayerId): boolean {
  return tournament.system === 'swiss' || tournament.rounds.length === 0 || hasBeenPaired(tournament, player);
}
