// Writes a review into a record: scores and judgements into the comments, and each better line as a variation.
import { parseIccs } from '../../notation/iccs';
import { makeAnnotation, parseAnnotation, type Annotation } from '../../records/annotation';
import { lineOf, mainLine, type Branch, type MoveNode } from '../../records/record';
import type { Score } from '../../records/score';
import { isSameMove, type Move } from '../../rules/position';

/** Of the start, or of a move and the position after it. */
export interface ReviewNote extends Partial<Pick<Annotation, 'judgement' | 'why'>> {
  readonly score: Score;
  /** What should have been played instead, in ICCS. */
  readonly better?: string | undefined;
}

export function betterLineOf({ better = '' }: ReviewNote): Move[] {
  return better.split(' ').flatMap((move) => parseIccs(move) ?? []);
}

function annotated<T extends Branch>(branch: T, note: ReviewNote | undefined): T {
  if (!note) return branch;
  const { score, judgement, why } = note;
  return { ...branch, comment: makeAnnotation({ ...parseAnnotation(branch.comment), score, judgement, why }) };
}

/** The better move becomes the first alternative, unless the record has it already. */
function withBetterLine(others: readonly MoveNode[], line: readonly Move[]): readonly MoveNode[] {
  if (line.length === 0) return others;
  const known = others.find((other) => isSameMove(other, line[0]));
  return [known ?? lineOf(line).children[0]!, ...others.filter((other) => other !== known)];
}

/** `notes` are of the main line's positions, the first of them after `from` moves. The rest is left as it is. */
export function withReview(root: Branch, notes: readonly ReviewNote[], from = 0): Branch {
  const line = mainLine(root);
  let children: readonly MoveNode[] = [];
  for (let ply = line.length - 1; ply >= 0; ply--) {
    const note = notes[ply + 1 - from];
    const others = (line[ply - 1] ?? root).children.slice(1);
    const played = annotated({ ...line[ply]!, children }, note);
    children = [played, ...withBetterLine(others, note ? betterLineOf(note) : [])];
  }
  return annotated({ ...root, children }, notes[0 - from]);
}
