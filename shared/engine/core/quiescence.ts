// Plays out captures, and answers to check, until the position is quiet enough for the net.
import { givesCheck, isSafe } from './attacks';
import { clearBestLine, extendBestLine } from './best-line';
import { pieceAt } from './board';
import { countNode } from './effort';
import { estimateFrom } from './estimate';
import { evaluate } from './evaluation';
import { gainsAtLeast } from './exchange';
import { MAX_PLY, play, ply, takeBack, top } from './line';
import { isCapture } from './moves';
import { overlooks } from './oversight';
import { Picker } from './picker';
import { worthOf } from './pieces';
import { NO_MOVE, toOf } from './points';
import { ruledScore } from './rulings';
import { DRAW, isDecisive, LEAST_WIN, MATE, NO_SCORE } from './scores';
import { AT_LEAST, AT_MOST, findEntry, remember } from './table';

/** What a capture may bring besides its victim. */
const CAPTURE_MARGIN = 200;

export function quiesce(alpha: i32, beta: i32): i32 {
  const isPrincipal = beta - alpha > 1;
  const isChecked = top.isInCheck;
  countNode();
  clearBestLine();
  const ruled = ruledScore();
  if (ruled !== NO_SCORE) return ruled;
  if (ply >= MAX_PLY) return DRAW;

  const entry = findEntry();
  const isKnown = entry.isOfPosition;
  const known = entry.score;
  if (isKnown && !isPrincipal && entry.bound & (known >= beta ? AT_LEAST : AT_MOST)) return known;
  const wasOnBestLine = isKnown && entry.wasOnBestLine;

  let evaluation = NO_SCORE;
  let estimate = NO_SCORE;
  let best = ply - MATE;
  if (!isChecked) {
    evaluation = isKnown ? entry.evaluation : evaluate();
    best = estimate = estimateFrom(evaluation);
    if (isKnown && !isDecisive(known) && entry.bound & (known > best ? AT_LEAST : AT_MOST)) best = known;
    if (best >= beta) {
      if (!isKnown) remember(entry, NO_MOVE, best, AT_LEAST, 0, evaluation, false);
      return isDecisive(beta) ? best : (best + beta) / 2;
    }
    alpha = max(alpha, best);
  }

  const hint = isKnown ? i32(entry.move) : NO_MOVE;
  const picker = isChecked ? Picker.forAll(hint, NO_MOVE, true) : Picker.forGoodCaptures(hint);
  let bestMove = NO_MOVE;
  for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
    if (!isSafe(move, isChecked)) continue;
    const isCheck = givesCheck(move);
    if (!isChecked) {
      if (overlooks(move)) continue;
      const hope = estimate + CAPTURE_MARGIN + worthOf(pieceAt(toOf(move)));
      if (hope <= alpha && !isCheck) {
        best = max(best, hope);
        continue;
      }
    } else if (best > -LEAST_WIN && (!isCapture(move) || !gainsAtLeast(move, 0))) continue;

    play(move, isCheck);
    const score = -quiesce(-beta, -alpha);
    takeBack();
    best = max(best, score);
    if (best > -LEAST_WIN) picker.skipsQuiets = true;
    if (score <= alpha) continue;
    bestMove = move;
    alpha = score;
    if (isPrincipal) extendBestLine(move);
    if (score >= beta) break;
  }
  remember(entry, bestMove, best, best >= beta ? AT_LEAST : AT_MOST, 0, evaluation, wasOnBestLine);
  return best;
}
