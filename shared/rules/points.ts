import type { Side } from './sides';

export const FILES = 9;
export const RANKS = 10;

/** An intersection, counted along the ranks from Red's left corner: a0 is 0 and i9 is 89. */
export type Point = number;

export const POINTS: readonly Point[] = Array.from({ length: FILES * RANKS }, (_, point) => point);

export function pointAt(file: number, rank: number): Point {
  return rank * FILES + file;
}

export function fileOf(point: Point): number {
  return point % FILES;
}

export function rankOf(point: Point): number {
  return Math.floor(point / FILES);
}

export function isOnBoard(file: number, rank: number): boolean {
  return file >= 0 && file < FILES && rank >= 0 && rank < RANKS;
}

/**
 * The point as `side` sees it from its own back rank. The wire, the notation and the screen all mirror with this,
 * and it is its own inverse.
 */
export function seenBy(side: Side, point: Point): Point {
  return side === 'red' ? point : FILES * RANKS - 1 - point;
}

export function isInPalace(side: Side, point: Point): boolean {
  return rankOf(seenBy(side, point)) <= 2 && fileOf(point) >= 3 && fileOf(point) <= 5;
}

export function isAcrossRiver(side: Side, point: Point): boolean {
  return rankOf(seenBy(side, point)) >= 5;
}

/** The ICCS name, such as `e2`. */
export function pointName(point: Point): string {
  return `${'abcdefghi'.charAt(fileOf(point))}${rankOf(point)}`;
}

const POINT_BY_NAME = new Map(POINTS.map((point) => [pointName(point), point]));

export function parsePoint(name: string): Point | undefined {
  return POINT_BY_NAME.get(name);
}
