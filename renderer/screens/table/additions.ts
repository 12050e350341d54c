import { createContext, type ReactNode } from 'react';
import type { Game } from '../../../shared/rules/game';
import type { Move } from '../../../shared/rules/position';

/** What the owner's window or a club puts into the table's screen, which a guest's first load can then do without. */
export interface Additions {
  readonly invitation?: ReactNode;
  readonly notices?: ReactNode;
  readonly tools?: ReactNode;
  /** A string says why there is no hint. */
  readonly hints?: { readonly label: string; readonly ask: (game: Game) => Promise<Move | string> } | undefined;
}

export const AdditionsContext = createContext<Additions>({});
