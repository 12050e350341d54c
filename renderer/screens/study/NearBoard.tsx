import type { ReactNode } from 'react';
import { writeMove } from '../../../shared/notation/write';
import { parseAnnotation } from '../../../shared/records/annotation';
import { useNotation } from '../../ui/notation';
import { signsAfter } from './MoveTree';
import type { Line } from './use-line';

interface NearBoardProps {
  readonly line: Line;
  readonly stepper: ReactNode;
  readonly tools: ReactNode;
  readonly notices: ReactNode;
}

/**
 * What a small screen must show with the board, since its moves and its comment box are a scroll away. A screen reader
 * has those two anyway. Whatever changes in height comes last, so that no button moves from under a finger.
 */
export function NearBoard({ line, stepper, tools, notices }: NearBoardProps): ReactNode {
  const notation = useNotation();
  const [move, before] = [line.nodes[line.ply - 1], line.positions[line.ply - 1]];
  const comment = parseAnnotation(line.branch.comment).text.trim();
  return (
    <div className="card near-board">
      <div className="steps">
        {move && before && (
          <p className={before.turn} aria-hidden>
            <span className="soft">{before.round}</span> {writeMove(notation, before, move) + signsAfter(move)}
          </p>
        )}
        {stepper}
      </div>
      {tools}
      <div className="notices" aria-live="polite">
        {notices}
      </div>
      {comment && (
        <p className="remark" aria-hidden>
          {comment.slice(0, 300)}
        </p>
      )}
    </div>
  );
}
