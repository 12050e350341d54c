// A record being edited. The window and the library each apply the same edits, so no record has to be sent whole.
import { withReview, type ReviewNote } from '../../engine/review/notes';
import { withVerdict, type Verdict } from '../../records/glyphs';
import { forkAt, movesAlong, type Path } from '../../records/paths';
import { lineOf, type Branch, type GameRecord, type GameResult, type MoveNode } from '../../records/record';
import { sequelAt, withSequelJoined } from '../../records/sequel';
import type { Move } from '../../rules/position';

export type Edit =
  | { readonly kind: 'add'; readonly path: Path; readonly move: Move }
  /** Begins the sequel to the last move of the main line, to which the path leads. */
  | { readonly kind: 'sequel'; readonly path: Path; readonly move: Move }
  | { readonly kind: 'promote' | 'delete'; readonly path: Path }
  | { readonly kind: 'comment'; readonly path: Path; readonly comment: string; readonly isTyping: boolean }
  | { readonly kind: 'verdict'; readonly path: Path; readonly verdict: Verdict | null }
  | { readonly kind: 'tag'; readonly name: string; readonly value: string }
  | { readonly kind: 'result'; readonly result: GameResult }
  /** With `from`, it is a part of a review, beginning at the position after that many moves. */
  | { readonly kind: 'review'; readonly notes: readonly ReviewNote[]; readonly from?: number | undefined }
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
/** A guest's message has room for this much, and the rest of a change. */
const REVIEW_PART_BYTES = 12_000;

export function newStudy(record: GameRecord): Study {
  return { record, path: [], past: [], future: [], typingIn: undefined };
}

/** A long game's review is several edits, which are undone as one. */
export function editsOfReview(notes: readonly ReviewNote[]): Edit[] {
  const starts = [0];
  let bytes = 0;
  for (const [at, note] of notes.entries()) {
    const size = JSON.stringify(note).length + 1;
    const isFull = bytes + size > REVIEW_PART_BYTES;
    if (isFull) starts.push(at);
    bytes = size + (isFull ? 0 : bytes);
  }
  return starts.map((from, part) => ({ kind: 'review', from, notes: notes.slice(from, starts[part + 1]) }));
}

/** Rebuilds the tree from the end of the path back to its root; whatever is off the path is shared. */
function changed(root: Branch, path: Path, change: (branch: Branch) => Partial<MoveNode>, promotes = false): Branch {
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

/** A review puts its better lines first, which moves the other variations along. */
export function pathAfterReview(before: Branch, reviewed: Branch, path: Path): Path {
  const ply = path.findIndex(Boolean);
  if (ply < 0) return path;
  const variation = movesAlong(before, path)[ply]!;
  const place = forkAt(reviewed, path.slice(0, ply)).indexOf(variation);
  return path.map((choice, at) => (at === ply ? place : choice));
}

function promoted(root: Branch, path: Path): Branch {
  const ply = path.findIndex(Boolean);
  const stem = path.slice(0, ply);
  if (ply < 0 || sequelAt(forkAt(root, stem)) !== path[ply]) return changed(root, path, () => ({}), true);
  const joined = changed(root, stem, ({ children }) => ({ children: withSequelJoined(children) }));
  return changed(joined, [...stem, 0, ...path.slice(ply + 1)], () => ({}), true);
}

/** A sequel goes with the move that it follows, or it would take that move's place; and with its own last move. */
function deleted(root: Branch, path: Path): { readonly path: Path; readonly root: Branch } {
  const [parent, choice] = [path.slice(0, -1), path.at(-1)];
  const moves = forkAt(root, parent);
  const stem = parent.slice(0, -1);
  const emptiesSequel = moves.length === 1 && sequelAt(forkAt(root, stem)) === parent.at(-1);
  if (emptiesSequel && !movesAlong(root, parent).at(-1)!.comment)
    return { ...deleted(root, parent), path: [...stem, 0] };
  const gone = [choice, choice === 0 && sequelAt(moves)];
  return {
    path: parent,
    root: changed(root, parent, () => ({ children: moves.filter((_, at) => !gone.includes(at)) })),
  };
}

function after({ record, path: here }: Moment, edit: Exclude<Edit, { kind: 'undo' | 'redo' }>): Moment {
  const { root } = record;
  const at = (path: Path, newRoot: Branch): Moment => ({ path, record: { ...record, root: newRoot } });
  switch (edit.kind) {
    case 'add': {
      const children = forkAt(root, edit.path);
      const node = { from: edit.move.from, to: edit.move.to, comment: '', children: [] };
      return at(
        [...edit.path, children.length],
        changed(root, edit.path, () => ({ children: [...children, node] })),
      );
    }
    case 'sequel': {
      const stem = edit.path.slice(0, -1);
      const moves = forkAt(root, stem);
      const { children } = lineOf([moves[0]!, edit.move]);
      return at(
        [...stem, moves.length, 0],
        changed(root, stem, () => ({ children: [...moves, ...children] })),
      );
    }
    case 'promote':
      return at(
        edit.path.map(() => 0),
        promoted(root, edit.path),
      );
    case 'delete': {
      const left = deleted(root, edit.path);
      return at(left.path, left.root);
    }
    case 'comment':
      return at(
        edit.path,
        changed(root, edit.path, () => ({ comment: edit.comment })),
      );
    case 'verdict': {
      const glyphs = withVerdict(movesAlong(root, edit.path).at(-1)?.glyphs, edit.verdict ?? undefined);
      return at(
        edit.path,
        changed(root, edit.path, () => ({ glyphs })),
      );
    }
    case 'review': {
      const reviewed = withReview(root, edit.notes, edit.from);
      return at(pathAfterReview(root, reviewed, here), reviewed);
    }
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
      const isLaterPart = edit.kind === 'review' && Boolean(edit.from);
      const goesOn = isLaterPart || (typingIn !== undefined && typingIn === study.typingIn);
      return { ...after(now, edit), past: goesOn ? past : [...past, now].slice(-MAX_UNDOS), future: [], typingIn };
    }
  }
}
