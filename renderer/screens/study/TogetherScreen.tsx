import './together.css';
import { BookmarkPlus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { parseAnnotation } from '../../../shared/records/annotation';
import { makePgn } from '../../../shared/records/write-pgn';
import { noteChange } from '../../services/library';
import { need, useHas } from '../../services/services';
import {
  changeShown,
  makeChange,
  mayChange,
  playSharedMove,
  useSharedStudy,
  type Shown,
} from '../../services/shared-study';
import { inBackground } from '../../services/trouble';
import { useConnection, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { MessageScreen } from '../../ui/MessageScreen';
import { goBack } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { useFleeting } from '../../ui/use-fleeting';
import { OpenStudyContext, type OpenStudy } from './open-study';
import { Study } from './Study';
import { TogetherBar } from './TogetherBar';

/** The studies that this window has set its engine to review unasked, which it does only once. */
const reviewed = new Set<string>();

function SharedStudy({ shown }: { readonly shown: Shown }): ReactNode {
  const { together: text } = useStrings(STUDY_STRINGS);
  const { board, record, line, ply, bottom, wantsReview, alone } = shown;
  const mayWrite = useTableStore(({ view }) => mayChange(view));
  const mayEdit = mayWrite && !alone;
  // Only the room knows what an undo brings back.
  const canAsk = useConnection().state === 'connected';
  const [hasEngine, canKeep] = [useHas('engine'), useHas('ownGames')];
  const [remark, say] = useFleeting<string>(4000);

  const isReviewDue = hasEngine && mayEdit && board.gameId !== null && !parseAnnotation(record.root.comment).score;
  useEffect(() => {
    if (isReviewDue && !reviewed.has(board.key)) changeShown(() => ({ wantsReview: true }));
    if (isReviewDue) reviewed.add(board.key);
  }, [isReviewDue, board.key]);

  async function keep(): Promise<void> {
    await need('ownGames').keep(makePgn(record));
    noteChange();
    say(text.kept);
  }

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
        bar={<TogetherBar isAlone={alone !== null} />}
        tools={canKeep && <Tool icon={BookmarkPlus} word={text.keep} onClick={() => inBackground(keep())} />}
        notices={remark && <Notice>{remark}</Notice>}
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
