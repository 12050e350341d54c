import { newGame } from '../rules/game';
import type { Position } from '../rules/position';
import { bySide, opposite, SIDES, type BySide, type Side } from '../rules/sides';
import type { SeatState, TableState, TableView } from './state';

/** The secret that a seat belongs to. It never appears in what other guests are told. */
export type Token = string;

/** What a player can do and be told. The hall decides it when it lets a link in; a guest cannot claim it. */
export type Manner =
  | 'guest'
  /** The host's own window, which may remove its opponent. */
  | 'owner'
  /** Speaks the five packets only: it cannot be asked anything, or come back. */
  | 'classic'
  /** A classic guest that takes no start packet, so it is Black and plays one game. */
  | 'original'
  /** A classic host that we have joined, which names the sides and starts each game. */
  | 'classic-host';

export interface Player {
  readonly token: Token;
  readonly name: string;
  readonly manner: Manner;
}

export interface Seat extends SeatState, Player {}

export interface Terms {
  readonly start: Position;
  /** Nobody is there to press Rematch for a classic peer, so its next game follows at once. */
  readonly unattended: boolean;
}

export interface Table extends TableState {
  readonly terms: Terms;
  readonly seats: BySide<Seat | null>;
  /** Random, and the stem of each game's id. */
  readonly key: string;
  readonly gameNumber: number;
  /** The revision at which this game began. */
  readonly firstRevision: number;
}

export function openTable(id: number, key: string, terms: Terms): Table {
  return {
    id,
    key,
    terms,
    revision: 0,
    firstRevision: 0,
    gameNumber: 0,
    gameId: `${key}-0`,
    game: newGame(terms.start),
    seats: { red: null, black: null },
    outcome: null,
    rematchAskedBy: null,
    departure: null,
  };
}

export function isClassic(player: Player | null): boolean {
  return player !== null && player.manner !== 'guest' && player.manner !== 'owner';
}

export function sidesOf({ seats }: Table, token: Token): Side[] {
  return SIDES.filter((side) => seats[side]?.token === token);
}

/** Each player once, even one who holds both seats. */
export function playersAt({ seats: { red, black } }: Table): Seat[] {
  if (red && black) return red.token === black.token ? [red] : [red, black];
  return red ? [red] : black ? [black] : [];
}

export function withSeats(table: Table, change: (seat: Seat, side: Side) => Seat | null): Table {
  return { ...table, seats: bySide((side) => table.seats[side] && change(table.seats[side], side)) };
}

export function withSidesSwapped(table: Table): Table {
  return { ...table, seats: bySide((side) => table.seats[opposite(side)]) };
}

/** The player whom this one may send away: the host may remove anyone, and anyone an opponent who is absent. */
export function dismissibleBy(table: Table, token: Token): Seat | undefined {
  const players = playersAt(table);
  const isOwner = players.some((seat) => seat.token === token && seat.manner === 'owner');
  return players.find((seat) => seat.token !== token && (isOwner || !seat.present));
}

export function viewFor(table: Table, token: Token): TableView {
  const { id, revision, gameId, game, outcome, rematchAskedBy, departure } = table;
  const seats = bySide((side) => {
    const seat = table.seats[side];
    return seat && { name: seat.name, present: seat.present, chair: seat.chair, score: seat.score };
  });
  const mayDismiss = dismissibleBy(table, token) !== undefined;
  return {
    id,
    revision,
    gameId,
    game,
    seats,
    outcome,
    rematchAskedBy,
    departure,
    you: sidesOf(table, token),
    mayDismiss,
  };
}
