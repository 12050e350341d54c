// Perpetual chase under the World Xiangqi Rules, judged as `shared/rules/threats.ts` judges it.
import { isCheckedAfter, reaches } from './attacks';
import { pieceAt, pointOf, shift, standing, unshift } from './board';
import { Frame, top } from './line';
import {
  ADVISORS,
  armyOf,
  CANNON,
  CHARIOT,
  ELEPHANT,
  ELEPHANTS,
  generalOf,
  HORSE,
  OFFICERS,
  ofArmy,
  PAWN,
  roleOf,
  WHOLE_ARMY,
} from './pieces';
import { fromOf, isAcrossRiver, shareLine, toOf } from './points';

function canTake(piece: i32, point: i32): bool {
  return reaches(piece, point) && !isCheckedAfter(armyOf(piece), pointOf(piece), point);
}

function liesBetween(point: i32, one: i32, other: i32): bool {
  return shareLine(point, one) && shareLine(point, other) && point > min(one, other) && point < max(one, other);
}

/** `isStrict` disregards a cannon that could retake only because the attacker has stepped out of its way. */
function isGuarded(from: i32, to: i32, isStrict: bool): bool {
  const victim = shift(from, to);
  let guards = standing & ofArmy(armyOf(victim), WHOLE_ARMY);
  for (; guards; guards &= guards - 1) {
    const guard = i32(ctz(guards));
    const isUncovered = isStrict && roleOf(guard) === CANNON && liesBetween(from, pointOf(guard), to);
    if (!isUncovered && canTake(guard, to)) break;
  }
  unshift(from, to, victim);
  return guards !== 0;
}

function isWorthMore(victim: i32, attacker: i32): bool {
  if (attacker <= ELEPHANT) return victim >= HORSE && victim <= CHARIOT;
  return victim === CHARIOT && attacker !== CHARIOT;
}

function isThreat(attacker: i32, victim: i32, isStrict: bool): bool {
  const from = pointOf(attacker);
  const to = pointOf(victim);
  const role = roleOf(victim);
  if (!canTake(attacker, to) || (role === PAWN && !isAcrossRiver(armyOf(victim), to))) return false;
  const offersExchange = role === roleOf(attacker) && canTake(victim, from);
  return !offersExchange && (isWorthMore(role, roleOf(attacker)) || !isGuarded(from, to, isStrict));
}

/** Whether the quiet move that has just been made threatens a piece anew. */
function chases(move: i32, victim: i32, isStrict: bool): bool {
  for (let left = standing & ofArmy(armyOf(victim) ^ 1, ADVISORS | ELEPHANTS | OFFICERS); left; left &= left - 1) {
    const attacker = i32(ctz(left));
    if (!isThreat(attacker, victim, isStrict)) continue;
    shift(toOf(move), fromOf(move));
    const stoodBefore = isThreat(attacker, victim, isStrict);
    shift(fromOf(move), toOf(move));
    if (!stoodBefore) return true;
  }
  return false;
}

/** Whether one of `victims` is chased by each of an army's moves among the `plies` up to a frame, which is on the board. */
function chasesThroughout(army: i32, victims: u32, frame: Frame, plies: i32, isStrict: bool): bool {
  if (plies === 0) return true;
  const move = frame.move;
  if (armyOf(pieceAt(toOf(move))) === army) {
    if (frame.isInCheck) return false;
    for (let left = victims; left; left &= left - 1) if (!chases(move, ctz(left), isStrict)) victims ^= 1 << ctz(left);
    if (!victims) return false;
  }
  shift(toOf(move), fromOf(move));
  const isChase = chasesThroughout(army, victims, frame.ago(1), plies - 1, isStrict);
  shift(fromOf(move), toOf(move));
  return isChase;
}

export function chasesPerpetually(army: i32, plies: i32, isStrict: bool): bool {
  const victims = standing & ofArmy(army ^ 1, WHOLE_ARMY) & ~(1 << generalOf(army ^ 1));
  return chasesThroughout(army, victims, top, plies, isStrict);
}
