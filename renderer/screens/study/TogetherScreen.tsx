import './together.css';
import { useEffect, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { parseAnnotation } from '../../../shared/records/annotation';
import { describeCompanions } from '../../parts/study-words';
import { useHas } from '../../services/services';
import {
  changeShown,
  makeChange,
  mayChange,
  playSharedMove,
  useSharedStudy,
  type Shown,
} from '../../services/shared-study';
import { useConnection, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { MessageScreen } from '../../ui/MessageScreen';
import { goBack } from '../../ui/navigation';
import { useStrings } from '../../ui/settings';
import { OpenStudyContext, type OpenStudy } from './open-study';
import { Study } from './Study';
import { TogetherBar } from './TogetherBar';

/** The studies that this window has set its engine to review unasked, which it does only once. */
const reviewed = new Set<string>();

function SharedStudy({ shown }: { readonly shown: Shown }): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { board, record, line, ply, bottom, wantsReview, alone } = shown;
  const mayWrite = useTableStore(({ view }) => mayChange(view));
  const { state } = useConnection();
  const people = useTableStore(({ view }) => (view.openings.current && state !== 'ended' ? view.studyPeople : null));
  const mayEdit = mayWrite && !alone && people !== null;
  // Only the room knows what an undo brings back.
  const canAsk = state === 'connected';
  const hasEngine = useHas('engine');

  const leads = mayEdit && people.leader === people.you;
  const isReviewDue = hasEngine && leads && board.gameId !== null && !parseAnnotation(record.root.comment).score;
  useEffect(() => {
    if (isReviewDue && !reviewed.has(board.key)) changeShown(() => ({ wantsReview: true }));
    if (isReviewDue) reviewed.add(board.key);
  }, [isReviewDue, board.key]);

  const open: OpenStudy = {
    record,
    line,
    ply,
    bottom,
    // It waits while there is no way to give it to the others.
    wantsReview: wantsReview && mayEdit,
    mayEdit,
    canUndo: canAsk && board.canUndo,
    canRedo: canAsk && board.canRedo,
    edit: makeChange,
    follow: (path) => makeChange({ kind: 'go', path }),
    playMove: playSharedMove,
    set: (choices) => changeShown(() => choices),
  };
  return (
    <OpenStudyContext value={open}>
      <Study
        title={people ? describeCompanions(strings, people) : undefined}
        bar={<TogetherBar people={people} isAlone={alone !== null} />}
      />
    </OpenStudyContext>
  );
}

/** The study that is shared with this visit. One that is over stays to be looked at and kept. */
export function TogetherScreen(): ReactNode {
  const { together, join, common } = useStrings(STUDY_STRINGS);
  const shown = useSharedStudy();
  const isComing = useConnection().state === 'connecting';
  if (shown) return <SharedStudy key={shown.board.key} shown={shown} />;
  return (
    <MessageScreen actions={<Button onClick={goBack}>{common.back}</Button>}>
      {isComing ? join.connecting : together.ended}
    </MessageScreen>
  );
}
