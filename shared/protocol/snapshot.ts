import { LEVELS } from '../engine/answers';
import { nameSchema as name } from '../names';
import { makeIccs, parseIccs } from '../notation/iccs';
import { withAllowed } from '../rooms/game/allowed';
import { CHAT_RULES } from '../rooms/game/chat-lines';
import { friendlyPolicy, PLAIN_POLICY, policySchema, tournamentPolicy, type Policy } from '../rooms/game/policy';
import { DEPARTURE_REASONS, END_REASONS, OFFER_FATES, OFFER_KINDS, PAUSES, type TableView } from '../rooms/game/state';
import { CLOCK_KINDS, termsSchema, type Terms } from '../rooms/game/terms';
import { pointOf } from '../rules/board';
import { newGame, withMove, type Game } from '../rules/game';
import { PIECES } from '../rules/pieces';
import { parsePoint, pointName } from '../rules/points';
import type { Position } from '../rules/position';
import { checkSetup } from '../rules/setup';
import { SIDES } from '../rules/sides';
import * as z from '../schema';

const side = z.enum(SIDES);
const count = z.uint32();
const duration = z.int().check(z.nonnegative());

export const positionDataSchema = z.object({
  /** Where each piece stands, by id. */
  pieces: z.array(z.nullable(z.string())).check(z.length(PIECES.length)),
  turn: side,
  quietPlies: count,
  round: count,
});
type PositionData = z.infer<typeof positionDataSchema>;

const seatSchema = z.nullable(
  z.object({
    name,
    absentMs: z.nullable(duration),
    chair: z.literal([1, 2]),
    score: z.number().check(z.nonnegative()),
    level: z.catch(z.optional(z.literal(LEVELS)), undefined),
  }),
);

const durations = z.object({ red: duration, black: duration });
const clockSchema = z.object({
  kind: z.enum(CLOCK_KINDS),
  extraMs: durations,
  mainMs: durations,
  spentMs: duration,
  earlierMs: z.readonly(z.array(duration)),
});

const offerSchema = z.object({ id: count, kind: z.enum(OFFER_KINDS), by: side, fate: z.enum(OFFER_FATES) });

// A reason that a newer copy has added is read as `other`, so that its games can still be followed.
const snapshotSchema = z.object({
  id: count,
  revision: count,
  // It becomes part of a file name.
  gameId: z.string().check(z.regex(/^[0-9a-z][0-9a-z-]{0,63}$/)),
  start: positionDataSchema,
  moves: z.array(z.string()),
  seats: z.object({ red: seatSchema, black: seatSchema }),
  outcome: z.nullable(z.object({ winner: z.nullable(side), reason: z.catch(z.enum(END_REASONS), 'other') })),
  terms: termsSchema,
  policy: z.catch(z.optional(policySchema), undefined),
  clock: z.nullable(clockSchema),
  pause: z.nullable(z.catch(z.enum(PAUSES), 'adjourned')),
  offer: z.catch(z.nullable(offerSchema), null),
  unaccepted: z.catch(
    z.readonly(z.array(z.extend(offerSchema, { revision: count, leftMs: z.nullable(duration) }))),
    [],
  ),
  departure: z.nullable(z.object({ side, name, reason: z.catch(z.enum(DEPARTURE_REASONS), 'other') })),
  chatRule: z.catch(z.enum(CHAT_RULES), 'off'),
  standIns: z.catch(z.readonly(z.array(side)), []),
  standInPlies: z.catch(z.readonly(z.array(count)), []),
  stoppedBy: z.catch(z.optional(side), undefined),
  you: z.array(side),
  isHost: z.catch(z.boolean(), false),
  mayDismiss: z.boolean(),
});

/** Everything that one guest knows of a table, as plain JSON. */
export type Snapshot = z.input<typeof snapshotSchema>;

export function dataOfPosition({ board, turn, quietPlies, round }: Position): PositionData {
  const points = PIECES.map((piece) => pointOf(board, piece));
  return { pieces: points.map((point) => (point === undefined ? null : pointName(point))), turn, quietPlies, round };
}

export function positionOfData({ pieces: names, ...rest }: PositionData): Position | undefined {
  const pieces = [];
  for (const [piece, text] of names.entries()) {
    if (text === null) continue;
    const point = parsePoint(text);
    if (point === undefined) return undefined;
    pieces.push({ piece, point });
  }
  const position = checkSetup({ pieces, ...rest });
  return position.ok ? position.value : undefined;
}

function parseGame(setup: PositionData, moves: readonly string[]): Game | undefined {
  const start = positionOfData(setup);
  let game = start && newGame(start);
  for (const iccs of moves) {
    const move = parseIccs(iccs);
    game = game && move && withMove(game, move);
  }
  return game;
}

/** For a host or a file that gives no policy, or one that cannot be read. */
function impliedPolicy(terms: Terms): Policy {
  return terms.event ? tournamentPolicy('free') : terms.rules ? friendlyPolicy(terms) : PLAIN_POLICY;
}

export function makeSnapshot({ game, you, asOf: _asOf, allowed: _allowed, ...rest }: TableView): Snapshot {
  return {
    ...rest,
    chatRule: rest.policy.chat,
    you: [...you],
    start: dataOfPosition(game.start),
    moves: game.plies.map(makeIccs),
  };
}

/** A host is trusted no more than a guest: the position must be possible and every move legal. The reader sets `asOf`. */
export function parseSnapshot(data: unknown): TableView | undefined {
  const parsed = snapshotSchema.safeParse(data);
  if (!parsed.success) return undefined;
  const { start, moves, chatRule, policy = impliedPolicy(parsed.data.terms), ...rest } = parsed.data;
  const game = parseGame(start, moves);
  return game && withAllowed({ ...rest, policy: { ...policy, chat: chatRule }, game, asOf: 0 });
}
