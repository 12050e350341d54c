import './review.css';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { accuracyOf } from '../../../shared/engine/review/accuracy';
import { handicapOf } from '../../../shared/engine/review/chances';
import { THOROUGHNESS } from '../../../shared/engine/review/reviewer';
import { describeNoAnswer } from '../../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { mainPath } from '../../../shared/records/paths';
import { SIDES } from '../../../shared/rules/sides';
import { useHas } from '../../services/services';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { useKeptFocus } from '../../ui/use-kept-focus';
import { FaultList } from './FaultList';
import { useOpenStudy } from './open-study';
import { ReviewGraph } from './ReviewGraph';
import type { Line } from './use-line';
import type { OwnMistakes } from './use-mistakes';
import type { ShownReview } from './use-review';
import type { Reviewing } from './use-reviewing';

interface ReviewPanelProps {
  readonly line: Line;
  readonly review: ShownReview;
  readonly reviewing: Reviewing;
  readonly mistakes: OwnMistakes;
}

/** Goes to the user's first mistake when a review comes into sight, unless they have gone somewhere or are typing meanwhile. */
function useOpeningAtFirstFault({ line, review: { ownFaults }, reviewing: { progress } }: ReviewPanelProps): void {
  const { follow, mayEdit } = useOpenStudy();
  const isRunning = progress !== undefined;
  const first = ownFaults[0]?.ply;
  const awaitedAt = useRef<string | undefined>('');
  const notePlace = useEffectEvent(() => (awaitedAt.current = line.path.join()));
  const open = useEffectEvent((ply: number) => {
    const isTyping = document.activeElement?.matches('textarea, input[type=text]');
    if (mayEdit && !isTyping && awaitedAt.current === line.path.join()) follow(mainPath(ply + 1));
    awaitedAt.current = undefined;
  });
  useEffect(() => {
    if (isRunning) notePlace();
    else if (first !== undefined) open(first);
  }, [isRunning, first]);
}

function Accuracy({ review: { notes, ownSide } }: Pick<ReviewPanelProps, 'review'>): ReactNode {
  const { review: text, side: sides, table } = useStrings(STUDY_STRINGS);
  const accuracy = accuracyOf(useOpenStudy().record.start, notes);
  return (
    <p className="accuracy">
      {SIDES.map((side) => {
        const percent = accuracy[side];
        return (
          percent !== undefined && (
            <span key={side}>
              <strong className={side}>{side === ownSide ? table.you : sides[side]}</strong>{' '}
              {text.accurate(percent)}{' '}
            </span>
          )
        );
      })}
    </p>
  );
}

export function ReviewPanel(props: ReviewPanelProps): ReactNode {
  const { line, review, reviewing, mistakes } = props;
  const { notes, isReviewed, faults, ownFaults } = review;
  const strings = useStrings(STUDY_STRINGS);
  const { review: text, toSolve, common } = strings;
  const { record, set, mayEdit } = useOpenStudy();
  const hasEngine = useHas('engine');
  const [wantsAll, setWantsAll] = useState(false);
  const keptFocus = useKeptFocus('.open button');
  useOpeningAtFirstFault(props);

  if (reviewing.progress !== undefined)
    return (
      <div className="review" {...keptFocus}>
        <p role="status">{text.running}</p>
        <progress value={reviewing.progress} aria-label={text.running} />
        <Button onClick={() => set({ wantsReview: false })}>{common.cancel}</Button>
      </div>
    );
  const leftMainAt = line.path.findIndex(Boolean);
  // Whoever leads a shared board may be at a fault of the other side's.
  const listed = faults.filter(
    (fault) => wantsAll || ownFaults.includes(fault) || fault.ply === (leftMainAt < 0 ? line.ply - 1 : leftMainAt),
  );
  return (
    <div className="review" {...keptFocus}>
      {reviewing.failure && <Notice warning>{describeNoAnswer(strings, reviewing.failure)}</Notice>}
      {isReviewed && (
        <>
          <ReviewGraph
            notes={notes}
            handicap={handicapOf(record.start, notes[0]?.score)}
            ply={leftMainAt < 0 ? line.ply : leftMainAt}
          />
          <Accuracy review={review} />
          {ownFaults.length === 0 && <p className="soft">{faults.length === 0 ? text.clean : text.cleanOfYours}</p>}
        </>
      )}
      <FaultList review={review} faults={listed} line={line} onRetry={mistakes.retry} />
      {listed.length < faults.length && (
        <Button onClick={() => setWantsAll(true)}>{text.showOthers(faults.length - ownFaults.length)}</Button>
      )}
      {mistakes.areKept && <p className="soft">{toSolve.kept}</p>}
      {mistakes.keep && <Button onClick={mistakes.keep}>{toSolve.keepMistakes}</Button>}
      {hasEngine && mayEdit && (
        <div className="fault-actions">
          {THOROUGHNESS.map((each) => (
            <Button
              key={each}
              primary={!isReviewed && each === 'quick'}
              disabled={notes.length === 1}
              onClick={() => reviewing.start(each)}
            >
              {text[each]}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
