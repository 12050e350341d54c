// The one seam between the owner's window and main. A guest on the network never has it.
import type { Level } from '../engine/answers';
import type { Ending, GuestView } from '../guest/view';
import type { Connection } from '../guest/visit';
import type { Origin } from '../journal/lines';
import type { Entry } from '../learn/progress/entries';
import type { Listing } from '../protocol/listing';
import type { Packet } from '../protocol/packets';
import type { Loss } from '../records/loss';
import type { Result } from '../result';
import type { ChatRule } from '../rooms/game/chat-lines';
import type { Terms } from '../rooms/game/terms';
import type { BySide, Side } from '../rules/sides';
import type { BackupApi } from './backup';
import type { ClubApi, ClubSettings, ConsoleState } from './club';
import type { EnginesApi, EnginesState } from './engines';
import type { LibraryCall } from './library';
import type { Settings } from './settings';

export interface ComputerRequest {
  /** The user's. */
  readonly side: Side | 'random';
  readonly terms: Terms;
  readonly level: Level;
}

export interface HostRequest {
  readonly side: Side | 'random';
  readonly terms: Terms;
  /** The computer takes the host's seat at this level, and the host watches. */
  readonly level?: Level | undefined;
  /** The opponent uses the original program, which takes no start packet and always plays Black. */
  readonly originalOpponent: boolean;
  /** Guests must give a code, which is made up for the occasion. */
  readonly needsCode: boolean;
  readonly chatRule: ChatRule;
  /** Take another port if the usual one is in use. */
  readonly anyPort: boolean;
}

/** What is remembered of a request, to host on the same terms again. */
export type Hosting = Omit<HostRequest, 'anyPort'>;

export interface ClubOpening {
  readonly settings: ClubSettings;
  readonly anyPort: boolean;
  /** In place of the club's last join code, or a random one. */
  readonly code?: string | undefined;
}

export interface SavedClub {
  readonly settings: ClubSettings;
  readonly hasEvent: boolean;
}

export interface ListenFailure {
  readonly code: 'port-in-use' | 'port-forbidden' | 'no-such-address' | 'cannot-listen' | 'club-running';
  readonly port: number;
}

export type AddressFault = 'empty-address' | 'bad-address' | 'bad-port';
export type DialFailure =
  'refused' | 'no-answer' | 'unknown-name' | 'unreachable' | 'local-network' | 'other-subnet' | 'loopback-only';
export type JoinFailure = AddressFault | DialFailure | 'not-a-host' | Ending;

/** Where guests can reach this host over one network adapter. */
export interface Entrance {
  /** As it is typed into Join. */
  readonly address: string;
  /** As it is typed into a browser. */
  readonly webAddress: string;
  /** With the join code, if there is one. */
  readonly webLink: string;
}

export interface NearbyGame extends Listing {
  readonly id: string;
  readonly address: string;
}

export interface JoinRequest {
  /** As it was typed or pasted. */
  readonly address: string;
  readonly code?: string | undefined;
  /** A saved game whose host has moved to this address. */
  readonly gameId?: string | undefined;
}

export interface SessionState {
  /** New with each session, which tells the window to forget the last table. */
  readonly id: number;
  readonly connection: Connection;
  /** Best first; empty unless hosting. */
  readonly entrances: readonly Entrance[];
  readonly joinedAddress: string | null;
  /** This app's own computer has a seat. */
  readonly hasComputer: boolean;
  /** The joined host has yet to send a packet. */
  readonly isHostSilent: boolean;
  /** A saved game whose opponent has come for it, while this app is hosting something else. */
  readonly soughtGame: SavedGame | null;
  /** The join code that this host asks for, or that this guest gave. */
  readonly code?: string | undefined;
}

/** Something wrong with the data folder. Play goes on. */
export interface Problem {
  readonly code: 'damaged' | 'torn' | 'newer' | 'unreadable' | 'unwritable' | 'disk-full';
  readonly path: string;
  /** Present when the rest of a damaged file is still in use. */
  readonly losses?: readonly Loss[];
}

