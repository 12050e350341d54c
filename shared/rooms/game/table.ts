import type { Level } from '../../engine/answers';
import type { Named } from '../../names';
import { newGame } from '../../rules/game';
import { START } from '../../rules/position';
import { bySide, opposite, SIDES, type BySide, type Side } from '../../rules/sides';
import { withAllowed } from './allowed';
import type { ChatLine } from './chat-lines';
import type { Policy } from './policy';
import { isUnderWay, type SeatState, type Standing, type TableState, type TableView } from './state';
import type { Terms } from './terms';

/** The secret that a seat belongs to. It never appears in what other guests are told. */
export type Token = string;

/** The `owner` is the host's own window, and the `computer` is in the hall's own process. */
export const ROLES = ['guest', 'owner', 'computer'] as const;
export type Role = (typeof ROLES)[number];

export interface TermsAndPolicy {
  readonly terms: Terms;
  readonly policy: Policy;
}

/** What a table must do for a player who cannot follow every game. */
export interface Needs {
  /** The one kind of game that it can play. */
  readonly game: TermsAndPolicy;
  /** The one side that it can take, if it cannot be told another. */
  readonly side?: Side | undefined;
  /** It takes for granted that after each game comes another, with colours swapped. */
  readonly swapsSides: boolean;
  /** It begins a game without asking. */
  readonly startsGames: boolean;
  /** Its leaving cannot be told from a cut link, and so is never a resignation. */
  readonly leavesSilently: boolean;
}

/** Whoever lets a link in gives its role and its needs; a guest cannot claim them. */
export interface Player {
  readonly token: Token;
  readonly name: string;
  readonly role: Role;
  readonly needs?: Needs | undefined;
  readonly level?: Level | undefined;
}

export interface Seat extends SeatState, Player {}

export const MAX_WATCHERS = 200;

export interface Watcher extends Named {
  readonly token: Token;
  /** A host who has given its seat to the computer is still the owner. */
  readonly role: Role;
}

export interface Said extends Omit<ChatLine, 'isYours'> {
  readonly token: Token;
  readonly at: number;
  /** The speaker's own name for it, by which it is known if it is sent again. */
  readonly key: string | undefined;
  /** The game whose players may not read this until it is over. */
  readonly keptFrom: string | null;
}

/** How a table was opened. */
export interface Charter {
  /** Random, and the stem of each game's id. */
  readonly key: string;
  /** These hold unless a player needs others. */
  readonly chosen: TermsAndPolicy;
  /** Nobody is there to press Rematch for a player who expects another game, so it follows at once. */
  readonly unattended: boolean;
}

export interface Table extends TableState {
  readonly charter: Charter;
  readonly seats: BySide<Seat | null>;
  readonly gameNumber: number;
  /** The revision at which this game began. */
  readonly firstRevision: number;
  /** The revision at which a stand-in last saved a player from the flag. */
  readonly rescuedAt?: number;
  readonly watchers: readonly Watcher[];
  readonly chat: readonly Said[];
}

/** An empty table. Its board is set when its game begins. */
export function openTable(id: number, charter: Charter, now: number): Table {
  return {
    id,
    charter,
    ...charter.chosen,
    revision: 0,
    firstRevision: 0,
    gameNumber: 0,
    gameId: `${charter.key}-0`,
    game: newGame(START),
    seats: { red: null, black: null },
    clock: null,
    pause: null,
    asOf: now,
    outcome: null,
    offer: null,
    unaccepted: [],
    departure: null,
    watchers: [],
    chat: [],
    standIns: [],
    standInPlies: [],
  };
}

export function sidesOf({ seats }: Table, token: Token): Side[] {
  return SIDES.filter((side) => seats[side]?.token === token);
}

/** Each player once, even one who holds both seats. */
export function playersAt({ seats: { red, black } }: Table): Seat[] {
  if (red && black) return red.token === black.token ? [red] : [red, black];
  return red ? [red] : black ? [black] : [];
}

/** The players, and then the spectators. */
export function everyoneAt(table: Table): (Seat | Watcher)[] {
  return table.watchers.length === 0 ? playersAt(table) : [...playersAt(table), ...table.watchers];
}

export function isOwner(table: Table, token: Token): boolean {
  return everyoneAt(table).some((each) => each.token === token && each.role === 'owner');
}

export function withSeats(table: Table, change: (seat: Seat, side: Side) => Seat | null): Table {
  return { ...table, seats: bySide((side) => table.seats[side] && change(table.seats[side], side)) };
}

export function withPlayer(table: Table, token: Token, change: Partial<SeatState>): Table {
  return withSeats(table, (seat) => (seat.token === token ? { ...seat, ...change } : seat));
}

export function withSidesSwapped(table: Table): Table {
  return { ...table, seats: bySide((side) => table.seats[opposite(side)]) };
}

/** The player whom this one may send away: the host may remove anyone, and others an opponent who is absent between games. */
export function dismissibleBy(table: Table, token: Token): Seat | undefined {
  if (table.policy.dismissal === 'off' || (sidesOf(table, token).length === 0 && !isOwner(table, token)))
    return undefined;
  const isIdle = ({ absentMs }: Seat): boolean => absentMs !== null && !isUnderWay(table);
  return playersAt(table).find(
    (seat) => seat.token !== token && seat.role !== 'computer' && (isOwner(table, token) || isIdle(seat)),
  );
}

export function standingOf(table: Table, token: Token): Standing {
  return {
    you: sidesOf(table, token),
    isHost: isOwner(table, token),
    mayDismiss: dismissibleBy(table, token) !== undefined,
  };
}

export function viewFor(table: Table, token: Token): TableView {
  const { id, revision, gameId, terms, policy, game, clock, pause, asOf, outcome, offer, departure } = table;
  const seats = bySide((side) => {
    const seat = table.seats[side];
    return (
      seat && {
        name: seat.name,
        absentMs: seat.absentMs,
        chair: seat.chair,
        score: seat.score,
        ...(seat.level && { level: seat.level }),
      }
    );
  });
  const standing = standingOf(table, token);
  const open = { id, revision, gameId, terms, policy, game, seats, clock, pause, asOf, outcome, offer, departure };
  return withAllowed({
    ...open,
    standIns: table.standIns,
    standInPlies: table.standInPlies,
    ...(table.stoppedBy && { stoppedBy: table.stoppedBy }),
    unaccepted: table.unaccepted.filter(({ by }) => standing.you.includes(by)),
    ...standing,
  });
}
