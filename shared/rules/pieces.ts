import { pointAt, seenBy, type Point } from './points';
import { bySide, type Side } from './sides';

export const ROLES = ['general', 'advisor', 'elephant', 'horse', 'chariot', 'cannon', 'pawn'] as const;
export type Role = (typeof ROLES)[number];

/** A piece's id on the wire, kept for the whole game: 0-15 are Red's, and Black's are the same plus 16. */
export type Piece = number;

export const PIECES: readonly Piece[] = Array.from({ length: 32 }, (_, piece) => piece);

const ARMY: readonly (readonly [role: Role, file: number, rank: number])[] = [
  ['chariot', 0, 0],
  ['horse', 1, 0],
  ['elephant', 2, 0],
  ['advisor', 3, 0],
  ['pawn', 2, 3],
  ['pawn', 0, 3],
  ['cannon', 1, 2],
  ['general', 4, 0],
  ['pawn', 4, 3],
  ['chariot', 8, 0],
  ['horse', 7, 0],
  ['elephant', 6, 0],
  ['advisor', 5, 0],
  ['pawn', 6, 3],
  ['pawn', 8, 3],
  ['cannon', 7, 2],
];

export function sideOf(piece: Piece): Side {
  return piece < 16 ? 'red' : 'black';
}

export function roleOf(piece: Piece): Role {
  return ARMY[piece & 15]![0];
}

export function homeOf(piece: Piece): Point {
  const [, file, rank] = ARMY[piece & 15]!;
  return seenBy(sideOf(piece), pointAt(file, rank));
}

export function generalOf(side: Side): Piece {
  return side === 'red' ? 7 : 23;
}

const KINDS = bySide(
  (side) =>
    new Map(ROLES.map((role) => [role, PIECES.filter((piece) => sideOf(piece) === side && roleOf(piece) === role)])),
);

export function piecesOf(side: Side, role: Role): readonly Piece[] {
  return KINDS[side].get(role)!;
}
