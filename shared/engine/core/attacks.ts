import { pieceAt, pointOf, screensBetween, shift, unshift } from './board';
import {
  ADVISOR,
  armyOf,
  CANNON,
  CHARIOT,
  ELEPHANT,
  EMPTY,
  firstOf,
  GENERAL,
  generalOf,
  HORSE,
  isPawnOf,
  roleOf,
} from './pieces';
import { forwardOf, fromOf, isAcrossRiver, isInPalace, legOf, ROW, shareLine, toOf } from './points';

function horseReaches(from: i32, to: i32): bool {
  const leg = legOf(from, to);
  return leg !== 0 && pieceAt(from + leg) === EMPTY;
}

function isDiagonal(from: i32, to: i32, steps: i32): bool {
  const distance = abs(to - from);
  return distance === steps * (ROW - 1) || distance === steps * (ROW + 1);
}

function elephantReaches(from: i32, to: i32): bool {
  return isDiagonal(from, to, 2) && pieceAt((from + to) >> 1) === EMPTY;
}

function isStraightStep(from: i32, to: i32): bool {
  return abs(to - from) === 1 || abs(to - from) === ROW;
}

/** Whether a piece moves that way, whatever becomes of its general. `to` holds none of its own army. */
export function reaches(piece: i32, to: i32): bool {
  const from = pointOf(piece);
  const army = armyOf(piece);
  switch (roleOf(piece)) {
    case GENERAL:
      return isStraightStep(from, to) && isInPalace(army, to);
    case ADVISOR:
      return isDiagonal(from, to, 1) && isInPalace(army, to);
    case ELEPHANT:
      return elephantReaches(from, to) && !isAcrossRiver(army, to);
    case HORSE:
      return horseReaches(from, to);
    case CANNON:
      return screensBetween(from, to) === i32(pieceAt(to) !== EMPTY);
    case CHARIOT:
      return screensBetween(from, to) === 0;
    default:
      return to - from === forwardOf(army) || (abs(to - from) === 1 && isAcrossRiver(army, from));
  }
}

function pawnAttacker(army: i32, point: i32): i32 {
  const behind = pieceAt(point - forwardOf(army));
  if (isPawnOf(army, behind)) return behind;
  if (!isAcrossRiver(army, point)) return EMPTY;
  if (isPawnOf(army, pieceAt(point - 1))) return pieceAt(point - 1);
  return isPawnOf(army, pieceAt(point + 1)) ? pieceAt(point + 1) : EMPTY;
}

function guardAttacker(army: i32, point: i32): i32 {
  if (isAcrossRiver(army, point)) return EMPTY;
  const elephant = firstOf(army, ELEPHANT);
  if (elephantReaches(pointOf(elephant), point)) return elephant;
  if (elephantReaches(pointOf(elephant + 1), point)) return elephant + 1;
  if (!isInPalace(army, point)) return EMPTY;
  const advisor = firstOf(army, ADVISOR);
  if (isDiagonal(pointOf(advisor), point, 1)) return advisor;
  return isDiagonal(pointOf(advisor + 1), point, 1) ? advisor + 1 : EMPTY;
}

function officerAttacker(army: i32, point: i32): i32 {
  const horse = firstOf(army, HORSE);
  if (horseReaches(pointOf(horse), point)) return horse;
  if (horseReaches(pointOf(horse + 1), point)) return horse + 1;
  const cannon = firstOf(army, CANNON);
  if (screensBetween(pointOf(cannon), point) === 1) return cannon;
  if (screensBetween(pointOf(cannon + 1), point) === 1) return cannon + 1;
  const chariot = firstOf(army, CHARIOT);
  if (screensBetween(pointOf(chariot), point) === 0) return chariot;
  return screensBetween(pointOf(chariot + 1), point) === 0 ? chariot + 1 : EMPTY;
}

/** The least of an army's pieces that could take the enemy piece on a point, pins aside, or `EMPTY`. */
export function leastAttacker(army: i32, point: i32): i32 {
  let attacker = pawnAttacker(army, point);
  if (attacker === EMPTY) attacker = guardAttacker(army, point);
  if (attacker === EMPTY) attacker = officerAttacker(army, point);
  if (attacker !== EMPTY) return attacker;
  return isInPalace(army, point) && isStraightStep(pointOf(generalOf(army)), point) ? generalOf(army) : EMPTY;
}

export function isInCheck(army: i32): bool {
  const general = pointOf(generalOf(army));
  const enemy = army ^ 1;
  if (officerAttacker(enemy, general) !== EMPTY || pawnAttacker(enemy, general) !== EMPTY) return true;
  return screensBetween(pointOf(generalOf(enemy)), general) === 0;
}

export function isCheckedAfter(army: i32, from: i32, to: i32): bool {
  const captured = shift(from, to);
  const isChecked = isInCheck(army);
  unshift(from, to, captured);
  return isChecked;
}

/** Only a move that touches a general's lines, or frees the leg of a horse beside it, can uncover an attack on it. */
function mayUncover(general: i32, from: i32, to: i32): bool {
  return shareLine(from, general) || shareLine(to, general) || isDiagonal(from, general, 1);
}

/** Whether a move that its piece can make leaves its general safe. */
export function isSafe(move: i32, wasInCheck: bool): bool {
  const from = fromOf(move);
  const army = armyOf(pieceAt(from));
  if (!wasInCheck && !mayUncover(pointOf(generalOf(army)), from, toOf(move))) return true;
  return !isCheckedAfter(army, from, toOf(move));
}

export function givesCheck(move: i32): bool {
  const from = fromOf(move);
  const to = toOf(move);
  const enemy = armyOf(pieceAt(from)) ^ 1;
  const general = pointOf(generalOf(enemy));
  return (mayUncover(general, from, to) || legOf(to, general) !== 0) && isCheckedAfter(enemy, from, to);
}
