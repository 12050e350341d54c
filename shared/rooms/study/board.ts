// The tree and the cursor that everyone in a study sees, and the checks on a change to them. The room and every view
// share these, which is what keeps them equal.
import { betterLineOf, type ReviewNote } from '../../engine/review/notes';
import { forkAt, movesAlong, type Path } from '../../records/paths';
import { mainLine, walk, type Branch, type GameRecord } from '../../records/record';
import { sequelAt } from '../../records/sequel';
import { err, ok, type Result } from '../../result';
import { positionsOf } from '../../rules/game';
import { isLegal, isSameMove, play, type Move, type Position } from '../../rules/position';
import { applyEdit, type Edit, type Study } from './edits';

/** Within these, a whole study fits in one message from a host. */
export const STUDY_LIMITS = { moves: 5000, lineLength: 600, characters: 120_000, members: 256 };

export const STUDY_REFUSALS = [
  'other',
  'stale',
  'illegal',
  'not-allowed',
  'too-large',
  'too-fast',
  'gone',
  'full',
  'in-game',
] as const;
export type StudyRefusal = (typeof STUDY_REFUSALS)[number];

export type Change = Edit | { readonly kind: 'go'; readonly path: Path };

export interface SharedBoard {
  /** Rises with each change that can alter what a path means, and with no other. */
  readonly revision: number;
  /** Its path is the cursor. */
  readonly study: Study;
  /** Whether the main line may grow. A game that was played keeps its end. */
  readonly isOpenEnded: boolean;
}

export function reshapes({ kind }: Change): boolean {
  return !['go', 'comment', 'verdict', 'tag', 'result'].includes(kind);
}

/** Only the room knows what these bring back. */
export function isTimeTravel({ kind }: Change): boolean {
  return kind === 'undo' || kind === 'redo';
}

export function sizeOf({ root, tags }: GameRecord): Record<'moves' | 'lineLength' | 'characters', number> {
  const size = { moves: 0, lineLength: 0, characters: root.comment.length + JSON.stringify(tags).length };
  walk(root, 0, ({ comment, glyphs }, depth) => {
    size.moves++;
    size.characters += comment.length + (glyphs?.length ?? 0);
    size.lineLength = Math.max(size.lineLength, depth + 1);
    return depth + 1;
  });
  return size;
}

export function isTooLarge(record: GameRecord): boolean {
  const { moves, lineLength, characters } = sizeOf(record);
  return moves > STUDY_LIMITS.moves || lineLength > STUDY_LIMITS.lineLength || characters > STUDY_LIMITS.characters;
}

export function leadsSomewhere(root: Branch, path: Path): boolean {
  return path.reduce<Branch | undefined>((branch, choice) => branch?.children[choice], root) !== undefined;
}

function isLegalLine(start: Position, line: readonly Move[]): boolean {
  let position = start;
  return line.every((move) => isLegal(position, move) && (position = play(position, move)));
}

function makesSense({ study: { record }, isOpenEnded }: SharedBoard, change: Change): boolean {
  const { root, start } = record;
  if ('path' in change && !leadsSomewhere(root, change.path)) return false;
  switch (change.kind) {
    case 'add':
    case 'sequel': {
      const { path, move } = change;
      const known = forkAt(root, path);
      const isPastEnd = !isOpenEnded && path.length > 0 && known.length === 0 && !path.some(Boolean);
      const fits =
        change.kind === 'add'
          ? !isPastEnd && !known.some((each) => isSameMove(each, move))
          : isPastEnd && sequelAt(forkAt(root, path.slice(0, -1))) < 0;
      return fits && isLegal(movesAlong(root, path).reduce(play, start), move);
    }
    case 'delete':
    case 'promote':
    case 'verdict':
      return change.path.length > 0;
    case 'review': {
      const plies = mainLine(root);
      const positions = positionsOf({ start, plies });
      const { notes, from } = change;
      function isSound(note: ReviewNote, index: number): boolean {
        const [ply, line] = [(from ?? 0) + index - 1, betterLineOf(note)];
        return ply < 0 || (!isSameMove(plies[ply]!, line[0]) && isLegalLine(positions[ply]!, line));
      }
      const fits = from === undefined ? notes.length === positions.length : from + notes.length <= positions.length;
      return fits && notes.every(isSound);
    }
    default:
      return true;
  }
}

/** `revision` is the one that its maker was looking at. */
export function withChange<Board extends SharedBoard>(
  board: Board,
  revision: number,
  change: Change,
): Result<Board, StudyRefusal> {
  if (revision !== board.revision) return err('stale');
  if (!makesSense(board, change)) return err('illegal');
  if (change.kind === 'go') return ok({ ...board, study: { ...board.study, path: change.path } });
  const study = applyEdit(board.study, change);
  if (study === board.study) return err('illegal');
  if (isTooLarge(study.record)) return err('too-large');
  // A comment may arrive after the others have moved on, and must not drag them back.
  if (!reshapes(change)) return ok({ ...board, study: { ...study, path: board.study.path } });
  return ok({ ...board, study, revision: revision + 1 });
}
