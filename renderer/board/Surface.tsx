import { memo, type ReactNode } from 'react';
import { chineseNumeral } from '../../shared/notation/chinese';
import { fileNumber } from '../../shared/notation/description';
import { homeOf, PIECES, roleOf } from '../../shared/rules/pieces';
import { FILES, pointAt, RANKS } from '../../shared/rules/points';
import { SIDES, type Side } from '../../shared/rules/sides';
import { FRAME, GRID, spotOf, STEP, VIEW_BOX } from './layout';

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

const LINES = [
  ...range(RANKS).map((rank) => `M0 ${rank * STEP}H${GRID.width}`),
  ...range(FILES).map((file) => `M${file * STEP} 0V400M${file * STEP} 500V900`),
  'M0 400V500M800 400V500',
  'M300 0L500 200M500 0L300 200M300 700L500 900M500 700L300 900',
].join('');

/** The little corners around the points where pawns and cannons start. */
const START_MARKS = PIECES.filter((piece) => roleOf(piece) === 'pawn' || roleOf(piece) === 'cannon')
  .map((piece) => spotOf(homeOf(piece), 'red'))
  .flatMap(({ x, y }) =>
    [-1, 1]
      .filter((across) => x + across > 0 && x + across < GRID.width)
      .flatMap((across) => [-1, 1].map((down) => `M${x + across * 22} ${y + down * 7}h${across * -15}v${down * 15}`)),
  )
  .join('');

/** Uneven, faint lines along the plank, in three widths; a filter would look much the same and cost far more to paint. */
const GRAIN = [1.5, 4, 11].map((width) => {
  const lines = range(17).map((index) => {
    const wander = (salt: number): number => Math.round(Math.sin(index * 12.9898 + width * 7 + salt) * 16);
    const x = FRAME.x + 40 + index * 54 + wander(0);
    return `M${x} ${FRAME.y}c${wander(1)} 360 ${wander(2)} 720 ${wander(3) / 2} ${FRAME.height}`;
  });
  return <path key={width} d={lines.join('')} strokeWidth={width} opacity={0.015 + 0.05 / width} />;
});

interface SurfaceProps {
  readonly bottom: Side;
  /** Red's files in Chinese numerals, as Chinese notation writes them. */
  readonly chineseFiles: boolean;
  /** For showing only a part. */
  readonly viewBox?: string;
}

function fileNumbers(side: Side, { bottom, chineseFiles }: SurfaceProps): ReactNode {
  return (
    <g key={side} className="file-numbers" data-side={side}>
      {range(FILES).map((file) => {
        const point = pointAt(file, 0);
        const number = fileNumber(side, point);
        return (
          <text key={file} x={spotOf(point, bottom).x} y={side === bottom ? GRID.height + 77 : -59}>
            {side === 'red' && chineseFiles ? chineseNumeral(side, number) : number}
          </text>
        );
      })}
    </g>
  );
}

/** Everything that does not change during a game, in a drawing of its own so that a move does not repaint it. */
export const Surface = memo(function Surface(props: SurfaceProps): ReactNode {
  return (
    <svg className="board-surface" viewBox={props.viewBox ?? VIEW_BOX} aria-hidden>
      <rect {...FRAME} rx="20" fill="url(#board-wood)" />
      <g className="grain">{GRAIN}</g>
      <path className="lines" d={LINES + START_MARKS} />
      <rect className="lines edge" x="-10" y="-10" width={GRID.width + 20} height={GRID.height + 20} />
      <text className="river" x="145 255 545 655" y="469">
        楚河漢界
      </text>
      {SIDES.map((side) => fileNumbers(side, props))}
    </svg>
  );
});
