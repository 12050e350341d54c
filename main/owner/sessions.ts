import { randomInt } from 'node:crypto';
import type { Level } from '../../shared/engine/answers';
import type { Seating } from '../../shared/guest/own-table';
import { part } from '../../shared/guest/parting';
import { Visit, type Connection } from '../../shared/guest/visit';
import { isTable, type Origin } from '../../shared/journal/lines';
import type {
  ClubOpening,
  ComputerRequest,
  Entrance,
  Hosting,
  HostRequest,
  ListenFailure,
  OwnerState,
  SavedGame,
} from '../../shared/owner/api';
import { summarise } from '../../shared/owner/saved-game';
import { GAME_PORT, WEB_PORT } from '../../shared/protocol/packets';
import { ok, type Result } from '../../shared/result';
import { playersAt } from '../../shared/rooms/game/table';
import type { Terms } from '../../shared/rooms/game/terms';
import { SIDES, type Side } from '../../shared/rules/sides';
import { redial } from '../net/dial';
import type { DoorOptions } from '../net/doors';
import type { ShelvedGame } from '../storage/game-store';
import { newJoinCode, newToken, systemTime } from '../system/system';
import type { ClubHost } from './club-host';
import type { OwnerEngines } from './engines';
import { hostTable, shareScreen, type FarEnd } from './far-end';
import type { HostPlan } from './host';
import { awaySeat } from './join';
import type { Stores } from './stores';
import type { SavedStudy } from './study-store';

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
  readonly onView: () => void;
}

export interface Session {
  readonly id: number;
  readonly visit: Visit;
  readonly joinedAddress: string | null;
  readonly code: string | undefined;
  entrances: readonly Entrance[];
  hasComputer: boolean;
  isHostSilent: boolean;
  /** A saved game whose opponent keeps asking for it, until it stops. */
  sought?: { readonly game: SavedGame; readonly forget: () => void } | undefined;
  /** Calls off whatever an engine is thinking about for this table. */
  readonly ending: AbortController;
  farEnd?: FarEnd;
  onGone?: (reason: 'gone' | 'shelved' | 'present') => void;
  /** The windows are told of a session only once it has a table to show. */
  shown: boolean;
}

export interface WantedSeat {
  readonly token: string;
  readonly gameId?: string;
  readonly watches?: boolean;
  readonly isBorrowed?: boolean;
  readonly code?: string | undefined;
}

function sideFor(wish: Side | 'random'): Side {
  return wish === 'random' ? SIDES[randomInt(SIDES.length)]! : wish;
}

/** A guest asks for its game every second. */
const SOUGHT_MS = 5000;

type Opening = Promise<Result<null, ListenFailure>>;

/** The owner's one session at a time. Starting another keeps the last one's game, if it can be continued. */
export class Sessions {
  private session: Session | undefined;
  private joining: OwnerState['joining'] = null;
  private callOffAttempt: (() => void) | undefined;
  private lastId = 0;

  constructor(
    private readonly stores: Stores,
    private readonly network: NetworkOptions,
    private readonly engines: OwnerEngines,
    private readonly events: SessionEvents,
  ) {}

  get visit(): Visit | undefined {
    return this.session?.shown ? this.session.visit : undefined;
  }

  get state(): Pick<OwnerState, 'session' | 'joining'> {
    const { joining } = this;
    if (!this.session?.shown) return { joining, session: null };
    const { id, visit, entrances, joinedAddress, code, hasComputer, isHostSilent } = this.session;
    const [{ connection }, soughtGame] = [visit, this.session.sought?.game ?? null];
    return {
      joining,
      session: { id, soughtGame, joinedAddress, code, hasComputer, isHostSilent, connection, entrances },
    };
  }

  isCurrent(session: Session): boolean {
    return this.session === session;
  }

  noteSilence(session: Session, isHostSilent: boolean): void {
    if (session.isHostSilent === isHostSilent) return;
    session.isHostSilent = isHostSilent;
    if (session.shown) this.events.onChange();
  }

  holdClocks(isOn: boolean): void {
    this.session?.farEnd?.holdClocks?.(isOn);
  }

  playHere(terms: Terms): void {
    const session = this.begin({ token: newToken() });
    this.show(session, shareScreen(session.visit, this.stores.games, { opens: { terms, sides: SIDES } }));
  }

