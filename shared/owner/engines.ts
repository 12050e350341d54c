// What the owner's window can ask about engines.
import type { EngineFault } from '../engine/answers';
import type { EngineProfile } from '../engine/profile';
import type { Think } from '../engine/requests';
import type { Result } from '../result';

export interface EnginesState {
  readonly profiles: readonly EngineProfile[];
  /** The path of the one in use, or `null` for our own engine. */
  readonly chosen: string | null;
  /** Why the computer is not moving. */
  readonly fault: EngineFault | null;
  /** Only the desktop app can ask the system where a file is. */
  readonly canBrowse: boolean;
}

export interface EnginesApi {
  readonly think: Think;
  /** With `null`, the user is asked for the file, and may give none. */
  addEngine(path: string | null): Promise<Result<null, EngineFault>>;
  chooseEngine(path: string | null): void;
  removeEngine(path: string): void;
  setEngineOption(path: string, name: string, value: string): void;
  retryEngine(): void;
}
