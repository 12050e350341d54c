// What the organiser does about the tables and the guests, tournament or no.
import type { FloorOrder, OrderFault } from '../../shared/owner/club';
import { addTime, hold, release, reseat } from '../../shared/table/organiser';
import { introduce } from '../../shared/table/presence';
import { phaseOf } from '../../shared/table/state';
import { andThen } from '../../shared/table/step';
import { isClassic, playersAt } from '../../shared/table/table';
import type { Director } from './director';
import { isBlind } from './free-play';
import type { Room } from './room';

function moveSeat(
  room: Room,
  director: Director,
  order: Extract<FloorOrder, { kind: 'move-seat' }>,
): OrderFault | undefined {
  const { floor } = room;
  const [table, member] = [floor.tables.get(order.table), room.members.withId(order.guest)];
  if (!table || phaseOf(table) !== 'playing' || !member || isBlind(member) || room.seatOf(member)) return 'not-now';
  const player = director.tables?.pairingAt(table)?.[order.side];
  if (player != null) return director.give(player, member, director.ledger?.claims.get(player)?.code);
  const { token, guest } = member;
  room.unseat(token);
  floor.change(floor.tables.get(table.id), (current) =>
    andThen(reseat(current, order.side, { token, manner: guest.manner, isPresent: true }), (moved) =>
      introduce(moved, token),
    ),
  );
  return undefined;
}

export function obeyOnFloor(room: Room, director: Director, order: FloorOrder): OrderFault | undefined {
  const { floor, members } = room;
  if (order.kind === 'move-seat') return moveSeat(room, director, order);
  if (order.kind === 'helped') {
    for (const [token, { guest }] of members.wantingHelp)
      if (guest.id === order.guest) members.wantingHelp.delete(token);
    return undefined;
  }
  if (order.kind === 'show-out') {
    const member = members.withId(order.guest);
    if (!member) return 'not-now';
    members.wantingHelp.delete(member.token);
    if (member.guest.manner === 'owner') return undefined;
    const player = director.playerOf(member.token);
    if (player !== undefined) director.give(player, undefined);
    floor.remove(member.guest);
    members.remove(member.token);
    room.unseat(member.token);
    return undefined;
  }
  const tables = floor.tables.all().filter(({ id }) => order.table === null || order.table === id);
  if (order.table !== null && tables.length === 0) return 'not-now';
  if (order.kind === 'clear' && tables[0]!.terms.event) return 'not-now';
  for (const table of tables) {
    if (order.kind === 'clear') room.clear(table);
    else if (order.kind === 'add-time') floor.change(table, (current) => addTime(current, order.side, order.ms));
    // An older program cannot be told of a pause, and would lose by moving in one.
    else if (!playersAt(table).some(isClassic))
      floor.change(table, (current) => (order.isOn ? hold(current) : release(current, order.table !== null)));
  }
  return undefined;
}
