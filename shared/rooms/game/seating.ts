// Who sits at a table, and what becomes of the game when they go.
import { bySide, opposite, SIDES, type Side } from '../../rules/sides';
import { beginGame, clearBoard, endGame } from './games';
import { isUnderWay, leavingResigns, phaseOf, resignationOf, UNFINISHED, type DepartureReason } from './state';
import { andThen, publish, silently, type Step } from './step';
import {
  playersAt,
  sidesOf,
  withSeats,
  withSidesSwapped,
  type Player,
  type Seat,
  type Table,
  type Token,
} from './table';
import { goesBackOn } from './terms';

export function hasRoomFor({ seats }: Table, { needs }: Player): boolean {
  const isContested = needs?.side !== undefined && seats[needs.side]?.needs?.side === needs.side;
  return SIDES.some((side) => !seats[side]) && !isContested;
}

/** Seats a player on the given sides, or else on the first that is free. The table must have room. */
export function sit(table: Table, player: Player, wanted?: readonly Side[]): Step {
  const { needs } = player;
  const arranged = needs?.side && table.seats[needs.side] ? withSidesSwapped(table) : table;
  const sides = wanted ?? [needs?.side ?? (arranged.seats.red ? 'black' : 'red')];
  const seats = bySide((side): Seat | null => {
    if (!sides.includes(side)) return arranged.seats[side];
    const isSecond = sides.length === 2 ? side === 'black' : arranged.seats[opposite(side)]?.chair === 1;
    return { ...player, absentMs: null, chair: isSecond ? 2 : 1, score: 0 };
  });
  const seated = { ...arranged, seats };
  if (!seats.red || !seats.black) return publish(seated);
  if (!needs || !goesBackOn(table.charter.chosen.terms, needs.game.terms)) return beginGame(seated);
  return publish({ ...seated, departure: null, offer: { id: 1, kind: 'plain-game', by: sides[0]!, fate: 'open' } });
}

/** Nobody is here to wait for an opponent. */
export function isDeserted(table: Table): boolean {
  return phaseOf(table) === 'waiting' && playersAt(table).every(({ absentMs }) => absentMs !== null);
}

export function abandonGame(table: Table): Step {
  return isUnderWay(table) ? endGame(table, UNFINISHED) : silently(table);
}

/** The side that this player would be resigning by walking out. */
export function resignerBy(table: Table, token: Token): Side | undefined {
  const [side, otherSide] = sidesOf(table, token);
  return side && !otherSide && !table.seats[side]?.needs?.leavesSilently && leavingResigns(table, side)
    ? side
    : undefined;
}

/** The host's side, if it stopped the game that is in this journal without its opponent's having gone or agreed. */
export function stopperOf(table: Table): Side | undefined {
  const owner = playersAt(table).find(({ role }) => role === 'owner');
  const wasOpponentThere = playersAt(table).every((seat) => seat === owner || seat.absentMs === null);
  return (
    table.stoppedBy ??
    (owner && wasOpponentThere && table.pause !== 'agreed' ? resignerBy(table, owner.token) : undefined)
  );
}

/** The side that a host would be resigning by giving up a saved game. Only an adjournment notes how long an absence had lasted. */
export function resignerOfShelved(table: Table): Side | undefined {
  const owner = playersAt(table).find(({ role }) => role === 'owner');
  return stopperOf(table) ?? (owner && table.pause === 'adjourned' ? resignerBy(table, owner.token) : undefined);
}

export function leave(table: Table, token: Token, reason: DepartureReason): Step {
  const [side] = sidesOf(table, token);
  const leaver = side && table.seats[side];
  if (!leaver) return silently(table);

  const forfeits = phaseOf(table) === 'playing' && (reason === 'illegal-move' || reason === 'out-of-turn');
  const resigns = reason === 'left' && resignerBy(table, token) !== undefined;
  const outcome = forfeits ? { winner: opposite(side), reason } : resigns && resignationOf(side);
  return andThen(outcome ? endGame(table, outcome) : abandonGame(table), (settled) => {
    const vacated = withSeats(settled, (seat) => (seat.token === token ? null : { ...seat, score: 0 }));
    const swaps = settled.outcome !== null && playersAt(vacated).some(({ needs }) => needs?.swapsSides);
    const departure = { side, name: leaver.name, reason };
    return publish({
      ...clearBoard(swaps ? withSidesSwapped(vacated) : vacated, table.charter.chosen),
      departure,
    });
  });
}
