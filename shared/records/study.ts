// A record being edited. The window and the library each apply the same edits, so no record has to be sent whole.
import { withReview, type Appraisal } from '../engine/review';
import type { Move } from '../rules/position';
import type { Branch, GameRecord, GameResult, MoveNode } from './record';

/** Which of the moves to take at each position, from the start. */
export type Path = readonly number[];

export type Edit =
  | { readonly kind: 'add'; readonly path: Path; readonly move: Move }
  | { readonly kind: 'promote' | 'delete'; readonly path: Path }
  | { readonly kind: 'comment'; readonly path: Path; readonly comment: string; readonly isTyping: boolean }
  | { readonly kind: 'tag'; readonly name: string; readonly value: string }
  | { readonly kind: 'result'; readonly result: GameResult }
  | { readonly kind: 'review'; readonly appraisals: readonly Appraisal[] }
  | { readonly kind: 'undo' | 'redo' };

interface Moment {
  readonly record: GameRecord;
  readonly path: Path;
}

export interface Study extends Moment {
  readonly past: readonly Moment[];
  readonly future: readonly Moment[];
  /** What was last typed into, since a run of typing is undone as one. */
  readonly typingIn: string | undefined;
}

const MAX_UNDOS = 200;

export function newStudy(record: GameRecord): Study {
  return { record, path: [], past: [], future: [], typingIn: undefined };
}

export function movesAlong(root: Branch, path: Path): MoveNode[] {
  const nodes: MoveNode[] = [];
  for (const choice of path) nodes.push((nodes.at(-1) ?? root).children[choice]!);
  return nodes;
}

/** Rebuilds the tree from the end of the path back to its root; whatever is off the path is shared. */
function changed(root: Branch, path: Path, change: (branch: Branch) => Partial<Branch>, promotes = false): Branch {
  const nodes = movesAlong(root, path);
  let latest = change(nodes.at(-1) ?? root);
  for (let ply = path.length - 1; ply >= 0; ply--) {
    const children = [...(nodes[ply - 1] ?? root).children];
    children.splice(path[ply]!, 1);
    children.splice(promotes ? 0 : path[ply]!, 0, { ...nodes[ply]!, ...latest });
    latest = { children };
  }
  return { ...root, ...latest };
}

function after({ record, path: here }: Moment, edit: Exclude<Edit, { kind: 'undo' | 'redo' }>): Moment {
  const { root } = record;
  const at = (path: Path, newRoot: Branch): Moment => ({ path, record: { ...record, root: newRoot } });
  switch (edit.kind) {
    case 'add': {
      const { children } = movesAlong(root, edit.path).at(-1) ?? root;
      const node = { from: edit.move.from, to: edit.move.to, comment: '', children: [] };
      return at(
        [...edit.path, children.length],
        changed(root, edit.path, () => ({ children: [...children, node] })),
      );
    }
    case 'promote':
      return at(
        edit.path.map(() => 0),
        changed(root, edit.path, () => ({}), true),
      );
    case 'delete': {
      const parent = edit.path.slice(0, -1);
      return at(
        parent,
        changed(root, parent, ({ children }) => ({
          children: children.filter((_, index) => index !== edit.path.at(-1)),
        })),
      );
    }
    case 'comment':
      return at(
        edit.path,
        changed(root, edit.path, () => ({ comment: edit.comment })),
      );
    case 'review':
      return at([], withReview(root, record.start, edit.appraisals));
    case 'tag':
      return { path: here, record: { ...record, tags: { ...record.tags, [edit.name]: edit.value } } };
    case 'result':
      return { path: here, record: { ...record, result: edit.result } };
  }
}

export function applyEdit(study: Study, edit: Edit): Study {
  const { record, past, future } = study;
  const now = { record, path: 'path' in edit ? edit.path : study.path };
  switch (edit.kind) {
    case 'undo':
      return past.length === 0
        ? study
        : { ...past.at(-1)!, past: past.slice(0, -1), future: [now, ...future], typingIn: undefined };
    case 'redo':
      return future.length === 0
        ? study
        : { ...future[0]!, past: [...past, now], future: future.slice(1), typingIn: undefined };
    default: {
      const typingIn =
        edit.kind === 'tag'
          ? edit.name
          : edit.kind === 'comment' && edit.isTyping
            ? `[${edit.path.join()}]`
            : undefined;
      const goesOn = typingIn !== undefined && typingIn === study.typingIn;
      return { ...after(now, edit), past: goesOn ? past : [...past, now].slice(-MAX_UNDOS), future: [], typingIn };
    }
  }
}
