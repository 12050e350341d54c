// What the owner's window can ask about engines.
import type { EngineAnswer, EngineFault, NotSearched } from '../engine/answers';
import type { EngineProfile } from '../engine/profile';
import type { Result } from '../result';
import type { Move } from '../rules/position';
import type { Rules } from '../rules/referee';

export interface EngineRequest {
  readonly fen: string;
  readonly moves: readonly Move[];
  /** The game's own, from `rulesOf`. Without them it is judged by the WXF's. */
  readonly rules?: Rules | null | undefined;
  readonly ms: number;
  readonly lines: number;
}

export interface EnginesState {
  readonly profiles: readonly EngineProfile[];
  /** The path of the one in use, or `null` for the bundled engine. */
  readonly chosen: string | null;
  /** Why the computer is not moving. */
  readonly fault: EngineFault | null;
  /** Only the desktop app can ask the system where a file is. */
  readonly canBrowse: boolean;
}

export interface EnginesApi {
  /** Stops the last request, if it is still being thought about. `null` only does that. */
  think(request: EngineRequest | null): Promise<Result<EngineAnswer, EngineFault | NotSearched>>;
  /** With `null`, the user is asked for the file, and may give none. */
  addEngine(path: string | null): Promise<Result<null, EngineFault>>;
  chooseEngine(path: string | null): void;
  removeEngine(path: string): void;
  setEngineOption(path: string, name: string, value: string): void;
  retryEngine(): void;
}
