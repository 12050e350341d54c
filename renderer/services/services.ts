// What a device can do. Screens ask for what they need, and leave out whatever is missing.
import { create } from 'zustand';
import type { EngineFault } from '../../shared/engine/answers';
import type { NoAnswer, Think } from '../../shared/engine/requests';
import type { Connection } from '../../shared/guest/visit';
import type { Entry } from '../../shared/learn/progress/entries';
import type { ComputerRequest, ListenFailure, OwnerApi, OwnerState, SavedGame } from '../../shared/owner/api';
import type { Remote } from '../../shared/owner/channel';
import type { LibraryApi, LibraryCall } from '../../shared/owner/library';
import type { Terms } from '../../shared/rooms/game/terms';

/** The visit that is on the screen, apart from its view, which is in `visit.ts`. */
export interface Visiting {
  readonly kind: 'this-screen' | 'computer' | 'hosted' | 'joined';
  readonly connection: Connection;
  /** Goes at once. A game under way is kept for later, or left for good. */
  readonly leave: (game: 'kept' | 'ended') => void;
  /** Missing where there is no host to go back to. */
  readonly rejoin?: (() => void) | undefined;
}

/** The host that served this page, whether or not the visit to it has the screen. */
export interface ServingHost {
  /** It is `away` after leaving, and `seat-kept` after stepping away from a game. */
  readonly state: 'connected' | 'connecting' | 'silent' | 'away' | 'seat-kept';
  /** Missing unless it is known to be a club, and empty if that has no name. */
  readonly clubName: string | undefined;
  /** Goes there, keeping any game on this screen. */
  readonly enter: () => void;
}

export interface HotSeat {
  /** Begins a game on this screen and shows it, after asking about any game that it would end. */
  readonly play: (terms: Terms) => void;
}

/** Games that were left unfinished. */
export interface SavedGames {
  /** The latest first. */
  readonly games: readonly SavedGame[];
  /** Shows the game, after asking about any that it would end. */
  readonly resume: (id: string, onFailure: (failure: ListenFailure) => void) => void;
  readonly abandon: (id: string) => void;
}

type Remotely<Api> = {
  readonly [Name in keyof Api]: Api[Name] extends (...given: infer Given) => infer Answer
    ? (...given: Given) => Promise<Answer>
    : never;
};

/** The games and studies that this device keeps, as the study board needs them. */
export interface OwnGames extends Remotely<
  Pick<LibraryApi, 'records' | 'open' | 'begin' | 'edit' | 'look' | 'release' | 'keep' | 'export'>
> {
  /** Whether `export` can write GBK as well as UTF-8. */
  readonly writesGbk: boolean;
}

export interface Engine {
  readonly think: Think;
}

/** What has been done in Learn on this device. */
export interface Progress {
  readonly read: () => Promise<readonly Entry[]>;
  readonly add: (entries: readonly Entry[]) => Promise<void>;
}

export interface ComputerService {
  /** Begins a game against it and shows that, after asking about any game that it would end. */
  readonly play: (request: ComputerRequest) => void;
  /** Why it cannot be played just now. */
  readonly obstacle: () => NoAnswer | undefined;
  /** Why it is not moving. */
  readonly fault: EngineFault | null;
  readonly retry: () => void;
}

/** The library of files, with its search, explorer, imports and bin. */
export interface Library {
  readonly send: (call: LibraryCall) => Promise<unknown>;
}

/** Hosting, joining by address and outside engines, which all need main. */
export interface OwnerAccess {
  readonly api: Remote<OwnerApi>;
  readonly state: OwnerState;
}

export interface Services {
  readonly visit?: Visiting | undefined;
  readonly servingHost?: ServingHost | undefined;
  readonly hotSeat?: HotSeat | undefined;
  readonly savedGames?: SavedGames | undefined;
  readonly ownGames?: OwnGames | undefined;
  readonly engine?: Engine | undefined;
  readonly progress?: Progress | undefined;
  readonly computer?: ComputerService | undefined;
  readonly library?: Library | undefined;
  readonly owner?: OwnerAccess | undefined;
}

export const useServices = create<Services>(() => ({}));

/** Only the assemblies in `app` call this. A service that has changed is provided again, as a new object. */
export function provide(services: Services): void {
  useServices.setState(services);
}

export function useService<Name extends keyof Services>(name: Name): Services[Name] {
  return useServices((services) => services[name]);
}

export function useHas(name: keyof Services): boolean {
  return useServices((services) => services[name] !== undefined);
}

/** For code that is only ever offered where the service is. */
export function need<Name extends keyof Services>(name: Name): NonNullable<Services[Name]> {
  const service = useServices.getState()[name];
  if (!service) throw new Error(`This device has no ${name} service`);
  return service;
}
