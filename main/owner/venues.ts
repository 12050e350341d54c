// The ways for the owner to come to a table. Each is one visit; they differ only in what is on its other end.
import { ClassicAdapter } from '../../shared/classic/adapter';
import type { Visit } from '../../shared/guest/visit';
import type { Admission } from '../../shared/hall/guests';
import { Hall, type HallOptions } from '../../shared/hall/hall';
import type { Origin } from '../../shared/journal/lines';
import type { ListenFailure } from '../../shared/owner/api';
import { withHeartbeat } from '../../shared/protocol/heartbeat';
import { linkPair } from '../../shared/protocol/link';
import { listingOf } from '../../shared/protocol/listing';
import type { Packet } from '../../shared/protocol/packets';
import type { WireLink } from '../../shared/protocol/wire-link';
import { ok, type Result } from '../../shared/result';
import { elapse } from '../../shared/rooms/game/progress';
import { isResumable, isUnderWay, isWatching, leavingResigns, resignationOf } from '../../shared/rooms/game/state';
import type { Table } from '../../shared/rooms/game/table';
import { PLAIN_TERMS } from '../../shared/rooms/game/terms';
import { openDoors, type DoorOptions } from '../net/doors';
import { RECOGNITION_MS } from '../net/tcp-door';
import type { GameStore } from '../storage/game-store';
import { newToken, randomHex, schedule, systemTime } from '../system/system';

/** What becomes of a game under way. One that is `dropped` is given up without its host having been told. */
export type Parting = 'kept' | 'ended' | 'resigned' | 'dropped';

/** Whatever a visit needs on this machine, for as long as it lasts. */
export interface Venue {
  /** Told of each change in the visit's view, before the window is. */
  readonly follow?: () => void;
  /** Missing where the referee is not ours, or no engine plays. */
  readonly holdClocks?: (isOn: boolean) => void;
  close(game: Parting): void;
}

/** A new table, or one from a journal. */
export type Seating = ({ readonly opens: Admission['opens'] } | { readonly restores: Table }) & {
  /** It opens the table if it `hosts`, and otherwise takes the other seat. */
  readonly computer?: { readonly visit: Visit; readonly hosts: boolean } | undefined;
};

function openOwnHall(
  visit: Visit,
  manner: Admission['manner'],
  seating: Seating,
  options: Omit<HallOptions, 'time' | 'randomHex'>,
): Hall {
  const hall = new Hall({ ...options, time: systemTime, randomHex });
  if ('restores' in seating) hall.restore(seating.restores);
  const { computer } = seating;
  const guests = [{ visit, manner }, ...(computer ? [{ visit: computer.visit, manner: 'computer' } as const] : [])];
  for (const [index, guest] of (computer?.hosts ? guests.reverse() : guests).entries()) {
    const [near, far] = linkPair();
    hall.admit(far, { manner: guest.manner, opens: index === 0 && 'opens' in seating ? seating.opens : undefined });
    guest.visit.enter(near);
  }
  return hall;
}

const ON_THIS_SCREEN = (): Origin => ({ venue: 'this-screen' });

export function shareScreen(visit: Visit, store: GameStore, seating: Seating): Venue {
  const hall = openOwnHall(visit, 'owner', seating, { newKeeper: () => store.keeper(ON_THIS_SCREEN) });
  return { holdClocks: (isOn) => hall.holdClocks(isOn), close: () => hall.close() };
}

export async function hostTable(
  visit: Visit,
  store: GameStore,
  seating: Seating,
  options: DoorOptions & Pick<HallOptions, 'stayAwake' | 'standIn' | 'isShelved'>,
): Promise<Result<Venue, ListenFailure>> {
  const { code } = options;
  let ports = { port: options.game.port, webPort: options.web.port };
  const hall = openOwnHall(visit, 'owner', seating, {
    code,
    stayAwake: options.stayAwake,
    standIn: options.standIn,
    results: store.results,
    isShelved: options.isShelved,
    newKeeper: () => store.keeper(() => ({ venue: 'hosted', ...ports, code })),
  });
  const doors = await openDoors(hall, options);
  if (!doors.ok) {
    hall.close();
    return doors;
  }
  ports = doors.value.ports;
  let listedSeats: unknown;
  const announce = (): void => {
    const { table } = visit.view;
    // A move changes nothing that is listed.
    if (table && table.seats !== listedSeats) doors.value.announce(listingOf(table, code !== undefined));
    listedSeats = table?.seats;
  };
  announce();
  return ok({
    follow: announce,
    holdClocks: (isOn) => hall.holdClocks(isOn),
    close() {
      doors.value.close();
      hall.close();
    },
  });
}

