// Two copies of one game, and what the library's can take from the other.
import { mergeNotes } from '../../shared/records/merge-notes';
import { parsePgn } from '../../shared/records/read-pgn';
import {
  lineOf,
  mainLine,
  type Branch,
  type GameRecord,
  type GameResult,
  type Tags,
} from '../../shared/records/record';
import { makePgn } from '../../shared/records/write-pgn';
import { PLIES_TO_BE_UNIQUE, type Fingerprint } from './entry';
import { packMove, unpackMove } from './lines';
import { isOtherGame, mergeTags } from './merge-tags';

/** Most copies differ only in their tags, so the moves are not played until they are asked for. */
export interface Copy {
  readonly tags: Tags;
  readonly result: GameResult;
  readonly plies: number;
  /** As in a fingerprint, or missing once they have been merged. */
  readonly notes: string | undefined;
  readonly moves: () => Pick<GameRecord, 'start' | 'root'>;
}

export function recordOf({ tags, result, moves }: Copy): GameRecord {
  const { start, root } = moves();
  return { tags, result, start, root };
}

export function movesIn(pgn: string): Copy['moves'] {
  return () => parsePgn(pgn);
}

function movesPacked(start: GameRecord['start'], root: Branch): Copy['moves'] {
  const points = Uint16Array.from(mainLine(root), packMove);
  return () => ({ start, root: lineOf(Array.from(points, unpackMove)) });
}

/** Small enough for thousands to wait. Its words are copied, or they would keep their whole file's text in memory. */
export function packed(record: GameRecord, { notes }: Fingerprint): Copy {
  const { tags, result, start, root } = record;
  const moves = notes ? movesIn(structuredClone(makePgn(record, 'iccs'))) : movesPacked(start, root);
  return { tags: structuredClone(tags), result, plies: mainLine(root).length, notes, moves };
}

/** A game that gains a result no longer ended as it said. */
function withoutEnding({ Termination: _ending, ...tags }: Tags): Tags {
  return tags;
}

/** Gives `ours` itself if `theirs` adds nothing, and nothing if they conflict, so that both must be kept. */
export function merge(ours: Copy, theirs: Copy): Copy | undefined {
  const result = ours.result === '*' ? theirs.result : ours.result;
  if (
    (theirs.result !== '*' && theirs.result !== result) ||
    isOtherGame(ours.tags, theirs.tags, ours.result === theirs.result)
  )
    return undefined;
  const { tags, differs } = mergeTags(result === ours.result ? ours.tags : withoutEnding(ours.tags), theirs.tags);
  if (differs && ours.plies < PLIES_TO_BE_UNIQUE) return undefined;
  const detailed = tags === ours.tags && result === ours.result ? ours : { ...ours, tags, result };
  if (theirs.notes === '' || theirs.notes === ours.notes) return detailed;
  const { start, root: known } = ours.moves();
  const root = mergeNotes(known, theirs.moves().root);
  if (!root) return undefined;
  return root === known ? detailed : { ...detailed, notes: undefined, moves: () => ({ start, root }) };
}
