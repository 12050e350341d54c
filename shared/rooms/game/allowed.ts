// What a guest may do now. The referee judges by these guards and every view lists what passes them, so the two agree.
import { opposite, type Side } from '../../rules/sides';
import { PLAYERS_OFFERS, type PlayersOffer } from './policy';
import { elapse } from './progress';
import {
  absentSide,
  isClockRunning,
  isResumable,
  isUnderWay,
  isWhileStopped,
  msUntilClaim,
  openOffer,
  phaseOf,
  pliesToTakeBack,
  type Allowed,
  type GameRefusal,
  type GuestsAction,
  type PlayersAction,
  type Standing,
  type TableState,
  type TableView,
} from './state';

type Guard = GameRefusal | undefined;

/** A player may have this many offers come to nothing in a game, and after that one in every so many plies. */
const FREE_OFFERS = 3;
const PLIES_BETWEEN_OFFERS = 10;

/** A guest in both seats speaks for whoever has just moved, so its takeback is of one ply. */
export function actingSide({ game }: TableState, you: readonly Side[]): Side | undefined {
  return you.length === 2 ? opposite(game.position.turn) : you[0];
}

function makesSense(table: TableState, side: Side, kind: PlayersOffer): boolean {
  if (phaseOf(table) !== (kind === 'rematch' ? 'over' : 'playing')) return false;
  if (kind === 'pause') return isClockRunning(table);
  if (kind === 'adjourn') return isUnderWay(table) && (table.pause === null || table.pause === 'courtesy');
  if (kind === 'void') return isUnderWay(table);
  if (kind === 'resume') return table.pause === 'agreed';
  return kind !== 'takeback' || pliesToTakeBack(table, side) > 0;
}

function wouldPester({ unaccepted, revision }: TableState, side: Side, kind: PlayersOffer): boolean {
  const earlier = unaccepted.filter(
    (offer) => offer.by === side && isWhileStopped(offer.kind) === isWhileStopped(kind),
  );
  const wasJustDeclined = earlier.some(
    (offer) => offer.kind === kind && offer.revision === revision && offer.fate === 'declined',
  );
  return (
    wasJustDeclined || (earlier.length >= FREE_OFFERS && revision < earlier.at(-1)!.revision + PLIES_BETWEEN_OFFERS)
  );
}

/** Two who ask for the same thing have agreed, except that each wants a different move back. */
export function crossesOpenOffer(table: TableState, side: Side, kind: PlayersOffer): boolean {
  const open = openOffer(table);
  return open?.kind === kind && open.by !== side && kind !== 'takeback';
}

export function needsNoAnswer({ seats, policy }: TableState, you: readonly Side[], kind: PlayersOffer): boolean {
  if (you.length === 2 || policy.granted.includes(kind)) return true;
  return kind === 'pause' && you.some((side) => seats[opposite(side)]?.absentMs != null);
}

function guardOffer(table: TableState, you: readonly Side[], side: Side, kind: PlayersOffer): Guard {
  const { policy, game } = table;
  if (!makesSense(table, side, kind))
    return kind === 'takeback' && phaseOf(table) === 'playing' ? 'nothing-to-undo' : 'not-now';
  if (!policy.offers.includes(kind)) return 'not-allowed';
  if (kind === 'takeback' && !policy.takesBackOutOfTurn && game.position.turn !== side) return 'not-your-turn';
  if (crossesOpenOffer(table, side, kind) || needsNoAnswer(table, you, kind)) return undefined;
  if (openOffer(table)) return 'offer-open';
  return wouldPester(table, side, kind) ? 'too-soon' : undefined;
}

