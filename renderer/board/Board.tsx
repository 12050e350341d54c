import './board.css';
import { useState, type ReactNode, type Ref } from 'react';
import type { Notation } from '../../shared/notation/write';
import { pieceAt, piecesOn, type Board as Pieces } from '../../shared/rules/board';
import { PIECES, sideOf } from '../../shared/rules/pieces';
import type { Point } from '../../shared/rules/points';
import type { Move } from '../../shared/rules/position';
import type { Side } from '../../shared/rules/sides';
import { useNotation } from '../ui/notation';
import { useStrings } from '../ui/settings';
import { spotOf, VIEW_BOX } from './layout';
import { drawArrow, drawMark, type Mark } from './Marks';
import { PieceView } from './PieceView';
import { Surface } from './Surface';
import { Targets, type BoardHandle } from './Targets';
import { usePointer, type BoardInput } from './use-pointer';

interface BoardProps {
  readonly ref?: Ref<BoardHandle>;
  readonly pieces: Pieces;
  readonly bottom: Side;
  readonly turnsFarSide?: boolean;
  /** For the files' numbers, in place of the user's own. */
  readonly notation?: Notation;
  /** Later marks are drawn over earlier ones. */
  readonly marks: readonly Mark[];
  readonly arrows: readonly Move[];
  /** An engine's moves, the best first. */
  readonly suggestions?: readonly Move[];
  readonly input: BoardInput;
  /** Drawn over the pieces. */
  readonly children?: ReactNode;
}

/** The pieces in the order of drawing. One that has been raised stays so, since putting it back would redraw the rest. */
function useStacking(pieces: Pieces, topmost: Point | undefined): ReturnType<typeof piecesOn> {
  const [order, setOrder] = useState(PIECES);
  const top = topmost === undefined ? undefined : pieceAt(pieces, topmost);
  if (top !== undefined && order.at(-1) !== top) setOrder([...order.filter((piece) => piece !== top), top]);
  return piecesOn(pieces).sort((a, b) => order.indexOf(a.piece) - order.indexOf(b.piece));
}

export function Board({
  ref,
  pieces,
  bottom,
  turnsFarSide,
  notation,
  marks,
  arrows,
  suggestions = [],
  input,
  children,
}: BoardProps): ReactNode {
  const strings = useStrings();
  const usualNotation = useNotation();
  const chineseFiles = (notation ?? usualNotation) !== 'wxf';
  const [drag, handlers] = usePointer(bottom, input);

  // The piece in hand, or else the one that has just moved, passes over the others.
  const stacked = useStacking(pieces, drag?.from ?? marks.find(({ kind }) => kind === 'last-to')?.point);
  const isUnderPieces = ({ kind }: Mark): boolean => kind !== 'refused' && kind !== 'culprit';

  return (
    <div className="board">
      <Surface bottom={bottom} chineseFiles={chineseFiles} />
      <svg className="board-play" viewBox={VIEW_BOX} role="group" aria-label={strings.table.board} {...handlers}>
        <g>{marks.filter(isUnderPieces).map((mark) => drawMark(mark, bottom))}</g>
        {stacked.map(({ piece, point }) => {
          const dragged = drag?.from === point;
          return (
            <PieceView
              key={piece}
              piece={piece}
              point={point}
              dragged={dragged}
              turned={turnsFarSide === true && sideOf(piece) !== bottom}
              {...(dragged ? drag.spot : spotOf(point, bottom))}
            />
          );
        })}
        <g>{marks.filter((mark) => !isUnderPieces(mark)).map((mark) => drawMark(mark, bottom))}</g>
        {arrows.map((arrow) => drawArrow(arrow, bottom))}
        {suggestions.map((arrow) => drawArrow(arrow, bottom, 'suggested'))}
        {children}
        <Targets ref={ref} pieces={pieces} bottom={bottom} marks={marks} input={input} />
      </svg>
    </div>
  );
}
