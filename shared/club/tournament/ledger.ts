// Everything that is kept of a tournament, as entries that are only ever added. Playing them back gives its state.
import { nameSchema } from '../../names';
import { END_REASONS } from '../../rooms/game/state';
import type { Terms } from '../../rooms/game/terms';
import * as z from '../../schema';
import { fitted, swapped } from './draft';
import {
  activePlayers,
  BOARD_RESULTS,
  enteringSchema,
  formatSchema,
  hasBeenPaired,
  isInAnyOrder,
  newTournament,
  sectionNames,
  playersIn,
  type BoardResult,
  type Format,
  type Pairing,
  type PlayerId,
  type Round,
  type Tournament,
} from './tournament';

const id = z.int().check(z.minimum(1));
const roundSchema = z.readonly(z.array(z.object({ red: id, black: z.nullable(id), result: z.null() })));

/** A device's hold on a name, as version 1 kept it. It is read once, into the host's people. */
const claimSchema = z.object({ token: z.string(), code: z.string() });
export type Claim = z.infer<typeof claimSchema>;

const gameSchema = z.object({
  moves: z.array(z.string()),
  reason: z.catch(z.enum(END_REASONS), 'other'),
  /** If it was not its round's. */
  date: z.optional(z.string()),
  /** What it is filed under, if it was not played at its board's own table. */
  id: z.optional(z.string()),
});

export const entrySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('format'), format: formatSchema }),
  z.object({ kind: z.literal('enter'), players: z.array(z.extend(enteringSchema, { id })) }),
  z.extend(enteringSchema, { kind: z.literal('rename'), player: id }),
  z.object({ kind: z.literal('withdraw'), player: id, isOut: z.boolean() }),
  z.object({ kind: z.literal('remove'), player: id }),
  z.object({ kind: z.literal('part'), one: id, other: id, isApart: z.boolean() }),
  z.object({ kind: z.literal('claim'), player: id, claim: z.nullable(claimSchema) }),
  z.object({ kind: z.literal('sections'), players: z.array(z.tuple([id, nameSchema])) }),
  z.object({ kind: z.literal('draft'), pairings: roundSchema, isRedone: z.optional(z.boolean()) }),
  z.object({ kind: z.literal('swap'), one: id, other: id }),
  z.object({ kind: z.literal('start'), round: id, date: z.string(), pairings: roundSchema }),
  z.object({
    kind: z.literal('result'),
    round: id,
    board: id,
    result: z.enum(BOARD_RESULTS),
    game: z.optional(gameSchema),
  }),
  z.object({ kind: z.literal('reopen'), round: id, board: id }),
  z.object({ kind: z.literal('take-back'), round: id }),
]);
export type Entry = z.infer<typeof entrySchema>;

/** A game as it ended at its table. Its result is `null` once it has been reopened. */
interface Played extends z.infer<typeof gameSchema> {
  readonly result: BoardResult | null;
}

export interface Ledger {
  readonly tournament: Tournament;
  /** A removed player's number is not given out again. */
  readonly lastId: PlayerId;
  readonly claims: ReadonlyMap<PlayerId, Claim>;
  /** The day of each round. */
  readonly dates: readonly string[];
  /** The terms that each round began on, which the organiser may change for the next. */
  readonly roundTerms: readonly Terms[];
  /** By `gameKey`. A game on a real board has no moves. */
  readonly games: ReadonlyMap<string, Played>;
}

export function gameKey(round: number, board: number): string {
  return `${round}.${board}`;
}

export function newLedger(format: Format): Ledger {
  return {
    tournament: newTournament(format),
    lastId: 0,
    claims: new Map(),
    dates: [],
    roundTerms: [],
    games: new Map(),
  };
}

function withChange(ledger: Ledger, change: Partial<Tournament>): Ledger {
  const sincePairing = ledger.tournament.sincePairing === 'results' ? 'results' : 'edits';
  const tournament: Tournament = { ...ledger.tournament, sincePairing, ...change };
  if (!change.players || !tournament.draft) return { ...ledger, tournament };
  // A round robin's boards follow from its field, so they are made afresh.
  const draft = tournament.system === 'swiss' ? fitted(tournament, tournament.draft) : null;
  return { ...ledger, tournament: { ...tournament, draft } };
}

function withClaim(ledger: Ledger, player: PlayerId, claim: Claim | null): Ledger {
  const others = [...ledger.claims].filter(([holder, { token }]) => holder !== player && token !== claim?.token);
  return { ...ledger, claims: new Map(claim ? [...others, [player, claim]] : others) };
}

function scored({ rounds }: Tournament, round: number, board: number, result: BoardResult | null): Round[] {
  return rounds.map((pairings, index) =>
    index === round - 1 ? pairings.map((each, at) => (at === board - 1 ? { ...each, result } : each)) : pairings,
  );
}

/** The latest round can be taken back until a move or a result has been entered for it. */
export function isUnplayed({ tournament: { rounds }, games }: Ledger): boolean {
  const isUntouched = ({ result }: Pairing, at: number): boolean =>
    result === null && !games.get(gameKey(rounds.length, at + 1))?.moves.length;
  return rounds.at(-1)?.every(isUntouched) ?? false;
}

