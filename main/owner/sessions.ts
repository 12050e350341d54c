import { randomInt } from 'node:crypto';
import { Visit, type Connection } from '../../shared/guest/visit';
import type {
  Entrance,
  HostRequest,
  JoinFailure,
  JoinRequest,
  ListenFailure,
  OwnerState,
} from '../../shared/owner/api';
import { codeInLink, tidyCode } from '../../shared/protocol/join-code';
import type { Link } from '../../shared/protocol/link';
import { GAME_PORT, WEB_PORT, type Packet } from '../../shared/protocol/packets';
import { isTable } from '../../shared/records/journal';
import { ok, type Result } from '../../shared/result';
import { SIDES } from '../../shared/rules/sides';
import { isResumable } from '../../shared/table/state';
import { playersAt } from '../../shared/table/table';
import type { Terms } from '../../shared/table/terms';
import { formatEndpoint, type Endpoint } from '../net/addresses';
import { askGamePort, CONNECT_MS, dial } from '../net/dial';
import type { DoorOptions } from '../net/doors';
import { parseTypedAddress } from '../net/typed-address';
import type { GameStore, ShelvedGame } from '../storage/game-store';
import { newJoinCode, newToken, systemTime } from '../system';
import { awaySeat, hostTable, joinHost, shareScreen, type Seating, type Venue } from './venues';

export interface NetworkOptions {
  readonly pageDir: string;
  readonly bind?: string | undefined;
  readonly port?: number | undefined;
  readonly webPort?: number | undefined;
  readonly stayAwake?: () => () => void;
}

export interface SessionEvents {
  readonly name: () => string;
  readonly onChange: () => void;
  /** A session has a table to show. */
  readonly onShown: (joinedAddress: string | null) => void;
  readonly onPacket: (packet: Packet) => void;
}

interface Session {
  readonly id: number;
  readonly visit: Visit;
  readonly joinedAddress: string | null;
  readonly code: string | undefined;
  entrances: readonly Entrance[];
  venue?: Venue;
  onGone?: () => void;
  /** The windows are told of a session only once it has a table to show. */
  shown: boolean;
}

interface WantedSeat {
  readonly token: string;
  readonly gameId?: string;
  readonly code?: string | undefined;
}

type Opening = Promise<Result<null, ListenFailure>>;

/** The owner's one session at a time. Starting another keeps the last one's game, if it can be continued. */
export class Sessions {
  private session: Session | undefined;
  private joining: OwnerState['joining'] = null;
  private lastId = 0;

  constructor(
    private readonly store: GameStore,
    private readonly network: NetworkOptions,
    private readonly events: SessionEvents,
  ) {}

  get visit(): Visit | undefined {
    return this.session?.shown ? this.session.visit : undefined;
  }

  get state(): Pick<OwnerState, 'session' | 'joining'> {
    const { joining } = this;
    if (!this.session?.shown) return { joining, session: null };
    const { id, visit, entrances, joinedAddress, code } = this.session;
    return { joining, session: { id, joinedAddress, code, connection: visit.connection, entrances } };
  }

  playHere(terms: Terms): void {
    const session = this.begin({ token: newToken() });
    this.show(session, shareScreen(session.visit, this.store, { opens: { terms, sides: SIDES } }));
  }

  host({ side, terms, originalOpponent, needsCode, chatRule, anyPort }: HostRequest): Opening {
    const { port = GAME_PORT, webPort = WEB_PORT } = this.network;
    const chosen = side === 'random' ? SIDES[randomInt(SIDES.length)]! : side;
    return this.openDoors(
      this.begin({ token: newToken(), code: needsCode ? newJoinCode() : undefined }),
      { opens: { terms, chatRule, sides: [originalOpponent ? 'red' : chosen] } },
      {
        game: { port, flexible: anyPort },
        web: { port: webPort, flexible: true },
        classic: { manner: originalOpponent ? 'original' : 'classic' },
      },
    );
  }

  async join({ address: typed, code, gameId }: JoinRequest): Promise<void> {
    const endpoint = parseTypedAddress(typed);
    if (!endpoint.ok) return this.end('kept', { address: typed, failure: endpoint.error });
    return this.joinAt(
      endpoint.value,
      { gameId, code: codeInLink(typed) ?? (tidyCode(code ?? '') || undefined) },
      true,
    );
  }

  /** With no saved game named, one saved at this address is tried first. */
  private joinAt(endpoint: Endpoint, wish: Omit<JoinRequest, 'address'>, mayBeWebDoor: boolean): Promise<void> {
    const { gameId, code } = wish;
    const address = formatEndpoint(endpoint);
    this.end('kept');
    // Someone who types the address again, instead of choosing Continue, is still the same player.
    const seats = this.store.takeStock('app').flatMap(({ origin, kept }) => {
      const isWanted = origin.venue === 'joined' && (gameId ? kept.gameId === gameId : origin.address === address);
      return isWanted ? [{ token: origin.token, gameId: kept.gameId, code: code ?? origin.code }] : [];
    });
    const goTo = (port: number): void => void this.joinAt({ ...endpoint, port }, wish, false);
    return this.approach(
      endpoint,
      gameId ? seats : [...seats, { token: newToken(), code }],
      mayBeWebDoor ? goTo : null,
    );
  }

