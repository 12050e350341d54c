import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeNoAnswer } from '../../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { writeMove } from '../../../shared/notation/write';
import { Button } from '../../ui/Button';
import { useNotation } from '../../ui/notation';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { useOpenStudy } from './open-study';
import { describeCause, describeMerit, writeReplies } from './review-words';
import type { Line } from './use-line';
import type { Retry } from './use-retry';

interface TryingProps {
  readonly retry: Retry;
  readonly line: Line;
  /** The ply of the user's mistake after this one. */
  readonly next: number | undefined;
}

export function Trying({ retry: { attempt, begin, end }, line: { path, position }, next }: TryingProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { review: text, analysis, side, common } = strings;
  const notation = useNotation();
  const { follow } = useOpenStudy();
  const { move, verdict } = attempt ?? {};
  const isSolved = verdict !== undefined && 'merit' in verdict;

  function describeAttempt(): string {
    if (!move) return text.find(side[position.turn]);
    if (!verdict) return analysis.starting;
    if ('failure' in verdict) return describeNoAnswer(strings, verdict.failure);
    const written = writeMove(notation, position, move);
    if ('merit' in verdict) return text.right(written, describeMerit(strings, verdict.merit, position.turn));
    return text.wrong(
      written,
      describeCause(strings, verdict.reason, position.turn),
      writeReplies(notation, position, move, verdict.reason.replies),
    );
  }

  const actions = (
    <>
      {!isSolved && <Button onClick={() => follow([...path, 1])}>{text.show}</Button>}
      <Button onClick={end}>{common.close}</Button>
      {next !== undefined && (
        <Button primary={isSolved} onClick={() => begin(next)}>
          {text.next}
        </Button>
      )}
    </>
  );
  return (
    <Notice warning={verdict !== undefined && !isSolved} actions={actions}>
      {isSolved && <CircleCheck className="solved" aria-hidden />}
      {describeAttempt()}
    </Notice>
  );
}
