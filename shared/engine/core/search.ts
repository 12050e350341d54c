// Principal-variation search. A score outside the window from `alpha` to `beta` is only a bound.
import { givesCheck, isSafe } from './attacks';
import { clearBestLine, extendBestLine } from './best-line';
import { standing } from './board';
import { countNode, isStopped, mustStop } from './effort';
import { estimateFrom, learnCorrection } from './estimate';
import { evaluate } from './evaluation';
import { gainsAtLeast } from './exchange';
import { captureMerit, quietMerit } from './history';
import { learnFromBest, learnFromFailure, noteTried } from './lessons';
import { MAX_PLY, pass, play, ply, takeBack, takeBackPass, top, turn } from './line';
import { isCapture } from './moves';
import { overlooks } from './oversight';
import { Picker } from './picker';
import { OFFICERS, ofArmy } from './pieces';
import { NO_MOVE } from './points';
import { quiesce } from './quiescence';
import { quietLimit, ruledScore } from './rulings';
import { clamp, DRAW, INFINITE, isDecisive, LEAST_WIN, MATE, NO_SCORE } from './scores';
import { isHopeless, lateReduction, ONE_PLY, quietsWorthTrying } from './selection';
import { AT_LEAST, AT_MOST, EXACT, findEntry, NO_BOUND, remember } from './table';

/** Lines are extended only up to twice this far from the root. */
let rootDepth = 0;

export function setRootDepth(depth: i32): void {
  rootDepth = depth;
}

function isImprovingHere(): bool {
  if (top.isInCheck) return false;
  const earlier = top.ago(2).estimate;
  return ply < 2 || earlier === NO_SCORE || top.estimate > earlier;
}

/** A score for a position so good that its moves need not be searched, or `NO_SCORE`. */
function scoreWithoutMoves(guess: i32, beta: i32, depth: i32, expectsCutoff: bool, isImproving: bool): i32 {
  if (isDecisive(beta) || isDecisive(guess)) return NO_SCORE;
  if (depth < 9 && guess - 110 * (depth - i32(isImproving)) - 30 >= beta) return (guess + beta) / 2;
  // With no officer to move, having to move may be what loses.
  const mayPass = top.move !== NO_MOVE && (standing & ofArmy(turn, OFFICERS)) !== 0;
  if (depth < 3 || guess < beta || !mayPass || !expectsCutoff) return NO_SCORE;
  pass();
  const passed = -search(-beta, 1 - beta, depth - 3 - depth / 4 - min((guess - beta) / 200, 3), false, NO_MOVE);
  takeBackPass();
  return passed < beta ? NO_SCORE : isDecisive(passed) ? beta : passed;
}

/** Searches the move just played: at first with less depth and a closed window, and in full only if it looks good. */
export function searchLateMove(alpha: i32, beta: i32, depth: i32, reduction: i32, expectsCutoff: bool): i32 {
  const reduced = clamp(depth - reduction / ONE_PLY, min(depth, 1), depth);
  let score = -search(-alpha - 1, -alpha, reduced, reduced < depth || !expectsCutoff, NO_MOVE);
  if (score > alpha && reduced < depth) score = -search(-alpha - 1, -alpha, depth, !expectsCutoff, NO_MOVE);
  return score > alpha && beta - alpha > 1 ? -search(-beta, -alpha, depth, false, NO_MOVE) : score;
}

