import './board.css';
import type { ReactNode } from 'react';
import { piecesOn } from '../../shared/rules/board';
import { parseSetup } from '../../shared/rules/fen';
import type { Move, Position } from '../../shared/rules/position';
import { unchecked } from '../../shared/rules/setup';
import type { Side } from '../../shared/rules/sides';
import { useNotation } from '../ui/notation';
import { spotOf, VIEW_BOX } from './layout';
import { drawMark, positionMarks } from './Marks';
import { PieceView } from './PieceView';
import { Surface } from './Surface';

interface MiniatureProps {
  readonly position: Position | undefined;
  readonly lastMove?: Move | undefined;
  readonly bottom?: Side | undefined;
  /** Drawn over the pieces. */
  readonly children?: ReactNode;
}

/** A small picture of a position, to know a game by. */
export function Miniature({ position, lastMove, bottom = 'red', children }: MiniatureProps): ReactNode {
  const chineseFiles = useNotation() !== 'wxf';
  return (
    <div className="board miniature" aria-hidden>
      <Surface bottom={bottom} chineseFiles={chineseFiles} />
      {position && (
        <svg viewBox={VIEW_BOX}>
          <g>{positionMarks(position, lastMove).map((mark) => drawMark(mark, bottom))}</g>
          {piecesOn(position.board).map((placed) => (
            <PieceView key={placed.piece} {...placed} {...spotOf(placed.point, bottom)} />
          ))}
          {children}
        </svg>
      )}
    </div>
  );
}

export function FenMiniature({ fen, bottom }: { readonly fen: string } & Pick<MiniatureProps, 'bottom'>): ReactNode {
  const setup = parseSetup(fen);
  return <Miniature position={setup.ok ? unchecked(setup.value) : undefined} bottom={bottom} />;
}
