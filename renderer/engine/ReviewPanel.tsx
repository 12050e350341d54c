import { useMemo, type ReactNode } from 'react';
import { chancesOf } from '../../shared/engine/review';
import { writeMove } from '../../shared/notation/write';
import { parseAnnotation, type Annotation } from '../../shared/records/annotation';
import { mainLine } from '../../shared/records/record';
import { positionsOf } from '../../shared/rules/game';
import { useAllStrings } from '../library/strings';
import { useNotation } from '../settings/notation';
import { follow } from '../study/store';
import type { Line } from '../study/use-line';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { describeNoThought } from './thinking';
import { mainPath, type Retry } from './use-retry';
import { setReviewing, type Reviewing } from './use-review';

function Graph({ notes, ply }: { readonly notes: readonly Annotation[]; readonly ply: number }): ReactNode {
  const { review } = useAllStrings();
  const last = notes.length - 1;
  const points = notes.flatMap(({ score, judgement }, at) =>
    score ? [{ x: (300 * at) / last, y: 90 * (1 - chancesOf(score)), judgement }] : [],
  );
  return (
    <div className="graph">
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
        aria-label={review.graph}
        min={0}
        max={last}
        value={ply}
        onChange={({ target }) => follow(mainPath(target.valueAsNumber))}
      />
    </div>
  );
}

function Trying({ retry: { attempt, end }, line }: { readonly retry: Retry; readonly line: Line }): ReactNode {
  const strings = useAllStrings();
  const { review, analysis, side, common } = strings;
  const notation = useNotation();
  const { move, verdict, failure } = attempt ?? {};
  const actions = (
    <>
      <Button onClick={() => follow([...line.path, 1])}>{review.show}</Button>
      <Button onClick={end}>{common.back}</Button>
    </>
  );
  if (!move) return <Notice actions={actions}>{review.find(side[line.position.turn])}</Notice>;
  const waiting = failure ? describeNoThought(strings, failure) : analysis.starting;
  return (
    <Notice actions={actions}>{verdict ? review[verdict](writeMove(notation, line.position, move)) : waiting}</Notice>
  );
}

interface ReviewPanelProps {
  readonly line: Line;
  readonly reviewing: Reviewing;
  readonly retry: Retry;
}

export function ReviewPanel({ line, reviewing: { progress, failure }, retry }: ReviewPanelProps): ReactNode {
  const strings = useAllStrings();
  const { review: text, common } = strings;
  const notation = useNotation();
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

  if (retry.attempt)
    return (
      <div className="review">
        <Trying retry={retry} line={line} />
      </div>
    );
  if (progress !== undefined) {
    return (
      <div className="review">
        <p role="status">{text.running}</p>
        <progress value={progress} aria-label={text.running} />
        <Button onClick={() => setReviewing(false)}>{common.cancel}</Button>
      </div>
    );
  }
  return (
    <div className="review">
      {failure && <Notice warning>{describeNoThought(strings, failure)}</Notice>}
      {isReviewed && <Graph notes={notes} ply={line.path.some(Boolean) ? line.path.findIndex(Boolean) : line.ply} />}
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
                {text.better(writeMove(notation, position, better))}
              </button>
            </div>
            <Button onClick={() => retry.begin(ply)}>{text.tryAgain}</Button>
          </li>
        ))}
      </ul>
      <Button primary={!isReviewed} disabled={moves.length === 0} onClick={() => setReviewing(true)}>
        {isReviewed ? text.again : text.start}
      </Button>
    </div>
  );
}
