// Endings in which a lead in material does not win. They are too rare in self-play, and too long, for the net to learn.
import { standing } from './board';
import { ADVISORS, CANNONS, CHARIOTS, ELEPHANTS, HORSES, OFFICERS, ofArmy, PAWNS } from './pieces';

const FULL_GUARD = 4;

function countOf(army: i32, pieces: u32): i32 {
  return i32(popcnt(standing & ofArmy(army, pieces)));
}

function holdsAgainstOne(leader: i32, guards: i32, officers: i32): bool {
  const elephants = countOf(leader ^ 1, ELEPHANTS);
  if (countOf(leader, CHARIOTS)) {
    if (guards === FULL_GUARD || officers > 1 || countOf(leader ^ 1, CHARIOTS)) return true;
    return officers === 1 && (guards === 3 || elephants === 2);
  }
  if (officers > 0) return true;
  if (countOf(leader, HORSES)) return guards > 1 || elephants > 0;
  // A cannon needs an advisor for its screen.
  if (countOf(leader, CANNONS)) return countOf(leader, ADVISORS) === 0 || (guards > 1 && elephants > 0);
  return guards > 0;
}

function holdsAgainstTwo(leader: i32, guards: i32, officers: i32): bool {
  const isCannonScreened = countOf(leader, CANNONS) > 0 && countOf(leader, ADVISORS) > 0;
  const chariots = countOf(leader, CHARIOTS);
  if (chariots > 0)
    return chariots === 1 && !isCannonScreened && guards === FULL_GUARD && countOf(leader ^ 1, CHARIOTS) > 0;
  if (countOf(leader, PAWNS) === 0) return officers > 0 && guards === FULL_GUARD;
  return officers > 0 ? guards > 1 : guards === FULL_GUARD && !isCannonScreened;
}

/** What a lead is to be divided by. Some is left, since a defender out of place can still lose. */
export function drawishness(leader: i32): i32 {
  const attackers = countOf(leader, OFFICERS | PAWNS);
  if (attackers > 2) return 1;
  const guards = countOf(leader ^ 1, ADVISORS | ELEPHANTS);
  const officers = countOf(leader ^ 1, OFFICERS);
  if (attackers === 2) return holdsAgainstTwo(leader, guards, officers) ? 3 : 1;
  return attackers === 0 || holdsAgainstOne(leader, guards, officers) ? 10 : 1;
}
