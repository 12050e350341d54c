// A game in progress as lines of JSON that are only ever added to: a header, then whole states and single moves.
import { makeIccs } from '../notation/iccs';
import { makeSnapshot } from '../protocol/snapshot';
import { isSameOutcome, type TableState, type TableView } from '../rooms/game/state';
import { ROLES, viewFor, type Table } from '../rooms/game/table';
import { termsSchema } from '../rooms/game/terms';
import { bySide, opposite, SIDES, type Side } from '../rules/sides';
import * as z from '../schema';

export const JOURNAL_VERSION = 2;

const port = z.int().check(z.minimum(0), z.maximum(65535));
const code = z.optional(z.string());

/** Where the game was being played, which is what it takes to set it up again. */
export const originSchema = z.union([
  z.object({ venue: z.literal('this-screen') }),
  z.object({ venue: z.literal('hosted'), port, webPort: port, code }),
  z.object({
    venue: z.literal('joined'),
    address: z.string(),
    token: z.string(),
    code,
    isDropped: z.optional(z.boolean()),
  }),
  z.object({ venue: z.literal('unattended') }),
  z.object({ venue: z.literal('club') }),
]);
export type Origin = z.infer<typeof originSchema>;

export const headerSchema = z.object({ version: z.int(), date: z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/)) });

/** `manner` is the player's role. Version 1 also named the kinds of classic peer there. */
const holder = z.nullable(z.object({ token: z.string(), manner: z.catch(z.enum(ROLES), 'guest') }));

/** What the referee knows and its guests do not. */
const secretsSchema = z.object({
  charter: z.object({
    key: z.string().check(z.regex(/^[0-9a-z]+$/)),
    chosenTerms: termsSchema,
    unattended: z.boolean(),
  }),
  gameNumber: z.uint32(),
  firstRevision: z.uint32(),
  holders: z.object({ red: holder, black: holder }),
});
export type Secrets = z.infer<typeof secretsSchema>;

export const stateSchema = z.object({ origin: originSchema, table: z.unknown(), secrets: z.optional(secretsSchema) });
/** Each line repeats the move before it, so that no one line is needed to read the rest. Version 1 did not. */
export const moveSchema = z.object({
  revision: z.uint32(),
  move: z.string(),
  spentMs: z.optional(z.int()),
  after: z.optional(z.string()),
});
export type MoveLine = z.infer<typeof moveSchema>;

/** A referee keeps its table, and a guest of another host keeps its view. */
export type Kept = Table | TableView;

export function isTable(kept: Kept): kept is Table {
  return 'charter' in kept;
}

export function headerLine(date: string): string {
  return `${JSON.stringify({ version: JOURNAL_VERSION, date })}\n`;
}

function stateLine(kept: Kept, origin: Origin): string {
  if (!isTable(kept)) return `${JSON.stringify({ origin, table: makeSnapshot(kept) })}\n`;
  const { key, chosen, unattended } = kept.charter;
  const { gameNumber, firstRevision, seats } = kept;
  const holders = bySide((side) => seats[side] && { token: seats[side].token, manner: seats[side].role });
  const secrets: Secrets = {
    charter: { key, chosenTerms: chosen.terms, unattended },
    gameNumber,
    firstRevision,
    holders,
  };
  return `${JSON.stringify({ origin, table: makeSnapshot(viewFor(kept, '')), secrets })}\n`;
}

/** How much of the total time the last move used, which is all that its effect on the clock depends on. */
function lastMoveCost({ clock, game }: TableState): string {
  if (!clock) return '';
  const mover = opposite(game.position.turn);
  const bonus = clock.kind === 'increment' && clock.earlierMs.length > 1 ? clock.extraMs[mover] : 0;
  return `,"spentMs":${(clock.earlierMs.at(-1) ?? 0) + bonus - clock.mainMs[mover]}`;
}

function standInsOf({ standIns, standInPlies }: TableState): string {
  return `${standIns.join()} ${standInPlies.length}`;
}

/** Whether a player has been named, gone or come back, or an organiser has added time, moved a seat or corrected the result. */
function isRearranged(written: Kept, kept: Kept): boolean {
  const tokenAt = (each: Kept, side: Side): string | undefined => (isTable(each) ? each.seats[side]?.token : undefined);
  const hasChanged = (side: Side): boolean =>
    written.clock?.mainMs[side] !== kept.clock?.mainMs[side] ||
    written.seats[side]?.name !== kept.seats[side]?.name ||
    (written.seats[side]?.absentMs === null) !== (kept.seats[side]?.absentMs === null) ||
    tokenAt(written, side) !== tokenAt(kept, side);
  return SIDES.some(hasChanged) || !isSameOutcome(written.outcome, kept.outcome);
}

/**
 * The line that takes a journal from `written` to `kept`, or nothing when the change need not outlive the process.
 * Without `written` it is a whole state.
 */
export function journalLine(written: Kept | undefined, kept: Kept, origin: Origin): string | undefined {
  if (
    written?.pause !== kept.pause ||
    written.policy.chat !== kept.policy.chat ||
    standInsOf(written) !== standInsOf(kept)
  )
    return stateLine(kept, origin);
  if (written.revision === kept.revision) return isRearranged(written, kept) ? stateLine(kept, origin) : undefined;
  const { plies } = kept.game;
  const isOneMove = kept.revision === written.revision + 1 && plies.length === written.game.plies.length + 1;
  // The first move goes as a whole state, so that the players and the terms stand on two lines.
  if (!isOneMove || kept.outcome || plies.length === 1) return stateLine(kept, origin);
  const [after, move] = plies.slice(-2).map(makeIccs);
  return `{"revision":${kept.revision},"move":"${move}"${lastMoveCost(kept)},"after":"${after}"}\n`;
}

export interface Journalled {
  readonly date: string;
  readonly origin: Origin;
  readonly kept: Kept;
}
