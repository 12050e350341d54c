import { isSameMove } from '../rules/position';
import { mainLine, type Branch, type MoveNode } from './record';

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

export function startsWith(line: Path, path: Path): boolean {
  return path.every((choice, ply) => choice === line[ply]);
}

export function isSamePath(one: Path, other: Path): boolean {
  return one.length === other.length && startsWith(one, other);
}

export function toItsEnd(root: Branch, path: Path): Path {
  return [...path, ...mainLine(movesAlong(root, path).at(-1) ?? root).map(() => 0)];
}

/** The same moves in a tree that has been changed, as far as it still has them. */
export function carryPath(path: Path, before: Branch, after: Branch): Path {
  const carried: number[] = [];
  let [was, now] = [before.children, after.children];
  for (const choice of path) {
    // A sequel repeats the move that it follows, so a fork may have one move twice.
    const twinsIn = (fork: readonly MoveNode[]): MoveNode[] => fork.filter((each) => isSameMove(each, was[choice]));
    const twin = twinsIn(now)[twinsIn(was).indexOf(was[choice]!)] ?? twinsIn(now)[0];
    if (!twin) break;
    carried.push(now.indexOf(twin));
    [was, now] = [was[choice]!.children, twin.children];
  }
  return carried;
}

export function mainPath(plies: number): number[] {
  return Array.from({ length: plies }, () => 0);
}
