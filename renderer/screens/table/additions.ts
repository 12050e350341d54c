import { createContext, type ComponentType, type ReactNode } from 'react';
import type { Level } from '../../../shared/engine/answers';
import type { Language } from '../../../shared/owner/settings';
import type { TableView } from '../../../shared/rooms/game/state';
import type { Move } from '../../../shared/rules/position';
import type { MateStampProps } from '../../parts/MateStamp';
import type { OpeningLineProps } from '../../parts/OpeningLine';

/** A guest's table has these once the rest of its page has come. */
export interface Extras {
  /** A string says why there is no hint. */
  readonly askForHint: (table: TableView, language: Language) => Promise<Move | string>;
  readonly Face: ComponentType<{ readonly level: Level }>;
  readonly OpeningLine: ComponentType<OpeningLineProps>;
  readonly MateStamp: ComponentType<MateStampProps>;
  readonly ComputerNotices: ComponentType;
}

/** What the owner's window or a club puts into the table's screen, which a guest's first load can then do without. */
export interface Additions {
  readonly invitation?: ReactNode;
  readonly notices?: ReactNode;
  readonly tools?: ReactNode;
  readonly extras?: Extras | undefined;
}

export const AdditionsContext = createContext<Additions>({});
