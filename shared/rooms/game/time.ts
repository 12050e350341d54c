// What happens at a table when nobody acts.
import { opposite } from '../../rules/sides';
import { adjourned } from './absence';
import { readClock } from './clock';
import { concludeGame } from './games';
import { elapse } from './progress';
import { leave } from './seating';
import { msUntilStandIn, rescueFromFlag, withStandIn } from './stand-in';
import { absentSide, isClockRunning, isUnderWay } from './state';
import { emit, publish, silently, type Step } from './step';
import { playersAt, type Seat, type Table } from './table';

/** How long a seat is kept when no person is there to wait for its player, by what there is to come back to. */
const KEPT_MS = { game: 7 * 24 * 3600_000, score: 30 * 60_000, nothing: 30_000 };

function msUntilFlag(table: Table): number {
  const { turn } = table.game.position;
  return table.clock && isClockRunning(table) ? readClock(table.clock, turn, turn).leftMs : Infinity;
}

function msUntilSeatIsLost(table: Table, { absentMs }: Seat): number {
  if (absentMs === null || table.policy.seats === 'assigned') return Infinity;
  const players = playersAt(table);
  const present = players.filter((seat) => seat.absentMs === null);
  if (isUnderWay(table)) return present.length > 0 ? Infinity : Math.max(0, KEPT_MS.game - absentMs);
  // Whoever is waiting can give the seat up. The computer never would.
  if (present.some(({ level }) => !level) || table.watchers.some(({ role }) => role === 'owner')) return Infinity;
  return Math.max(0, KEPT_MS[players.some(({ score }) => score > 0) ? 'score' : 'nothing'] - absentMs);
}

/** How long after `table.asOf` it must be advanced even if nothing else happens. */
export function msUntilDue(table: Table): number {
  const flag = msUntilFlag(table);
  return absentSide(table)
    ? Math.min(flag, msUntilStandIn(table), ...playersAt(table).map((seat) => msUntilSeatIsLost(table, seat)))
    : flag;
}

/** Brings the table up to `now`. This comes before every action, so a move cannot slip in after its flag has fallen. */
export function advance(before: Table, now: number): Step {
  const table = elapse(before, now);
  if (msUntilDue(table) > 0) return silently(table);
  if (msUntilFlag(table) === 0) {
    const rescued = rescueFromFlag(table);
    return rescued
      ? publish(rescued)
      : concludeGame(table, { winner: opposite(table.game.position.turn), reason: 'timeout' });
  }
  if (msUntilStandIn(table) === 0) return publish(withStandIn(table, absentSide(table)!, true));
  const overdue = playersAt(table).find((seat) => msUntilSeatIsLost(table, seat) === 0);
  return overdue ? leave(table, overdue.token, 'disconnected') : silently(table);
}

/** Tells the players how long this turn has lasted, which corrects a screen that heard of it late. */
export function tick(table: Table): Step {
  return isClockRunning(table) ? emit({ kind: 'ticked', table }) : silently(table);
}

/** Stops the clock while an engine that was to move is out of order, or starts it again. The players may do that too. */
export function holdClock(table: Table, isOn: boolean): Step {
  const applies = isOn ? isClockRunning(table) : table.pause === 'agreed';
  return applies ? publish({ ...table, pause: isOn ? 'agreed' : null }) : silently(table);
}

/** The host was asleep between these moments. Nobody is charged for that, and the clock waits for the players. */
export function wake(table: Table, fellAsleep: number, now: number): Step {
  return publish(adjourned({ ...elapse(table, fellAsleep), asOf: now }));
}
