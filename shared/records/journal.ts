// A game in progress as lines of JSON that are only ever added to: a header, then whole states and single moves.
import { makeIccs, parseIccs } from '../notation/iccs';
import { makeSnapshot, parseSnapshot } from '../protocol/snapshot';
import { err, ok, type Result } from '../result';
import { withMove } from '../rules/game';
import { bySide, opposite, SIDES, type Side } from '../rules/sides';
import * as z from '../schema';
import { afterMove, withSpent } from '../table/progress';
import type { TableState, TableView } from '../table/state';
import { MANNERS, viewFor, type Table } from '../table/table';
import { termsSchema } from '../table/terms';

const JOURNAL_VERSION = 1;

const port = z.int().check(z.minimum(0), z.maximum(65535));
const code = z.optional(z.string());

/** Where the game was being played, which is what it takes to set it up again. */
const originSchema = z.union([
  z.object({ venue: z.literal('this-screen') }),
  z.object({ venue: z.literal('hosted'), port, webPort: port, code }),
  z.object({ venue: z.literal('joined'), address: z.string(), token: z.string(), code }),
  z.object({ venue: z.literal('unattended') }),
  z.object({ venue: z.literal('club') }),
]);
export type Origin = z.infer<typeof originSchema>;

const headerSchema = z.object({ version: z.int(), date: z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/)) });

const holder = z.nullable(z.object({ token: z.string(), manner: z.enum(MANNERS) }));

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
type Secrets = z.infer<typeof secretsSchema>;

const stateSchema = z.object({ origin: originSchema, table: z.unknown(), secrets: z.optional(secretsSchema) });
const moveSchema = z.object({ revision: z.uint32(), move: z.string(), spentMs: z.optional(z.int()) });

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
  const { charter, gameNumber, firstRevision, seats } = kept;
  const holders = bySide((side) => seats[side] && { token: seats[side].token, manner: seats[side].manner });
  const secrets: Secrets = { charter, gameNumber, firstRevision, holders };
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

/** Whether an organiser has added time, or moved a seat. */
function isRearranged(written: Kept, kept: Kept): boolean {
  const tokenAt = (each: Kept, side: Side): string | undefined => (isTable(each) ? each.seats[side]?.token : undefined);
  return SIDES.some(
    (side) =>
      written.clock?.mainMs[side] !== kept.clock?.mainMs[side] || tokenAt(written, side) !== tokenAt(kept, side),
  );
}

/**
 * The line that takes a journal from `written` to `kept`, or nothing when the change need not outlive the process.
 * Without `written` it is a whole state.
 */
export function journalLine(written: Kept | undefined, kept: Kept, origin: Origin): string | undefined {
  if (written?.pause !== kept.pause || written.chatRule !== kept.chatRule || standInsOf(written) !== standInsOf(kept))
    return stateLine(kept, origin);
  if (written.revision === kept.revision) return isRearranged(written, kept) ? stateLine(kept, origin) : undefined;
  const { plies } = kept.game;
  const isOneMove = kept.revision === written.revision + 1 && plies.length === written.game.plies.length + 1;
  if (!isOneMove || kept.outcome) return stateLine(kept, origin);
  return `{"revision":${kept.revision},"move":"${makeIccs(plies.at(-1)!)}"${lastMoveCost(kept)}}\n`;
}

export interface Journalled {
  readonly date: string;
  readonly origin: Origin;
  readonly kept: Kept;
  /** The last line was cut short, as a crash leaves it. */
  readonly isTorn: boolean;
  /** Some other line could not be used. */
  readonly isDamaged: boolean;
}

export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function withSecrets(
  { you: _you, mayDismiss: _mayDismiss, ...state }: TableView,
  { holders, ...secrets }: Secrets,
): Table {
  const seats = bySide((side) => state.seats[side] && holders[side] && { ...state.seats[side], ...holders[side] });
  return { ...state, ...secrets, seats, unaccepted: [], watchers: [], chat: [] };
}

type Replayed = Pick<Journalled, 'origin' | 'kept'>;

function replay(last: Replayed | undefined, entry: unknown): Replayed | undefined {
  const step = moveSchema.safeParse(entry).data;
  if (step) {
    const move = parseIccs(step.move);
    const game = last && move && step.revision === last.kept.revision + 1 && withMove(last.kept.game, move);
    return game ? { ...last, kept: afterMove(withSpent(last.kept, step.spentMs ?? 0), game) } : undefined;
  }
  const state = stateSchema.safeParse(entry).data;
  const view = state && parseSnapshot(state.table);
  return view && { origin: state.origin, kept: state.secrets ? withSecrets(view, state.secrets) : view };
}

export function readJournal(text: string): Result<Journalled, 'empty' | 'newer' | 'damaged'> {
  const lines = text.replace(/^\ufeff/, '').split('\n');
  const isTorn = lines.pop() !== '';
  const [first, ...entries] = lines.filter((line) => line.trim() !== '').map(parseLine);
  if ((z.object({ version: z.int() }).safeParse(first).data?.version ?? 0) > JOURNAL_VERSION) return err('newer');
  const header = headerSchema.safeParse(first).data;
  if (!header) return err(text === '' ? 'empty' : 'damaged');

  let last: Replayed | undefined;
  let isDamaged = false;
  for (const entry of entries) {
    const next = replay(last, entry);
    isDamaged ||= !next;
    last = next ?? last;
  }
  return last ? ok({ ...last, date: header.date, isTorn, isDamaged }) : err(isDamaged ? 'damaged' : 'empty');
}
