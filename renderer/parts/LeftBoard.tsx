import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { noteChange } from '../services/library';
import { hasUnkeptWork, keepStudy, useStudyStore } from '../services/study';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';

/** Offers to keep the board that the user has just left, which would otherwise be missing from the list with no word. */
export function LeftBoard(): ReactNode {
  const { library, study, common } = useStrings(STUDY_STRINGS);
  const isOffered = useStudyStore((store) => hasUnkeptWork(store) && !store.isDeclined);

  function keep(): void {
    keepStudy();
    noteChange();
  }

  const actions = (
    <>
      <Button onClick={keep}>{study.keep}</Button>
      <Button onClick={() => useStudyStore.setState({ isDeclined: true })}>{common.close}</Button>
    </>
  );
  return isOffered && <Notice actions={actions}>{library.leftBoard}</Notice>;
}
