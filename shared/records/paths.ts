import type { Branch, MoveNode } from './record';

/** Which of the moves to take at each position, from the start. */
export type Path = readonly number[];

export function movesAlong(root: Branch, path: Path): MoveNode[] {
  const nodes: MoveNode[] = [];
  for (const choice of path) nodes.push((nodes.at(-1) ?? root).children[choice]!);
  return nodes;
}

export function forkAt(root: Branch, path: Path): readonly MoveNode[] {
  return (movesAlong(root, path).at(-1) ?? root).children;
}
