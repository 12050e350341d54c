// The one way to join a host: for the owner, and for the computer on the command line.
import { ClassicAdapter } from '../../shared/classic/adapter';
import { seatAtOwnTable } from '../../shared/guest/own-table';
import type { Visit } from '../../shared/guest/visit';
import { Hall } from '../../shared/hall/hall';
import type { Origin } from '../../shared/journal/lines';
import type { JoinFailure } from '../../shared/owner/api';
import { withHeartbeat } from '../../shared/protocol/heartbeat';
import type { Packet } from '../../shared/protocol/packets';
import type { WireLink } from '../../shared/protocol/wire-link';
import { isWatching, resignationOf } from '../../shared/rooms/game/state';
import { PLAIN_TERMS } from '../../shared/rooms/game/terms';
import type { Endpoint } from '../net/addresses';
import { askGamePort, dial } from '../net/dial';
import { RECOGNITION_MS } from '../net/tcp-door';
import type { GameStore } from '../storage/game-store';
import { newToken, schedule } from '../system/system';
import { privateHallOptions, type FarEnd } from './far-end';

/** A host that has answered, or been silent for long enough to be taken for a classic one. */
export interface ReachedHost {
  /** Its game door, even if it was its web link that was given. */
  readonly endpoint: Endpoint;
  /** `onSilence` is told when a classic host is seated without having said anything, and again when it has. */
  readonly enter: (visit: Visit, store: GameStore, origin: Origin, onSilence?: (isSilent: boolean) => void) => FarEnd;
}

/** A seat in another copy's hall, of whose games this machine keeps its own record. */
export function awaySeat(visit: Visit, store: GameStore, origin: Origin): FarEnd {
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

/** The table is ours, with the classic host in its other seat, unless a greeting comes after all. */
function entrance(wire: WireLink, first: Packet | undefined): ReachedHost['enter'] {
  return (visit, store, origin, onSilence) => {
    const ownHall = first?.kind === 'greeting' ? undefined : new Hall(privateHallOptions(store));
    let away: FarEnd | undefined;

    function enterTheirHall(version?: number): void {
      away = awaySeat(visit, store, origin);
      visit.enter(withHeartbeat(wire, 'guest', schedule), version);
      ownHall?.close();
    }

    if (first?.kind === 'greeting') enterTheirHall(first.version);
    if (ownHall) {
      onSilence?.(first === undefined);
      seatAtOwnTable(ownHall, visit, 'guest', { opens: { terms: PLAIN_TERMS, sides: ['black'] } });
      const adapter = new ClassicAdapter(wire, {
        dialect: 'classic-host',
        newToken,
        onHeard: () => onSilence?.(false),
        onExtension: enterTheirHall,
        // The adapter's reason for leaving is still on its way to the table.
        onClosed: () => queueMicrotask(() => ownHall.close()),
      });
      adapter.enter(ownHall);
      if (first) adapter.hear(first);
    }
    return {
      follow: () => away?.follow?.(),
      close(game, how) {
        away?.close(game, how);
        ownHall?.close();
        wire.close();
      },
    };
  };
}

export interface Approach {
  readonly bind: string | undefined;
  /** It must enter at once, since the host's next packet may be there already. */
  readonly onReached: (host: ReachedHost) => void;
  readonly onFailure: (failure: JoinFailure) => void;
}

/** Dials and knocks. Gives a way to call it off, which does nothing once the host has been reached. */
export function approachHost(given: Endpoint, { bind, onReached, onFailure }: Approach): () => void {
  let isWanted = true;
  let hangUp = (): void => undefined;
  const fail = (failure: JoinFailure): void => (isWanted ? onFailure(failure) : undefined);

  // A web link names the web door, which knows where the game's own is.
  async function tryAsWebDoor(endpoint: Endpoint): Promise<void> {
    const port = endpoint === given ? await askGamePort(endpoint) : undefined;
    return port && isWanted ? knockAt({ ...endpoint, port }) : fail('not-a-host');
  }

  async function knockAt(endpoint: Endpoint): Promise<void> {
    const dialled = await dial(endpoint, bind);
    if (!dialled.ok) return fail(dialled.error);
    const wire = dialled.value;
    if (!isWanted) return wire.close();
    const reach = (first?: Packet): void => {
      stopWaiting();
      hangUp = () => undefined;
      onReached({ endpoint, enter: entrance(wire, first) });
    };
    const stopWaiting = schedule(RECOGNITION_MS, reach);
    hangUp = () => {
      stopWaiting();
      wire.close();
    };
    wire.send({ kind: 'knock' });
    wire.subscribe(reach, (fault) => {
      stopWaiting();
      if (fault) void tryAsWebDoor(endpoint);
      else fail('closed');
    });
  }

  void knockAt(given);
  return () => {
    isWanted = false;
    hangUp();
  };
}
