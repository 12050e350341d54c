// What a club and its guests say to each other away from the board.
import { BOARD_RESULTS, STAGES } from '../club/tournament/tournament';
import { namedSchema, nameSchema as name } from '../names';
import { makeIccs, parseIccs } from '../notation/iccs';
import { termsSchema } from '../rooms/game/terms';
import { ODDS_NAMES } from '../rules/odds';
import type { Move, Position } from '../rules/position';
import { SIDES, type BySide, type Side } from '../rules/sides';
import * as z from '../schema';
import { movesSchema } from './personal';
import { dataOfPosition, positionDataSchema, positionOfData } from './snapshot';

/** How many tables one screen may show, and how many of those present it is told of. */
export const MAX_BOARDS = 32;
export const MAX_LISTED_PEOPLE = 200;

const id = z.uint32();
const side = z.enum(SIDES);
const result = z.nullable(z.enum(BOARD_RESULTS));
/** `null` asks for the club's usual terms. */
const wantedTerms = z.nullable(termsSchema);
/** `null` when they are a newer copy's, and cannot be read. */
const shownTerms = z.catch(z.nullable(termsSchema), null);

export const CLUB_REQUESTS = [
  z.object({ kind: z.literal('look'), from: id, count: id, isWall: z.boolean() }),
  z.object({ kind: z.literal('open'), terms: wantedTerms, side: z.optional(side) }),
  z.object({ kind: z.literal('join'), table: id }),
  z.object({ kind: z.literal('watch'), table: id }),
  z.object({ kind: z.literal('seek') }),
  z.object({ kind: z.literal('stand') }),
  z.object({
    kind: z.literal('challenge'),
    guest: z.nullable(id),
    terms: wantedTerms,
    side: z.optional(side),
    /** It is to their game in a tournament that is played in any order. */
    isFixture: z.optional(z.boolean()),
  }),
  z.object({ kind: z.literal('reply'), guest: id, accepts: z.boolean() }),
  z.object({ kind: z.literal('pick'), player: z.nullable(id), code: z.optional(z.string()) }),
  // One that `isForList` only joins the club's people, and needs no tournament.
  z.object({ kind: z.literal('enrol'), name, note: name, isForList: z.optional(z.boolean()) }),
  z.object({ kind: z.literal('help'), isWanted: z.boolean() }),
  z.object({ kind: z.literal('take-odds') }),
  z.object({ kind: z.literal('lesson-move'), turn: id, moves: movesSchema }),
  z.object({
    kind: z.literal('attempt'),
    turn: id,
    moves: movesSchema,
    /** The last move was wrong, for this reason, and has been taken back. */
    slip: z.optional(z.string().check(z.regex(/^[a-z-]{1,16}$/))),
    isSolved: z.boolean(),
  }),
] as const;
export type ClubRequest = z.infer<(typeof CLUB_REQUESTS)[number]>;

/** One guest's own standing in a club. */
export const placeSchema = z.object({
  kind: z.literal('place'),
  /** New with each link. */
  id,
  isAtTable: z.boolean(),
  wantsHelp: z.boolean(),
  /** The club has a list to pick a name from. */
  hasNames: z.catch(z.boolean(), false),
  /** What its table is offered, until the first move. */
  odds: z.catch(z.nullable(z.literal(ODDS_NAMES)), null),
  challenged: z.nullable(z.extend(namedSchema, { isDeclined: z.boolean() })),
  challengers: z.array(z.extend(namedSchema, { terms: shownTerms, side: z.catch(side, 'red') })),
  /** The name that it holds in the tournament, and its part in the latest round. A bye has no opponent. */
  player: z.nullable(
    z.extend(namedSchema, {
      code: name,
      isOut: z.boolean(),
      game: z.nullable(z.object({ round: id, side, opponent: z.nullable(name), result })),
      /** All its games, if they are played in any order. `guest` is the opponent, while free to be challenged. */
      fixtures: z.catch(z.array(z.object({ opponent: name, guest: z.nullable(id), side, result })), []),
    }),
  ),
});
export type ClubPlace = z.infer<typeof placeSchema>;

const entrantSchema = z.extend(namedSchema, {
  note: name,
  section: z.catch(name, ''),
  place: id,
  points: id,
  isClaimed: z.boolean(),
  isOut: z.boolean(),
});

export const hallSchema = z.object({
  kind: z.literal('hall'),
  name,
  terms: shownTerms,
  /** The web door, for a wall to show. */
  link: z.string().check(z.maxLength(200)),
  headcount: id,
  people: z.array(
    z.extend(namedSchema, { doing: z.catch(z.enum(['free', 'waiting', 'playing', 'watching']), 'watching') }),
  ),
  event: z.nullable(
    z.object({
      name,
      round: id,
      roundCount: id,
      stage: z.catch(z.enum(STAGES), 'between'),
      isOpen: z.boolean(),
      isAnyOrder: z.catch(z.boolean(), false),
      /** In the order of the standings, section by section. */
      entrants: z.array(entrantSchema),
      teams: z.catch(z.array(z.object({ name, place: id, points: id })), []),
    }),
  ),
});
export type HallNews = z.infer<typeof hallSchema>;

const seat = z.nullable(z.object({ name, isAbsent: z.boolean(), leftMs: z.nullable(id) }));

const boardSchema = z.object({
  id,
  number: id,
  terms: shownTerms,
  seats: z.object({ red: seat, black: seat }),
  position: positionDataSchema,
  lastMove: z.nullable(z.string()),
  running: z.nullable(side),
  isPaused: z.boolean(),
  result,
});
export type BoardData = z.infer<typeof boardSchema>;

/** A table as the hall shows it. */
export interface SmallBoard extends Omit<BoardData, 'position' | 'lastMove' | 'seats' | 'running'> {
  readonly position: Position;
  readonly lastMove: Move | undefined;
  readonly seats: BySide<z.infer<typeof seat>>;
  /** Whose clock is running. */
  readonly running: Side | null;
}

export const boardsSchema = z.object({
  kind: z.literal('boards'),
  total: id,
  /** The tables that the screen asked for, in order. Only those that it lacks, or that have changed, come with it. */
  shown: z.array(id).check(z.maxLength(MAX_BOARDS)),
  changed: z.array(boardSchema).check(z.maxLength(MAX_BOARDS)),
});

export function makeBoard({ position, lastMove, ...rest }: SmallBoard): BoardData {
  return { ...rest, position: dataOfPosition(position), lastMove: lastMove ? makeIccs(lastMove) : null };
}

export function parseBoard(data: BoardData): SmallBoard | undefined {
  const position = positionOfData(data.position);
  return position && { ...data, position, lastMove: parseIccs(data.lastMove ?? '') };
}
