// How time, a move and a takeback change what is known of a table. The table, every view and the journal share these,
// which is what keeps them equal.
import { withoutLast, type Game } from '../../rules/game';
import { bySide } from '../../rules/sides';
import { pressClock, rewindClock } from './clock';
import { absentSide, isClockRunning, type TableState, type Unaccepted } from './state';

function stillCounting(offers: readonly Unaccepted[], passed: number): Unaccepted[] {
  return offers.flatMap((offer) => {
    if (offer.leftMs === null) return [offer];
    return offer.leftMs > passed ? [{ ...offer, leftMs: offer.leftMs - passed }] : [];
  });
}

export function elapse<State extends TableState>(table: State, now: number): State {
  const { clock, seats, unaccepted, asOf } = table;
  const passed = Math.max(0, now - asOf);
  const longerAway = (): TableState['seats'] =>
    bySide((side) => {
      const seat = seats[side];
      return seat?.absentMs == null ? seat : { ...seat, absentMs: seat.absentMs + passed };
    });
  return {
    ...table,
    asOf: now,
    clock: clock && isClockRunning(table) ? { ...clock, spentMs: clock.spentMs + passed } : clock,
    seats: absentSide(table) ? longerAway() : seats,
    unaccepted: unaccepted.length > 0 ? stillCounting(unaccepted, passed) : unaccepted,
  };
}

/** An offer is about one position, so it does not outlive it. */
export function lapsed({ offer }: TableState): TableState['offer'] {
  return offer?.fate === 'open' ? { ...offer, fate: 'lapsed' } : offer;
}

/** `game` is the table's game with one more move. */
export function afterMove<State extends TableState>(table: State, game: Game): State {
  const clock = table.clock && pressClock(table.clock, table.game.position.turn);
  return { ...table, game, clock, revision: table.revision + 1, offer: lapsed(table) };
}

export function afterTakeback<State extends TableState>(table: State, plies: number): State {
  const clock = table.clock && rewindClock(table.clock, table.game.position.turn, plies);
  const game = withoutLast(table.game, plies);
  const standInPlies = table.standInPlies.filter((ply) => ply < game.plies.length);
  return { ...table, game, standInPlies, clock, revision: table.revision + 1, offer: lapsed(table) };
}

/** Takes the referee's word for how long the side to move has had. */
export function withSpent<State extends TableState>(table: State, spentMs: number): State {
  return { ...table, clock: table.clock && { ...table.clock, spentMs } };
}
