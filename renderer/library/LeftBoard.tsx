import type { ReactNode } from 'react';
import { hasUnkeptWork, keepStudy, useStudyStore } from '../study/store';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { noteChange } from './store';
import { useAllStrings } from './strings';

/** Offers to keep the board that the user has just left, which would otherwise be missing from the list with no word. */
export function LeftBoard(): ReactNode {
  const { library, study, common } = useAllStrings();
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
