import {
  memo,
  useId,
  useImperativeHandle,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { pieceAt, type Board } from '../../shared/rules/board';
import { roleOf, sideOf } from '../../shared/rules/pieces';
import { FILES, pointAt, pointName, RANKS, seenBy, type Point } from '../../shared/rules/points';
import type { Side } from '../../shared/rules/sides';
import { useStrings } from '../ui/settings';
import { pointNear, spotOf, STEP } from './layout';
import type { Mark } from './Marks';
import type { BoardInput } from './use-pointer';

export interface BoardHandle {
  focus(): void;
}

interface TargetsProps {
  readonly ref: Ref<BoardHandle> | undefined;
  readonly pieces: Board;
  readonly bottom: Side;
  readonly marks: readonly Mark[];
  readonly input: BoardInput;
}

const ARROWS: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The points as Red sees them, from the top left. */
const ROWS = Array.from({ length: RANKS }, (_, row) =>
  Array.from({ length: FILES }, (__, file) => pointAt(file, RANKS - 1 - row)),
);

interface TargetProps {
  readonly point: Point;
  readonly bottom: Side;
  readonly label: string;
  readonly isMovable: boolean;
  readonly isSelected: boolean;
  readonly hasCursor: boolean;
  readonly onFocus: (point: Point) => void;
}

const Target = memo(function Target(props: TargetProps): ReactNode {
  const { point, bottom, label, isMovable, isSelected, hasCursor, onFocus } = props;
  const { x, y } = spotOf(point, bottom);
  return (
    <rect
      className={isMovable ? 'target movable' : 'target'}
      data-point={pointName(point)}
      role="gridcell"
      aria-label={label}
      aria-selected={isSelected || undefined}
      tabIndex={hasCursor ? 0 : -1}
      onFocus={() => onFocus(point)}
      x={x - STEP / 2}
      y={y - STEP / 2}
      width={STEP}
      height={STEP}
    />
  );
});

/** An unseen square over each point. To the keyboard and to a screen reader, they are the board. */
export function Targets({ ref, pieces, bottom, marks, input }: TargetsProps): ReactNode {
  const strings = useStrings();
  const { movable, selected } = input;
  const id = useId();
  const grid = useRef<SVGGElement>(null);
  const [cursor, setCursor] = useState(() => seenBy(bottom, pointAt(4, 0)));
  const focusOn = (point: Point): void =>
    grid.current?.querySelector<SVGElement>(`[data-point="${pointName(point)}"]`)?.focus();
  useImperativeHandle(ref, () => ({ focus: () => focusOn(selected ?? cursor) }));

  function press(point: Point): void {
    if (movable.has(point)) input.onSelect(point === selected ? null : point);
    else if (selected === null) input.onIdlePress(point);
    else input.onMove({ from: selected, to: point });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || (!arrow && event.key !== 'Enter' && event.key !== ' '))
      return;
    event.preventDefault();
    event.stopPropagation();
    if (!arrow) return event.repeat ? undefined : press(cursor);
    const { x, y } = spotOf(cursor, bottom);
    focusOn(pointNear({ x: x + arrow[0] * STEP, y: y + arrow[1] * STEP }, bottom) ?? cursor);
  }

  function describe(point: Point): string {
    const piece = pieceAt(pieces, point);
    const isWithinReach = marks.some((mark) => mark.point === point && ['destination', 'capture'].includes(mark.kind));
    const occupant = piece !== undefined && strings.piece(sideOf(piece), roleOf(piece));
    return [pointName(point), occupant, isWithinReach && strings.spoken.canMove].filter(Boolean).join(', ');
  }

  const drawTarget = (point: Point): ReactNode => (
    <Target
      key={point}
      point={point}
      bottom={bottom}
      label={describe(point)}
      isMovable={movable.has(point)}
      isSelected={point === selected}
      hasCursor={point === cursor}
      onFocus={setCursor}
    />
  );

  return (
    <>
      <desc id={id}>{strings.spoken.keys}</desc>
      <g ref={grid} role="grid" aria-label={strings.spoken.points} aria-describedby={id} onKeyDown={onKeyDown}>
        {ROWS.map((row, index) => (
          <g key={index} role="row">
            {row.map((point) => drawTarget(seenBy(bottom, point)))}
          </g>
        ))}
      </g>
    </>
  );
}
