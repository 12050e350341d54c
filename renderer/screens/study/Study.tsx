import '../../parts/record.css';
import './study.css';
import './study-small.css';
import { ArrowLeft, ArrowUpDown, Cpu, Pause, Play } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { parseAnyMove } from '../../../shared/notation/any';
import { gameOfMoves } from '../../../shared/rules/game';
import { opposite } from '../../../shared/rules/sides';
import { IllegalNotice } from '../../board/IllegalNotice';
import { useMoving } from '../../board/use-moving';
import { useIsCompact } from '../../parts/compact';
import { OpeningLine } from '../../parts/OpeningLine';
import { Stepper } from '../../parts/Stepper';
import { describePly } from '../../parts/table-words';
import { TypedMove } from '../../parts/TypedMove';
import { useHas } from '../../services/services';
import { IconButton } from '../../ui/IconButton';
import { goBack } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { Repeating } from '../../ui/Repeating';
import { useStrings } from '../../ui/settings';
import { pageTime } from '../../ui/time';
import { useFleeting } from '../../ui/use-fleeting';
import { Tool } from '../../ui/Tool';
import { useKeys } from '../../ui/use-keys';
import { AnalysisLines, EvaluationBar, useAnalysis } from './Analysis';
import { CommentBox } from './CommentBox';
import { EditTools } from './EditTools';
import { Explorer } from './Explorer';
import { Headline } from './Headline';
import { MoveTree } from './MoveTree';
import { NearBoard } from './NearBoard';
import { useOpenStudy } from './open-study';
import { ReviewPanel } from './ReviewPanel';
import { StudyBoard } from './StudyBoard';
import { StudyMenu } from './StudyMenu';
import { TagsForm } from './TagsForm';
import { useLine, type Line } from './use-line';
import { useMistakes } from './use-mistakes';
import { useReview } from './use-review';
import { useReviewing } from './use-reviewing';
import { VerdictButtons } from './VerdictButtons';

const AUTOPLAY_MS = 1200;
const TABS = ['moves', 'review', 'explorer', 'tags'] as const;

function useAutoplay({ ply, nodes }: Line): [isOn: boolean, toggle: () => void] {
  const { goTo } = useOpenStudy();
  const step = useEffectEvent(() => goTo(ply + 1));
  const [isOn, setOn] = useState(false);
  if (isOn && ply === nodes.length) setOn(false);
  useEffect(() => (isOn ? pageTime.schedule(AUTOPLAY_MS, () => step()) : undefined), [isOn, ply]);
  function toggle(): void {
    if (!isOn) goTo(ply === nodes.length ? 0 : ply + 1);
    setOn(!isOn);
  }
  return [isOn, toggle];
}

interface StudyProps {
  readonly title?: string | undefined;
  /** Goes under the headline. */
  readonly bar?: ReactNode;
  readonly notices?: ReactNode;
  /** The moves and the comment are left out, since they would give a problem away. */
  readonly isVeiled?: boolean;
  /** The user has turned from the record itself to what can be made of it. */
  readonly onStudying?: () => void;
}

