// What XQF, CCBridge and DhtmlXQ have in common about points and the starting position.
import { err, ok } from '../result';
import { boardOf, pieceAt } from '../rules/board';
import { sideOf, type Role } from '../rules/pieces';
import { isOnBoard, pointAt, RANKS, type Point } from '../rules/points';
import type { Move } from '../rules/position';
import { identify, type Figure } from '../rules/setup';
import { SIDES, type Side } from '../rules/sides';
import type { Draft, DraftBranch } from './draft';

const BACK_RANK: readonly Role[] = [
  'chariot',
  'horse',
  'elephant',
  'advisor',
  'general',
  'advisor',
  'elephant',
  'horse',
  'chariot',
];
const ARMY: readonly Role[] = [...BACK_RANK, 'cannon', 'cannon', 'pawn', 'pawn', 'pawn', 'pawn', 'pawn'];

export const SLOTS = 32;

/** Two digits: the file, and then the row from Black's side. */
export function pointInDigits(digits: string): Point | undefined {
  const [file, row] = [Number(digits[0]), Number(digits[1])];
  return isOnBoard(file, row) ? pointAt(file, RANKS - 1 - row) : undefined;
}

/** Digits that name no point give a move that cannot be played. */
export function moveInDigits(digits: string): Move {
  return { from: pointInDigits(digits.slice(0, 2)) ?? -1, to: pointInDigits(digits.slice(2, 4)) ?? -1 };
}

/** `pointIn` gives nothing for a piece that is not on the board. */
export function figuresInSlots(pointIn: (slot: number) => Point | undefined): Figure[] {
  return SIDES.flatMap((side, army) =>
    ARMY.flatMap((role, index) => {
      const point = pointIn(army * ARMY.length + index);
      return point === undefined ? [] : [{ side, role, point }];
    }),
  );
}

/** Headers are often wrong about the side to move, so they are believed only when no move says otherwise. */
export function setupOf(figures: readonly Figure[], root: DraftBranch, claimedTurn: Side, round = 1): Draft['setup'] {
  const identified = identify(figures);
  if (!identified.ok) return identified;
  const shared = figures.find(({ point }, index) => figures.findIndex((other) => other.point === point) < index);
  if (shared) return err({ code: 'shared-point', ...shared });
  const first = root.children[0]?.move;
  const mover = first && 'from' in first ? pieceAt(boardOf(identified.value), first.from) : undefined;
  return ok({
    pieces: identified.value,
    turn: mover === undefined ? claimedTurn : sideOf(mover),
    quietPlies: 0,
    round,
  });
}