/** With an `excluded` move, this is a search aside, to see whether any other comes near it. */
export function search(alpha: i32, beta: i32, depth: i32, expectsCutoff: bool, excluded: i32): i32 {
  if (depth <= 0) return quiesce(alpha, beta);
  const frame = top;
  const isPrincipal = beta - alpha > 1;
  const isAside = excluded !== NO_MOVE;
  const isChecked = frame.isInCheck;
  countNode();
  clearBestLine();
  if (mustStop() || ply >= MAX_PLY) return DRAW;
  const ruled = ruledScore();
  if (ruled !== NO_SCORE) return ruled;
  alpha = max(alpha, ply - MATE);
  beta = min(beta, MATE - ply - 1);
  if (alpha >= beta) return alpha;

  const entry = findEntry();
  const isKnown = entry.isOfPosition;
  const known = entry.score;
  const knownDepth = i32(entry.depth);
  const knownBound = isKnown && !isAside ? i32(entry.bound) : NO_BOUND;
  const hint = isKnown ? i32(entry.move) : NO_MOVE;
  const isOnBestLine = isPrincipal || (isKnown && entry.wasOnBestLine);
  // Near the move count's end, a score found earlier in the game may no longer hold.
  const canTrust = !isPrincipal && knownDepth >= depth && frame.quietPlies + 10 < quietLimit;
  if (canTrust && knownBound & (known >= beta ? AT_LEAST : AT_MOST)) return known;

  const evaluation = isChecked ? NO_SCORE : isKnown ? i32(entry.evaluation) : evaluate();
  const estimate = isChecked ? NO_SCORE : estimateFrom(evaluation);
  frame.estimate = estimate;
  frame.ago(-1).killer = NO_MOVE;
  frame.ago(-2).cutoffs = 0;
  const isImproving = isImprovingHere();
  if (!isPrincipal && !isChecked && !isAside) {
    const guess = knownBound & (known > estimate ? AT_LEAST : AT_MOST) ? known : estimate;
    const early = scoreWithoutMoves(guess, beta, depth, expectsCutoff, isImproving);
    if (early !== NO_SCORE) {
      if (!isKnown) remember(entry, NO_MOVE, DRAW, NO_BOUND, 0, evaluation, false);
      return early;
    }
  }
  if (depth >= 4 && hint === NO_MOVE && (isPrincipal || expectsCutoff)) depth--;

  const picker = Picker.forAll(hint, frame.killer, isAside);
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let moveCount = 0;
  let triedCount = 0;
  for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
    if (move === excluded || !isSafe(move, isChecked)) continue;
    moveCount++;
    if (!isChecked && overlooks(move)) continue;
    const isQuiet = !isCapture(move);
    const isCheck = givesCheck(move);
    const merit = isQuiet ? quietMerit(move) : captureMerit(move);
    let reduction = lateReduction(depth, moveCount);
    if (best > -LEAST_WIN) {
      if (moveCount >= quietsWorthTrying(depth, isImproving)) picker.skipsQuiets = true;
      if (isHopeless(move, isCheck, merit, alpha, depth, max(0, depth - 1 - reduction / ONE_PLY))) continue;
    }

    let nextDepth = depth - 1 + i32(isCheck && ply < rootDepth && gainsAtLeast(move, 0));
    const mayStandAlone = move === hint && depth >= 6 && knownBound & AT_LEAST && knownDepth >= depth - 3;
    if (mayStandAlone && !isDecisive(known) && ply < 2 * rootDepth) {
      const bar = known - depth;
      const rival = search(bar - 1, bar, nextDepth / 2, expectsCutoff, move);
      if (rival < bar) nextDepth += 1 + i32(!isPrincipal && rival < bar - 25);
      else if (rival >= beta && !isDecisive(rival)) return rival;
      else if (known >= beta || expectsCutoff) nextDepth -= 2;
    }

    play(move, isCheck);
    let score: i32;
    if (best === -INFINITE) score = -search(-beta, -alpha, nextDepth, !isPrincipal && !expectsCutoff, NO_MOVE);
    else {
      const doubts = 3 * i32(expectsCutoff) + i32(!isImproving) + 2 * i32(top.cutoffs > 2);
      const hopes = 2 * (i32(isOnBestLine) + i32(isCheck) + i32(!isQuiet)) + i32(move === frame.killer);
      reduction += ((doubts - hopes) * ONE_PLY) / 2 - merit / 8;
      score = searchLateMove(alpha, beta, nextDepth, reduction, expectsCutoff);
    }
    takeBack();
    if (isStopped) return DRAW;

    best = max(best, score);
    if (score <= alpha) {
      triedCount = noteTried(move, triedCount, isAside);
      continue;
    }
    bestMove = move;
    alpha = score;
    if (isPrincipal) extendBestLine(move);
    if (score >= beta) {
      frame.cutoffs++;
      break;
    }
  }

  if (best === -INFINITE) return isAside ? alpha : moveCount > 0 ? estimate : ply - MATE;
  if (bestMove !== NO_MOVE) learnFromBest(bestMove, depth, triedCount, isAside);
  else if (expectsCutoff || isPrincipal) learnFromFailure(depth);
  if (isAside) return best;
  const bound = best >= beta ? AT_LEAST : bestMove !== NO_MOVE ? EXACT : AT_MOST;
  remember(entry, bestMove, best, bound, depth, evaluation, isOnBestLine);
  const isPositional = !isChecked && (bestMove === NO_MOVE || !isCapture(bestMove));
  if (isPositional && bound & (best > estimate ? AT_LEAST : AT_MOST)) learnCorrection(best - estimate, depth);
  return best;
}
