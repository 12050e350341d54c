// The owner always has one visit, and only its far end differs. These are the ends that are in this process.
import { openPrivateTable, seatAtOwnTable, type PrivateHallOptions, type Seating } from '../../shared/guest/own-table';
import type { Parting } from '../../shared/guest/parting';
import type { Visit } from '../../shared/guest/visit';
import type { Hall } from '../../shared/hall/hall';
import type { ListenFailure } from '../../shared/owner/api';
import { listingOf } from '../../shared/protocol/listing';
import { ok, type Result } from '../../shared/result';
import type { GameStore } from '../storage/game-store';
import { randomHex, systemTime } from '../system/system';
import { openHost, type Host, type HostPlan } from './host';
import type { Stores } from './stores';

/** Whatever a visit needs on this machine, for as long as it lasts. */
export interface FarEnd {
  /** Told of each change in the visit's view, before the window is. */
  readonly follow?: () => void;
  /** Missing where the referee is not ours, or no engine plays. */
  readonly holdClocks?: (isOn: boolean) => void;
  close(game: Parting, how: Parameters<Host['close']>[0]): void;
}

export function privateHallOptions(store: GameStore): PrivateHallOptions {
  return { time: systemTime, randomHex, newKeeper: () => store.keeper(() => ({ venue: 'this-screen' })) };
}

export function shareScreen(visit: Visit, store: GameStore, seating: Seating): FarEnd {
  const hall = openPrivateTable(privateHallOptions(store), visit, seating);
  return { holdClocks: (isOn) => hall.holdClocks(isOn), close: () => hall.close() };
}

export async function hostTable(
  visit: Visit,
  stores: Stores,
  seating: Seating,
  plan: Omit<HostPlan, 'venue' | 'prepare'>,
): Promise<Result<FarEnd, ListenFailure>> {
  const prepare = (hall: Hall): void => seatAtOwnTable(hall, visit, 'owner', seating);
  const opened = await openHost(stores, { ...plan, venue: 'hosted', owner: visit.token, prepare });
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
