import { useEffect, useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { isPosed } from '../../../shared/learn/problems';
import { makePgn } from '../../../shared/records/write-pgn';
import { OpenedNotice } from '../../parts/OpenedNotice';
import { ADDRESS, isBoard } from '../../services/addresses';
import { changeImporting, useImporting } from '../../services/importing';
import { give } from '../../services/learning';
import {
  edit,
  follow,
  hasUnkeptWork,
  keepStudy,
  loadGame,
  loadLastBoard,
  playMove,
  useStudyStore,
} from '../../services/study';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { currentAddress, goTo } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { OpenStudyContext, type OpenStudy } from './open-study';
import { Study } from './Study';
import { useSharing } from './use-sharing';

/** Importing again would set an edited game beside its new copy. */
function forgetImport(): void {
  if (useImporting.getState().importing?.stage === 'opened') changeImporting(null);
}

function OwnStudy(): ReactNode {
  const { study: text, toSolve } = useStrings(STUDY_STRINGS);
  const store = useStudyStore();
  const { study, line, ply, bottom, wantsReview, isOpenEnded } = store;
  const sharing = useSharing({ record: study.record, cursor: line.slice(0, ply), isOpenEnded });
  const open: OpenStudy = {
    record: study.record,
    line,
    ply,
    bottom,
    wantsReview,
    mayEdit: true,
    canUndo: study.past.length > 0,
    canRedo: study.future.length > 0,
    edit,
    follow,
    playMove,
    share: sharing.share,
    set: (choices) => useStudyStore.setState(choices),
  };
  useEffect(() => (study.past.length > 0 ? forgetImport() : undefined), [study]);
  useEffect(() => () => (isBoard(currentAddress()) ? undefined : forgetImport()), []);
  const { record } = study;
  const [isVeiled, setVeiled] = useState(
    () => store.id !== undefined && !isOpenEnded && record.root.children.length > 0 && isPosed(record),
  );
  if (isVeiled && (ply > 0 || wantsReview || study.past.length > 0)) setVeiled(false);
  const ways = (
    <>
      <Button onClick={() => setVeiled(false)}>{toSolve.show}</Button>
      <Button primary onClick={() => give({ kind: 'problem', pgn: makePgn(record) })}>
        {toSolve.solve}
      </Button>
    </>
  );
  const notices = (
    <>
      {hasUnkeptWork(store) && <Button onClick={keepStudy}>{text.keep}</Button>}
      {sharing.notice}
      <OpenedNotice />
    </>
  );
  return (
    <OpenStudyContext value={open}>
      <Study
        bar={isVeiled && <Notice actions={ways}>{toSolve.veiled}</Notice>}
        isVeiled={isVeiled}
        notices={notices}
        onStudying={forgetImport}
      />
    </OpenStudyContext>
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
    inBackground(loading.then((isThere) => isThere || goTo(ADDRESS.home, { replace: true })));
  }, [id]);
  return key !== 0 && <OwnStudy key={key} />;
}
