// Judges a move that is not the line's own, by setting it beside that one as a review would.
import type { Appraisal } from '../../engine/answers';
import { findFault, leadLost, mateFor, type Choice, type Fault } from '../../engine/review/faults';
import { spoilsOf, WORTH } from '../../engine/review/material';
import { meritOf } from '../../engine/review/merits';
import { withMove } from '../../rules/game';
import { isSameMove, type Move } from '../../rules/position';
import { movesMade, solverOf, type Goal, type Verdict } from '../exercise';
import { solversMoves } from '../puzzles/puzzle';
import { goOn, NODES, wrong, type Trial } from './verdicts';

/** In hundredths of a pawn. Two searches of like positions differ by about this much. */
const AS_GOOD_WITHIN = 70;
const SHOWN_REPLIES = 3;

interface Weighed {
  readonly choice: Choice;
  readonly fault: Fault | undefined;
  readonly isAsGood: boolean;
}

export async function weigh(trial: Trial, tried: Appraisal, handicap = 0): Promise<Weighed> {
  const { exercise, attempt, move, adviser } = trial;
  const { game } = attempt;
  const planned = attempt.plan[0] ?? (await adviser.appraise(game, NODES.judging)).line[0]!;
  const { score, line } = isSameMove(move, planned)
    ? tried
    : await adviser.appraise(withMove(game, planned)!, NODES.judging);
  const choice = {
    game,
    rules: exercise.rules,
    move,
    before: { score, line: [planned, ...line] },
    after: tried,
    handicap,
  };
  const fault = findFault(choice);
  return { choice, fault, isAsGood: !fault && leadLost(choice) <= AS_GOOD_WITHIN };
}

/** What the better move would have won is not said, or the answer would be given away. */
function refuted(fault: Fault | undefined, { line }: Appraisal): Verdict {
  const reason = fault?.reason;
  if (!reason || reason.kind.startsWith('misses') || reason.kind === 'weakens') return wrong({ kind: 'less' }, line[0]);
  return wrong({ kind: 'fault', reason }, ...line.slice(0, Math.min(reason.replies.length, SHOWN_REPLIES)));
}

/** Off the book, good moves are not enough: they must win what the book wins, or else outlast its line. */
function isAchieved({ exercise, after }: Trial, reply: readonly Move[], claim: 'win' | 'draw' | undefined): boolean {
  const { game, line } = exercise;
  const balanceOf = (moves: readonly Move[]): number => spoilsOf(game.position, moves, Infinity).balance;
  const booked = claim === 'draw' ? 0 : balanceOf(line);
  if (booked <= 0 && claim !== 'win') return movesMade(exercise, { game: after }) >= solversMoves(line);
  const played = after.plies.slice(game.plies.length);
  const needed = booked > 0 ? Math.max(1, booked - WORTH.pawn) : WORTH.advisor;
  return Math.min(balanceOf(played), balanceOf([...played, ...reply])) >= needed;
}

export async function judgeGain(trial: Trial, claim: 'win' | 'draw' | undefined): Promise<Verdict> {
  const { exercise, after, adviser } = trial;
  const tried = await adviser.appraise(after, NODES.judging);
  const { fault, isAsGood } = await weigh(trial, tried);
  // The book's own move may be no better.
  const isMated = (mateFor(solverOf(exercise), tried.score) ?? 0) < 0;
  if (!isAsGood || isMated) return refuted(fault, tried);
  return isAchieved(trial, tried.line.slice(0, 1), claim) ? goOn('solved', after) : goOn('right', after, tried.line);
}

/** The review may have been a deeper one, so its word on the game's move and on the better one stands. */
export async function judgeBetter(trial: Trial, goal: Goal & { readonly kind: 'better' }): Promise<Verdict> {
  const { move, after, adviser } = trial;
  const { played, reason, handicap } = goal;
  const isPlayed = isSameMove(move, played);
  if (isPlayed && reason) return wrong({ kind: 'fault', reason }, ...reason.replies.slice(0, SHOWN_REPLIES));
  const tried = await adviser.appraise(after, NODES.judging);
  const { choice, fault } = await weigh(trial, tried, handicap);
  if (isPlayed && !fault) return wrong({ kind: 'less' });
  return fault ? refuted(fault, tried) : { kind: 'solved', attempt: { game: after, plan: [] }, merit: meritOf(choice) };
}
