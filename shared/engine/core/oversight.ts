// A weak player does not choose bad moves, but fails to see some: most often those that are long, backward or over a screen.
import { pieceAt } from './board';
import { isCapture } from './moves';
import { armyOf, CANNON, HORSE, roleOf } from './pieces';
import { fileOf, fromOf, rankOf, seenBy, toOf } from './points';
import { scramble } from './scramble';

/** Out of 1,000, how often a move of ordinary obscurity is missed. */
let carelessness = 0;
let seed: u32 = 0;

export function setOversight(perMille: i32, chosenSeed: u32): void {
  carelessness = perMille;
  seed = chosenSeed;
}

/** How many chances there are to miss a move. */
function obscurityOf(piece: i32, move: i32): i32 {
  const from = seenBy(armyOf(piece), fromOf(move));
  const to = seenBy(armyOf(piece), toOf(move));
  const isLong = abs(fileOf(to) - fileOf(from)) + abs(rankOf(to) - rankOf(from)) > 3;
  const isIndirect = roleOf(piece) === HORSE || (roleOf(piece) === CANNON && isCapture(move));
  return 1 + i32(isLong) + i32(rankOf(to) < rankOf(from)) + i32(isIndirect);
}

/** What is missed stays missed throughout one search, wherever it comes up. */
export function overlooks(move: i32): bool {
  if (carelessness === 0) return false;
  const piece = pieceAt(fromOf(move));
  let dice = seed + ((piece << 8) | toOf(move));
  for (let chances = obscurityOf(piece, move); chances > 0; chances--) {
    dice = scramble(dice);
    if (i32(dice % 1000) < carelessness) return true;
  }
  return false;
}
