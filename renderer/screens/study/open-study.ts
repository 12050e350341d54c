// The study that is on the screen, whether it is the user's own or shared. Every part of the screen works through this.
import { createContext, use } from 'react';
import type { Path } from '../../../shared/records/paths';
import type { GameRecord } from '../../../shared/records/record';
import type { Edit } from '../../../shared/rooms/study/edits';
import type { Move } from '../../../shared/rules/position';
import type { Side } from '../../../shared/rules/sides';

export interface OpenStudy {
  readonly record: GameRecord;
  /** The line on the screen, to its end, and how far along it the board is. */
  readonly line: Path;
  readonly ply: number;
  readonly bottom: Side;
  readonly wantsReview: boolean;
  /** Anyone can step and try moves. */
  readonly mayEdit: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly edit: (edit: Edit) => void;
  readonly follow: (path: Path) => void;
  /** `isLooking` is for a move from the engine or the explorer. */
  readonly playMove: (move: Move, isLooking?: boolean) => void;
  /** Missing where there is nobody to share it with, and where it is shared already. */
  readonly share?: (() => void) | undefined;
  readonly set: (choices: Partial<Pick<OpenStudy, 'bottom' | 'wantsReview'>>) => void;
}

export const OpenStudyContext = createContext<OpenStudy | null>(null);

export function useOpenStudy(): OpenStudy & { readonly goTo: (ply: number) => void } {
  const study = use(OpenStudyContext)!;
  return { ...study, goTo: (ply) => study.follow(study.line.slice(0, Math.max(0, ply))) };
}
