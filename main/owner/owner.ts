import { createHmac } from 'node:crypto';
import { join, resolve } from 'node:path';
import { LEVELS } from '../../shared/engine/answers';
import { EMPTY_VIEW, offersEngine, type GuestView } from '../../shared/guest/view';
import { entrySchema } from '../../shared/learn/progress/entries';
import type {
  ClubOpening,
  HostRequest,
  JoinRequest,
  NearbyGame,
  OwnerApi,
  OwnerState,
  Problem,
  SavedGame,
  Unsaved,
} from '../../shared/owner/api';
import { clubSettingsSchema } from '../../shared/owner/club';
import { FIRST_HOSTING, hostingSchema } from '../../shared/owner/hosting';
import type { LibraryCall } from '../../shared/owner/library';
import { summarise } from '../../shared/owner/saved-game';
import { isOnNetwork } from '../../shared/owner/session';
import { settingsSchema, type Settings } from '../../shared/owner/settings';
import { ok } from '../../shared/result';
import { isInGame } from '../../shared/rooms/game/state';
import { arePlayable, termsSchema, type Terms } from '../../shared/rooms/game/terms';
import * as z from '../../shared/schema';
import { finishRestore } from '../backup/swap';
import { ClubThread } from '../club/thread';
import { engineFolderIn } from '../engine/built-in';
import { LibraryThread } from '../library/thread';
import { watchNearby } from '../net/nearby';
import { Backlog } from '../storage/backlog';
import type { DataFolder } from '../storage/data-folder';
import type { ShelvedGame } from '../storage/game-store';
import { ProgressFile } from '../storage/progress-file';
import type { VersionedFile } from '../storage/versioned-file';
import { newToken } from '../system/system';
import { Backups } from './backups';
import { ClubHost } from './club-host';
import { OwnerEngines } from './engines';
import { Joiner } from './joiner';
import { MAX_RECENT_HOSTS, openPreferences, type Preferences } from './preferences';
import { summariseStudy } from './saved-study';
import { Sessions, type NetworkOptions } from './sessions';
import { Stores } from './stores';
import type { SavedStudy } from './study-store';

export interface OwnerOptions extends NetworkOptions {
  readonly data: DataFolder;
  /** Whether the system questions the user when a program first uses the network. By default, all but Linux do. */
  readonly firewallAsks?: boolean;
  /** Asks the user for a program's file. */
  readonly browse?: () => Promise<string | undefined>;
}

/** Whoever follows the owner's state: a window, or the native menus. */
export interface StateListener {
  setState(state: OwnerState): void;
  /** Only the view has changed. */
  onView?(): void;
}

/** The screen lets no bad terms through, so these would be a bug. */
function checked(terms: Terms): Terms {
  const parsed = termsSchema.parse(terms);
  if (!arePlayable(parsed)) throw new Error('No game can be played on these terms');
  return parsed;
}

/** Everything that the person at this machine can do, whichever kind of window they use. */
export class Owner {
  private readonly listeners = new Set<StateListener>();
  private readonly preferences: VersionedFile<Preferences>;
  private readonly backlog: Backlog;
  private readonly stores: Stores;
  private readonly progress: ProgressFile;
  private readonly sessions: Sessions;
  private readonly engines: OwnerEngines;
  private readonly clubHost: ClubHost;
  private readonly library: LibraryThread;
  private readonly backups: Backups;
  private givenFiles: string[] = [];
  private problems: readonly Problem[] = [];
  private savedGames: readonly SavedGame[] = [];
  private nearby: readonly NearbyGame[] = [];
  private stopLooking: (() => void) | undefined;

  constructor(private readonly options: OwnerOptions) {
    this.backlog = new Backlog(this.report, () => this.followDisk());
    finishRestore(options.data, this.report);
    this.backups = new Backups(options.data, () => this.stores.games.settled());
    this.preferences = openPreferences(options.data.settings, this.backlog);
    this.stores = new Stores(options.data, this.backlog);
    this.progress = new ProgressFile(options.data.progress, this.backlog);
    this.library = new LibraryThread(join(options.pageDir, '..', 'library.cjs'), options.data.root, this.report, () =>
      this.followDisk(),
    );
    this.engines = new OwnerEngines({
      folder: engineFolderIn(join(options.pageDir, '..')),
      file: options.data.engines,
      backlog: this.backlog,
      browse: options.browse,
      holdClocks: (isOn) => this.sessions.holdClocks(isOn),
      isInGameWithPerson: () => this.isInGameWithPerson,
      onChange: () => this.publish(),
    });
    this.clubHost = new ClubHost({
      stores: this.stores,
      thread: new ClubThread(join(options.pageDir, '..', 'club.cjs')),
      newComputer: (token, level) => this.engines.newComputer(token, level).visit,
      onChange: () => this.publish(),
    });
    this.sessions = new Sessions(this.stores, options, this.engines, {
      name: () => this.preferences.value.name,
      onChange: () => this.refresh(),
      onShown: (address) => {
        this.listSaved();
        this.refresh();
        if (address !== null)
          this.changeRecentHosts((hosts) => [...new Set([address, ...hosts])].slice(0, MAX_RECENT_HOSTS));
      },
      onView: () => this.listeners.forEach((listener) => listener.onView?.()),
    });
    this.refresh();
  }

