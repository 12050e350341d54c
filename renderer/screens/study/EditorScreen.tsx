import '../../parts/record.css';
import './study.css';
import './study-small.css';
import { ArrowLeft, ArrowUpDown, Eraser, Hand } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describeFenFault } from '../../../shared/i18n/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { boardOf, EMPTY, pieceAt, piecesOn, pointOf } from '../../../shared/rules/board';
import { makeFen, parseSetup, type FenFault } from '../../../shared/rules/fen';
import { generalOf, piecesOf, ROLES } from '../../../shared/rules/pieces';
import { pointAt, type Point } from '../../../shared/rules/points';
import { START, type Position } from '../../../shared/rules/position';
import { faultIn, unchecked, type Figure } from '../../../shared/rules/setup';
import { opposite, SIDES, type Side } from '../../../shared/rules/sides';
import { Board } from '../../board/Board';
import { Disc } from '../../board/Disc';
import type { Mark } from '../../board/Marks';
import { studyPosition } from '../../services/study';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { IconButton } from '../../ui/IconButton';
import { goBack } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { Repeating } from '../../ui/Repeating';
import { useStrings } from '../../ui/settings';
import { useArrivalFocus } from '../../ui/use-arrival-focus';
import { TextField } from '../../ui/TextField';
import { Tool } from '../../ui/Tool';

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

export function EditorScreen({ fen: firstFen }: { readonly fen: string }): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { editor: text, common } = strings;
  const [position, setPosition] = useState<Position>(() => {
    const setup = parseSetup(firstFen);
    return { ...(setup.ok ? unchecked(setup.value) : START), quietPlies: 0, round: 1 };
  });
  const [bottom, setBottom] = useState<Side>('red');
  const [tool, setTool] = useState('move');
  const [selected, setSelected] = useState<Point | null>(null);
  /** What has been asked for and could not be shown. */
  const [refusal, setRefusal] = useState<FenFault>();
  const [typedFen, setTypedFen] = useState<string>();
  const { board } = position;
  const flaw = faultIn(position);
  const fault = refusal ?? flaw;

  function change(changes: Partial<Position>): void {
    setPosition({ ...position, ...changes });
    setSelected(null);
    setRefusal(undefined);
    setTypedFen(undefined);
  }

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

  function finish(): void {
    inBackground(studyPosition(position));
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
  const heading = useArrivalFocus();
  return (
    <main className="game study editor">
      <header className="card player top">
        <IconButton icon={ArrowLeft} label={common.back} onClick={goBack} />
        <div className="game-text">
          <h1 ref={heading} tabIndex={-1}>
            {text.title}
          </h1>
        </div>
        <Repeating>
          <Tool icon={ArrowUpDown} word={strings.table.flip} onClick={() => setBottom(opposite(bottom))} />
        </Repeating>
      </header>
      <div className="board-area">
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
      </div>
      <section className="card panel form">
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
      </section>
      <div className="actions">
        <Button onClick={() => change({ board: GENERALS_ALONE })}>{text.clear}</Button>
        <Button onClick={() => change(START)}>{text.reset}</Button>
        <Button
          primary
          disabled={flaw !== undefined || (typedFen !== undefined && refusal !== undefined)}
          onClick={finish}
        >
          {text.done}
        </Button>
      </div>
    </main>
  );
}
