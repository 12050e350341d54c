// Who sits at a table, and what becomes of the game when they go.
import { bySide, opposite, SIDES, type Side } from '../rules/sides';
import { beginGame, clearBoard, endGame } from './games';
import { isUnderWay, phaseOf, type DepartureReason } from './state';
import { andThen, publish, silently, type Step } from './step';
import {
  isClassic,
  playersAt,
  sidesOf,
  withSeats,
  withSidesSwapped,
  type Player,
  type Seat,
  type Table,
  type Token,
} from './table';

export function hasRoomFor(table: Table, { manner }: Player): boolean {
  const twoBlacks = manner === 'original' && table.seats.black?.manner === 'original';
  return phaseOf(table) === 'waiting' && !twoBlacks;
}

/** Seats a player on the given sides, or else on the first that is free. The table must have room. */
export function sit(table: Table, player: Player, wanted?: readonly Side[]): Step {
  const needsBlack = player.manner === 'original';
  const arranged = needsBlack && table.seats.black ? withSidesSwapped(table) : table;
  const sides = wanted ?? [needsBlack || arranged.seats.red ? 'black' : 'red'];
  const seats = bySide((side): Seat | null => {
    if (!sides.includes(side)) return arranged.seats[side];
    const isSecond = sides.length === 2 ? side === 'black' : arranged.seats[opposite(side)]?.chair === 1;
    return { ...player, present: true, chair: isSecond ? 2 : 1, score: 0 };
  });
  const seated = { ...arranged, seats };
  return SIDES.every((side) => seats[side]) ? beginGame(seated) : publish(seated);
}

export function updateSeat(table: Table, token: Token, change: Partial<Pick<Seat, 'name' | 'present'>>): Step {
  return publish(withSeats(table, (seat) => (seat.token === token ? { ...seat, ...change } : seat)));
}

export function abandonGame(table: Table): Step {
  return isUnderWay(table) ? endGame(table, { winner: null, reason: 'unfinished' }) : silently(table);
}

export function leave(table: Table, token: Token, reason: DepartureReason): Step {
  const [side] = sidesOf(table, token);
  const leaver = side && table.seats[side];
  if (!leaver) return silently(table);

  const forfeits = phaseOf(table) === 'playing' && (reason === 'illegal-move' || reason === 'out-of-turn');
  return andThen(forfeits ? endGame(table, { winner: opposite(side), reason }) : abandonGame(table), (settled) => {
    const vacated = withSeats(settled, (seat) => (seat.token === token ? null : { ...seat, score: 0 }));
    // A classic peer takes it for granted that colours swap after a game.
    const swaps = settled.outcome !== null && playersAt(vacated).some(({ manner }) => manner === 'classic');
    const departure = { side, name: leaver.name, reason };
    return publish({ ...clearBoard(swaps ? withSidesSwapped(vacated) : vacated), departure });
  });
}

/** A link has closed without a word. The seat is kept only when there is a game that could go on. */
export function disconnect(table: Table, token: Token): Step {
  const canResume = isUnderWay(table) && !playersAt(table).some(isClassic);
  return canResume ? updateSeat(table, token, { present: false }) : leave(table, token, 'disconnected');
}
