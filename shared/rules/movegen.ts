// The hot loops of the rules. They try moves in place on the board they are given, and always put it back.
import { EMPTY, type Board } from './board';
import { HORSE_APPROACHES, PAWN_APPROACHES, RAYS, STEPS, UNBLOCKABLE } from './geometry';
import { generalOf, PIECES, roleOf, type Role } from './pieces';
import { fileOf, POINTS, rankOf, type Point } from './points';
import { opposite, type Side } from './sides';

/** A move as `from << 7 | to`, so that searching allocates nothing. */
export type PackedMove = number;

/** No position has more moves than this. */
export const MAX_MOVES = 128;

function flags(...roles: readonly Role[]): Uint8Array {
  return Uint8Array.from(PIECES, (piece) => Number(roles.includes(roleOf(piece))));
}

// A general counts as striking along a line, which is the rule that the two may not face each other.
const STRIKES_ALONG_LINE = flags('chariot', 'general');
const IS_CANNON = flags('cannon');
export const IS_HORSE = flags('horse');
const IS_PAWN = flags('pawn');

/** Whether leaving or entering a point can expose a general on another: its lines, and the legs of horses near it. */
export const CAN_EXPOSE = POINTS.map((general) =>
  Uint8Array.from(POINTS, (point) => {
    const files = Math.abs(fileOf(point) - fileOf(general));
    const ranks = Math.abs(rankOf(point) - rankOf(general));
    return Number(files === 0 || ranks === 0 || (files === 1 && ranks === 1));
  }),
);

/** What `piece >> 4` gives for this side's pieces; an empty point gives neither side's. */
function armyOf(side: Side): number {
  return side === 'red' ? 0 : 1;
}

/** Whether the general of `side` would be attacked on `point`. A puzzle may have no general, whose point is -1. */
export function isAttacked(board: Board, point: Point, side: Side): boolean {
  if (point < 0) return false;
  const enemy = 1 - armyOf(side);
  for (const ray of RAYS[point]!) {
    let screened = false;
    for (let index = 0; index < ray.length; index++) {
      const piece = board[ray[index]!]!;
      if (piece === EMPTY) continue;
      if (piece >> 4 === enemy && (screened ? IS_CANNON : STRIKES_ALONG_LINE)[piece] === 1) return true;
      if (screened) break;
      screened = true;
    }
  }
  for (const { from, via } of HORSE_APPROACHES[point]!) {
    const piece = board[from]!;
    if (piece >> 4 === enemy && IS_HORSE[piece] === 1 && board[via] === EMPTY) return true;
  }
  for (const { from } of PAWN_APPROACHES[opposite(side)][point]!) {
    const piece = board[from]!;
    if (piece >> 4 === enemy && IS_PAWN[piece] === 1) return true;
  }
  return false;
}

/** Writes where the piece on `from` can go if its general is ignored, and returns the new end of `moves`. */
export function addReach(board: Board, from: Point, moves: Int16Array, start: number): number {
  const piece = board[from]!;
  const army = piece >> 4;
  const steps = STEPS[piece];
  let end = start;
  if (steps) {
    for (const { to, via } of steps[from]!) {
      if (board[to]! >> 4 !== army && (via === UNBLOCKABLE || board[via] === EMPTY)) moves[end++] = (from << 7) | to;
    }
    return end;
  }
  for (const ray of RAYS[from]!) {
    let index = 0;
    while (index < ray.length && board[ray[index]!] === EMPTY) moves[end++] = (from << 7) | ray[index++]!;
    if (IS_CANNON[piece] === 1) {
      index++;
      while (index < ray.length && board[ray[index]!] === EMPTY) index++;
    }
    if (index < ray.length && board[ray[index]!]! >> 4 !== army) moves[end++] = (from << 7) | ray[index]!;
  }
  return end;
}

/** Whether the general of `side`, now on `general`, is safe once the move is made. */
export function isSafe(board: Board, side: Side, general: Point, from: Point, to: Point): boolean {
  const piece = board[from]!;
  const captured = board[to]!;
  board[to] = piece;
  board[from] = EMPTY;
  const attacked = isAttacked(board, from === general ? to : general, side);
  board[from] = piece;
  board[to] = captured;
  return !attacked;
}

/** Writes the legal moves of `side` from the start of `moves`, stopping once it has `enough`, and returns how many. */
export function generateMoves(board: Board, side: Side, moves: Int16Array, enough: number = MAX_MOVES): number {
  const army = armyOf(side);
  const general = board.indexOf(generalOf(side));
  const inCheck = isAttacked(board, general, side);
  const canExpose = CAN_EXPOSE[Math.max(general, 0)]!;
  let count = 0;
  for (let from = 0; from < board.length && count < enough; from++) {
    if (board[from]! >> 4 !== army) continue;
    const end = addReach(board, from, moves, count);
    const risky = inCheck || canExpose[from] === 1;
    for (let index = count; index < end; index++) {
      const move = moves[index]!;
      const to = move & 127;
      if ((!risky && canExpose[to] === 0) || isSafe(board, side, general, from, to)) moves[count++] = move;
    }
  }
  return count;
}