  get state(): OwnerState {
    const { recentHosts, lastHosting, knowsOfFirewall: _, deviceSecret: _secret, ...settings } = this.preferences.value;
    const { problems, savedGames } = this;
    const nearby = this.mayLook ? this.nearby : null;
    return {
      settings,
      recentHosts,
      lastHosting,
      problems,
      unsaved: this.unsaved,
      savedGames,
      nearby,
      engines: this.engines.state,
      savedClub: this.clubHost.saved,
      console: this.clubHost.console,
      hasGivenFiles: this.givenFiles.length > 0,
      ...this.sessions.state,
    };
  }

  get view(): GuestView {
    return this.sessions.visit?.view ?? EMPTY_VIEW;
  }

  /** What the disk has refused so far. After closing, it is what has been lost. */
  get unsaved(): Unsaved[] {
    const notes: Unsaved[] = this.library.unsaved > 0 ? [{ what: 'notes', id: '', names: [] }] : [];
    return [...this.backlog.unsaved, ...notes];
  }

  get hasLiveGame(): boolean {
    const { visit } = this.sessions;
    if (this.clubHost.console?.tables.some(({ isPlaying }) => isPlaying)) return true;
    return visit !== undefined && visit.connection.state !== 'ended' && isInGame(visit.view.table);
  }

  private get isInGameWithPerson(): boolean {
    const { visit } = this.sessions;
    return visit !== undefined && visit.connection.state !== 'ended' && !offersEngine(visit.view);
  }

  private get mayLook(): boolean {
    const { firewallAsks = process.platform !== 'linux' } = this.options;
    return !firewallAsks || this.preferences.value.knowsOfFirewall;
  }

