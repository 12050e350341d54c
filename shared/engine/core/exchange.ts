// What comes of taking and retaking on one point. It is played out on the board, since each capture can change a cannon's screen.
import { leastAttacker } from './attacks';
import { pieceAt, pointOf, shift, unshift } from './board';
import { armyOf, EMPTY, GENERAL, roleOf, worthOf } from './pieces';
import { fromOf, toOf } from './points';

const GENERALS_WORTH = 10_000;

function riskOf(piece: i32): i32 {
  return roleOf(piece) === GENERAL ? GENERALS_WORTH : worthOf(piece);
}

/** Whether the enemy gains more than `allowed` by starting to take on a point, where `holder` is taken to stand. */
function losesMoreThan(allowed: i32, holder: i32, point: i32): bool {
  const spare = riskOf(holder) - allowed - 1;
  if (spare < 0) return false;
  const taker = leastAttacker(armyOf(holder) ^ 1, point);
  if (taker === EMPTY) return false;
  const from = pointOf(taker);
  const captured = shift(from, point);
  const isTooDear = losesMoreThan(spare, taker, point);
  unshift(from, point, captured);
  return !isTooDear;
}

export function gainsAtLeast(move: i32, least: i32): bool {
  const from = fromOf(move);
  const to = toOf(move);
  const piece = pieceAt(from);
  const spare = (pieceAt(to) === EMPTY ? 0 : worthOf(pieceAt(to))) - least;
  if (spare < 0) return false;
  // A general's move is tested for safety anyway.
  if (worthOf(piece) <= spare) return true;
  const captured = shift(from, to);
  const isTooDear = losesMoreThan(spare, piece, to);
  unshift(from, to, captured);
  return !isTooDear;
}
