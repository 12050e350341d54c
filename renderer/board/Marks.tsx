import type { ReactNode } from 'react';
import { pieceAt, type Board } from '../../shared/rules/board';
import { pointName, type Point } from '../../shared/rules/points';
import { generalPoint, isInCheck, type Move, type Position } from '../../shared/rules/position';
import type { Side } from '../../shared/rules/sides';
import { spotOf, STEP } from './layout';

const RADIUS = {
  'last-from': 13,
  'last-to': 49.5,
  check: 62,
  selected: 50,
  'their-selection': 50,
  destination: 12,
  capture: 50,
  culprit: 50,
} as const;

export interface Mark {
  readonly kind: keyof typeof RADIUS | 'refused';
  readonly point: Point;
}

/** The last move, and any check. */
export function positionMarks(position: Position, last: Move | undefined): Mark[] {
  const moved: Mark[] = last
    ? [
        { kind: 'last-from', point: last.from },
        { kind: 'last-to', point: last.to },
      ]
    : [];
  return isInCheck(position)
    ? [...moved, { kind: 'check', point: generalPoint(position.board, position.turn) }]
    : moved;
}

export function destinationMark(board: Board, point: Point): Mark {
  return { kind: pieceAt(board, point) === undefined ? 'destination' : 'capture', point };
}

export function drawMark({ kind, point }: Mark, bottom: Side): ReactNode {
  const { x, y } = spotOf(point, bottom);
  const shared = { className: `mark ${kind}`, 'data-at': pointName(point) };
  if (kind === 'refused') return <path key={kind + point} {...shared} d={`M${x - 18} ${y - 18}l36 36m0 -36l-36 36`} />;
  // A ring goes round a piece's flank as well as its top.
  const drop = RADIUS[kind] > STEP / 4 ? 2 : 0;
  return <circle key={kind + point} {...shared} cx={x} cy={y + drop} r={RADIUS[kind]} />;
}

export function drawArrow({ from, to }: Move, bottom: Side, kind = ''): ReactNode {
  const [tail, head] = [spotOf(from, bottom), spotOf(to, bottom)];
  const length = Math.hypot(head.x - tail.x, head.y - tail.y);
  const degrees = (Math.atan2(head.y - tail.y, head.x - tail.x) * 180) / Math.PI;
  const name = pointName(from) + pointName(to);
  // A single step has no room to spare at either end.
  const [start, tip] = length < 1.5 * STEP ? [12, length - 4] : [30, length - 26];
  const outline = `M${start} -8H${tip - 34}V-23L${tip} 0L${tip - 34} 23V8H${start}Z`;
  return (
    <path
      key={kind + name}
      className={`mark arrow ${kind}`}
      data-at={name}
      d={outline}
      transform={`translate(${tail.x} ${tail.y}) rotate(${degrees})`}
    />
  );
}
