import { useState, type ReactNode } from 'react';
import { parseAnnotation, withArrowToggled } from '../../../shared/records/annotation';
import type { Point } from '../../../shared/rules/points';
import type { Move } from '../../../shared/rules/position';
import { Board } from '../../board/Board';
import { positionMarks, type Mark } from '../../board/Marks';
import type { Moving } from '../../board/use-moving';
import type { BoardInput } from '../../board/use-pointer';
import { useOpenStudy } from './open-study';
import type { Line } from './use-line';

const NO_POINTS: ReadonlySet<Point> = new Set();

interface StudyBoardProps {
  readonly line: Line;
  readonly moving: Moving;
  readonly suggestions: readonly Move[];
  /** Two presses make an arrow instead of a move, for those with no right button. */
  readonly isDrawing: boolean;
}

export function StudyBoard({
  line: { position, nodes, ply, path, branch },
  moving,
  suggestions,
  isDrawing,
}: StudyBoardProps): ReactNode {
  const { bottom, edit, mayEdit } = useOpenStudy();
  const [tail, setTail] = useState<Point | null>(null);
  if (tail !== null && !isDrawing) setTail(null);

  function onArrow(arrow: Move): void {
    setTail(null);
    if (mayEdit && arrow.from !== arrow.to)
      edit({ kind: 'comment', path, comment: withArrowToggled(branch.comment, arrow), isTyping: false });
  }

  const drawing: BoardInput = {
    movable: NO_POINTS,
    selected: tail,
    onSelect: setTail,
    onIdlePress: setTail,
    onMove: onArrow,
  };
  const inHand: readonly Mark[] = !isDrawing ? moving.marks : tail === null ? [] : [{ kind: 'selected', point: tail }];
  return (
    <Board
      pieces={position.board}
      bottom={bottom}
      suggestions={suggestions}
      marks={[...positionMarks(position, nodes[ply - 1]), ...inHand]}
      arrows={parseAnnotation(branch.comment).arrows}
      input={{ ...(isDrawing ? drawing : { ...moving.input, onIdlePress: () => undefined }), onArrow }}
    />
  );
}
