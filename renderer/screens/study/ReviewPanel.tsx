import { CircleCheck } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { chancesOf, handicapOf } from '../../../shared/engine/review';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { writeMove } from '../../../shared/notation/write';
import { parseAnnotation, type Annotation } from '../../../shared/records/annotation';
import { mainLine } from '../../../shared/records/record';
import { positionsOf } from '../../../shared/rules/game';
import { describeNoAnswer } from '../../services/engine';
import { useHas } from '../../services/services';
import { Button } from '../../ui/Button';
import { useNotation } from '../../ui/notation';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { useOpenStudy } from './open-study';
import type { Line } from './use-line';
import { mainPath, type Retry } from './use-retry';
import type { Reviewing } from './use-reviewing';

interface GraphProps {
  readonly notes: readonly Annotation[];
  readonly ply: number;
  readonly handicap: number;
}

function Graph({ notes, ply, handicap }: GraphProps): ReactNode {
  const { review } = useStrings(STUDY_STRINGS);
  const { follow } = useOpenStudy();
  const label = handicap === 0 ? review.graph : review.graphAtOdds;
  const last = notes.length - 1;
  const points = notes.flatMap(({ score, judgement }, at) =>
    score ? [{ x: (300 * at) / last, y: 90 * (1 - chancesOf(score, 'red', handicap)), judgement }] : [],
  );
  return (
    <div className="graph">
      <span aria-hidden>{label}</span>
      <svg viewBox="0 0 300 90" aria-hidden>
        <path className="red-share" d={`M0 90${points.map(({ x, y }) => `L${x} ${y}`).join('')}V90Z`} />
        <path className="rule" d={`M0 45H300M${(300 * ply) / last} 0V90`} />
        {points.map(
          ({ x, y, judgement }) =>
            judgement && <circle key={x} className={judgement} cx={x} cy={Math.min(86, Math.max(4, y))} r="3.5" />,
        )}
      </svg>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={last}
        value={ply}
        onChange={({ target }) => follow(mainPath(target.valueAsNumber))}
      />
    </div>
  );
}

interface TryingProps {
  readonly retry: Retry;
  readonly line: Line;
  /** The ply of the mistake after this one. */
  readonly next: number | undefined;
}

function Trying({ retry: { attempt, begin, end }, line, next }: TryingProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { review, analysis, side, common } = strings;
  const notation = useNotation();
  const { follow } = useOpenStudy();
  const { move, verdict, failure } = attempt ?? {};
  const isSolved = verdict === 'right';
  const actions = (
    <>
      {!isSolved && <Button onClick={() => follow([...line.path, 1])}>{review.show}</Button>}
      <Button onClick={end}>{common.back}</Button>
      {next !== undefined && (
        <Button primary={isSolved} onClick={() => begin(next)}>
          {review.next}
        </Button>
      )}
    </>
  );
  if (!move) return <Notice actions={actions}>{review.find(side[line.position.turn])}</Notice>;
  const waiting = failure ? describeNoAnswer(strings, failure) : analysis.starting;
  return (
    <Notice warning={verdict === 'wrong'} actions={actions}>
      {isSolved && <CircleCheck className="solved" aria-hidden />}
      {verdict ? review[verdict](writeMove(notation, line.position, move)) : waiting}
    </Notice>
  );
}

interface ReviewPanelProps {
  readonly line: Line;
  readonly reviewing: Reviewing;
  readonly retry: Retry;
}

export function ReviewPanel({ line, reviewing: { progress, failure }, retry }: ReviewPanelProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { review: text, common } = strings;
  const notation = useNotation();
  const { follow, set, mayEdit } = useOpenStudy();
  const hasEngine = useHas('engine');
  const { root } = line;
  const start = line.positions[0]!;
  const { moves, positions, notes } = useMemo(() => {
    const plies = mainLine(root);
    return {
      moves: plies,
      positions: positionsOf({ start, plies }),
      notes: [root, ...plies].map(({ comment }) => parseAnnotation(comment)),
    };
  }, [root, start]);
  const isReviewed = moves.length > 0 && notes[0]?.score !== undefined;
  const faults = moves.flatMap((move, ply) => {
    const [judgement, better] = [notes[ply + 1]?.judgement, (moves[ply - 1] ?? root).children[1]];
    return judgement && better ? [{ ply, move, judgement, better, position: positions[ply]! }] : [];
  });
  // A better move is named only once it is on the board, or it would give the retry's answer away.
  const leftMainAt = line.path.findIndex(Boolean);

  if (retry.attempt)
    return (
      <div className="review">
        <Trying retry={retry} line={line} next={faults.find(({ ply }) => ply > line.ply)?.ply} />
      </div>
    );
  if (progress !== undefined) {
    return (
      <div className="review">
        <p role="status">{text.running}</p>
        <progress value={progress} aria-label={text.running} />
        <Button onClick={() => set({ wantsReview: false })}>{common.cancel}</Button>
      </div>
    );
  }
  return (
    <div className="review">
      {failure && <Notice warning>{describeNoAnswer(strings, failure)}</Notice>}
      {isReviewed && (
        <Graph
          notes={notes}
          handicap={handicapOf(start, notes[0]?.score)}
          ply={leftMainAt < 0 ? line.ply : leftMainAt}
        />
      )}
      {isReviewed && faults.length === 0 && <p className="soft">{text.clean}</p>}
      <ul aria-label={text.title}>
        {faults.map(({ ply, move, judgement, better, position }) => (
          <li key={ply}>
            <div>
              <button type="button" onClick={() => follow(mainPath(ply + 1))}>
                <span className={`judgement ${judgement}`} />
                {`${position.round}. ${strings.side[position.turn]} ${writeMove(notation, position, move)} · ${text[judgement]}`}
              </button>
              <button type="button" className="soft" onClick={() => follow([...mainPath(ply), 1])}>
                {leftMainAt === ply ? text.better(writeMove(notation, position, better)) : text.showBetter}
              </button>
            </div>
            {hasEngine && <Button onClick={() => retry.begin(ply)}>{text.tryAgain}</Button>}
          </li>
        ))}
      </ul>
      {hasEngine && mayEdit && (
        <Button primary={!isReviewed} disabled={moves.length === 0} onClick={() => set({ wantsReview: true })}>
          {isReviewed ? text.again : text.start}
        </Button>
      )}
    </div>
  );
}
