// The owner always has one visit, and only its far end differs. These are the ends that are in this process.
import type { Visit } from '../../shared/guest/visit';
import type { Admission } from '../../shared/hall/guests';
import { Hall } from '../../shared/hall/hall';
import type { ListenFailure } from '../../shared/owner/api';
import { linkPair } from '../../shared/protocol/link';
import { listingOf } from '../../shared/protocol/listing';
import { ok, type Result } from '../../shared/result';
import { elapse } from '../../shared/rooms/game/progress';
import { isResumable, isUnderWay, isWatching, leavingResigns } from '../../shared/rooms/game/state';
import type { Table } from '../../shared/rooms/game/table';
import type { StudyRoom } from '../../shared/rooms/study/room';
import type { GameStore } from '../storage/game-store';
import { randomHex, systemTime } from '../system/system';
import { openHost, type Host, type HostPlan } from './host';
import { Stores } from './stores';

/** What becomes of a game under way. One that is `dropped` is given up without its host having been told. */
export type Parting = 'kept' | 'ended' | 'resigned' | 'dropped';

/** Whatever a visit needs on this machine, for as long as it lasts. */
export interface FarEnd {
  /** Told of each change in the visit's view, before the window is. */
  readonly follow?: () => void;
  /** Missing where the referee is not ours, or no engine plays. */
  readonly holdClocks?: (isOn: boolean) => void;
  close(game: Parting, how: Parameters<Host['close']>[0]): void;
}

/** A new table, or one from a journal. */
export type Seating = ({ readonly opens: Admission['opens'] } | { readonly restores: Table }) & {
  readonly studies?: readonly StudyRoom[];
  /** It opens the table if it `hosts`, and otherwise takes the other seat. */
  readonly computer?: { readonly visit: Visit; readonly hosts: boolean } | undefined;
};

/** Lets a guest of this process into a hall. */
export function enterHall(hall: Hall, visit: Visit, admission: Admission): void {
  const [near, far] = linkPair();
  hall.admit(far, admission);
  visit.enter(near);
}

export function seatAtOwnTable(hall: Hall, visit: Visit, manner: Admission['manner'], seating: Seating): void {
  if ('restores' in seating) hall.restore(seating.restores);
  for (const room of seating.studies ?? []) hall.restoreStudy(room);
  const { computer } = seating;
  const guests = [{ visit, manner }, ...(computer ? [{ visit: computer.visit, manner: 'computer' } as const] : [])];
  for (const [index, guest] of (computer?.hosts ? guests.reverse() : guests).entries()) {
    const opens = index === 0 && 'opens' in seating ? seating.opens : undefined;
    enterHall(hall, guest.visit, { manner: guest.manner, opens });
  }
}

/** A hall with its doors shut. */
export function openPrivateHall(store: GameStore): Hall {
  return new Hall({ time: systemTime, randomHex, newKeeper: () => store.keeper(() => ({ venue: 'this-screen' })) });
}

export function shareScreen(visit: Visit, store: GameStore, seating: Seating): FarEnd {
  const hall = openPrivateHall(store);
  seatAtOwnTable(hall, visit, 'owner', seating);
  return { holdClocks: (isOn) => hall.holdClocks(isOn), close: () => hall.close() };
}

export async function hostTable(
  visit: Visit,
  stores: Stores,
  seating: Seating,
  plan: Omit<HostPlan, 'venue' | 'prepare'>,
): Promise<Result<FarEnd, ListenFailure>> {
  const prepare = (hall: Hall): void => seatAtOwnTable(hall, visit, 'owner', seating);
  const opened = await openHost(stores, { ...plan, venue: 'hosted', prepare });
  if (!opened.ok) return opened;
  const host = opened.value;
  let listedSeats: unknown;
  const announce = (): void => {
    const { table } = visit.view;
    // A move changes nothing that is listed.
    if (table && table.seats !== listedSeats) host.doors.announce(listingOf(table, plan.code !== undefined));
    listedSeats = table?.seats;
  };
  announce();
  return ok({
    follow: announce,
    holdClocks: (isOn) => host.hall.holdClocks(isOn),
    close: (_game, how) => host.close(how),
  });
}

/** Takes a visit from its table, and says what that has made of its game. A process that is `stopping` keeps all it can. */
export function part(visit: Visit, wanted: 'kept' | 'ended' | 'stopping'): Parting {
  const { connection, view } = visit;
  const table = view.table && !isWatching(view.table) ? elapse(view.table, systemTime.now()) : null;
  const isOpen = table !== null && (isResumable(table) || isUnderWay(table));
  // A tournament's seat is never given up, only left empty.
  if (isOpen && (wanted !== 'ended' || connection.state !== 'connected' || table.terms.event)) {
    visit.stepAway();
    if (!isResumable(table)) return 'ended';
    return wanted === 'ended' && connection.state === 'reconnecting' ? 'dropped' : 'kept';
  }
  if (wanted === 'stopping' && view.openings.current !== null) visit.stepAway();
  else visit.leave();
  return table?.you.length === 1 && leavingResigns(table, table.you[0]!) ? 'resigned' : 'ended';
}
