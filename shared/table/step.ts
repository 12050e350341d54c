import { hostPacket } from '../protocol/messages';
import type { Packet } from '../protocol/packets';
import { playersAt, viewFor, type Table, type Token } from './table';

export interface Told {
  readonly to: Token;
  readonly packet: Packet;
}

/** What comes of an action: the table's new state, and what to tell whom, in order. */
export interface Step {
  readonly table: Table;
  readonly told: readonly Told[];
  /** The table as it stood when a game ended on the way. */
  readonly ended?: Table | undefined;
}

export function silently(table: Table): Step {
  return { table, told: [] };
}

export function andThen(first: Step, next: (table: Table) => Step): Step {
  const second = next(first.table);
  return { table: second.table, told: first.told.concat(second.told), ended: second.ended ?? first.ended };
}

/** Tells everyone at the table. The one who caused it is told last, since it is the others who are waiting. */
export function announce(table: Table, packet: Packet, cause: Token): Step {
  const told = playersAt(table).map(({ token }) => ({ to: token, packet }));
  return { table, told: told[0]?.to === cause ? told.reverse() : told };
}

export function tellOthers(table: Table, packet: Packet, cause: Token): Step {
  return { table, told: announce(table, packet, cause).told.filter(({ to }) => to !== cause) };
}

/** Sends each player the whole state. */
export function publish(table: Table): Step {
  const snapshotFor = (token: Token): Packet => hostPacket({ kind: 'snapshot', table: viewFor(table, token) });
  return { table, told: playersAt(table).map(({ token }) => ({ to: token, packet: snapshotFor(token) })) };
}
