import type { Level } from '../../engine/answers';
import type { Named } from '../../names';
import { newGame } from '../../rules/game';
import { START } from '../../rules/position';
import { bySide, opposite, SIDES, type BySide, type Side } from '../../rules/sides';
import type { ChatLine, ChatRule } from './chat-lines';
import { isUnderWay, type Offer, type SeatState, type TableState, type TableView } from './state';
import type { Terms } from './terms';

/** The secret that a seat belongs to. It never appears in what other guests are told. */
export type Token = string;

/** What a player can do and be told. The hall decides it when it lets a link in; a guest cannot claim it. */
export const MANNERS = [
  'guest',
  // The host's own window, which may remove its opponent.
  'owner',
  // The computer, in the hall's own process.
  'computer',
  // Speaks the five packets only: it cannot be asked anything, or come back.
  'classic',
  // A classic guest that takes no start packet, so it is Black and plays one game.
  'original',
  // A classic host that we have joined, which names the sides and starts each game.
  'classic-host',
] as const;
export type Manner = (typeof MANNERS)[number];

export interface Player {
  readonly token: Token;
  readonly name: string;
  readonly manner: Manner;
  readonly level?: Level | undefined;
}

export interface Seat extends SeatState, Player {}

export const MAX_WATCHERS = 200;

export interface Watcher extends Named {
  readonly token: Token;
  /** A host who has given its seat to the computer is still the owner. */
  readonly manner: Manner;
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
  /** These hold unless a classic peer is playing. */
  readonly chosenTerms: Terms;
  /** Nobody is there to press Rematch for a classic peer, so its next game follows at once. */
  readonly unattended: boolean;
}

export interface Table extends TableState {
  readonly charter: Charter;
  readonly seats: BySide<Seat | null>;
  readonly gameNumber: number;
  /** The revision at which this game began. */
  readonly firstRevision: number;
  /** This game's offers that were not accepted, each with when it was made. */
  readonly unaccepted: readonly (Offer & Pick<TableState, 'revision' | 'asOf'>)[];
  /** The revision at which a stand-in last saved a player from the flag. */
  readonly rescuedAt?: number;
  readonly watchers: readonly Watcher[];
  readonly chat: readonly Said[];
}

/** An empty table. Its board is set when its game begins. */
export function openTable(id: number, charter: Charter, now: number, chatRule: ChatRule = 'free'): Table {
  return {
    id,
    charter,
    terms: charter.chosenTerms,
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
    chatRule,
    standIns: [],
    standInPlies: [],
  };
}

export function isClassic(player: Pick<Player, 'manner'> | null): boolean {
  return player !== null && !['guest', 'owner', 'computer'].includes(player.manner);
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
  return everyoneAt(table).some((each) => each.token === token && each.manner === 'owner');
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
  if (table.terms.event || (sidesOf(table, token).length === 0 && !isOwner(table, token))) return undefined;
  const isIdle = ({ absentMs }: Seat): boolean => absentMs !== null && !isUnderWay(table);
  return playersAt(table).find(
    (seat) => seat.token !== token && seat.manner !== 'computer' && (isOwner(table, token) || isIdle(seat)),
  );
}

export function viewFor(table: Table, token: Token): TableView {
  const { id, revision, gameId, terms, game, clock, pause, asOf, outcome, offer, departure, chatRule } = table;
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
  const own = {
    standIns: table.standIns,
    standInPlies: table.standInPlies,
    ...(table.stoppedBy && { stoppedBy: table.stoppedBy }),
    you: sidesOf(table, token),
    mayDismiss: dismissibleBy(table, token) !== undefined,
  };
  return { id, revision, gameId, terms, game, seats, clock, pause, asOf, outcome, offer, departure, chatRule, ...own };
}
