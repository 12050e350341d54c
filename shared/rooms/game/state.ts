import type { Level } from '../../engine/answers';
import type { GameResult } from '../../records/record';
import type { Game } from '../../rules/game';
import { RULINGS } from '../../rules/referee';
import { opposite, type BySide, type Side } from '../../rules/sides';
import type { Clock } from './clock';
import { PLAYERS_OFFERS, type PlayersOffer, type Policy } from './policy';
import type { Terms } from './terms';

export const END_REASONS = [
  'other',
  ...RULINGS,
  'resignation',
  'timeout',
  'agreement',
  'abandoned',
  'organiser',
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

export const UNFINISHED: Outcome = { winner: null, reason: 'unfinished' };

export function resignationOf(side: Side): Outcome {
  return { winner: opposite(side), reason: 'resignation' };
}

export function isSameOutcome(one: Outcome | null | undefined, other: Outcome | null | undefined): boolean {
  return one?.winner === other?.winner && one?.reason === other?.reason;
}

export function isDraw({ winner, reason }: Outcome): boolean {
  return winner === null && reason !== 'unfinished' && reason !== 'other';
}

export function resultOf(outcome: Outcome): GameResult {
  if (outcome.winner) return outcome.winner === 'red' ? '1-0' : '0-1';
  return isDraw(outcome) ? '1/2-1/2' : '*';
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

/** The table makes the last on behalf of a player who can play only if the host drops its terms. */
export const OFFER_KINDS = [...PLAYERS_OFFERS, 'plain-game'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

export const OFFER_FATES = ['open', 'accepted', 'declined', 'withdrawn', 'lapsed'] as const;

export interface Offer {
  /** An answer names it, so that it cannot land on a later offer. */
  readonly id: number;
  readonly kind: OfferKind;
  readonly by: Side;
  readonly fate: (typeof OFFER_FATES)[number];
}

/** An offer that has not been accepted, and so counts against its maker. */
export interface Unaccepted extends Offer {
  readonly revision: number;
  /** How much longer it counts; `null` for the rest of the game. */
  readonly leftMs: number | null;
}

/** A game that has stopped has no plies to wait out, so offers to set it going are limited by the minute instead. */
export function isWhileStopped(kind: OfferKind): boolean {
  return kind === 'rematch' || kind === 'resume';
}

/**
 * `agreed` lasts until both agree to resume, and `organiser` until a club's organiser ends it. The other two last until both are present: `courtesy` is the waiting
 * player's own choice, and `adjourned` follows an adjournment, a restart or the host's sleep.
 */
export const PAUSES = ['agreed', 'courtesy', 'adjourned', 'organiser'] as const;
export type Pause = (typeof PAUSES)[number];

export interface SeatState {
  /** Empty when the player has given none. */
  readonly name: string;
  /** How long the player has been away; `null` while present. */
  readonly absentMs: number | null;
  /** Stays with the player when colours swap. The host, or whoever came first, has chair 1. */
  readonly chair: 1 | 2;
  /** Against the present opponent: one for a win and a half for a draw. */
  readonly score: number;
  /** Only the computer has one. */
  readonly level?: Level | undefined;
}

/** What a table and each of its guests both know. */
export interface TableState {
  readonly id: number;
  /** Rises with every move, takeback, start and end, and with nothing else. */
  readonly revision: number;
  readonly gameId: string;
  readonly terms: Terms;
  readonly policy: Policy;
  readonly game: Game;
  readonly seats: BySide<SeatState | null>;
  readonly clock: Clock | null;
  readonly pause: Pause | null;
  /** The moment that the clock and the absences are right for, by the holder's own time. */
  readonly asOf: number;
  readonly outcome: Outcome | null;
  /** The latest offer in this game. Only one is open at a time. */
  readonly offer: Offer | null;
  /** A guest knows only of its own. */
  readonly unaccepted: readonly Unaccepted[];
  /** Who last gave up the seat that is now empty. */
  readonly departure: Departure | null;
  /** The sides that the computer is moving for. */
  readonly standIns: readonly Side[];
  /** The plies that it has made for them, counted from 0. */
  readonly standInPlies: readonly number[];
  /** The host's side, if the host stopped while its opponent was there, until they are both back. */
  readonly stoppedBy?: Side | undefined;
}

/** What one guest is at a table. */
export interface Standing {
  /** The sides that this guest plays: both on a shared screen, and none for a spectator. */
  readonly you: readonly Side[];
  readonly isHost: boolean;
  /** Whether there is an opponent whom it could send away. */
  readonly mayDismiss: boolean;
}

/** An offer goes by its kind. `undo` asks for two plies back, and `await-opponent` adjourns without one who is away. */
export type PlayersAction =
  PlayersOffer | 'move' | 'resign' | 'undo' | 'answer' | 'withdraw' | 'claim' | 'await-opponent' | 'stand-in' | 'terms';
export type GuestsAction = 'say' | 'say-phrase' | 'limit-chat' | 'remove' | 'sit' | 'dismiss';
export type Allowed = PlayersAction | GuestsAction;

/** A table as one guest sees it. */
export interface TableView extends TableState, Standing {
  /** What the table would accept from this guest now. */
  readonly allowed: readonly Allowed[];
}

export type GameRefusal =
  | 'malformed'
  | 'not-seated'
  | 'stale'
  | 'not-now'
  | 'not-your-turn'
  | 'illegal-move'
  | 'nothing-to-undo'
  | 'not-allowed'
  | 'paused'
  | 'offer-open'
  | 'offer-gone'
  | 'too-soon'
  | 'too-fast';

/** Which table an action is for, and which state of that table it answers. */
export interface Stamp {
  readonly table: number;
  readonly revision: number;
}

export type Phase = 'waiting' | 'playing' | 'over';

export function openOffer({ offer }: TableState): Offer | undefined {
  return offer?.fate === 'open' ? offer : undefined;
}

export function phaseOf(table: TableState): Phase {
  if (table.outcome) return 'over';
  return table.seats.red && table.seats.black && openOffer(table)?.kind !== 'plain-game' ? 'playing' : 'waiting';
}

/** Whether walking away now would leave a game unfinished. */
export function isUnderWay(table: TableState): boolean {
  return phaseOf(table) === 'playing' && table.game.plies.length > 0;
}

export function isWatching({ you }: TableView): boolean {
  return you.length === 0;
}

/** Whether this guest has a game under way, and is not just looking at one. */
export function isInGame(table: TableView | null): boolean {
  return table !== null && !isWatching(table) && isUnderWay(table);
}

export function isResumable(table: TableState): boolean {
  const { seats } = table.policy;
  // Before its first move, a game between assigned players may already have been paused or given more time.
  return seats === 'assigned' ? !table.outcome : seats === 'kept' && isUnderWay(table);
}

/** Whether the players may not give up their seats. */
export function areSeatsBinding({ policy, outcome }: TableState): boolean {
  return policy.seats === 'assigned' && !outcome;
}

/** The clock starts with the first move, which leaves both players time to read the terms. */
export function isClockRunning(table: TableState): boolean {
  return table.clock !== null && table.pause === null && isUnderWay(table);
}

export function absentSide({ seats: { red, black } }: TableState): Side | undefined {
  return red?.absentMs != null ? 'red' : black?.absentMs != null ? 'black' : undefined;
}

export function isAdjourned({ pause, seats: { red, black } }: TableState): boolean {
  return pause === 'adjourned' || (pause === 'agreed' && red?.absentMs != null && black?.absentMs != null);
}

/** Whether the game waits for its players, so that either may go without penalty. */
export function isStopped({ pause }: TableState): boolean {
  return pause === 'agreed' || pause === 'adjourned';
}

const CLAIM_AFTER_MS = 60_000;

/** How long until the win can be claimed from an absent side; `undefined` when its absence is no fault. */
export function msUntilClaim(table: TableState, absent: Side): number | undefined {
  const absentMs = table.seats[absent]?.absentMs;
  const isExcused =
    (table.pause !== null && table.pause !== 'courtesy') || table.standIns.includes(absent) || !table.policy.claims;
  return absentMs == null || isExcused || !isUnderWay(table) ? undefined : Math.max(0, CLAIM_AFTER_MS - absentMs);
}

/**
 * Whether a player who walked out now would be resigning: both have moved, and the opponent is a person who has neither
 * long gone nor gone by agreement. It does not apply to someone who holds both seats.
 */
export function leavingResigns(table: TableState, side: Side): boolean {
  const opponent = table.seats[opposite(side)];
  if (!opponent || opponent.level) return false;
  const isOwedAGame =
    opponent.absentMs === null ||
    table.stoppedBy === side ||
    (opponent.absentMs < CLAIM_AFTER_MS && table.pause !== 'agreed');
  return isOwedAGame && isUnderWay(table) && table.game.plies.length >= 2;
}

/** How many plies it takes to return this side's last move: two on its turn, one otherwise, none if it has not moved. */
export function pliesToTakeBack({ game }: TableState, side: Side): number {
  const plies = game.position.turn === side ? 2 : 1;
  return game.plies.length >= plies ? plies : 0;
}

export function stampOf({ id, revision }: TableState): Stamp {
  return { table: id, revision };
}
