import type { ReactNode } from 'react';
import { pieceAt } from '../../shared/rules/board';
import { roleOf, sideOf } from '../../shared/rules/pieces';
import type { Position } from '../../shared/rules/position';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';
import type { Attempt } from './use-moving';

export function IllegalNotice({
  attempt,
  position,
}: {
  readonly attempt: Attempt;
  readonly position: Position;
}): ReactNode {
  const strings = useStrings();
  const piece = pieceAt(position.board, attempt.culprits[0] ?? attempt.move.from);
  return (
    <Notice warning>
      {strings.illegal[attempt.reason](piece === undefined ? '' : strings.piece(sideOf(piece), roleOf(piece)))}
    </Notice>
  );
}