  /** Asks for each seat in turn, for as long as the host says that its game has gone. */
  private async approach(
    endpoint: Endpoint,
    [seat, ...others]: readonly WantedSeat[],
    onOtherPort: ((port: number) => void) | null,
  ): Promise<void> {
    const address = formatEndpoint(endpoint);
    if (!seat) return this.end('kept', { address, failure: 'gone' });
    const origin = { venue: 'joined', address, token: seat.token, code: seat.code } as const;
    const session = this.begin(seat, address);
    session.onGone = () => void this.approach(endpoint, others, null);
    const isUnsettled = (): boolean => this.session === session && !session.shown;
    const fail = (failure: JoinFailure): void => {
      if (isUnsettled()) this.end('kept', { address, failure });
    };
    // A web link names the web door, which knows where the game's own is.
    const tryAsWebDoor = async (): Promise<void> => {
      const port = onOtherPort && (await askGamePort(endpoint));
      if (port && isUnsettled()) onOtherPort(port);
      else fail('not-a-host');
    };
    const wire = await dial(endpoint, this.network.bind);
    if (!wire.ok) return fail(wire.error);
    if (this.session !== session) return wire.value.close();
    session.venue = joinHost(session.visit, this.store, wire.value, origin, (wasNonsense) =>
      wasNonsense ? void tryAsWebDoor() : fail('closed'),
    );
    setTimeout(() => fail('no-answer'), CONNECT_MS).unref();
  }

  async resume({ kept, origin }: ShelvedGame): Opening {
    if (!isTable(kept)) {
      if (origin.venue !== 'joined') return ok(null);
      const session = this.begin(origin, origin.address);
      session.venue = awaySeat(session.visit, this.store, origin);
      session.visit.resume(kept);
      session.venue.follow?.();
      return ok(null);
    }
    const token = playersAt(kept).find(({ manner }) => manner === 'owner')?.token ?? newToken();
    const session = this.begin({ token, code: origin.venue === 'hosted' ? origin.code : undefined });
    if (origin.venue !== 'hosted') {
      this.show(session, shareScreen(session.visit, this.store, { restores: kept }));
      return ok(null);
    }
    // The guest will look for us where it last found us.
    const doors = { game: { port: origin.port, flexible: false }, web: { port: origin.webPort, flexible: true } };
    return this.openDoors(session, { restores: kept }, { ...doors, classic: { manner: 'classic' } });
  }

  /** Ends the session. Its game is `kept` only if it can be continued, and always is when the host has cut us off. */
  end(wanted: 'kept' | 'ended', joining: OwnerState['joining'] = null): void {
    const { session } = this;
    this.session = undefined;
    this.joining = joining;
    if (session) {
      const { visit } = session;
      const mayKeep = wanted === 'kept' || visit.connection.state === 'ended';
      const game = mayKeep && visit.view.table && isResumable(visit.view.table) ? 'kept' : 'ended';
      session.shown = false;
      if (game === 'kept') visit.stepAway();
      else visit.leave();
      session.venue?.close(game);
    }
    this.events.onChange();
  }

  private async openDoors(
    session: Session,
    seating: Seating,
    doors: Omit<DoorOptions, 'bind' | 'pageDir' | 'onEntrances'>,
  ): Opening {
    const { bind, pageDir, stayAwake } = this.network;
    const onEntrances = (entrances: readonly Entrance[]): void => {
      session.entrances = entrances;
      if (session.shown) this.events.onChange();
    };
    const venue = await hostTable(session.visit, this.store, seating, {
      ...doors,
      code: session.code,
      bind,
      pageDir,
      stayAwake,
      onEntrances,
    });
    if (!venue.ok) {
      if (this.session === session) this.end('kept');
      return venue;
    }
    if (this.session === session) this.show(session, venue.value);
    else venue.value.close('kept');
    return ok(null);
  }

  private begin({ token, code, gameId: seeking }: WantedSeat, joinedAddress: string | null = null): Session {
    this.end('kept', joinedAddress === null ? null : { address: joinedAddress, failure: null });
    const visit = new Visit({
      token,
      seeking,
      code,
      name: this.events.name(),
      time: systemTime,
      redial: joinedAddress === null ? undefined : (done) => void this.redial(joinedAddress).then(done),
      onPacket: (packet) => {
        session.venue?.follow?.();
        if (session.shown) this.events.onPacket(packet);
      },
      onConnection: (connection) => this.followConnection(session, connection),
    });
    const session: Session = { id: ++this.lastId, visit, joinedAddress, code, entrances: [], shown: false };
    return (this.session = session);
  }

  private async redial(address: string): Promise<Link | undefined> {
    const endpoint = parseTypedAddress(address);
    const wire = endpoint.ok ? await dial(endpoint.value, this.network.bind) : endpoint;
    return wire.ok ? wire.value : undefined;
  }

  private followConnection(session: Session, connection: Connection): void {
    const address = session.joinedAddress;
    if (this.session !== session) return;
    if (session.shown || address === null) return this.events.onChange();
    if (connection.state !== 'ended') return this.show(session, session.venue);
    if (connection.reason === 'gone' && session.onGone) return session.onGone();
    this.end('kept', { address, failure: connection.reason === 'left' ? null : connection.reason });
  }

  private show(session: Session, venue: Venue | undefined): void {
    if (venue) session.venue = venue;
    session.shown = true;
    this.joining = null;
    this.events.onShown(session.joinedAddress);
  }
}