/** The board, its moves and its tools, for the study that is open. */
export function Study({ title, bar, notices, isVeiled, onStudying }: StudyProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { study: text, table, common } = strings;
  const { record, bottom, wantsReview, mayEdit, follow, goTo, playMove, set } = useOpenStudy();
  const isCompact = useIsCompact();
  const whole = useLine();
  const line = isVeiled ? { ...whole, branch: { ...whole.branch, comment: '' } } : whole;
  const { ply, path, nodes, position } = line;
  const [hasEngine, hasLibrary] = [useHas('engine'), useHas('library')];
  const review = useReview();
  const hasReview = hasEngine || review.isReviewed;
  const tabs = TABS.filter((each) => (each !== 'review' || hasReview) && (each !== 'explorer' || hasLibrary));
  const [chosenTab, setTab] = useState<(typeof TABS)[number]>(
    wantsReview || (review.isReviewed && review.ownSide) ? 'review' : 'moves',
  );
  // Another's undo can take a review away.
  const tab = tabs.includes(chosenTab) ? chosenTab : 'moves';
  const [wantsAnalysis, setWantsAnalysis] = useState(false);
  const reviewing = useReviewing();
  const mistakes = useMistakes(review);
  // There is one engine for both.
  const isAnalysing = hasEngine && wantsAnalysis && !wantsReview;
  const analysed = useAnalysis(line, isAnalysing);
  const engineLines = analysed?.ok ? analysed.value.lines : [];
  const suggestions = engineLines.map(({ moves }) => moves[0]!);
  const [wantsToDraw, setDrawing] = useState(false);
  const isDrawing = wantsToDraw && mayEdit;
  const [isPlaying, toggleAutoplay] = useAutoplay(line);
  const [remark, say] = useFleeting<string>(4000);
  const moving = useMoving(position, !isDrawing, {
    onPlay: (move) => playMove(move, tab === 'explorer'),
  });
  const typedMove = useRef<HTMLInputElement>(null);
  const [lastPly] = ply > 0 ? gameOfMoves(line.positions[ply - 1]!, [nodes[ply - 1]!]).plies : [];

  /** Goes to the next or the previous alternative to the move just played. */
  function sidestep(by: number): void {
    const choice = (path.at(-1) ?? NaN) + by;
    if ((nodes[ply - 2] ?? record.root).children[choice]) follow([...path.slice(0, -1), choice]);
  }

  function onTyped(typed: string): boolean {
    const move = parseAnyMove(position, typed);
    if (!move.ok) say(strings.typedMove[move.error](typed));
    return move.ok && moving.play(move.value);
  }

  const flip = (): void => set({ bottom: opposite(bottom) });
  useKeys({
    ArrowLeft: () => goTo(ply - 1),
    ArrowRight: () => goTo(ply + 1),
    ArrowUp: () => sidestep(-1),
    ArrowDown: () => sidestep(1),
    Home: () => goTo(0),
    End: () => goTo(nodes.length),
    Escape: () => moving.input.onSelect(null),
    '/': () => typedMove.current?.focus(),
    a: toggleAutoplay,
    e: () => setWantsAnalysis(!wantsAnalysis),
    f: flip,
  });

  // A follower's few tools are not worth a row of the moves, and a review's words must be seen with the board.
  const hasToolsNear = isCompact && mayEdit && tab !== 'review';
  const showsOpening = tab !== 'tags' && !(isCompact && tab === 'review');
  const stepper = (
    <Stepper ply={ply} plies={nodes.length} goTo={goTo}>
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={text.autoplay}
        pressed={isPlaying}
        disabled={nodes.length === 0}
        onClick={toggleAutoplay}
      />
    </Stepper>
  );
  const tools = (
    <div className={hasToolsNear ? 'actions edit-tools' : 'card actions edit-tools'}>
      {mayEdit && <EditTools line={line} isDrawing={isDrawing} onDrawing={setDrawing} />}
      {hasEngine && (
        <Tool
          icon={Cpu}
          word={strings.analysis.title}
          pressed={isAnalysing}
          disabled={wantsReview}
          onClick={() => setWantsAnalysis(!wantsAnalysis)}
        />
      )}
      <Repeating>
        <Tool icon={ArrowUpDown} word={table.flip} onClick={flip} />
      </Repeating>
    </div>
  );
  const remarks = (
    <>
      {moving.attempt && <IllegalNotice attempt={moving.attempt} position={position} />}
      {remark && <Notice>{remark}</Notice>}
      {isDrawing && <Notice>{text.arrowHint}</Notice>}
    </>
  );

  return (
    <main className={`game study on-${tab}${bar ? ' with-bar' : ''}`}>
      <div className="study-top">
        <header className="card player">
          <IconButton icon={ArrowLeft} label={common.back} onClick={goBack} />
          <Headline record={record} title={title} />
          <StudyMenu line={line} say={say} />
        </header>
        {bar}
      </div>
      <div className="board-area">
        <StudyBoard line={line} moving={moving} suggestions={suggestions} isDrawing={isDrawing} />
        {isAnalysing && <EvaluationBar score={engineLines[0]?.score} />}
      </div>
      {isCompact && <NearBoard line={line} stepper={stepper} tools={hasToolsNear && tools} notices={remarks} />}
      <section className="card panel">
        <header>
          {tabs.map((each) => (
            <button
              key={each}
              type="button"
              className="tab"
              aria-pressed={each === tab}
              onClick={() => {
                setTab(each);
                if (each === 'review' || each === 'explorer') onStudying?.();
              }}
            >
              {each === 'moves' ? table.moves : each === 'review' ? strings.review.title : text[each]}
            </button>
          ))}
        </header>
        {showsOpening && <OpeningLine start={record.start} moves={nodes.slice(0, ply)} />}
        {isAnalysing && <AnalysisLines analysed={analysed} position={position} />}
        {tab === 'review' && <ReviewPanel line={line} review={review} reviewing={reviewing} mistakes={mistakes} />}
        {tab === 'moves' && (isVeiled ? <div className="move-list" /> : <MoveTree line={line} />)}
        {tab === 'moves' && mayEdit && <VerdictButtons line={line} />}
        {tab === 'explorer' && <Explorer position={position} />}
        {tab === 'tags' && <TagsForm />}
        {!isCompact && stepper}
        <div className="notices" aria-live="polite">
          {!isCompact && remarks}
          {notices}
        </div>
        <TypedMove ref={typedMove} onEnter={onTyped} />
      </section>
      {!hasToolsNear && tools}
      {!isVeiled && <CommentBox line={line} onFocus={() => isPlaying && toggleAutoplay()} />}
      <p className="unseen" aria-live="polite" aria-atomic>
        {lastPly && describePly(strings, lastPly, position)}
      </p>
    </main>
  );
}
