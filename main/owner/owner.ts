import { Visit, type Connection, type VisitOptions } from '../../shared/guest/visit';
import type {
  HostRequest,
  JoinFailure,
  ListenFailure,
  OwnerApi,
  OwnerState,
  Problem,
  WindowApi,
} from '../../shared/owner/api';
import { settingsSchema, type Settings } from '../../shared/owner/settings';
import { Decoder } from '../../shared/protocol/decode';
import { encode } from '../../shared/protocol/encode';
import { GAME_PORT, WEB_PORT, type Packet } from '../../shared/protocol/packets';
import { ok, type Result } from '../../shared/result';
import { isUnderWay } from '../../shared/table/state';
import { formatEndpoint, type Endpoint } from '../net/addresses';
import { CONNECT_MS, dial } from '../net/dial';
import { parseTypedAddress } from '../net/typed-address';
import type { DataFolder } from '../storage/data-folder';
import { GameFiles } from '../storage/game-files';
import type { VersionedFile } from '../storage/versioned-file';
import { newToken, schedule } from '../system';
import { MAX_RECENT_HOSTS, openPreferences, type Preferences } from './preferences';
import { hostTable, joinHost, shareScreen, type Venue } from './venues';

export interface OwnerOptions {
  readonly data: DataFolder;
  readonly pageDir: string;
  readonly bind?: string | undefined;
  readonly port?: number | undefined;
  readonly webPort?: number | undefined;
}

/** Whoever follows the owner's state: a window, or the native menus. */
export type Watcher = Pick<WindowApi, 'setState'> & Partial<Pick<WindowApi, 'fromTable'>>;

interface Session {
  readonly id: number;
  readonly visit: Visit;
  readonly joinedAddress: string | null;
  venue?: Venue;
  /** The windows are told of a session only once it has a table to show. */
  shown: boolean;
}

/** Everything that the person at this machine can do, whichever kind of window they use. */
export class Owner {
  private readonly watchers = new Set<Watcher>();
  private readonly preferences: VersionedFile<Preferences>;
  private readonly games: GameFiles;
  private problems: readonly Problem[] = [];
  private joining: OwnerState['joining'] = null;
  private session: Session | undefined;
  private lastSessionId = 0;

  constructor(private readonly options: OwnerOptions) {
    this.preferences = openPreferences(options.data.settings, this.report);
    this.games = new GameFiles(options.data.games, this.report);
  }

  get state(): OwnerState {
    const { recentHosts, ...settings } = this.preferences.value;
    const { joining, problems } = this;
    if (!this.session?.shown) return { settings, recentHosts, joining, problems, session: null };
    const { id, visit, venue, joinedAddress } = this.session;
    const session = { id, joinedAddress, connection: visit.connection, entrances: venue?.entrances ?? [] };
    return { settings, recentHosts, joining, problems, session };
  }

  get hasLiveGame(): boolean {
    const visit = this.session?.visit;
    return visit?.view.table != null && visit.connection.state !== 'ended' && isUnderWay(visit.view.table);
  }

  /** Returns how to stop watching. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** The API that a window is given. `quit` is the window's own, since only it knows how to close. */
  api(quit: () => void): OwnerApi {
    return {
      quit,
      attach: () => this.publishWithTable(),
      changeSettings: (change) => this.changeSettings(change),
      dismissProblems: () => this.setProblems([]),
      playHere: () => this.playHere(),
      host: (request) => this.host(request),
      join: (address) => void this.join(address),
      forgetHost: (address) => this.changeRecentHosts((hosts) => hosts.filter((host) => host !== address)),
      leave: () => this.leave(),
      toTable: (bytes) => this.toTable(bytes),
    };
  }

  readonly report = (problem: Problem): void => {
    const isKnown = this.problems.some(({ code, path }) => code === problem.code && path === problem.path);
    if (!isKnown) this.setProblems([...this.problems, problem]);
  };