  playComputer({ side, terms, level }: ComputerRequest): void {
    const session = this.begin({ token: newToken() });
    const computer = this.computerFor(session, { token: newToken(), level }, false);
    this.show(
      session,
      shareScreen(session.visit, this.stores.games, { opens: { terms, sides: [sideFor(side)] }, computer }),
    );
  }

  host({ side, terms, level, originalOpponent, needsCode, chatRule, anyPort }: HostRequest): Opening {
    const { port = GAME_PORT, webPort = WEB_PORT } = this.network;
    const session = this.begin({
      token: newToken(),
      code: needsCode ? newJoinCode() : undefined,
      watches: level !== undefined,
    });
    const computer = this.computerFor(session, { token: newToken(), level }, true);
    return this.openDoors(
      session,
      { opens: { terms, chatRule, sides: [originalOpponent ? 'red' : sideFor(side)] }, computer },
      {
        game: { port, flexible: anyPort },
        web: { port: webPort, flexible: true },
        classic: { dialect: originalOpponent ? 'original' : 'classic' },
      },
    );
  }

  hostClub(clubHost: ClubHost, { settings, anyPort, code: given }: ClubOpening): Opening {
    const { network } = this;
    const { last } = clubHost;
    const code = settings.needsCode ? (given ?? last?.code ?? newJoinCode()) : undefined;
    const session = this.begin({ token: last?.token ?? newToken(), code });
    return this.showOnceOpen(session, (options) =>
      clubHost.open(session.visit, settings, {
        ...options,
        game: {
          port: network.port || last?.port || (network.port ?? GAME_PORT),
          flexible: anyPort || network.port === 0,
        },
        web: {
          port: network.webPort || last?.webPort || (network.webPort ?? WEB_PORT),
          flexible: !network.webPort || anyPort,
        },
        classic: { dialect: 'classic' },
      }),
    );
  }

  async resume({ kept, origin }: ShelvedGame): Opening {
    if (!isTable(kept)) {
      if (origin.venue !== 'joined') return ok(null);
      const session = this.begin(origin, origin.address);
      session.farEnd = awaySeat(session.visit, this.stores.games, origin);
      session.visit.resume(kept);
      session.farEnd.follow?.();
      return ok(null);
    }
    const token = playersAt(kept).find(({ role }) => role === 'owner')?.token ?? newToken();
    const computerSeat = playersAt(kept).find(({ role }) => role === 'computer');
    const watches = computerSeat !== undefined && origin.venue === 'hosted';
    const session = this.begin({ token, watches, code: origin.venue === 'hosted' ? origin.code : undefined });
    const seating = { restores: kept, computer: this.computerFor(session, computerSeat, watches) };
    if (origin.venue !== 'hosted') {
      this.show(session, shareScreen(session.visit, this.stores.games, seating));
      return ok(null);
    }
    return this.reopenDoors(session, seating, origin);
  }

  /** Its table has gone with its game, so another is opened. */
  async resumeStudy({ owner, origin }: SavedStudy, { side, terms, chatRule }: Hosting): Opening {
    if (origin.venue !== 'hosted' || owner === undefined) return ok(null);
    const session = this.begin({ token: owner, code: origin.code });
    return this.reopenDoors(session, { opens: { terms, chatRule, sides: [sideFor(side)] } }, origin);
  }

  /** Guests will look for us where they last found us. */
  private reopenDoors(
    session: Session,
    seating: Seating,
    { port, webPort }: Extract<Origin, { venue: 'hosted' }>,
  ): Opening {
    const studies = this.stores.studies
      .saved('hosted')
      .flatMap(({ owner, room }) => (owner === session.visit.token ? [room] : []));
    const doors = { game: { port, flexible: false }, web: { port: webPort, flexible: true } };
    return this.openDoors(session, { ...seating, studies }, { ...doors, classic: { dialect: 'classic' } });
  }

  /** Ends the session. Its game is `kept` only if it can be continued, and always is when the host has cut us off. */
  end(wanted: 'kept' | 'ended' | 'stopping', joining: OwnerState['joining'] = null): void {
    const { session } = this;
    this.session = undefined;
    this.joining = joining;
    this.callOffAttempt?.();
    this.callOffAttempt = undefined;
    if (session) {
      session.shown = false;
      session.ending.abort();
      this.engines.forgetTrouble();
      const parting = part(session.visit, wanted, systemTime.now());
      session.farEnd?.close(parting, wanted === 'stopping' ? wanted : 'leaving');
    }
    this.events.onChange();
  }

