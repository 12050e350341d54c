// Judges a game's moves from an engine's scores, and keeps the verdicts in the record's comments.
import { makeAnnotation, parseAnnotation, type Annotation, type Judgement } from '../records/annotation';
import { lineOf, mainLine, type Branch, type MoveNode } from '../records/record';
import type { Score } from '../records/score';
import { makeFen } from '../rules/fen';
import { oddsOf } from '../rules/odds';
import { isSameMove, type Move, type Position } from '../rules/position';
import { opposite, type Side } from '../rules/sides';

/** How much of the mover's chances each throws away, the worst first. */
const THRESHOLDS = [
  ['blunder', 0.25],
  ['mistake', 0.15],
  ['inaccuracy', 0.08],
] as const;

const BETTER_LINE_PLIES = 6;

/** An engine's view of one position. A finished one has no line. */
export interface Appraisal {
  readonly score: Score;
  readonly line: readonly Move[];
}

/** From 0 to 1. The curve is the one usual in chess, and has not been fitted to xiangqi. */
export function chancesOf(score: Score, side: Side = 'red', handicap = 0): number {
  const red = 'mate' in score ? Number(score.mate > 0) : 1 / (1 + Math.exp(-0.004 * (score.cp - handicap)));
  return side === 'red' ? red : 1 - red;
}

/** What the odds are worth. A game at odds is judged as if it had begun level, or nothing in it would seem to matter. */
export function handicapOf(start: Position, score: Score | undefined): number {
  return score && 'cp' in score && oddsOf({ fen: makeFen(start) }) ? score.cp : 0;
}

export function judge(
  before: Appraisal,
  move: Move,
  mover: Side,
  after: Score,
  handicap: number,
): Judgement | undefined {
  const [best] = before.line;
  if (!best || isSameMove(move, best)) return undefined;
  const loss = chancesOf(before.score, mover, handicap) - chancesOf(after, mover, handicap);
  return THRESHOLDS.find(([, least]) => loss >= least)?.[0];
}

function moverAt({ turn }: Position, ply: number): Side {
  return ply % 2 === 0 ? turn : opposite(turn);
}

function annotated<T extends Branch>(branch: T, change: Partial<Annotation>): T {
  return { ...branch, comment: makeAnnotation({ ...parseAnnotation(branch.comment), ...change }) };
}

/** The better move becomes the first alternative, unless the record has it already. */
function withBetterLine(others: readonly MoveNode[], line: readonly Move[]): MoveNode[] {
  const known = others.find((other) => isSameMove(other, line[0]));
  return [known ?? lineOf(line.slice(0, BETTER_LINE_PLIES)).children[0]!, ...others.filter((other) => other !== known)];
}

/** Leaves out the lines that `withReview` would not use, so that a review is small enough to send. */
export function withoutSpareLines(
  start: Position,
  moves: readonly Move[],
  appraisals: readonly Appraisal[],
): Appraisal[] {
  const handicap = handicapOf(start, appraisals[0]?.score);
  return appraisals.map((before, ply) => {
    const [move, after] = [moves[ply], appraisals[ply + 1]];
    const isFaulted = move && after && judge(before, move, moverAt(start, ply), after.score, handicap);
    return { score: before.score, line: isFaulted ? before.line.slice(0, BETTER_LINE_PLIES) : [] };
  });
}

/** `appraisals` are of the start, and of the position after each move of the main line. */
export function withReview(root: Branch, start: Position, appraisals: readonly Appraisal[]): Branch {
  const handicap = handicapOf(start, appraisals[0]?.score);
  const line = mainLine(root);
  let children: readonly MoveNode[] = [];
  for (let ply = line.length - 1; ply >= 0; ply--) {
    const [before, { score }, node] = [appraisals[ply]!, appraisals[ply + 1]!, line[ply]!];
    const judgement = judge(before, node, moverAt(start, ply), score, handicap);
    const others = (line[ply - 1] ?? root).children.slice(1);
    children = [
      annotated({ ...node, children }, { score, judgement }),
      ...(judgement ? withBetterLine(others, before.line) : others),
    ];
  }
  return annotated({ ...root, children }, { score: appraisals[0]!.score });
}
