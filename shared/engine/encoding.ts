// The rules' pieces, points and scores as the compiled engine numbers them.
import type { Score } from '../records/score';
import { PIECES, piecesOf, roleOf, sideOf, type Piece, type Role } from '../rules/pieces';
import { fileOf, pointAt, rankOf, type Point } from '../rules/points';
import type { Move } from '../rules/position';
import type { Side } from '../rules/sides';

const FIRST_OF: Readonly<Record<Role, number>> = {
  general: 0,
  advisor: 1,
  elephant: 3,
  horse: 5,
  cannon: 7,
  chariot: 9,
  pawn: 11,
};

export function armyOf(side: Side): number {
  return side === 'red' ? 0 : 1;
}

const ENCODED_PIECES = PIECES.map(
  (piece) =>
    16 * armyOf(sideOf(piece)) + FIRST_OF[roleOf(piece)] + piecesOf(sideOf(piece), roleOf(piece)).indexOf(piece),
);

export function encodePiece(piece: Piece): number {
  return ENCODED_PIECES[piece]!;
}

export function encodePoint(point: Point): number {
  return 16 * (rankOf(point) + 2) + fileOf(point) + 2;
}

export function decodePoint(code: number): Point {
  return pointAt((code & 15) - 2, (code >> 4) - 2);
}

export function encodeMove({ from, to }: Move): number {
  return (encodePoint(from) << 8) | encodePoint(to);
}

export function decodeMove(code: number): Move {
  return { from: decodePoint(code >> 8), to: decodePoint(code & 255) };
}

/** A value is a score for the side to move, as `core/scores.ts` has it. */
export const VALUES = { mate: 32_000, leastMate: 31_000, leastWin: 29_000, infinite: 32_001, none: 32_002 } as const;

/** In moves, and negative if the side to move is mated. */
export function mateIn(value: number): number | undefined {
  if (Math.abs(value) < VALUES.leastMate) return undefined;
  return Math.sign(value) * Math.ceil((VALUES.mate - Math.abs(value)) / 2);
}

/** A forbidden repetition that can be forced is no mate, so it shows as a lead beyond any material. */
const RULED_LEAD = 9000;

/** Still for the side to move. */
export function scoreOfValue(value: number): Score {
  const mate = mateIn(value);
  return mate === undefined ? { cp: Math.max(-RULED_LEAD, Math.min(value, RULED_LEAD)) } : { mate };
}
