import { useMemo, useState } from 'react';
import { positionsOf, type Game } from '../../../shared/rules/game';
import type { Position } from '../../../shared/rules/position';

export interface Stepping {
  readonly positions: readonly Position[];
  /** How many plies into the game the board is. */
  readonly ply: number;
  readonly position: Position;
  readonly isLatest: boolean;
  readonly goTo: (ply: number) => void;
}

/** Stepping back through a game. At its latest move the board follows the game; anywhere else it stays put. */
export function useStepping(game: Game): Stepping {
  const positions = useMemo(() => positionsOf(game), [game]);
  const [pinned, setPinned] = useState<number | null>(null);
  const latest = game.plies.length;
  // An undo can take the game back to the position being looked at, or past it.
  if (pinned !== null && pinned >= latest) setPinned(null);
  const ply = Math.min(pinned ?? latest, latest);
  return {
    positions,
    ply,
    position: ply === latest ? game.position : positions[ply]!,
    isLatest: ply === latest,
    goTo: (wanted) => setPinned(wanted >= latest ? null : Math.max(0, wanted)),
  };
}