/** Something of the user's that the disk has refused so far. */
export interface Unsaved {
  readonly what: 'game' | 'tournament' | 'notes' | 'settings' | 'progress' | 'people';
  readonly id: string;
  /** A game's players, or a tournament's name. */
  readonly names: readonly string[];
}

/** A game, or a shared study, that can be continued from its journal. */
export interface SavedGame {
  readonly id: string;
  readonly isStudy?: true;
  readonly venue: Origin['venue'];
  /** Of the host, if it was joined. */
  readonly address?: string | undefined;
  readonly date: string;
  readonly names: BySide<string>;
  /** The computer's, if it is playing. */
  readonly level?: Level | undefined;
  /** The user's, unless they had both or neither. */
  readonly side?: Side | undefined;
  /** Its ECCO code. */
  readonly opening?: string | undefined;
  readonly fen: string;
  readonly round: number;
  /** Its opponent was there and had agreed to nothing, so to give it up is to resign. */
  readonly wouldResign: boolean;
}

export interface OwnerState {
  readonly savedGames: readonly SavedGame[];
  readonly settings: Settings;
  readonly recentHosts: readonly string[];
  readonly lastHosting: Hosting | undefined;
  /** `null` until the user has been told that looking for them may bring up the firewall's question. */
  readonly nearby: readonly NearbyGame[] | null;
  readonly session: SessionState | null;
  /** The attempt under way, or the last one if it failed. */
  readonly joining: { readonly address: string; readonly failure: JoinFailure | null } | null;
  readonly problems: readonly Problem[];
  readonly unsaved: readonly Unsaved[];
  readonly engines: EnginesState;
  readonly savedClub: SavedClub | null;
  /** While this app runs a club. */
  readonly console: ConsoleState | null;
  readonly hasGivenFiles: boolean;
}

export interface OwnerApi extends EnginesApi, ClubApi, BackupApi {
  /** The window has loaded, and wants the state and the table. */
  attach(): void;
  changeSettings(change: Partial<Settings>): void;
  dismissProblems(): void;
  playHere(terms: Terms): void;
  playComputer(request: ComputerRequest): void;
  host(request: HostRequest): Promise<Result<null, ListenFailure>>;
  /** Opens the doors for a board to be shared, with no change to the terms that are remembered. */
  hostBoard(anyPort: boolean): Promise<Result<null, ListenFailure>>;
  hostClub(opening: ClubOpening): Promise<Result<null, ListenFailure>>;
  /** Starts looking for nearby games, now and at every later start. */
  allowLooking(): void;
  join(request: JoinRequest): void;
  forgetHost(address: string): void;
  continueGame(id: string): Promise<Result<null, ListenFailure>>;
  /** Gives up a saved game. */
  abandonGame(id: string): void;
  /** Ends the session, or the attempt to join one. A game under way is kept for later, or left for good, which may be to resign it. */
  leave(game: 'kept' | 'ended'): void;
  toHall(packet: Packet): void;
  /** Everything that has been done in Learn on this device. */
  readProgress(): readonly Entry[];
  addProgress(entries: readonly Entry[]): void;
  library(call: LibraryCall): Promise<unknown>;
  /** Gives the paths that the system has asked to have opened, once. */
  takeGivenFiles(): readonly string[];
  quit(): void;
}

/** What the native menus and the window's close button ask of the page. */
export type Command =
  | 'home'
  | 'host'
  | 'join'
  | 'play-here'
  | 'computer'
  | 'settings'
  | 'help'
  | 'library'
  | 'open'
  | 'mute'
  | 'quit'
  | 'undo'
  | 'resign'
  | 'rematch'
  | 'flip'
  | 'copy-fen';

/** The parts of the visit's view that the window lacks, and the time by the clock that they are timed with. */
export interface ViewChange {
  readonly parts: Partial<GuestView>;
  readonly now: number;
}

export interface WindowApi {
  setState(state: OwnerState, view: ViewChange): void;
  setView(view: ViewChange): void;
  command(command: Command): void;
}
