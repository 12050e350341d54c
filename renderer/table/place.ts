import type { ComponentType, ReactNode } from 'react';
import type { Connection } from '../../shared/guest/visit';
import type { Entrance } from '../../shared/owner/api';
import type { TableView } from '../../shared/rooms/game/state';
import type { Game } from '../../shared/rules/game';
import type { Move } from '../../shared/rules/position';
import type { SaveDialogProps } from './SaveDialog';

/** What surrounds a table. It is all that differs between the owner's window and a guest's browser. */
export interface Place {
  readonly connection: Connection;
  /** How others can come; empty unless this device is the host. */
  readonly entrances: readonly Entrance[];
  /** Shows those ways in. A guest's page does not load it. */
  readonly invitation?: ReactNode;
  /** Missing during a tournament's game. */
  readonly onLeave: (() => void) | undefined;
  /** Missing outside a club. */
  readonly onHall?: (() => void) | undefined;
  /** Goes, keeping the game. Missing where there is nowhere to keep it. */
  readonly onAdjourn?: (() => void) | undefined;
  /** Keeps the game, and asks where its host is now. Missing unless an address was joined. */
  readonly onHostMoved?: ((gameId: string) => void) | undefined;
  /** Missing unless the terms are this device's to change at will. */
  readonly onChangeTerms?: (() => void) | undefined;
  /** Missing where there is no home screen to go to. */
  readonly onHome?: (() => void) | undefined;
  /** Missing where there is no host to go back to. */
  readonly onRejoin?: (() => void) | undefined;
  /** Takes the plain one's place where more than UTF-8 can be written. */
  readonly saveDialog?: ComponentType<SaveDialogProps> | undefined;
  /** Missing where there is no study board. */
  readonly onStudy?: ((table: TableView) => void) | undefined;
  /** Missing unless the opponent is this device's own computer. A string says why there is no hint. */
  readonly hints?: { readonly label: string; readonly ask: (game: Game) => Promise<Move | string> } | undefined;
  /** Added to the table's own: what the engine or the club has to say, the club's buttons, and the board's number. */
  readonly notices?: ReactNode;
  readonly tools?: ReactNode;
  readonly caption?: string | undefined;
  readonly onSettings: () => void;
  readonly onGuide: () => void;
}