  /** Ends any session, and tries to reach a host. `start` gives a way to call that off. */
  attempt(address: string, start: () => () => void): void {
    this.end('kept', { address, failure: null });
    this.callOffAttempt = start();
  }

  private computerFor(
    session: Session,
    seat: { token: string; level?: Level | undefined } | undefined,
    hosts: boolean,
  ): Seating['computer'] {
    if (!seat?.level) return undefined;
    session.hasComputer = true;
    return { visit: this.engines.newComputer(seat.token, seat.level).visit, hosts };
  }

  private openDoors(session: Session, seating: Seating, doors: Pick<DoorOptions, 'game' | 'web' | 'classic'>): Opening {
    return this.showOnceOpen(session, (options) =>
      hostTable(session.visit, this.stores, seating, {
        ...options,
        ...doors,
        standIn: (table) => this.engines.standIn(table, session.ending.signal),
      }),
    );
  }

  private async showOnceOpen(
    session: Session,
    open: (
      options: Omit<HostPlan, 'game' | 'web' | 'classic' | 'venue' | 'prepare'>,
    ) => Promise<Result<FarEnd, ListenFailure>>,
  ): Opening {
    const { bind, pageDir, stayAwake } = this.network;
    const onEntrances = (entrances: readonly Entrance[]): void => {
      session.entrances = entrances;
      if (session.shown) this.events.onChange();
    };
    const isShelved = (token: string, gameId: string): boolean =>
      this.noteSought(session, this.stores.games.shelvedFor(token, gameId));
    const farEnd = await open({ code: session.code, bind, pageDir, stayAwake, onEntrances, isShelved });
    if (!farEnd.ok) {
      if (this.session === session) this.end('kept');
      return farEnd;
    }
    if (this.session === session) this.show(session, farEnd.value);
    else farEnd.value.close('kept', 'stopping');
    return ok(null);
  }

  private noteSought(session: Session, game: ShelvedGame | undefined): boolean {
    if (game?.origin.venue !== 'hosted') return game !== undefined;
    const note = (sought: Session['sought']): void => {
      const isNews = sought?.game.id !== session.sought?.game.id;
      session.sought?.forget();
      session.sought = sought;
      if (isNews && session.shown) this.events.onChange();
    };
    const timer = setTimeout(() => note(undefined), SOUGHT_MS).unref();
    note({ game: summarise(game), forget: () => clearTimeout(timer) });
    return true;
  }

  /** Ends any other session, and makes one that has yet to be given a link. */
  begin(
    { token, code, gameId: seeking, watches = false, isBorrowed = false }: WantedSeat,
    joinedAddress: string | null = null,
  ): Session {
    this.end('kept', joinedAddress === null ? null : { address: joinedAddress, failure: null });
    const visit: Visit = new Visit({
      token,
      seeking,
      isBorrowed,
      wasWatching: watches,
      code,
      name: this.events.name(),
      time: systemTime,
      redial: joinedAddress === null ? undefined : (done) => void redial(joinedAddress, this.network.bind).then(done),
      onView: ({ table }) => {
        session.farEnd?.follow?.();
        if (joinedAddress === null && table) this.engines.follow(table);
        if (session.shown) this.events.onView();
      },
      onConnection: (connection) => this.followConnection(session, connection),
    });
    const session: Session = {
      id: ++this.lastId,
      visit,
      joinedAddress,
      code,
      entrances: [],
      hasComputer: false,
      isHostSilent: false,
      ending: new AbortController(),
      shown: false,
    };
    return (this.session = session);
  }

  private followConnection(session: Session, connection: Connection): void {
    const address = session.joinedAddress;
    if (this.session !== session) return;
    if (session.shown || address === null) return this.events.onChange();
    if (connection.state !== 'ended') return this.show(session, session.farEnd);
    if (
      (connection.reason === 'gone' || connection.reason === 'shelved' || connection.reason === 'present') &&
      session.onGone
    )
      return session.onGone(connection.reason);
    this.end('kept', { address, failure: connection.reason === 'left' ? null : connection.reason });
  }

  private show(session: Session, farEnd: FarEnd | undefined): void {
    if (farEnd) session.farEnd = farEnd;
    session.shown = true;
    this.joining = null;
    this.events.onShown(session.joinedAddress);
  }
}