  /** Returns how to stop watching. */
  watch(listener: StateListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The API that a window is given. `quit` is the window's own, since only it knows how to close. */
  api(quit: () => void): OwnerApi {
    const { sessions } = this;
    return {
      ...this.engines.api,
      ...this.clubHost.api,
      ...this.backups.api,
      quit,
      attach: () => this.publish(),
      changeSettings: (change) => this.changeSettings(change),
      dismissProblems: () => this.setProblems([]),
      playHere: (terms) => sessions.playHere(checked(terms)),
      playComputer: (request) =>
        sessions.playComputer({
          ...request,
          level: z.literal(LEVELS).parse(request.level),
          terms: checked(request.terms),
        }),
      host: (request) => this.host(request),
      hostBoard: (anyPort) => this.hostBoard(anyPort),
      hostClub: (opening) => this.hostClub(opening),
      allowLooking: () => this.allowLooking(),
      join: (request) => this.join(request),
      forgetHost: (address) => this.changeRecentHosts((hosts) => hosts.filter((host) => host !== address)),
      continueGame: (id) => this.continueGame(id),
      abandonGame: (id) => this.abandonGame(id),
      leave: (game) => sessions.end(game),
      toHall: (packet) => sessions.visit?.send(packet),
      readProgress: () => this.progress.read(),
      addProgress: (entries) => this.progress.add(z.array(entrySchema).parse(entries)),
      library: (call) => this.askLibrary(call),
      takeGivenFiles: () => this.takeGivenFiles(),
    };
  }

  readonly report = (problem: Problem): void => {
    const isKnown = this.problems.some(({ code, path }) => code === problem.code && path === problem.path);
    if (!isKnown) this.setProblems([...this.problems, problem]);
  };

  join(request: JoinRequest): void {
    new Joiner(this.sessions, this.stores.games, this.options.bind, (host) => this.tokenFor(host)).join(request);
  }

  hostClub(opening: ClubOpening): ReturnType<OwnerApi['hostClub']> {
    const settings = clubSettingsSchema.parse(opening.settings);
    if (!this.mayLook) this.allowLooking();
    return this.sessions.hostClub(this.clubHost, {
      ...opening,
      settings: { ...settings, terms: checked(settings.terms) },
    });
  }

  /** The window opens them, as it would any that were dropped on it. */
  giveFiles(paths: readonly string[]): void {
    this.givenFiles.push(...paths.map((path) => resolve(path)));
    this.publish();
  }

  /** Keeps a game that can be continued, and waits until any other is on the disk. */
  async close(): Promise<void> {
    this.listeners.clear();
    this.sessions.end('stopping');
    this.look(false);
    this.engines.close();
    this.backups.close();
    await this.library.close();
    await this.stores.close();
  }

  /** The same each time, so that a host remembers this device; and another for each host, so that none can pass for it. */
  private tokenFor(host: string): string {
    if (!this.preferences.value.deviceSecret)
      this.preferences.update((old) => ({ ...old, deviceSecret: old.deviceSecret ?? newToken() }));
    return createHmac('sha256', this.preferences.value.deviceSecret!).update(host).digest('hex').slice(0, 32);
  }

  private takeGivenFiles(): string[] {
    const paths = this.givenFiles.splice(0);
    this.publish();
    return paths;
  }

  private async askLibrary(call: LibraryCall): Promise<unknown> {
    // A game that has just ended may still be on its way to the disk.
    if (call[0] === 'open' || call[0] === 'search') await this.stores.games.settled();
    return this.library.call(call);
  }

  /** The owner has the first move at its table, so that no guest can begin a game and so call it from the board. */
  private hostBoard(anyPort: boolean): ReturnType<OwnerApi['hostBoard']> {
    const { needsCode, chatRule } = this.preferences.value.lastHosting ?? FIRST_HOSTING;
    return this.sessions.host({ ...FIRST_HOSTING, needsCode, chatRule, anyPort });
  }

  private async host(request: HostRequest): ReturnType<OwnerApi['host']> {
    const lastHosting = hostingSchema.parse(request);
    // The screen that hosts has just explained the firewall.
    if (!this.mayLook) this.allowLooking();
    const opened = await this.sessions.host({ ...lastHosting, anyPort: request.anyPort });
    if (opened.ok) this.preferences.update((old) => ({ ...old, lastHosting }));
    this.publish();
    return opened;
  }

  private allowLooking(): void {
    this.preferences.update((old) => ({ ...old, knowsOfFirewall: true }));
    this.refresh();
  }

  private look(isWanted: boolean): void {
    if (isWanted === (this.stopLooking !== undefined)) return;
    const onChange = (games: readonly NearbyGame[]): void => {
      this.nearby = games;
      this.publish();
    };
    this.stopLooking?.();
    this.nearby = [];
    this.stopLooking = isWanted ? watchNearby(this.options.bind, onChange) : undefined;
  }

  /** Another copy that shares the data folder may have taken it since it was listed. */
  private findSaved(id: string): { game: ShelvedGame | undefined; study: SavedStudy | undefined } {
    const { games, studies } = this.stores;
    return {
      game: games.findResumable('app').find(({ name }) => name === id),
      study: studies.saved('hosted').find(({ room }) => room.key === id),
    };
  }

  private async continueGame(id: string): ReturnType<OwnerApi['continueGame']> {
    const { game, study } = this.findSaved(id);
    const { lastHosting = FIRST_HOSTING } = this.preferences.value;
    const opening = game ? this.sessions.resume(game) : study && this.sessions.resumeStudy(study, lastHosting);
    this.refresh();
    return opening ?? ok(null);
  }

  private abandonGame(id: string): void {
    const { game, study } = this.findSaved(id);
    if (game) this.stores.games.abandon(game);
    if (study) this.stores.studies.discard(study);
    this.listSaved();
    this.publish();
  }

  private changeSettings(change: Partial<Settings>): void {
    this.preferences.update((old) => ({ ...old, ...settingsSchema.parse({ ...old, ...change }) }));
    this.sessions.visit?.rename(this.preferences.value.name);
    this.publish();
  }

  private changeRecentHosts(change: (hosts: readonly string[]) => readonly string[]): void {
    this.preferences.update((old) => ({ ...old, recentHosts: change(old.recentHosts) }));
    this.publish();
  }

  /** Once the disk has taken everything, it is no longer said to be full. */
  private followDisk(): void {
    const { unsaved } = this;
    const isOver = ({ code }: Problem): boolean =>
      unsaved.length === 0 && (code === 'disk-full' || code === 'unwritable');
    this.setProblems(this.problems.filter((problem) => !isOver(problem)));
  }

  private setProblems(problems: readonly Problem[]): void {
    this.problems = problems;
    this.publish();
  }

  /** A game that is open is not among them, so they change only as a session begins or ends. */
  private listSaved(): void {
    const { games, studies } = this.stores;
    const saved = [...studies.saved('hosted').map(summariseStudy), ...games.findResumable('app').map(summarise)];
    this.savedGames = saved.sort((a, b) => b.date.localeCompare(a.date));
  }

  /** Someone who is hosting, or is a guest, has no use for other hosts. */
  private refresh(): void {
    const { session } = this.sessions.state;
    this.look(this.mayLook && !(session && isOnNetwork(session)));
    if (!session) this.listSaved();
    this.publish();
  }

  private publish(): void {
    if (this.listeners.size === 0) return;
    const { state } = this;
    for (const listener of this.listeners) listener.setState(state);
  }
}
