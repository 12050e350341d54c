import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import { roleOf, sideOf, type Piece } from '../../shared/rules/pieces';
import { pointName, type Point } from '../../shared/rules/points';
import { useSetting, useStrings } from '../ui/settings';
import { Emblem } from './Emblem';
import type { Spot } from './layout';
import { Wood } from './Wood';

interface PieceViewProps extends Spot {
  readonly piece: Piece;
  readonly point: Point;
  readonly dragged?: boolean;
  /** To face someone across the screen. */
  readonly turned?: boolean;
}

const SLIDE = { duration: 170, easing: 'ease-out' };

function translation({ x, y }: Spot): string {
  return `translate(${x}px, ${y}px)`;
}

export const PieceView = memo(function PieceView({ piece, point, x, y, dragged, turned }: PieceViewProps): ReactNode {
  const strings = useStrings();
  const set = useSetting('pieces');
  const element = useRef<SVGGElement>(null);
  const last = useRef<Spot>({ x, y });

  // A CSS transition would be lost when the piece is reordered to pass over the others.
  useLayoutEffect(() => {
    const from = last.current;
    last.current = { x, y };
    const stays = from.x === x && from.y === y;
    if (stays || dragged || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    element.current?.animate({ transform: [translation(from), translation({ x, y })] }, SLIDE);
  }, [x, y, dragged]);

  const [side, role] = [sideOf(piece), roleOf(piece)];
  return (
    <g
      ref={element}
      className={`piece ${side} ${set}${dragged ? ' dragged' : ''}${turned ? ' turned' : ''}`}
      style={{ transform: translation({ x, y }) }}
      role="img"
      aria-label={`${strings.piece(side, role)} ${pointName(point)}`}
    >
      <g>
        <Wood side={side} />
        <Emblem set={set} side={side} role={role} />
      </g>
    </g>
  );
});
