// A position as one number, the same on every machine: Zobrist hashing, with as many bits as a double holds exactly.
import { EMPTY } from './board';
import { PIECES, roleOf, ROLES, sideOf } from './pieces';
import { POINTS } from './points';
import type { Position } from './position';

const KIND = PIECES.map((piece) => ROLES.indexOf(roleOf(piece)) + (sideOf(piece) === 'red' ? 0 : ROLES.length));

/** The finaliser of MurmurHash3, whose outputs are not linear in its inputs. */
function scramble(seed: number): number {
  let bits = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

const KEYS = Int32Array.from({ length: 4 * ROLES.length * POINTS.length }, (_, index) =>
  scramble(Math.imul(index + 1, 0x9e3779b9)),
);

/** Like pieces are interchangeable, and the counters do not count. */
export function hashOf({ board, turn }: Position): number {
  let [high, low] = [0, turn === 'red' ? 0 : 0x5bd1e995];
  for (let point = 0; point < board.length; point++) {
    const piece = board[point]!;
    if (piece === EMPTY) continue;
    const key = 2 * (KIND[piece]! * POINTS.length + point);
    high ^= KEYS[key]!;
    low ^= KEYS[key + 1]!;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