  async join(typed: string): Promise<void> {
    const endpoint = parseTypedAddress(typed);
    if (!endpoint.ok) return this.leave({ address: typed, failure: endpoint.error });
    const address = formatEndpoint(endpoint.value);
    const session = this.beginSession(address, () => this.redial(endpoint.value));
    const fail = (failure: JoinFailure): void => {
      if (this.session === session && !session.shown) this.leave({ address, failure });
    };
    const wire = await dial(endpoint.value, this.options.bind);
    if (!wire.ok) return fail(wire.error);
    if (this.session !== session) return wire.value.close();
    session.venue = joinHost(session.visit, this.games, wire.value, (wasNonsense) =>
      fail(wasNonsense ? 'not-a-host' : 'closed'),
    );
    setTimeout(() => fail('no-answer'), CONNECT_MS).unref();
  }

  /** Leaves any game, and waits until it is on the disk. */
  async close(): Promise<void> {
    this.watchers.clear();
    this.leave();
    await this.games.settled();
  }

  private async redial(endpoint: Endpoint): ReturnType<NonNullable<VisitOptions['redial']>> {
    const wire = await dial(endpoint, this.options.bind);
    return wire.ok ? wire.value : undefined;
  }

  private playHere(): void {
    const session = this.beginSession();
    session.venue = shareScreen(session.visit, this.games);
    this.show(session);
  }

  private async host(request: HostRequest): Promise<Result<null, ListenFailure>> {
    const { bind, pageDir, port = GAME_PORT, webPort = WEB_PORT } = this.options;
    const session = this.beginSession();
    const ports = { game: { port, flexible: request.anyPort }, web: { port: webPort, flexible: true } };
    const venue = await hostTable(session.visit, this.games, request, { bind, pageDir, ...ports });
    if (!venue.ok) return venue;
    session.venue = venue.value;
    if (this.session === session) this.show(session);
    else venue.value.close();
    return ok(null);
  }

  private beginSession(joinedAddress: string | null = null, redial?: VisitOptions['redial']): Session {
    this.leave(joinedAddress === null ? null : { address: joinedAddress, failure: null });
    const visit = new Visit({
      token: newToken(),
      name: this.preferences.value.name,
      redial,
      schedule,
      onPacket: (packet) => session.shown && this.toWindows([packet]),
      onConnection: (connection) => this.followConnection(session, connection),
    });
    const session: Session = { id: ++this.lastSessionId, visit, joinedAddress, shown: false };
    return (this.session = session);
  }

  private followConnection(session: Session, connection: Connection): void {
    const address = session.joinedAddress;
    if (this.session !== session) return;
    if (session.shown || address === null) return this.publish();
    if (connection.state === 'ended')
      return this.leave({ address, failure: connection.reason === 'left' ? null : connection.reason });
    this.joining = null;
    this.show(session);
    this.changeRecentHosts((hosts) => [...new Set([address, ...hosts])].slice(0, MAX_RECENT_HOSTS));
  }

  private show(session: Session): void {
    session.shown = true;
    this.publishWithTable();
  }

  private leave(joining: OwnerState['joining'] = null): void {
    const { session } = this;
    this.session = undefined;
    this.joining = joining;
    this.publish();
    if (!session) return;
    session.shown = false;
    session.visit.leave();
    session.venue?.close();
  }

  private toTable(bytes: Uint8Array): void {
    const decoder = new Decoder('guest', true);
    decoder.push(bytes);
    for (const packet of decoder.packets()) this.session?.visit.send(packet);
  }

  private changeSettings(change: Partial<Settings>): void {
    this.preferences.update((old) => ({ ...old, ...settingsSchema.parse({ ...old, ...change }) }));
    this.session?.visit.rename(this.preferences.value.name);
    this.publish();
  }

  private changeRecentHosts(change: (hosts: readonly string[]) => readonly string[]): void {
    this.preferences.update((old) => ({ ...old, recentHosts: change(old.recentHosts) }));
    this.publish();
  }

  private setProblems(problems: readonly Problem[]): void {
    this.problems = problems;
    this.publish();
  }

  private publish(): void {
    for (const watcher of this.watchers) watcher.setState(this.state);
  }

  private publishWithTable(): void {
    this.publish();
    if (this.session?.shown) this.toWindows(this.session.visit.recap());
  }

  private toWindows(packets: readonly Packet[]): void {
    for (const packet of packets) for (const watcher of this.watchers) watcher.fromTable?.(encode(packet));
  }
}
