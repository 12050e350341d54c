import { nameSchema } from '../../names';
import { err, ok, type Result } from '../../result';
import { parseFen, START_FEN, type FenFault } from '../../rules/fen';
import { newGame } from '../../rules/game';
import type { Position } from '../../rules/position';
import { rule, WXF_RULES } from '../../rules/referee';
import { REPETITION_RULES } from '../../rules/repetition';
import * as z from '../../schema';

/** What the second figure of a time control is: added after each move, the most for one move, or allowed for each once the total is spent. */
export const CLOCK_KINDS = ['increment', 'move-cap', 'overtime'] as const;
export const TAKEBACKS = ['ask', 'free', 'off'] as const;

export const MAX_MAIN_MS = 600 * 60_000;
export const MAX_EXTRA_MS = 3600_000;

const upTo = (max: number): z.ZodMiniNumberFormat => z.int().check(z.minimum(0), z.maximum(max));
const timeSchema = z.readonly(z.strictObject({ mainMs: upTo(MAX_MAIN_MS), extraMs: upTo(MAX_EXTRA_MS) }));

/** Times go by chair, so that they stay with the players when colours swap. */
const timeControlSchema = z.readonly(
  z.strictObject({ kind: z.enum(CLOCK_KINDS), byChair: z.readonly(z.tuple([timeSchema, timeSchema])) }),
);

/** It is strict, since a term that was dropped unread would leave two players in different games. */
export const termsSchema = z.readonly(
  z.strictObject({
    fen: z.string().check(z.maxLength(200)),
    timeControl: z.nullable(timeControlSchema),
    takebacks: z.enum(TAKEBACKS),
    /** The computer may move for a player who asks, is away or runs out of time for a move. */
    standIn: z.optional(z.boolean()),
    /** Names a tournament's game, on the screen and in its record. */
    event: z.optional(z.strictObject({ name: nameSchema, round: z.uint32(), board: z.uint32() })),
    /** `null` in a plain game. */
    rules: z.nullable(
      z.readonly(
        z.strictObject({ repetition: z.enum(REPETITION_RULES), quietLimit: upTo(1000), checkCap: upTo(1000) }),
      ),
    ),
  }),
);

export type Terms = z.infer<typeof termsSchema>;
export type TimeControl = z.infer<typeof timeControlSchema>;
export type PlayerTime = z.infer<typeof timeSchema>;

export const DEFAULT_TERMS: Terms = { fen: START_FEN, timeControl: null, takebacks: 'ask', rules: WXF_RULES };

/** All that five packets can carry: no clock, offers or draws, and undo on one's own turn without asking. */
export const PLAIN_TERMS: Terms = { fen: START_FEN, timeControl: null, takebacks: 'free', rules: null };

/** Whether playing on the `other` terms would go back on something that the host has chosen. */
export function goesBackOn(chosen: Terms, other: Terms): boolean {
  const marks = ({ fen, timeControl, takebacks, standIn = false }: Terms): string =>
    JSON.stringify([fen, timeControl, takebacks === 'off', standIn]);
  return marks(chosen) !== marks(other);
}

export type StartFault = FenFault | { readonly code: 'already-over' };

/** The position that games on these terms start from. */
export function startOf({ fen, rules }: Pick<Terms, 'fen' | 'rules'>): Result<Position, StartFault> {
  const position = parseFen(fen);
  if (!position.ok) return position;
  return rule(newGame(position.value), rules) ? err({ code: 'already-over' }) : ok(position.value);
}

/** Whether a player would have any time at all for a move. */
export function isUsableTime(kind: TimeControl['kind'], { mainMs, extraMs }: PlayerTime): boolean {
  if (kind === 'increment') return mainMs > 0;
  return extraMs > 0 && (kind === 'overtime' || mainMs > 0);
}

export function arePlayable(terms: Terms): boolean {
  const control = terms.timeControl;
  return startOf(terms).ok && (!control || control.byChair.every((time) => isUsableTime(control.kind, time)));
}
