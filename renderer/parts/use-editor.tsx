import './editor.css';
import { ArrowUpDown, Eraser, Hand, Redo2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describeFenFault } from '../../shared/i18n/describe';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { boardOf, EMPTY, pieceAt, piecesOn, pointOf } from '../../shared/rules/board';
import { makeFen, parseSetup, type FenFault } from '../../shared/rules/fen';
import { generalOf, piecesOf, ROLES } from '../../shared/rules/pieces';
import { pointAt, type Point } from '../../shared/rules/points';
import { START, type Position } from '../../shared/rules/position';
import { faultIn, unchecked, type Figure } from '../../shared/rules/setup';
import { opposite, SIDES, type Side } from '../../shared/rules/sides';
import { Board } from '../board/Board';
import { Disc } from '../board/Disc';
import type { Mark } from '../board/Marks';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { Notice } from '../ui/Notice';
import { Repeating } from '../ui/Repeating';
import { useStrings } from '../ui/settings';
import { TextField } from '../ui/TextField';
import { Tool } from '../ui/Tool';
import { useKeys } from '../ui/use-keys';
import { useEditorHistory } from './use-editor-history';

const FIGURES = new Map<string, Omit<Figure, 'point'>>(
  SIDES.flatMap((side) => ROLES.map((role) => [`${side} ${role}`, { side, role }] as const)),
);
/** On different files, since they may not face each other. */
const GENERALS_ALONE = boardOf([
  { piece: generalOf('red'), point: pointAt(4, 0) },
  { piece: generalOf('black'), point: pointAt(3, 9) },
]);

function culpritsOf(fault: FenFault | undefined, { board }: Position): Point[] {
  if (fault?.code === 'generals-facing') return SIDES.flatMap((side) => pointOf(board, generalOf(side)) ?? []);
  return fault && 'point' in fault ? [fault.point] : [];
}

/** The parts of the position editor, for a screen or a dialog to lay out. */
export interface Editor {
  /** Missing while it is not one that a game could have. */
  readonly position: Position | undefined;
  readonly board: ReactNode;
  readonly tools: ReactNode;
  readonly form: ReactNode;
  readonly resets: ReactNode;
}

export function useEditor(firstFen: string): Editor {
  const strings = useStrings(STUDY_STRINGS);
  const { editor: text, study } = strings;
  const history = useEditorHistory(firstFen);
  const { position } = history;
  const [bottom, setBottom] = useState<Side>('red');
  const [tool, setTool] = useState('move');
  const [selected, setSelected] = useState<Point | null>(null);
  /** What has been asked for and could not be shown. */
  const [refusal, setRefusal] = useState<FenFault>();
  const [typedFen, setTypedFen] = useState<string>();
  const { board } = position;
  const flaw = faultIn(position);
  const fault = refusal ?? flaw;

  function step(take: (() => void) | undefined): void {
    take?.();
    setSelected(null);
    setRefusal(undefined);
    setTypedFen(undefined);
  }

  const change = (changes: Partial<Position>): void => step(() => history.change({ ...position, ...changes }));
  const [undo, redo] = [(): void => step(history.undo), (): void => step(history.redo)];
  useKeys({ 'Ctrl+z': undo, 'Ctrl+Shift+z': redo, 'Ctrl+y': redo });

  const put = (...placed: readonly (readonly [Point, number])[]): void =>
    change({ board: board.map((piece, point) => placed.find(([at]) => at === point)?.[1] ?? piece) });

  function onPress(point: Point): void {
    const figure = FIGURES.get(tool);
    if (!figure) return tool === 'remove' ? put([point, EMPTY]) : undefined;
    const kin = piecesOf(figure.side, figure.role);
    if (kin.includes(board[point]!)) return put([point, EMPTY]);
    const spare = kin.find((piece) => !board.includes(piece));
    if (spare !== undefined) put([point, spare]);
    else if (figure.role === 'general') put([board.indexOf(kin[0]!), EMPTY], [point, kin[0]!]);
    else setRefusal({ code: 'too-many', ...figure, point });
  }

  function onFen(fen: string): void {
    const setup = parseSetup(fen);
    if (setup.ok) change(unchecked(setup.value));
    else setRefusal(setup.error);
    setTypedFen(fen);
  }

  function showTool(name: string): ReactNode {
    const figure = FIGURES.get(name);
    if (figure) return <Disc {...figure} label={strings.piece(figure.side, figure.role)} />;
    return (
      <>
        {name === 'move' ? <Hand aria-hidden /> : <Eraser aria-hidden />}
        {name === 'move' ? text.move : text.remove}
      </>
    );
  }

  const marks = [
    ...culpritsOf(fault, position).map((point): Mark => ({
      kind: pieceAt(board, point) === undefined ? 'refused' : 'culprit',
      point,
    })),
    ...(selected === null ? [] : [{ kind: 'selected', point: selected } as const]),
  ];
  return {
    position: flaw || (typedFen !== undefined && refusal) ? undefined : position,
    board: (
      <Board
        pieces={board}
        bottom={bottom}
        marks={marks}
        arrows={[]}
        input={{
          movable: new Set(tool === 'move' ? piecesOn(board).map(({ point }) => point) : []),
          selected: tool === 'move' ? selected : null,
          onSelect: setSelected,
          onMove: ({ from, to }) => put([from, EMPTY], [to, board[from]!]),
          onIdlePress: onPress,
        }}
      />
    ),
    tools: (
      <Repeating>
        <Tool icon={Undo2} word={study.tools.undo} disabled={!history.undo} onClick={undo} />
        <Tool icon={Redo2} word={study.tools.redo} disabled={!history.redo} onClick={redo} />
        <Tool icon={ArrowUpDown} word={strings.table.flip} onClick={() => setBottom(opposite(bottom))} />
      </Repeating>
    ),
    form: (
      <>
        <Choice
          className="palette"
          label={text.tool}
          value={tool}
          options={['move', 'remove', ...FIGURES.keys()]}
          show={showTool}
          onChange={setTool}
        />
        <Choice
          label={text.turn}
          value={position.turn}
          options={SIDES}
          show={(side) => strings.side[side]}
          onChange={(turn) => change({ turn })}
        />
        <TextField label="FEN" value={typedFen ?? makeFen(position)} maxLength={200} onText={onFen} />
        <div className="editor-fault" aria-live="polite">
          {fault && <Notice warning>{describeFenFault(strings, fault)}</Notice>}
        </div>
      </>
    ),
    resets: (
      <>
        <Button onClick={() => change({ board: GENERALS_ALONE })}>{text.clear}</Button>
        <Button onClick={() => change(START)}>{text.reset}</Button>
      </>
    ),
  };
}
