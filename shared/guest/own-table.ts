// Guests that are in the same process as their hall: the device's user, and its computer.
import type { Admission } from '../hall/guests';
import { Hall, type HallOptions } from '../hall/hall';
import { linkPair } from '../protocol/link';
import type { Table } from '../rooms/game/table';
import type { StudyRoom } from '../rooms/study/room';
import type { Visit } from './visit';

/** A new table, or one from a journal. */
export type Seating = ({ readonly opens: Admission['opens'] } | { readonly restores: Table }) & {
  readonly studies?: readonly StudyRoom[];
  /** It opens the table if it `hosts`, and otherwise takes the other seat. */
  readonly computer?: { readonly visit: Visit; readonly hosts: boolean } | undefined;
};

/** All that a hall with its doors shut needs of the device that it runs on. */
export type PrivateHallOptions = Pick<HallOptions, 'time' | 'randomHex' | 'newKeeper'>;

export function enterHall(hall: Hall, visit: Visit, admission: Admission): void {
  const [near, far] = linkPair();
  hall.admit(far, admission);
  visit.enter(near);
}

export function seatAtOwnTable(hall: Hall, visit: Visit, role: Admission['role'], seating: Seating): void {
  if ('restores' in seating) hall.restore(seating.restores);
  for (const room of seating.studies ?? []) hall.restoreStudy(room);
  const { computer } = seating;
  const guests = [{ visit, role }, ...(computer ? [{ visit: computer.visit, role: 'computer' } as const] : [])];
  for (const [index, guest] of (computer?.hosts ? guests.reverse() : guests).entries()) {
    const opens = index === 0 && 'opens' in seating ? seating.opens : undefined;
    enterHall(hall, guest.visit, { role: guest.role, opens });
  }
}

/** The one way to play on one screen, in main and in a browser. */
export function openPrivateTable(options: PrivateHallOptions, visit: Visit, seating: Seating): Hall {
  const hall = new Hall(options);
  seatAtOwnTable(hall, visit, 'owner', seating);
  return hall;
}
