// The computer moving for a player (托管), where the policy allows it.
import type { Move } from '../../rules/position';
import { opposite, SIDES, type Side } from '../../rules/sides';
import { readClock } from './clock';
import { move } from './play';
import { absentSide, phaseOf } from './state';
import { andThen, publish, silently, type Step } from './step';
import type { Table } from './table';

/** Long enough for a reload, or for Wi-Fi to come back. */
const ABSENT_MS = 15_000;

export function withStandIn(table: Table, side: Side, isOn: boolean): Table {
  return { ...table, standIns: SIDES.filter((each) => (each === side ? isOn : table.standIns.includes(each))) };
}

function mayStandIn(table: Table, side: Side): boolean {
  return table.policy.standIn && phaseOf(table) === 'playing' && !table.standIns.includes(side);
}

/** It steps in only for the sake of an opponent who is there, and waiting. */
export function msUntilStandIn(table: Table): number {
  const side = absentSide(table);
  if (!side || table.pause || !mayStandIn(table, side) || table.seats[opposite(side)]?.absentMs !== null)
    return Infinity;
  return Math.max(0, ABSENT_MS - (table.seats[side]?.absentMs ?? 0));
}

/** The table with a stand-in, and a fresh move's time for it, if it is only the time for one move that has run out. */
export function rescueFromFlag(table: Table): Table | undefined {
  const { clock } = table;
  const { turn } = table.game.position;
  if (!clock || clock.kind === 'increment' || !mayStandIn(table, turn)) return undefined;
  // Otherwise a player could take the seat back each time, and never have to move.
  if (table.rescuedAt === table.revision) return undefined;
  const { mainMs } = readClock(clock, turn, turn);
  if (clock.kind === 'move-cap' && mainMs === 0) return undefined;
  return withStandIn(
    {
      ...table,
      rescuedAt: table.revision,
      clock: { ...clock, mainMs: { ...clock.mainMs, [turn]: mainMs }, spentMs: 0 },
    },
    turn,
    true,
  );
}

export function awaitsStandIn(table: Table): boolean {
  return table.standIns.includes(table.game.position.turn) && phaseOf(table) === 'playing' && !table.pause;
}

/** The move is judged like any other, and dropped if the game has moved on or the player has come back. */
export function playStandIn(table: Table, revision: number, { from, to }: Move): Step {
  if (table.revision !== revision || !awaitsStandIn(table)) return silently(table);
  const { position, plies } = table.game;
  const marked = { ...table, standInPlies: [...table.standInPlies, plies.length] };
  const verdict = move(marked, position.board[from]!, to);
  return verdict.ok ? andThen(verdict.value, publish) : silently(table);
}
