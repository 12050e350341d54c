import './board.css';
import { memo, type ReactNode } from 'react';
import { piecesOn, type Board as Pieces } from '../../shared/rules/board';
import { pointName, POINTS, type Point } from '../../shared/rules/points';
import type { Move } from '../../shared/rules/position';
import type { Side } from '../../shared/rules/sides';
import { useNotation } from '../settings/notation';
import { useStrings } from '../settings/store';
import { spotOf, STEP, VIEW_BOX } from './layout';
import { Paints } from './Paints';
import { PieceView } from './PieceView';
import { Surface } from './Surface';
import { usePointer, type BoardInput } from './use-pointer';

const RADIUS = {
  'last-from': 13,
  'last-to': 48,
  check: 62,
  selected: 49,
  'their-selection': 50,
  destination: 12,
  capture: 50,
  culprit: 49,
} as const;

export interface Mark {
  readonly kind: keyof typeof RADIUS | 'refused';
  readonly point: Point;
}

interface BoardProps {
  readonly pieces: Pieces;
  readonly bottom: Side;
  /** Later marks are drawn over earlier ones. */
  readonly marks: readonly Mark[];
  readonly arrows: readonly Move[];
  readonly input: BoardInput;
}

function drawMark({ kind, point }: Mark, bottom: Side): ReactNode {
  const { x, y } = spotOf(point, bottom);
  const shared = { className: `mark ${kind}`, 'data-at': pointName(point) };
  if (kind === 'refused') return <path key={kind + point} {...shared} d={`M${x - 18} ${y - 18}l36 36m0 -36l-36 36`} />;
  return <circle key={kind + point} {...shared} cx={x} cy={y} r={RADIUS[kind]} />;
}

function drawArrow({ from, to }: Move, bottom: Side): ReactNode {
  const [tail, head] = [spotOf(from, bottom), spotOf(to, bottom)];
  const length = Math.hypot(head.x - tail.x, head.y - tail.y);
  const degrees = (Math.atan2(head.y - tail.y, head.x - tail.x) * 180) / Math.PI;
  const name = pointName(from) + pointName(to);
  const outline = `M30 -7H${length - 58}V-21L${length - 26} 0L${length - 58} 21V7H30Z`;
  return (
    <path
      key={name}
      className="mark arrow"
      data-at={name}
      d={outline}
      transform={`translate(${tail.x} ${tail.y}) rotate(${degrees})`}
    />
  );
}

/** An unseen square over each point, which gives the pointer its shape there. */
const Targets = memo(function Targets({
  bottom,
  movable,
}: {
  readonly bottom: Side;
  readonly movable: ReadonlySet<Point>;
}): ReactNode {
  return POINTS.map((point) => {
    const { x, y } = spotOf(point, bottom);
    const className = movable.has(point) ? 'target movable' : 'target';
    return (
      <rect
        key={point}
        className={className}
        data-point={pointName(point)}
        x={x - STEP / 2}
        y={y - STEP / 2}
        width={STEP}
        height={STEP}
      />
    );
  });
});

export function Board({ pieces, bottom, marks, arrows, input }: BoardProps): ReactNode {
  const strings = useStrings();
  const chineseFiles = useNotation() !== 'wxf';
  const [drag, handlers] = usePointer(bottom, input);

  // The piece in hand, or else the one that has just moved, passes over the others.
  const topmost = drag?.from ?? marks.find(({ kind }) => kind === 'last-to')?.point;
  const stacked = piecesOn(pieces).sort(
    (a, b) => Number(a.point === topmost) - Number(b.point === topmost) || a.piece - b.piece,
  );
  const isUnderPieces = ({ kind }: Mark): boolean => kind !== 'refused' && kind !== 'culprit';

  return (
    <div className="board">
      <Surface bottom={bottom} chineseFiles={chineseFiles} />
      <svg className="board-play" viewBox={VIEW_BOX} role="group" aria-label={strings.table.board} {...handlers}>
        <Paints />
        <g>{marks.filter(isUnderPieces).map((mark) => drawMark(mark, bottom))}</g>
        {stacked.map(({ piece, point }) => {
          const dragged = drag?.from === point;
          return (
            <PieceView
              key={piece}
              piece={piece}
              point={point}
              dragged={dragged}
              {...(dragged ? drag.spot : spotOf(point, bottom))}
            />
          );
        })}
        <g>{marks.filter((mark) => !isUnderPieces(mark)).map((mark) => drawMark(mark, bottom))}</g>
        {arrows.map((arrow) => drawArrow(arrow, bottom))}
        <Targets bottom={bottom} movable={input.movable} />
      </svg>
    </div>
  );
}