/** Why a guest who plays the sides `you` may not do this. */
export function guardPlayer(table: TableState, you: readonly Side[], action: PlayersAction): Guard {
  const side = actingSide(table, you);
  if (!side) return 'not-seated';
  const { policy } = table;
  const { turn } = table.game.position;
  const unlessPlaying = phaseOf(table) === 'playing' ? undefined : 'not-now';
  switch (action) {
    case 'move':
      return unlessPlaying ?? (table.pause ? 'paused' : you.includes(turn) ? undefined : 'not-your-turn');
    case 'resign':
      return unlessPlaying;
    case 'undo':
      return you.includes(turn) ? guardOffer(table, you, turn, 'takeback') : 'not-your-turn';
    case 'answer':
    case 'withdraw': {
      const offer = openOffer(table);
      if (!offer) return 'offer-gone';
      return (offer.by === side) === (action === 'withdraw') ? undefined : 'not-allowed';
    }
    case 'claim': {
      const wait = msUntilClaim(table, opposite(side));
      return wait === 0 ? undefined : wait === undefined ? 'not-now' : 'too-soon';
    }
    case 'await-opponent':
      if (!policy.claims) return 'not-allowed';
      return isResumable(table) && absentSide(table) === opposite(side) ? undefined : 'not-now';
    case 'stand-in':
      return policy.standIn ? unlessPlaying : 'not-allowed';
    case 'terms':
      if (you.length < 2 || !policy.newTerms) return 'not-allowed';
      return isUnderWay(table) ? 'not-now' : unlessPlaying;
    default:
      return guardOffer(table, you, side, action);
  }
}

/** The same for what needs no seat. */
export function guardGuest(table: TableState, { you, isHost, mayDismiss }: Standing, action: GuestsAction): Guard {
  const { policy, seats } = table;
  switch (action) {
    case 'say':
      return policy.chat === 'free' ? undefined : 'not-allowed';
    case 'say-phrase':
      return policy.chat === 'off' ? 'not-allowed' : undefined;
    case 'limit-chat':
    case 'remove':
      return isHost ? undefined : 'not-allowed';
    case 'sit':
      return you.length === 0 && !isHost && !(seats.red && seats.black) ? undefined : 'not-now';
    case 'dismiss':
      if (you.length === 0 && !isHost) return 'not-seated';
      // A view is told of `mayDismiss` only in a snapshot, and none follows the first move.
      return mayDismiss && (isHost || !isUnderWay(table)) ? undefined : 'not-allowed';
  }
}

const PLAYERS_ACTIONS: readonly PlayersAction[] = [
  'move',
  'resign',
  'undo',
  ...PLAYERS_OFFERS,
  'answer',
  'withdraw',
  'claim',
  'await-opponent',
  'stand-in',
  'terms',
];
const GUESTS_ACTIONS: readonly GuestsAction[] = ['say', 'say-phrase', 'limit-chat', 'remove', 'sit', 'dismiss'];

/** These mean the same whatever was played meanwhile, so they need only be meant for this game. */
export function outlastsMoves(action: Allowed): boolean {
  return (
    action === 'resign' ||
    action === 'await-opponent' ||
    action === 'stand-in' ||
    GUESTS_ACTIONS.some((each) => each === action)
  );
}

export function withAllowed(table: TableState & Standing): TableView {
  const allowed = [
    ...PLAYERS_ACTIONS.filter((action) => !guardPlayer(table, table.you, action)),
    ...GUESTS_ACTIONS.filter((action) => !guardGuest(table, table, action)),
  ];
  return { ...table, allowed };
}

export function viewAt(table: TableView, now: number): TableView {
  return withAllowed(elapse(table, now));
}

/** How long after `table.asOf` time alone may add to what is allowed. */
export function msUntilMoreIsAllowed(table: TableView): number {
  const claims = table.you.map((side) => msUntilClaim(table, opposite(side)) || Infinity);
  return Math.min(...claims, ...table.unaccepted.map(({ leftMs }) => leftMs ?? Infinity));
}

/** A game that has yet to have its first move counts, since that move could be looked up too. */
export function mayUseEngine(table: TableView): boolean {
  const { policy, seats, you } = table;
  if (phaseOf(table) !== 'playing') return true;
  return policy.engine === 'casual' && (you.length === 0 || Boolean(seats.red?.level ?? seats.black?.level));
}
