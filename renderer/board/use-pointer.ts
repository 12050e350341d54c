import { useRef, useState, type PointerEvent, type SVGProps } from 'react';
import type { Point } from '../../shared/rules/points';
import type { Move } from '../../shared/rules/position';
import type { Side } from '../../shared/rules/sides';
import { pointNear, STEP, type Spot } from './layout';

/** What the board needs in order to be played on. It reports what the player tries, and decides nothing. */
export interface BoardInput {
  /** The points whose pieces may be picked up. */
  readonly movable: ReadonlySet<Point>;
  readonly selected: Point | null;
  readonly onSelect: (point: Point | null) => void;
  readonly onMove: (move: Move) => void;
  /** A press that could neither pick up a piece nor move one. */
  readonly onIdlePress: (point: Point) => void;
  /** A drag with the other button. */
  readonly onArrow?: (arrow: Move) => void;
}

export interface Drag {
  readonly from: Point;
  readonly spot: Spot;
}

interface Press extends Drag {
  readonly origin: Spot;
  readonly isDragging: boolean;
  readonly wasSelected: boolean;
}

type Pointer = PointerEvent<SVGSVGElement>;

const DRAG_THRESHOLD = STEP / 5;

function spotUnder({ currentTarget, clientX, clientY }: Pointer): Spot {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return { x, y };
}

/** With the focus on a point, the arrow keys would stop stepping through the moves. */
function keepFocusOff(event: { preventDefault(): void }): void {
  event.preventDefault();
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement || activeElement instanceof SVGElement) activeElement.blur();
}

/** Click-click and drag are one gesture: a press picks up, and the next press or the release puts down. */
export function usePointer(bottom: Side, input: BoardInput): [Drag | null, SVGProps<SVGSVGElement>] {
  const { movable, selected, onSelect, onMove, onIdlePress, onArrow } = input;
  const arrowTail = useRef<Point>(undefined);
  const [lastPress, setPress] = useState<Press | null>(null);
  // The game may move on under a held piece.
  const press = lastPress?.from === selected ? lastPress : null;

  function onPointerDown(event: Pointer): void {
    if (!event.isPrimary) return;
    const spot = spotUnder(event);
    const point = pointNear(spot, bottom);
    arrowTail.current = event.button === 2 ? point : undefined;
    if (point === undefined || event.button !== 0) return onSelect(null);
    if (!movable.has(point)) return selected === null ? onIdlePress(point) : onMove({ from: selected, to: point });
    event.currentTarget.setPointerCapture(event.pointerId);
    setPress({ from: point, spot, origin: spot, isDragging: false, wasSelected: point === selected });
    if (point !== selected) onSelect(point);
  }

  function onPointerMove(event: Pointer): void {
    if (!press || !event.isPrimary) return;
    const spot = spotUnder(event);
    const distance = Math.hypot(spot.x - press.origin.x, spot.y - press.origin.y);
    if (press.isDragging || distance > DRAG_THRESHOLD) setPress({ ...press, spot, isDragging: true });
  }

  function onPointerUp(event: Pointer): void {
    if (!event.isPrimary) return;
    setPress(null);
    const [tail, head] = [arrowTail.current, pointNear(spotUnder(event), bottom)];
    if (event.button === 2 && tail !== undefined && head !== undefined && tail !== head)
      onArrow?.({ from: tail, to: head });
    if (!press) return;
    const to = press.isDragging ? pointNear(spotUnder(event), bottom) : press.from;
    if (to !== undefined && to !== press.from) onMove({ from: press.from, to });
    else if (press.wasSelected || to === undefined) onSelect(null);
  }

  const handlers = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: (): void => setPress(null),
    onMouseDown: keepFocusOff,
    onContextMenu: (event: { preventDefault(): void }): void => event.preventDefault(),
  };
  return [press?.isDragging ? press : null, handlers];
}
