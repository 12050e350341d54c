import '../../parts/record.css';
import './study.css';
import { ArrowLeft, ArrowUpDown, ChevronsUp, Cpu, MoveUpRight, Pause, Play, Redo2, Trash2, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { parseAnyMove } from '../../../shared/notation/any';
import { makeAnnotation, parseAnnotation } from '../../../shared/records/annotation';
import { headlineOf, playerOf, tagValue } from '../../../shared/records/tags';
import { gameOfMoves } from '../../../shared/rules/game';
import { bySide, opposite } from '../../../shared/rules/sides';
import { IllegalNotice } from '../../board/IllegalNotice';
import { useMoving } from '../../board/use-moving';
import { OpenedNotice } from '../../parts/OpenedNotice';
import { describePlayers } from '../../parts/record-words';
import { Stepper } from '../../parts/Stepper';
import { describePly } from '../../parts/table-words';
import { TypedMove } from '../../parts/TypedMove';
import { ADDRESS } from '../../services/addresses';
import { changeImporting, useImporting } from '../../services/importing';
import { useHas } from '../../services/services';
import {
  edit,
  follow,
  goTo,
  hasUnkeptWork,
  keepStudy,
  loadGame,
  loadLastBoard,
  playMove,
  useStudyStore,
} from '../../services/study';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { goBack, goTo as goToAddress } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { Repeating } from '../../ui/Repeating';
import { useStrings } from '../../ui/settings';
import { pageTime } from '../../ui/time';
import { useFleeting } from '../../ui/use-fleeting';
import { useKeys } from '../../ui/use-keys';
import { AnalysisLines, EvaluationBar, useAnalysis } from './Analysis';
import { Explorer } from './Explorer';
import { MoveTree } from './MoveTree';
import { ReviewPanel } from './ReviewPanel';
import { StudyBoard } from './StudyBoard';
import { StudyMenu } from './StudyMenu';
import { TagsForm } from './TagsForm';
import { useLine, type Line } from './use-line';
import { useRetry } from './use-retry';
import { useReviewing } from './use-reviewing';
import { VerdictButtons } from './VerdictButtons';

const AUTOPLAY_MS = 1200;
const TABS = ['moves', 'review', 'explorer', 'tags'] as const;

const flip = (): void => useStudyStore.setState(({ bottom }) => ({ bottom: opposite(bottom) }));

function forgetImport(): void {
  if (useImporting.getState().importing?.stage === 'opened') changeImporting(null);
}

/** Goes to the next or the previous alternative to the move just played. */
function sidestep({ root, nodes, path, ply }: Line, by: number): void {
  const choice = (path.at(-1) ?? NaN) + by;
  if ((nodes[ply - 2] ?? root).children[choice]) follow([...path.slice(0, -1), choice]);
}

function useAutoplay({ ply, nodes }: Line): [isOn: boolean, toggle: () => void] {
  const [isOn, setOn] = useState(false);
  if (isOn && ply === nodes.length) setOn(false);
  useEffect(() => (isOn ? pageTime.schedule(AUTOPLAY_MS, () => goTo(ply + 1)) : undefined), [isOn, ply]);
  function toggle(): void {
    if (!isOn) goTo(ply === nodes.length ? 0 : ply + 1);
    setOn(!isOn);
  }
  return [isOn, toggle];
}

function Study(): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { study: text, table, common } = strings;
  const { study, wantsReview } = useStudyStore();
  const isUnkept = useStudyStore(hasUnkeptWork);
  const { record } = study;
  const line = useLine();
  const { ply, path, nodes, position, branch } = line;
  const [hasEngine, hasLibrary] = [useHas('engine'), useHas('library')];
  const tabs = TABS.filter((each) => (each !== 'review' || hasEngine) && (each !== 'explorer' || hasLibrary));
  const [tab, setTab] = useState<(typeof TABS)[number]>(wantsReview ? 'review' : 'moves');
  const [wantsAnalysis, setWantsAnalysis] = useState(false);
  const reviewing = useReviewing();
  const retry = useRetry(line);
  // There is one engine for both, and its lines would give a retry's answer away.
  const isAnalysing = hasEngine && wantsAnalysis && !wantsReview && !retry.attempt;
  const analysed = useAnalysis(line, isAnalysing);
  const engineLines = analysed?.ok ? analysed.value.lines : [];
  const suggestions = retry.attempt?.move ? [retry.attempt.move] : engineLines.map(({ moves }) => moves[0]!);
  const [isDrawing, setDrawing] = useState(false);
  const [isPlaying, toggleAutoplay] = useAutoplay(line);
  const [remark, say] = useFleeting<string>(4000);
  const moving = useMoving(position, !isDrawing, {
    onPlay: retry.attempt ? retry.tryMove : (move) => playMove(move, tab === 'explorer'),
  });
  const typedMove = useRef<HTMLInputElement>(null);
  const annotation = parseAnnotation(branch.comment);
  const [lastPly] = ply > 0 ? gameOfMoves(line.positions[ply - 1]!, [nodes[ply - 1]!]).plies : [];

  // Importing again would set an edited game beside its new copy. The details are where garbled text shows.
  useEffect(
    () => (study.past.length > 0 || (tab !== 'moves' && tab !== 'tags') ? forgetImport() : undefined),
    [study, tab],
  );

  function leave(): void {
    forgetImport();
    goBack();
  }

  function onTyped(typed: string): boolean {
    const move = parseAnyMove(position, typed);
    if (!move.ok) say(strings.typedMove[move.error](typed));
    return move.ok && moving.play(move.value);
  }

  const remove = (): void => (ply > 0 ? edit({ kind: 'delete', path }) : undefined);
  useKeys({
    ArrowLeft: () => goTo(ply - 1),
    ArrowRight: () => goTo(ply + 1),
    ArrowUp: () => sidestep(line, -1),
    ArrowDown: () => sidestep(line, 1),
    Home: () => goTo(0),
    End: () => goTo(nodes.length),
    Delete: remove,
    Escape: () => moving.input.onSelect(null),
    '/': () => typedMove.current?.focus(),
    a: toggleAutoplay,
    e: () => setWantsAnalysis(!wantsAnalysis),
    f: flip,
    'Ctrl+z': () => edit({ kind: 'undo' }),
    'Ctrl+y': () => edit({ kind: 'redo' }),
    'Ctrl+Shift+z': () => edit({ kind: 'redo' }),
  });

  const players = bySide((side) => playerOf(record.tags, side).trim());
  const headline = describePlayers(strings, players) || headlineOf(record.tags) || text.title;
  const details = [
    record.result !== '*' && strings.results[record.result],
    ...['Title', 'Event'].map((name) => tagValue(record.tags, name)),
    tagValue(record.tags, 'Date').replace(/^(\d{4})\.(\d\d)\.(\d\d)$/, '$1-$2-$3'),
  ]
    .filter((part) => part && part !== headline)
    .join(' · ');
  return (
    <main className="game study">
      <header className="card player top">
        <IconButton icon={ArrowLeft} label={common.back} onClick={leave} />
        <div className="game-text">
          <h1>{headline}</h1>
          <span className="soft" title={details}>
            {details}
          </span>
        </div>
        <StudyMenu position={position} say={say} />
      </header>
      <div className="board-area">
        <StudyBoard line={line} moving={moving} suggestions={suggestions} isDrawing={isDrawing} />
        {isAnalysing && <EvaluationBar score={engineLines[0]?.score} />}
      </div>
      <section className="card panel">
        <header>
          {tabs.map((each) => (
            <button
              key={each}
              type="button"
              className="tab"
              aria-pressed={each === tab}
              onClick={() => {
                retry.end();
                setTab(each);
              }}
            >
              {each === 'moves' ? table.moves : each === 'review' ? strings.review.title : text[each]}
            </button>
          ))}
        </header>
        {isAnalysing && <AnalysisLines analysed={analysed} position={position} />}
        {tab === 'review' && <ReviewPanel line={line} reviewing={reviewing} retry={retry} />}
        {tab === 'moves' && <MoveTree line={line} />}
        {tab === 'moves' && <VerdictButtons line={line} />}
        {tab === 'explorer' && <Explorer position={position} />}
        {tab === 'tags' && <TagsForm record={record} />}
        <Stepper ply={ply} plies={nodes.length} goTo={goTo}>
          <IconButton
            icon={isPlaying ? Pause : Play}
            label={text.autoplay}
            pressed={isPlaying}
            disabled={nodes.length === 0}
            onClick={toggleAutoplay}
          />
        </Stepper>
        <div className="notices" aria-live="polite">
          {moving.attempt && <IllegalNotice attempt={moving.attempt} position={position} />}
          {remark && <Notice>{remark}</Notice>}
          {isDrawing && <Notice>{text.arrowHint}</Notice>}
          {isUnkept && <Button onClick={keepStudy}>{text.keep}</Button>}
          <OpenedNotice />
        </div>
        <TypedMove ref={typedMove} onEnter={onTyped} />
      </section>
      <div className="card actions edit-tools">
        <IconButton
          icon={ChevronsUp}
          label={text.promote}
          disabled={!path.some(Boolean)}
          onClick={() => edit({ kind: 'promote', path })}
        />
        <IconButton icon={Trash2} label={text.delete} disabled={ply === 0} onClick={remove} />
        <Repeating>
          <IconButton
            icon={Undo2}
            label={text.undo}
            disabled={study.past.length === 0}
            onClick={() => edit({ kind: 'undo' })}
          />
          <IconButton
            icon={Redo2}
            label={text.redo}
            disabled={study.future.length === 0}
            onClick={() => edit({ kind: 'redo' })}
          />
        </Repeating>
        <IconButton icon={MoveUpRight} label={text.arrow} pressed={isDrawing} onClick={() => setDrawing(!isDrawing)} />
        {hasEngine && (
          <IconButton
            icon={Cpu}
            label={strings.analysis.title}
            pressed={isAnalysing}
            disabled={wantsReview || retry.attempt !== undefined}
            onClick={() => setWantsAnalysis(!wantsAnalysis)}
          />
        )}
        <Repeating>
          <IconButton icon={ArrowUpDown} label={table.flip} onClick={flip} />
        </Repeating>
      </div>
      <textarea
        className="card comment"
        aria-label={text.comment}
        placeholder={text.comment}
        value={annotation.text}
        spellCheck={false}
        onFocus={() => isPlaying && toggleAutoplay()}
        onKeyDown={({ key, nativeEvent, currentTarget }) =>
          key === 'Escape' && !nativeEvent.isComposing && currentTarget.blur()
        }
        onChange={({ target }) =>
          edit({
            kind: 'comment',
            path,
            comment: makeAnnotation({ ...annotation, text: target.value }),
            isTyping: true,
          })
        }
      />
      <p className="unseen" aria-live="polite" aria-atomic>
        {lastPly && describePly(strings, lastPly, position)}
      </p>
    </main>
  );
}

/** The game with this id, or with none whatever was last begun. Another game starts with a fresh screen. */
export function StudyScreen({ id }: { readonly id?: string | undefined }): ReactNode {
  const key = useStudyStore((store) => (store.id === id ? store.key : 0));
  // It was reached by Back, a reload or a link.
  useEffect(() => {
    const store = useStudyStore.getState();
    if (store.key !== 0 && store.id === id) return;
    const loading = id === undefined ? loadLastBoard() : loadGame(id);
    inBackground(loading.then((isThere) => isThere || goToAddress(ADDRESS.home, { replace: true })));
  }, [id]);
  return key !== 0 && <Study key={key} />;
}
