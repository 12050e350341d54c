import { useEffect, useRef, type ReactNode } from 'react';
import { chancesOf, handicapOf } from '../../../shared/engine/review/chances';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { writeMove } from '../../../shared/notation/write';
import { mainPath } from '../../../shared/records/paths';
import { describeCause, writeReplies } from '../../parts/review-words';
import { useHas } from '../../services/services';
import { Button } from '../../ui/Button';
import { useNotation } from '../../ui/notation';
import { reveal } from '../../ui/reveal';
import { useStrings } from '../../ui/settings';
import { useOpenStudy } from './open-study';
import type { Line } from './use-line';
import type { ShownFault, ShownReview } from './use-review';

interface FaultListProps {
  readonly review: ShownReview;
  readonly faults: readonly ShownFault[];
  readonly line: Line;
  readonly onRetry: (ply: number) => void;
}

interface FaultDetailsProps extends Omit<FaultListProps, 'faults'> {
  readonly fault: ShownFault;
  readonly next: ShownFault | undefined;
}

function FaultDetails({ review: { notes, ownFaults }, fault, next, line, onRetry }: FaultDetailsProps): ReactNode {
  const { review: text } = useStrings(STUDY_STRINGS);
  const notation = useNotation();
  const { record, follow } = useOpenStudy();
  const hasEngine = useHas('engine');
  const { ply, position, move, better, reason } = fault;
  const replies = writeReplies(notation, position, move, reason?.replies ?? []);
  const handicap = handicapOf(record.start, notes[0]!.score);
  const [before = 0, after = 0] = [notes[ply]!.score, notes[ply + 1]!.score].map(
    (score) => score && Math.round(100 * chancesOf(score, position.turn, handicap)),
  );
  // The better move is named only once it is on the board, or it would give the retry's answer away.
  const isBetterShown = line.path.some(Boolean);
  return (
    <>
      <p>
        {[
          replies && text.answeredBy(replies),
          before > after && text.falls(before, after),
          isBetterShown && text.better(writeMove(notation, position, better)),
        ]
          .filter(Boolean)
          .join(' ')}
      </p>
      <div className="fault-actions">
        {hasEngine && ownFaults.includes(fault) && (
          <Button primary onClick={() => onRetry(ply)}>
            {text.tryAgain}
          </Button>
        )}
        {!isBetterShown && <Button onClick={() => follow([...mainPath(ply), 1])}>{text.showBetter}</Button>}
        {next && <Button onClick={() => follow(mainPath(next.ply + 1))}>{text.next}</Button>}
      </div>
    </>
  );
}

/** The fault that the board is at, or in the better line of, is opened out. */
export function FaultList({ faults, ...props }: FaultListProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const notation = useNotation();
  const { follow } = useOpenStudy();
  const { path, ply } = props.line;
  const leftMainAt = path.findIndex(Boolean);
  const openPly = leftMainAt < 0 ? ply - 1 : leftMainAt;
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const [scroller, open] = [list.current?.closest<HTMLElement>('.review'), list.current?.querySelector('.open')];
    if (!scroller || !open) return;
    reveal(scroller, open);
    // On a phone it has gone up to the board.
    window.scrollTo(0, 0);
  }, [openPly]);
  return (
    <ul className="faults" aria-label={strings.review.title} ref={list}>
      {faults.map((fault, index) => {
        const { position, move, judgement, reason } = fault;
        const isOpen = fault.ply === openPly;
        return (
          <li key={fault.ply} className={isOpen ? 'open' : undefined}>
            <button type="button" aria-current={isOpen} onClick={() => follow(mainPath(fault.ply + 1))}>
              <span className={`judgement ${judgement}`} />
              <span>
                {`${position.round}. ${writeMove(notation, position, move)} ${reason ? describeCause(strings, reason, position.turn) : ''}`}{' '}
                <span className="soft">{`${strings.side[position.turn]} · ${strings.review[judgement]}`}</span>
              </span>
            </button>
            {isOpen && <FaultDetails {...props} fault={fault} next={faults[index + 1]} />}
          </li>
        );
      })}
    </ul>
  );
}
