// The three ways for the owner to come to a table. Each is one visit; they differ only in what is on its other end.
import { randomInt } from 'node:crypto';
import type { Visit } from '../../shared/guest/visit';
import type { Entrance, HostRequest, ListenFailure } from '../../shared/owner/api';
import { linkPair } from '../../shared/protocol/link';
import type { Packet } from '../../shared/protocol/packets';
import type { WireLink } from '../../shared/protocol/wire-link';
import { ok, type Result } from '../../shared/result';
import { START } from '../../shared/rules/position';
import { SIDES, type Side } from '../../shared/rules/sides';
import type { Manner } from '../../shared/table/table';
import { Hall } from '../hall/hall';
import { ClassicAdapter } from '../net/classic-adapter';
import { openDoors, type DoorOptions } from '../net/doors';
import { RECOGNITION_MS } from '../net/tcp-door';
import type { GameFiles } from '../storage/game-files';
import { schedule } from '../system';

/** Whatever a visit needs on this machine, for as long as it lasts. */
export interface Venue {
  readonly entrances: readonly Entrance[];
  close(): void;
}

function openOwnTable(visit: Visit, games: GameFiles, manner: Manner, sides: readonly Side[]): Hall {
  const hall = new Hall({ schedule, onGameEnd: (table) => games.file(table) });
  const [near, far] = linkPair();
  hall.admit(far, { manner, opens: { terms: { start: START, unattended: false }, sides } });
  visit.enter(near);
  return hall;
}

export function shareScreen(visit: Visit, games: GameFiles): Venue {
  const hall = openOwnTable(visit, games, 'owner', SIDES);
  return { entrances: [], close: () => hall.close() };
}

export async function hostTable(
  visit: Visit,
  games: GameFiles,
  { side, originalOpponent }: HostRequest,
  doorOptions: Omit<DoorOptions, 'classic'>,
): Promise<Result<Venue, ListenFailure>> {
  const chosen = side === 'random' ? SIDES[randomInt(SIDES.length)]! : side;
  const hall = openOwnTable(visit, games, 'owner', [originalOpponent ? 'red' : chosen]);
  const doors = await openDoors(hall, {
    ...doorOptions,
    classic: { manner: originalOpponent ? 'original' : 'classic' },
  });
  if (!doors.ok) {
    hall.close();
    return doors;
  }
  return ok({
    entrances: doors.value.entrances,
    close() {
      doors.value.close();
      hall.close();
    },
  });
}

/**
 * Knocks, and enters the host's hall if it greets us. A host that says anything else, or nothing, is a classic one:
 * then the table is ours, with the host in its other seat, unless a greeting comes after all.
 */
export function joinHost(
  visit: Visit,
  games: GameFiles,
  wire: WireLink,
  onShut: (wasNonsense: boolean) => void,
): Venue {
  let ownHall: Hall | undefined;

  function enterTheirHall(): void {
    visit.enter(wire);
    ownHall?.close();
  }

  function seatClassicHost(first?: Packet): void {
    const hall = (ownHall = openOwnTable(visit, games, 'guest', ['black']));
    const adapter = new ClassicAdapter(wire, {
      manner: 'classic-host',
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
      if (packet.kind === 'greeting') enterTheirHall();
      else seatClassicHost(packet);
    },
    (fault) => {
      stopWaiting();
      onShut(fault !== undefined);
    },
  );

  return {
    entrances: [],
    close() {
      stopWaiting();
      ownHall?.close();
      wire.close();
    },
  };
}
