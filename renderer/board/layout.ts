// Where things are on the drawing. One step between points is 100 units.
import { fileOf, FILES, isOnBoard, pointAt, rankOf, RANKS, seenBy, type Point } from '../../shared/rules/points';
import type { Side } from '../../shared/rules/sides';

export const STEP = 100;
export const GRID = { width: (FILES - 1) * STEP, height: (RANKS - 1) * STEP };
export const FRAME = { x: -72, y: -90, width: GRID.width + 144, height: GRID.height + 180 };
export const VIEW_BOX = `${FRAME.x} ${FRAME.y} ${FRAME.width} ${FRAME.height}`;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export function spotOf(point: Point, bottom: Side): Spot {
  const seen = seenBy(bottom, point);
  return { x: fileOf(seen) * STEP, y: GRID.height - rankOf(seen) * STEP };
}

export function pointNear({ x, y }: Spot, bottom: Side): Point | undefined {
  const [file, rank] = [Math.round(x / STEP), Math.round((GRID.height - y) / STEP)];
  return isOnBoard(file, rank) ? seenBy(bottom, pointAt(Math.abs(file), Math.abs(rank))) : undefined;
}