/** A seat in another copy's hall, of whose games this machine keeps its own record. */
export function awaySeat(visit: Visit, store: GameStore, origin: Origin): Venue {
  const keeper = store.keeper(() => origin);
  return {
    follow() {
      const { table, club } = visit.view;
      if (table && !isWatching(table)) keeper.keep(table);
      else if (club) keeper.forgetIfUnplayed();
    },
    close(game) {
      const { table } = visit.view;
      if (game === 'resigned' && table?.you[0]) keeper.keep({ ...table, outcome: resignationOf(table.you[0]) });
      keeper[game === 'kept' ? 'shelve' : game === 'dropped' ? 'drop' : 'finish']();
    },
  };
}

/** Takes a visit from its table, and says what that has made of its game. */
export function part(visit: Visit, wanted: 'kept' | 'ended'): Parting {
  const { connection, view } = visit;
  const table = view.table && !isWatching(view.table) ? elapse(view.table, systemTime.now()) : null;
  const isOpen = table !== null && (isResumable(table) || isUnderWay(table));
  // A tournament's seat is never given up, only left empty.
  if (isOpen && (wanted === 'kept' || connection.state !== 'connected' || table.terms.event)) {
    visit.stepAway();
    if (!isResumable(table)) return 'ended';
    return wanted === 'ended' && connection.state === 'reconnecting' ? 'dropped' : 'kept';
  }
  visit.leave();
  return table?.you.length === 1 && leavingResigns(table, table.you[0]!) ? 'resigned' : 'ended';
}

interface JoinEvents {
  readonly onShut: (wasNonsense: boolean) => void;
  /** Told when a host is seated without having said anything, and again when it has. */
  readonly onSilence?: (isSilent: boolean) => void;
}

/**
 * Knocks, and enters the host's hall if it greets us. A host that says anything else, or nothing, is a classic one:
 * then the table is ours, with the host in its other seat, unless a greeting comes after all.
 */
export function joinHost(
  visit: Visit,
  store: GameStore,
  wire: WireLink,
  origin: Origin,
  { onShut, onSilence }: JoinEvents,
): Venue {
  let ownHall: Hall | undefined;
  let away: Venue | undefined;

  function enterTheirHall(version?: number): void {
    away = awaySeat(visit, store, origin);
    visit.enter(withHeartbeat(wire, 'guest', schedule), version);
    ownHall?.close();
  }

  function seatClassicHost(first?: Packet): void {
    onSilence?.(first === undefined);
    const seating = { opens: { terms: PLAIN_TERMS, sides: ['black'] } } as const;
    const hall = (ownHall = openOwnHall(visit, 'guest', seating, { newKeeper: () => store.keeper(ON_THIS_SCREEN) }));
    const adapter = new ClassicAdapter(wire, {
      manner: 'classic-host',
      newToken,
      onHeard: () => onSilence?.(false),
      onExtension: enterTheirHall,
      // The adapter's reason for leaving is still on its way to the table.
      onClosed: () => queueMicrotask(() => hall.close()),
    });
    adapter.enter(hall);
    if (first) adapter.hear(first);
  }

  const stopWaiting = schedule(RECOGNITION_MS, seatClassicHost);
  wire.send({ kind: 'knock' });
  wire.subscribe(
    (packet) => {
      stopWaiting();
      if (packet.kind === 'greeting') enterTheirHall(packet.version);
      else seatClassicHost(packet);
    },
    (fault) => {
      stopWaiting();
      onShut(fault !== undefined);
    },
  );

  return {
    follow: () => away?.follow?.(),
    close(game) {
      stopWaiting();
      away?.close(game);
      ownHall?.close();
      wire.close();
    },
  };
}
