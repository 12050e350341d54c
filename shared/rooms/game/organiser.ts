// What a club's organiser may do at a table.
import { withMove } from '../../rules/game';
import type { Move } from '../../rules/position';
import { bySide, type BySide, type Side } from '../../rules/sides';
import { adjourned, comeBack } from './absence';
import { beginGame, endGame } from './games';
import { afterMove, lapsed } from './progress';
import { absentSide, phaseOf, type Outcome } from './state';
import { publish, silently, type Step } from './step';
import { withSeats, type Player, type Table } from './table';

export interface Occupant extends Player {
  readonly isPresent: boolean;
}

/** Begins a game between two players who need not be here yet. */
export function seatBoth(table: Table, players: BySide<Occupant>): Step {
  const seats = bySide((side) => {
    const { isPresent, ...player } = players[side];
    return { ...player, absentMs: isPresent ? null : 0, chair: side === 'red' ? 1 : 2, score: 0 } as const;
  });
  return beginGame({ ...table, seats });
}

export function hold(table: Table): Step {
  return phaseOf(table) === 'playing' && table.policy.holds
    ? publish({ ...table, pause: 'organiser', offer: lapsed(table) })
    : silently(table);
}

/** Unless the organiser `insists`, it ends only their own pause, and no clock starts against someone who is away. */
export function release(table: Table, insists: boolean): Step {
  if (table.pause !== 'organiser' && !(insists && table.pause)) return silently(table);
  const going = { ...table, pause: null };
  return publish(!insists && absentSide(table) ? adjourned(going) : going);
}

export function addTime(table: Table, side: Side, ms: number): Step {
  const { clock } = table;
  if (!clock || phaseOf(table) !== 'playing') return silently(table);
  return publish({ ...table, clock: { ...clock, mainMs: { ...clock.mainMs, [side]: clock.mainMs[side] + ms } } });
}

/** Hands a seat to another token. The name, the clock and the game stay. */
export function reseat(table: Table, side: Side, { token, role, needs, isPresent }: Omit<Occupant, 'name'>): Step {
  // Nobody is missed at a game that is over.
  const absentMs = isPresent || table.outcome ? null : 0;
  const moved = withSeats(table, (seat, at) => (at === side ? { ...seat, token, role, needs, absentMs } : seat));
  return isPresent ? comeBack(moved, token, table.seats[side]?.name ?? '') : publish(moved);
}

export function nameSeats(table: Table, names: BySide<string>): Step {
  return publish(withSeats(table, (seat, side) => ({ ...seat, name: names[side] })));
}

/** Begins a game again from moves that were kept without their times. */
export function takeUp(empty: Table, players: BySide<Occupant>, moves: readonly Move[]): Step {
  const { table: begun } = seatBoth(empty, players);
  const table = moves.reduce((before, move) => {
    const game = withMove(before.game, move);
    return game ? afterMove(before, game) : before;
  }, begun);
  return reopen(
    { ...table, clock: table.clock && begun.clock && { ...table.clock, mainMs: begun.clock.mainMs } },
    players,
  );
}

/** Ends the game, or corrects how it ended. */
export function decide(table: Table, outcome: Outcome): Step {
  if (!table.outcome) return endGame(table, outcome);
  return publish({ ...withSeats(table, (seat) => ({ ...seat, score: 0 })), outcome });
}

/** Takes back a result that the organiser gave, and brings the players back. The clock waits for both. */
export function reopen(table: Table, players: BySide<Occupant>): Step {
  const seated = withSeats(table, (seat, side) => {
    const { isPresent, ...player } = players[side];
    return { ...seat, ...player, absentMs: isPresent ? null : 0, score: 0 };
  });
  const going = { ...seated, outcome: null, revision: table.revision + 1 };
  return publish(absentSide(going) ? adjourned(going) : going);
}
