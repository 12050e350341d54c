// A game as any format holds it. Lines can be thousands of moves long, so nothing here recurses.
import type { Move, Position } from '../rules/position';

/** A position in a record: what is said of it, and the moves from it, the main one first. */
export interface Branch {
  readonly comment: string;
  readonly children: readonly MoveNode[];
}

export type Glyph = '!' | '?' | '!!' | '??' | '!?' | '?!' | `$${number}`;

export interface MoveNode extends Branch, Move {
  /** At most one is a verdict such as `!`, and it comes first. */
  readonly glyphs?: readonly Glyph[];
}

export const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'] as const;
export type GameResult = (typeof RESULTS)[number];

export type Tags = Readonly<Record<string, string>>;

export interface GameRecord {
  readonly tags: Tags;
  readonly result: GameResult;
  readonly start: Position;
  readonly root: Branch;
}

export function mainLine(from: Branch): MoveNode[] {
  const line: MoveNode[] = [];
  for (let node = from.children[0]; node; node = node.children[0]) line.push(node);
  return line;
}

export function lineOf(moves: readonly Move[], commentAt: (ply: number) => string = () => ''): Branch {
  const children = moves.reduceRight<MoveNode[]>(
    (next, { from, to }, ply) => [{ from, to, comment: commentAt(ply), children: next }],
    [],
  );
  return { comment: '', children };
}

/** Visits every move, the main line first. What `visit` returns is handed to the moves that follow. */
export function walk<T>(root: Branch, first: T, visit: (node: MoveNode, before: T, isMain: boolean) => T): void {
  const lines = root.children.map((node, index) => ({ node, before: first, isMain: index === 0 })).reverse();
  for (let line = lines.pop(); line; line = lines.pop()) {
    let { before } = line;
    for (let node: MoveNode | undefined = line.node; node; node = node.children[0]) {
      before = visit(node, before, line.isMain);
      for (let index = node.children.length - 1; index > 0; index--)
        lines.push({ node: node.children[index]!, before, isMain: false });
    }
  }
}

export function countMoves(root: Branch): number {
  let count = 0;
  walk(root, 0, () => ++count);
  return count;
}
