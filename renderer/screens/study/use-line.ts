import { useMemo } from 'react';
import { movesAlong, type Path } from '../../../shared/records/paths';
import type { Branch, MoveNode } from '../../../shared/records/record';
import { positionsOf } from '../../../shared/rules/game';
import type { Position } from '../../../shared/rules/position';
import { useOpenStudy } from './open-study';

export interface Line {
  readonly root: Branch;
  readonly choices: Path;
  readonly nodes: readonly MoveNode[];
  readonly positions: readonly Position[];
  readonly ply: number;
  /** These three are of the place that the board is at. */
  readonly path: Path;
  readonly branch: Branch;
  readonly position: Position;
}

export function useLine(): Line {
  const { record, line: choices, ply } = useOpenStudy();
  const { root, start } = record;
  const nodes = useMemo(() => movesAlong(root, choices), [root, choices]);
  const positions = useMemo(() => positionsOf({ start, plies: nodes }), [start, nodes]);
  return {
    root,
    choices,
    nodes,
    positions,
    ply,
    path: choices.slice(0, ply),
    branch: nodes[ply - 1] ?? root,
    position: positions[ply]!,
  };
}