/** Nothing comes of an entry that names a player, a round or a board that there is not. */
export function withEntry(ledger: Ledger, entry: Entry): Ledger | undefined {
  const { tournament } = ledger;
  const { players, rounds, draft, apart } = tournament;
  const areKnown = (ids: readonly PlayerId[]): boolean =>
    new Set(ids).size === ids.length && ids.every((each) => players.some((player) => player.id === each));
  const isRound = (pairings: Round): boolean => areKnown(pairings.flatMap(playersIn));
  if ('player' in entry && !areKnown([entry.player])) return undefined;
  if ('one' in entry && !areKnown([entry.one, entry.other])) return undefined;
  if ('pairings' in entry && !isRound(entry.pairings)) return undefined;

  switch (entry.kind) {
    case 'format':
      return withChange(ledger, { ...entry.format, draft: entry.format.system === tournament.system ? draft : null });
    case 'enter': {
      if (entry.players.some((player) => player.id <= ledger.lastId)) return undefined;
      // A latecomer joins the section that is named for their class, or else the last.
      const names = sectionNames(tournament);
      const sectionFor = (note: string): string | undefined =>
        (names.includes(note) ? note : names.at(-1)) || undefined;
      const all = [
        ...players,
        ...entry.players.map((player) => ({
          ...player,
          isOut: false,
          ...(sectionFor(player.note) && { section: sectionFor(player.note) }),
        })),
      ];
      return { ...withChange(ledger, { players: all }), lastId: all.at(-1)?.id ?? 0 };
    }
    case 'rename': {
      const { name, note, rating } = entry;
      const renamed = players.map((player) =>
        player.id === entry.player ? { ...player, name, note, rating } : player,
      );
      return name === '' ? undefined : { ...ledger, tournament: { ...tournament, players: renamed } };
    }
    case 'withdraw':
      return withChange(ledger, {
        players: players.map((player) => (player.id === entry.player ? { ...player, isOut: entry.isOut } : player)),
      });
    case 'remove':
      if (hasBeenPaired(tournament, entry.player)) return undefined;
      return withChange(withClaim(ledger, entry.player, null), {
        players: players.filter((player) => player.id !== entry.player),
        apart: apart.filter((pair) => !pair.includes(entry.player)),
      });
    case 'part': {
      const others = apart.filter((pair) => !pair.includes(entry.one) || !pair.includes(entry.other));
      return withChange(ledger, { apart: entry.isApart ? [...others, [entry.one, entry.other]] : others });
    }
    case 'claim':
      return withClaim(ledger, entry.player, entry.claim);
    case 'sections': {
      const sections = new Map(entry.players);
      if (!areKnown([...sections.keys()]) || [...sections.keys()].some((each) => hasBeenPaired(tournament, each)))
        return undefined;
      return withChange(ledger, {
        players: players.map((player) => ({ ...player, section: sections.get(player.id) ?? player.section })),
        draft: null,
      });
    }
    case 'draft':
      return withChange(ledger, { draft: entry.pairings, sincePairing: entry.isRedone ? 'redone' : null });
    case 'swap': {
      const seated = draft?.flatMap(playersIn) ?? [];
      if (!draft || !seated.includes(entry.one) || !seated.includes(entry.other)) return undefined;
      const [one, other] = [entry.one, entry.other].map(
        (each) => players.find((player) => player.id === each)!.section ?? '',
      );
      if (one !== other) return undefined;
      return withChange(ledger, { draft: swapped(draft, entry.one, entry.other) });
    }
    case 'start':
      if (entry.round !== rounds.length + 1) return undefined;
      return {
        ...withChange(ledger, { rounds: [...rounds, entry.pairings], draft: null }),
        dates: [...ledger.dates, entry.date],
        roundTerms: [...ledger.roundTerms, tournament.terms],
      };
    case 'result': {
      const { round, board, result, game } = entry;
      if (rounds[round - 1]?.[board - 1]?.black == null) return undefined;
      const games = game ? new Map(ledger.games).set(gameKey(round, board), { ...game, result }) : ledger.games;
      return {
        ...withChange(ledger, { rounds: scored(tournament, round, board, result), sincePairing: 'results' }),
        games,
      };
    }
    case 'reopen': {
      const { round, board } = entry;
      if ((round !== rounds.length && !isInAnyOrder(tournament)) || !rounds[round - 1]?.[board - 1]?.result)
        return undefined;
      const [key, games] = [gameKey(round, board), new Map(ledger.games)];
      games.set(key, { moves: games.get(key)?.moves ?? [], reason: 'unfinished', result: null });
      return { ...withChange(ledger, { rounds: scored(tournament, round, board, null), draft: null }), games };
    }
    case 'take-back': {
      if (entry.round !== rounds.length || !isUnplayed(ledger)) return undefined;
      const [seated, active] = [rounds.at(-1)!.flatMap(playersIn), activePlayers(tournament)];
      const isSameField = seated.length === active.length && seated.every((each) => active.includes(each));
      return {
        ...withChange(ledger, { rounds: rounds.slice(0, -1), draft: isSameField ? rounds.at(-1)! : null }),
        dates: ledger.dates.slice(0, -1),
        roundTerms: ledger.roundTerms.slice(0, -1),
      };
    }
  }
}

export function unplayed(round: Round): Extract<Entry, { kind: 'draft' }>['pairings'] {
  return round.map((pairing) => ({ ...pairing, result: null }));
}
