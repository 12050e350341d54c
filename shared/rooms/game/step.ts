import { hostPacket } from '../../protocol/messages';
import type { Packet, Refusal } from '../../protocol/packets';
import type { Result } from '../../result';
import { everyoneAt, viewFor, type Table, type Token } from './table';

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

export type Verdict = Result<Step, Refusal>;

export function silently(table: Table): Step {
  return { table, told: [] };
}

export function andThen(first: Step, next: (table: Table) => Step): Step {
  const second = next(first.table);
  return { table: second.table, told: first.told.concat(second.told), ended: second.ended ?? first.ended };
}

/** Tells everyone at the table. The one who caused it is not told first, since it is the opponent who is waiting. */
export function announce(table: Table, packet: Packet, cause: Token): Step {
  const told = everyoneAt(table).map(({ token }) => ({ to: token, packet }));
  if (told[0]?.to === cause) told.push(told.shift()!);
  return { table, told };
}

export function tellOthers(table: Table, packet: Packet, cause: Token): Step {
  return { table, told: announce(table, packet, cause).told.filter(({ to }) => to !== cause) };
}

/** Sends everyone the whole state. */
export function publish(table: Table): Step {
  const snapshotFor = (token: Token): Packet => hostPacket({ kind: 'snapshot', table: viewFor(table, token) });
  return { table, told: everyoneAt(table).map(({ token }) => ({ to: token, packet: snapshotFor(token) })) };
}
