import './board.css';
import type { ReactNode } from 'react';
import { piecesOn } from '../../shared/rules/board';
import { parseSetup } from '../../shared/rules/fen';
import type { Move, Position } from '../../shared/rules/position';
import { unchecked } from '../../shared/rules/setup';
import { spotOf, VIEW_BOX } from './layout';
import { drawMark, positionMarks } from './Marks';
import { PieceView } from './PieceView';
import { Surface } from './Surface';

interface MiniatureProps {
  readonly position: Position | undefined;
  readonly lastMove?: Move | undefined;
}

/** A small picture of a position, to know a game by. */
export function Miniature({ position, lastMove }: MiniatureProps): ReactNode {
  return (
    <div className="board miniature" aria-hidden>
      <Surface bottom="red" chineseFiles />
      {position && (
        <svg viewBox={VIEW_BOX}>
          <g>{positionMarks(position, lastMove).map((mark) => drawMark(mark, 'red'))}</g>
          {piecesOn(position.board).map((placed) => (
            <PieceView key={placed.piece} {...placed} {...spotOf(placed.point, 'red')} />
          ))}
        </svg>
      )}
    </div>
  );
}

export function FenMiniature({ fen }: { readonly fen: string }): ReactNode {
  const setup = parseSetup(fen);
  return <Miniature position={setup.ok ? unchecked(setup.value) : undefined} />;
}
