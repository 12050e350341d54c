// What the organiser does about the tables and the guests, tournament or no.
import type { OrderFault, TableOrder } from '../../shared/owner/club';
import { addTime, hold, release, reseat } from '../../shared/rooms/game/organiser';
import { introduce } from '../../shared/rooms/game/presence';
import { phaseOf } from '../../shared/rooms/game/state';
import { andThen } from '../../shared/rooms/game/step';
import type { Director } from './director';
import type { ClubState } from './state';

function moveSeat(
  club: ClubState,
  director: Director,
  order: Extract<TableOrder, { kind: 'move-seat' }>,
): OrderFault | undefined {
  const { hall } = club;
  const [table, member] = [hall.tables.get(order.table), club.members.withId(order.guest)];
  if (!table || phaseOf(table) !== 'playing' || !member?.seesHall || club.seatOf(member)) return 'not-now';
  const { reception } = club;
  const { token, guest } = member;
  const player = director.current?.tables.pairingAt(table)?.[order.side];
  const person =
    player == null
      ? reception.seats.personOn(table.seats[order.side]!.token)
      : director.current?.players.personOf(player);
  if (person) return reception.give(reception.callerOf(token)!, person.id) && 'not-now';
  if (player != null) return 'not-now';
  club.unseat(token);
  hall.change(hall.tables.get(table.id), (current) =>
    andThen(reseat(current, order.side, { token, role: guest.role, isPresent: true }), (moved) =>
      introduce(moved, token),
    ),
  );
  return undefined;
}

export function obeyTableOrder(club: ClubState, director: Director, order: TableOrder): OrderFault | undefined {
  const { hall, members } = club;
  if (order.kind === 'move-seat') return moveSeat(club, director, order);
  if (order.kind === 'helped') {
    for (const [token, { guest }] of members.wantingHelp)
      if (guest.id === order.guest) members.wantingHelp.delete(token);
    return undefined;
  }
  if (order.kind === 'show-out') {
    const member = members.withId(order.guest);
    if (!member) return 'not-now';
    members.wantingHelp.delete(member.token);
    if (member.guest.role === 'owner') return undefined;
    // Or its name would let it straight back in.
    for (const id of club.reception.deviceOf(member.token).knows)
      club.reception.takeFrom(id, [club.reception.deviceOf(member.token)]);
    hall.remove(member.guest);
    members.remove(member.token);
    club.unseat(member.token);
    return undefined;
  }
  const tables = hall.tables.all().filter(({ id }) => order.table === null || order.table === id);
  if (order.table !== null && tables.length === 0) return 'not-now';
  if (order.kind === 'clear' && tables[0]!.policy.isOfficial) return 'not-now';
  for (const table of tables) {
    if (order.kind === 'clear') club.clear(table);
    else if (order.kind === 'add-time') hall.change(table, (current) => addTime(current, order.side, order.ms));
    else hall.change(table, (current) => (order.isOn ? hold(current) : release(current, order.table !== null)));
  }
  return undefined;
}
