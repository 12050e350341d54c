import type { Stamp } from '../protocol/packets';
import type { Game } from '../rules/game';
import type { BySide, Side } from '../rules/sides';

export const END_REASONS = [
  'other',
  'checkmate',
  'stalemate',
  'resignation',
  // A peer that cannot be told "refused" loses by these two.
  'illegal-move',
  'out-of-turn',
  'unfinished',
] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Outcome {
  readonly winner: Side | null;
  readonly reason: EndReason;
}

export const DEPARTURE_REASONS = [
  'other',
  'left',
  'disconnected',
  'removed',
  'bad-packet',
  'illegal-move',
  'out-of-turn',
  'undo-out-of-turn',
  'no-first-move',
  'one-game',
] as const;
export type DepartureReason = (typeof DEPARTURE_REASONS)[number];

export interface Departure {
  readonly side: Side;
  readonly name: string;
  readonly reason: DepartureReason;
}

export interface SeatState {
  /** Empty when the player has given none. */
  readonly name: string;
  readonly present: boolean;
  /** Stays with the player when colours swap, which tells apart two who share a screen. */
  readonly chair: 1 | 2;
  /** Games won against the present opponent. */
  readonly score: number;
}

/** What a table and each of its guests both know. */
export interface TableState {
  readonly id: number;
  /** Rises with every move, undo, start and end, and with nothing else. */
  readonly revision: number;
  readonly gameId: string;
  readonly game: Game;
  readonly seats: BySide<SeatState | null>;
  readonly outcome: Outcome | null;
  readonly rematchAskedBy: Side | null;
  /** Who last gave up the seat that is now empty. */
  readonly departure: Departure | null;
}

/** A table as one guest sees it. */
export interface TableView extends TableState {
  /** The sides that this guest plays: both, on a shared screen. */
  readonly you: readonly Side[];
  readonly mayDismiss: boolean;
}

export type Phase = 'waiting' | 'playing' | 'over';

export function phaseOf({ outcome, seats }: TableState): Phase {
  if (outcome) return 'over';
  return seats.red && seats.black ? 'playing' : 'waiting';
}

/** Whether walking away now would leave a game unfinished. */
export function isUnderWay(table: TableState): boolean {
  return phaseOf(table) === 'playing' && table.game.plies.length > 0;
}

export function stampOf({ id, revision }: TableState): Stamp {
  return { table: id, revision };
}
