// XQF and CCBridge store a tree the same way: each move, then all that follows it, then its next alternative.
import type { Move } from '../rules/position';
import { addComment, addMove, newBranch, type Draft, type DraftBranch } from './draft';
import { MAX_MOVES_IN_GAME } from './faults';
import { unescapeText } from './unescape';

export interface StoredMove extends Move {
  readonly hasChild: boolean;
  readonly hasSibling: boolean;
  readonly comment: string;
}

/** The first record is the root, which has no move. `next` says when the data has ended, in good order or not. */
export function readPreorder(
  next: (isRoot: boolean) => StoredMove | 'end' | 'cut-short',
): Pick<Draft, 'root' | 'warnings'> {
  const root = newBranch();
  const first = next(true);
  if (typeof first === 'string') return { root, warnings: first === 'end' ? [] : [{ code: first }] };
  addComment(root, unescapeText(first.comment));
  const awaiting: DraftBranch[] = first.hasChild ? [root] : [];
  for (let count = 1, parent = awaiting.pop(); parent; count++, parent = awaiting.pop()) {
    const stored = count > MAX_MOVES_IN_GAME ? 'too-many-moves' : next(false);
    if (typeof stored === 'string') return { root, warnings: stored === 'end' ? [] : [{ code: stored }] };
    const node = addMove(parent, { from: stored.from, to: stored.to });
    addComment(node, unescapeText(stored.comment));
    if (stored.hasSibling) awaiting.push(parent);
    if (stored.hasChild) awaiting.push(node);
  }
  return { root, warnings: [] };
}
