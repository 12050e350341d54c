// The one way to open a hall to the network: for one table, for a club, and for `chuhe host`.
import { Hall, type HallOptions } from '../../shared/hall/hall';
import type { Origin } from '../../shared/journal/lines';
import type { ListenFailure } from '../../shared/owner/api';
import { ok, type Result } from '../../shared/result';
import { Reception } from '../club/people/reception';
import { openDoors, type DoorOptions, type Doors } from '../net/doors';
import { randomHex, systemTime, today } from '../system/system';
import type { Stores } from './stores';

export interface HostPlan
  extends
    DoorOptions,
    Pick<HallOptions, 'pairing' | 'chatRule' | 'stayAwake' | 'standIn' | 'isShelved' | 'onGameEnd' | 'onDeparture'> {
  readonly venue: 'hosted' | 'club' | 'unattended';
  /** The token of the owner who hosts a table. */
  readonly owner?: string;
  /** Seats whoever is here already. It comes first, or a guest who is quick to come back would be told that its game has gone. */
  readonly prepare: (hall: Hall, webLink: () => string, reception: Reception) => void;
}

export interface Host {
  readonly hall: Hall;
  readonly doors: Doors;
  /** Games that can go on are kept. So are studies, if the host is only `stopping` and did not choose to leave them. */
  close(how: 'leaving' | 'stopping'): void;
}

/** A study that a club or `chuhe host` left this long ago is not taken up again. */
const STALE_STUDY_MS = 12 * 3600_000;

export async function openHost(
  { games, studies, people }: Stores,
  plan: HostPlan,
): Promise<Result<Host, ListenFailure>> {
  const { venue, code } = plan;
  let ports = { port: plan.game.port, webPort: plan.web.port };
  let webLink = '';
  const origin = (): Origin => (venue === 'hosted' ? { venue, ...ports, code } : { venue });
  const hall = new Hall({
    isShelved: (token, gameId) => games.shelvedFor(token, gameId) !== undefined,
    ...plan,
    time: systemTime,
    randomHex,
    results: games.results,
    newKeeper: () => games.keeper(origin),
    sharing: { newKeeper: (key) => studies.keeper(key, origin, plan.owner), today, webLink: () => webLink },
  });
  // The owner's own are continued from Home.
  for (const saved of venue === 'hosted' ? [] : studies.saved(venue)) {
    if (Date.now() - saved.time > STALE_STUDY_MS) studies.discard(saved);
    else hall.restoreStudy(saved.room);
  }
  const reception = hall.receiveBy((access) => new Reception(access, people, plan.owner));
  plan.prepare(hall, () => webLink, reception);

  const doors = await openDoors(hall, {
    ...plan,
    onEntrances(entrances) {
      webLink = entrances[0]?.webLink ?? '';
      plan.onEntrances(entrances);
    },
  });
  if (!doors.ok) {
    hall.close();
    return doors;
  }
  ports = doors.value.ports;
  return ok({
    hall,
    doors: doors.value,
    close(how) {
      doors.value.close();
      if (how === 'leaving') hall.endStudies();
      hall.close();
    },
  });
}
