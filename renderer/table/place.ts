import type { Connection } from '../../shared/guest/visit';
import type { Entrance } from '../../shared/owner/api';

/** What surrounds a table. It is all that differs between the owner's window and a guest's browser. */
export interface Place {
  readonly connection: Connection;
  /** How others can come; empty unless this device is the host. */
  readonly entrances: readonly Entrance[];
  readonly onLeave: () => void;
  /** Missing where there is no home screen to go to. */
  readonly onHome?: (() => void) | undefined;
  /** Missing where there is no host to go back to. */
  readonly onRejoin?: (() => void) | undefined;
  readonly onSettings: () => void;
}
