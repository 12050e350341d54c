// The first ply of a search. Its moves stay listed from one depth to the next, the best first.
import { givesCheck } from './attacks';
import { clearBestLine, extendBestLine } from './best-line';
import { beginEffort, isStopped } from './effort';
import { estimateFrom } from './estimate';
import { evaluate, sumRoot } from './evaluation';
import { quietMerit } from './history';
import { play, takeAsRoot, takeBack, top, turn } from './line';
import { addLegalMoves, ENTRY_BYTES, isCapture, LIST_BYTES } from './moves';
import { overlooks } from './oversight';
import { Picker } from './picker';
import { NO_MOVE } from './points';
import { canWinByRepeating, hasAnyPositionRepeated, ruledScore } from './rulings';
import { DRAW, INFINITE, NO_SCORE, RULED_WIN } from './scores';
import { search, searchLateMove, setRootDepth } from './search';
import { lateReduction, ONE_PLY } from './selection';
import { ageTable, findEntry } from './table';

const MOVES = changetype<StaticArray<i32>>(memory.data(i32(LIST_BYTES), 4));
let moveCount = 0;
let isRepetitionNear: bool = false;

function indexOf(move: i32): i32 {
  let index = 0;
  while (index < moveCount && MOVES[index] !== move) index++;
  return index;
}

function promote(index: i32, place: i32): void {
  const move = MOVES[index];
  for (; index > place; index--) MOVES[index] = MOVES[index - 1];
  MOVES[place] = move;
}

/** Puts the moves from `place` on in the order that any other node would try them in. */
function orderFrom(place: i32, hint: i32): void {
  const picker = Picker.forAll(hint, NO_MOVE, false);
  for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
    const index = indexOf(move);
    if (index >= place && index < moveCount) promote(index, place++);
  }
}

/** The last move is never dropped. */
export function dropRootMove(move: i32): void {
  const index = indexOf(move);
  if (index < moveCount && moveCount > 1) MOVES[index] = MOVES[--moveCount];
}

function dropOverlooked(): void {
  for (let index = moveCount - 1; index >= 0; index--) if (overlooks(MOVES[index])) dropRootMove(MOVES[index]);
}

/** Of the move just played. The search might prune the reply, or meet the position in its table from before it was a third time. */
function hasLostByRepeating(): bool {
  if (!isRepetitionNear) return false;
  const ruled = ruledScore();
  return ruled === NO_SCORE ? canWinByRepeating() : ruled > DRAW;
}

/** Even an army that will be mated does not end the game by breaking a rule. */
export function dropLosingRepeats(): void {
  if (!isRepetitionNear) return;
  for (let index = moveCount - 1; index >= 0; index--) {
    const move = MOVES[index];
    play(move, givesCheck(move));
    const loses = hasLostByRepeating();
    takeBack();
    if (loses) dropRootMove(move);
  }
}

export function beginSearch(): void {
  takeAsRoot();
  beginEffort();
  ageTable();
  sumRoot();
  top.estimate = top.isInCheck ? NO_SCORE : estimateFrom(evaluate());
  top.ago(-1).killer = NO_MOVE;
  top.ago(-1).cutoffs = top.ago(-2).cutoffs = 0;
  const start = changetype<usize>(MOVES);
  moveCount = i32((addLegalMoves(start, turn, top.isInCheck) - start) / ENTRY_BYTES);
  isRepetitionNear = hasAnyPositionRepeated();
  // Whoever is in check, or has been warned of a repetition, looks at everything.
  if (!top.isInCheck && !isRepetitionNear) dropOverlooked();
  const entry = findEntry();
  orderFrom(0, entry.isOfPosition ? entry.move : NO_MOVE);
}

export function countRootMoves(): i32 {
  return moveCount;
}

/**
 * Searches the moves from `first` on, and brings the best of them to that place, with its line. Those before it head
 * better lines. If it is stopped, the score is of the moves that it finished, or `-INFINITE`.
 */
export function searchRoot(depth: i32, first: i32, alpha: i32, beta: i32): i32 {
  setRootDepth(depth);
  clearBestLine();
  orderFrom(first + 1, NO_MOVE);
  let best = -INFINITE;
  for (let index = first; index < moveCount && best < beta; index++) {
    const move = MOVES[index];
    const isCheck = givesCheck(move);
    const isForcing = isCheck || isCapture(move);
    const reduction = isForcing ? 0 : lateReduction(depth, index - first + 1) - 2 * ONE_PLY - quietMerit(move) / 8;
    play(move, isCheck);
    clearBestLine();
    let score: i32;
    if (hasLostByRepeating()) score = 2 - RULED_WIN;
    else if (index === first) score = -search(-beta, -alpha, depth - 1, false, NO_MOVE);
    else score = searchLateMove(alpha, beta, depth - 1, reduction, false);
    takeBack();
    if (isStopped) break;
    best = max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    extendBestLine(move);
    promote(index, first);
  }
  return best;
}
