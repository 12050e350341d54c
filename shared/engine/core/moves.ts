// Lists the moves that an army's pieces can make, whatever becomes of its general. A list is a run of 32-bit entries.
import { isSafe, reaches } from './attacks';
import { nextAlong, pieceAt, pointOf, standing } from './board';
import { ADVISORS, armyOf, CANNONS, CHARIOTS, ELEPHANTS, EMPTY, generalOf, HORSES, ofArmy, PAWNS } from './pieces';
import { forwardOf, fromOf, isAcrossRiver, isInPalace, moveOf, NO_MOVE, ROW, toOf } from './points';

export const ENTRY_BYTES: usize = 4;
/** No position has more than 128 moves. */
export const LIST_BYTES: usize = 128 * ENTRY_BYTES;

/** The entry is always written and only kept if it is wanted, which spares the processor a guess. */
function addIf(isWanted: bool, end: usize, from: i32, to: i32): usize {
  store<i32>(end, moveOf(from, to));
  return end + usize(isWanted) * ENTRY_BYTES;
}

/** `target` is what `armyOf` is to give for the point reached: the enemy for captures, and that of `EMPTY` otherwise. */
function addStep(end: usize, from: i32, to: i32, target: i32): usize {
  return addIf(armyOf(pieceAt(to)) === target, end, from, to);
}

function addLeaps(end: usize, from: i32, leg: i32, aside: i32, target: i32): usize {
  if (pieceAt(from + leg) !== EMPTY) return end;
  return addStep(addStep(end, from, from + 2 * leg - aside, target), from, from + 2 * leg + aside, target);
}

function addPalaceStep(end: usize, army: i32, from: i32, step: i32, target: i32): usize {
  return isInPalace(army, from + step) ? addStep(end, from, from + step, target) : end;
}

function addPalaceSteps(end: usize, army: i32, from: i32, one: i32, other: i32, target: i32): usize {
  end = addPalaceStep(addPalaceStep(end, army, from, one, target), army, from, -one, target);
  return addPalaceStep(addPalaceStep(end, army, from, other, target), army, from, -other, target);
}

function addStride(end: usize, army: i32, from: i32, eye: i32, target: i32): usize {
  const isOpen = pieceAt(from + eye) === EMPTY && !isAcrossRiver(army, from + 2 * eye);
  return isOpen ? addStep(end, from, from + 2 * eye, target) : end;
}

/** The moves of every piece but the chariots and the cannons. */
function addSteps(end: usize, army: i32, target: i32): usize {
  for (let left = standing & ofArmy(army, HORSES); left; left &= left - 1) {
    const from = pointOf(ctz(left));
    end = addLeaps(addLeaps(end, from, ROW, 1, target), from, -ROW, 1, target);
    end = addLeaps(addLeaps(end, from, 1, ROW, target), from, -1, ROW, target);
  }
  for (let left = standing & ofArmy(army, PAWNS); left; left &= left - 1) {
    const from = pointOf(ctz(left));
    end = addStep(end, from, from + forwardOf(army), target);
    if (isAcrossRiver(army, from)) end = addStep(addStep(end, from, from - 1, target), from, from + 1, target);
  }
  for (let left = standing & ofArmy(army, ELEPHANTS); left; left &= left - 1) {
    const from = pointOf(ctz(left));
    end = addStride(addStride(end, army, from, ROW - 1, target), army, from, ROW + 1, target);
    end = addStride(addStride(end, army, from, 1 - ROW, target), army, from, -1 - ROW, target);
  }
  for (let left = standing & ofArmy(army, ADVISORS); left; left &= left - 1)
    end = addPalaceSteps(end, army, pointOf(ctz(left)), ROW - 1, ROW + 1, target);
  return addPalaceSteps(end, army, pointOf(generalOf(army)), 1, ROW, target);
}

function addStrike(end: usize, from: i32, step: i32, enemy: i32): usize {
  return addStep(end, from, nextAlong(from, step), enemy);
}

function addShot(end: usize, from: i32, step: i32, enemy: i32): usize {
  return addStep(end, from, nextAlong(nextAlong(from, step), step), enemy);
}

/** Each of these writes from `end` on, and gives the list's new end. */
export function addCaptures(end: usize, army: i32): usize {
  const enemy = army ^ 1;
  for (let left = standing & ofArmy(army, CHARIOTS); left; left &= left - 1) {
    const from = pointOf(ctz(left));
    end = addStrike(addStrike(end, from, ROW, enemy), from, -ROW, enemy);
    end = addStrike(addStrike(end, from, 1, enemy), from, -1, enemy);
  }
  for (let left = standing & ofArmy(army, CANNONS); left; left &= left - 1) {
    const from = pointOf(ctz(left));
    end = addShot(addShot(end, from, ROW, enemy), from, -ROW, enemy);
    end = addShot(addShot(end, from, 1, enemy), from, -1, enemy);
  }
  return addSteps(end, army, enemy);
}

function addSlide(end: usize, from: i32, step: i32): usize {
  for (let to = from + step; pieceAt(to) === EMPTY; to += step) end = addIf(true, end, from, to);
  return end;
}

export function addQuiets(end: usize, army: i32): usize {
  for (let left = standing & ofArmy(army, CHARIOTS | CANNONS); left; left &= left - 1) {
    const from = pointOf(ctz(left));
    end = addSlide(addSlide(addSlide(addSlide(end, from, ROW), from, -ROW), from, 1), from, -1);
  }
  return addSteps(end, army, armyOf(EMPTY));
}

export function addLegalMoves(start: usize, army: i32, isChecked: bool): usize {
  const listed = addQuiets(addCaptures(start, army), army);
  let end = start;
  for (let entry = start; entry < listed; entry += ENTRY_BYTES) {
    const move = load<i32>(entry);
    end = addIf(isSafe(move, isChecked), end, fromOf(move), toOf(move));
  }
  return end;
}

export function isCapture(move: i32): bool {
  return pieceAt(toOf(move)) !== EMPTY;
}

/** For a move remembered from another position. */
export function canMake(army: i32, move: i32): bool {
  const piece = pieceAt(fromOf(move));
  return (
    move !== NO_MOVE && armyOf(piece) === army && armyOf(pieceAt(toOf(move))) !== army && reaches(piece, toOf(move))
  );
}
