// The ends of a game other than having no move, as `shared/rules/referee.ts` rules them.
import { givesCheck } from './attacks';
import { standing } from './board';
import { chasesPerpetually } from './chases';
import { play, ply, takeBack, top, turn } from './line';
import { addLegalMoves, ENTRY_BYTES, LIST_BYTES } from './moves';
import { OFFICERS, ofBothArmies, PAWNS } from './pieces';
import { DRAW, MATE, NO_SCORE, RULED_WIN } from './scores';

let forbidsChecking: bool = true;
let forbidsChasing: bool = true;
export let quietLimit = 100;
let checkCap = 10;

export function setRules(isCheckingForbidden: bool, isChasingForbidden: bool, quietPlies: i32, checks: i32): void {
  forbidsChecking = isCheckingForbidden;
  forbidsChasing = isChasingForbidden;
  quietLimit = quietPlies;
  checkCap = checks;
}

function checksPerpetually(army: i32, plies: i32): bool {
  for (let back = i32(army === turn); back < plies; back += 2) if (!top.ago(back).isInCheck) return false;
  return true;
}

/** 1 if only the army that has just moved offends over these plies, -1 if only the other does, and otherwise 0. */
function offenderOver(plies: i32): i32 {
  if (!forbidsChecking) return 0;
  const moverChecks = checksPerpetually(turn ^ 1, plies);
  const otherChecks = checksPerpetually(turn, plies);
  if (moverChecks || otherChecks || !forbidsChasing) return i32(moverChecks) - i32(otherChecks);
  const moverChases = chasesPerpetually(turn ^ 1, plies, false);
  const otherChases = chasesPerpetually(turn, plies, false);
  if (!moverChases || !otherChases) return i32(moverChases) - i32(otherChases);
  return i32(chasesPerpetually(turn ^ 1, plies, true)) - i32(chasesPerpetually(turn, plies, true));
}

/**
 * The plies since the first of three times that this position has stood, or 0. A second time will do if the first was
 * within `searched` plies, since whoever could do no better than repeat once will repeat again.
 */
function repeatedSpan(searched: i32): i32 {
  let hasStood = false;
  for (let back = 4; back <= top.reach; back += 2) {
    if (top.ago(back).key !== top.key) continue;
    if (hasStood || back < searched) return back;
    hasStood = true;
  }
  return 0;
}

function isMoveCountReached(): bool {
  return top.quietPlies - max(0, min(top.moversChecks, top.othersChecks) - checkCap) >= quietLimit;
}

const LEGAL_MOVES = memory.data(i32(LIST_BYTES), 4);

/** The score of a position that is over, or `NO_SCORE`. Having no move is seen here only where it outranks a draw. */
export function ruledScore(): i32 {
  const span = repeatedSpan(ply);
  if (span > 0) return offenderOver(span) * (RULED_WIN - ply);
  if (standing & ofBothArmies(OFFICERS | PAWNS) && !isMoveCountReached()) return NO_SCORE;
  return addLegalMoves(LEGAL_MOVES, turn, top.isInCheck) > LEGAL_MOVES ? DRAW : ply - MATE;
}

export function hasAnyPositionRepeated(): bool {
  for (let later = 0; later < top.reach; later++)
    for (let earlier = later + 4; earlier <= top.reach; earlier += 2)
      if (top.ago(earlier).key === top.ago(later).key) return true;
  return false;
}

const REPLIES = memory.data(i32(LIST_BYTES), 4);

/** Whether the army to move can end the game at once, by completing its opponent's forbidden repetition. */
export function canWinByRepeating(): bool {
  const end = addLegalMoves(REPLIES, turn, top.isInCheck);
  for (let entry = REPLIES; entry < end; entry += ENTRY_BYTES) {
    play(load<i32>(entry), givesCheck(load<i32>(entry)));
    const span = repeatedSpan(0);
    const wins = span > 0 && offenderOver(span) < 0;
    takeBack();
    if (wins) return true;
  }
  return false;
}
