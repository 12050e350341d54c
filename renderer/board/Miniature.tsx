import './board.css';
import type { ReactNode } from 'react';
import { piecesOn } from '../../shared/rules/board';
import { parseFen } from '../../shared/rules/fen';
import { spotOf, VIEW_BOX } from './layout';
import { PieceView } from './PieceView';
import { Surface } from './Surface';

/** A small picture of a position, to know a game by. */
export function Miniature({ fen }: { readonly fen: string }): ReactNode {
  const position = parseFen(fen);
  return (
    <div className="board miniature" aria-hidden>
      <Surface bottom="red" chineseFiles />
      <svg viewBox={VIEW_BOX}>
        {position.ok &&
          piecesOn(position.value.board).map((placed) => (
            <PieceView key={placed.piece} {...placed} {...spotOf(placed.point, 'red')} />
          ))}
      </svg>
    </div>
  );
}
