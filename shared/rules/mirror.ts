// Left and right swapped, which changes nothing about a game.
import { fileOf, FILES, pointAt, POINTS, rankOf, type Point } from './points';
import type { Move, Position } from './position';

export function mirrorPoint(point: Point): Point {
  return pointAt(FILES - 1 - fileOf(point), rankOf(point));
}

export function mirrorMove({ from, to }: Move): Move {
  return { from: mirrorPoint(from), to: mirrorPoint(to) };
}

export function mirrorPosition(position: Position): Position {
  return { ...position, board: POINTS.map((point) => position.board[mirrorPoint(point)]!) };
}
