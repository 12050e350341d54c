// Running a club and its tournament, which only the owner's window can.
import type { Roster, Separator } from '../club/roster/sheet';
import {
  BOARD_RESULTS,
  enteringSchema,
  formatSchema,
  type PlayerId,
  type Tournament,
} from '../club/tournament/tournament';
import { nameSchema } from '../names';
import type { Encoding } from '../records/encoding';
import type { Result } from '../result';
import { CHAT_RULES } from '../rooms/game/chat-lines';
import { termsSchema } from '../rooms/game/terms';
import { SIDES, type BySide } from '../rules/sides';
import * as z from '../schema';
import type { ConsolePeople, PeopleApi, PeopleOrder } from './people';

export const clubSettingsSchema = z.object({
  name: nameSchema,
  /** For whoever asks for no others. */
  terms: termsSchema,
  chatRule: z.enum(CHAT_RULES),
  needsCode: z.boolean(),
});
export type ClubSettings = z.infer<typeof clubSettingsSchema>;

const id = z.uint32();
const side = z.enum(SIDES);
const eventKey = z.string().check(z.regex(/^[0-9a-f]{12}$/));

const MAX_ADDED_MS = 3600_000;
export const MAX_ROSTER_BYTES = 8 * 1024 * 1024;
export const MAX_ROSTER_ROWS = 2000;

export const tournamentOrderSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('found'), format: formatSchema }),
  z.object({ kind: z.literal('switch'), event: z.nullable(eventKey) }),
  z.object({ kind: z.literal('delete'), event: eventKey }),
  z.object({ kind: z.literal('undelete') }),
  z.object({ kind: z.literal('format'), format: formatSchema }),
  z.object({ kind: z.literal('enter'), players: z.array(z.extend(enteringSchema, { person: z.optional(id) })) }),
  z.object({ kind: z.literal('sections'), players: z.array(z.tuple([id, nameSchema])) }),
  z.extend(enteringSchema, { kind: z.literal('rename'), player: id }),
  z.object({ kind: z.literal('withdraw'), player: id, isOut: z.boolean() }),
  z.object({ kind: z.literal('remove'), player: id }),
  z.object({ kind: z.literal('release'), player: id }),
  z.object({ kind: z.literal('part'), one: id, other: id, isApart: z.boolean() }),
  z.object({ kind: z.literal('pair') }),
  z.object({ kind: z.literal('swap'), one: id, other: id }),
  z.object({ kind: z.literal('start') }),
  z.object({ kind: z.literal('result'), round: id, board: id, result: z.enum(BOARD_RESULTS) }),
  z.object({ kind: z.literal('reopen'), round: id, board: id }),
  z.object({ kind: z.literal('take-back'), round: id }),
]);
export type TournamentOrder = z.infer<typeof tournamentOrderSchema>;

export const tableOrderSchema = z.discriminatedUnion('kind', [
  // With no table, it is for all of them.
  z.object({ kind: z.literal('pause'), table: z.nullable(id), isOn: z.boolean() }),
  z.object({ kind: z.literal('add-time'), table: id, side, ms: z.int().check(z.minimum(1), z.maximum(MAX_ADDED_MS)) }),
  z.object({ kind: z.literal('move-seat'), table: id, side, guest: id }),
  z.object({ kind: z.literal('clear'), table: id }),
  z.object({ kind: z.literal('helped'), guest: id }),
  z.object({ kind: z.literal('show-out'), guest: id }),
]);
export type TableOrder = z.infer<typeof tableOrderSchema>;

export type Order = TournamentOrder | TableOrder | PeopleOrder | { readonly kind: 'pair-all' };

export type OrderFault =
  | 'not-now'
  | 'round-running'
  | 'too-few'
  | 'too-many'
  | 'entries-closed'
  | 'unreadable'
  | 'unwritable'
  | 'too-many-people'
  | 'both-entered'
  | 'nobody-free'
  | 'other-section';
export type RosterFault = 'no-names' | 'too-long' | 'too-large' | 'workbook' | 'not-text' | 'open-quote';

export interface ConsoleTable {
  readonly id: number;
  readonly number: number;
  readonly isEvent: boolean;
  readonly seats: BySide<{
    readonly name: string;
    readonly isAbsent: boolean;
    readonly player: PlayerId | null;
  } | null>;
  readonly isPlaying: boolean;
  /** A move has been made in it. */
  readonly isUnderWay: boolean;
  /** A friendly game of an earlier day, which nobody has gone on with. */
  readonly isLeftOver: boolean;
  readonly pause: 'organiser' | 'other' | null;
  readonly hasClock: boolean;
}

export interface ConsoleGuest {
  readonly id: number;
  readonly name: string;
  /** The table that it plays at. */
  readonly table: number | null;
  readonly player: PlayerId | null;
  readonly person: number | null;
}

export interface SavedEvent {
  readonly key: string;
  readonly name: string;
  readonly date: string;
}

/** All that the organiser's console shows. */
export interface ConsoleState {
  readonly terms: ClubSettings['terms'];
  readonly tables: readonly ConsoleTable[];
  readonly guests: readonly ConsoleGuest[];
  /** Those who have called for help, whether or not they are still connected. */
  readonly calls: readonly ConsoleGuest[];
  readonly event: {
    readonly key: string;
    readonly tournament: Tournament;
    /** The person behind each player. */
    readonly people: readonly (readonly [PlayerId, number])[];
    /** The personal code of each name that is not free to be picked. */
    readonly codes: readonly (readonly [PlayerId, string])[];
    /** The boards of the latest round whose result was pressed, and not played. */
    readonly clearable: readonly number[];
    readonly mayTakeBack: boolean;
  } | null;
  readonly otherEvents: readonly SavedEvent[];
  /** The name of the last one deleted, which can be brought back. */
  readonly deletedEvent: string | null;
  readonly people: ConsolePeople;
}

export interface ClubApi extends PeopleApi {
  organise(order: Order): Promise<OrderFault | null>;
  /** With no separator or encoding, the likeliest is taken. */
  readRoster(
    given: Uint8Array | string,
    separator: Separator | null,
    encoding?: Encoding | null,
  ): Promise<Result<Roster, RosterFault>>;
  makeCsv(rows: readonly (readonly (string | number)[])[], delimiter: ',' | ';'): Promise<string>;
  eventPgn(): Promise<string>;
}
