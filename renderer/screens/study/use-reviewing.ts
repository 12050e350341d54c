import { useEffect, useEffectEvent, useState } from 'react';
import type { NoAnswer } from '../../../shared/engine/requests';
import { Reviewer, type Thoroughness } from '../../../shared/engine/review/reviewer';
import { mainLine } from '../../../shared/records/record';
import { err } from '../../../shared/result';
import { editsOfReview } from '../../../shared/rooms/study/edits';
import { need } from '../../services/services';
import { useOpenStudy } from './open-study';

export interface Reviewing {
  /** From 0 to 1, while it runs. */
  readonly progress: number | undefined;
  readonly failure: NoAnswer | undefined;
  readonly start: (thoroughness: Thoroughness) => void;
}

/** Goes through the main line while a review is wanted, and starts again if that line is changed meanwhile. */
export function useReviewing(): Reviewing {
  const [progress, setProgress] = useState(0);
  const [failure, setFailure] = useState<NoAnswer>();
  const [thoroughness, setThoroughness] = useState<Thoroughness>('quick');
  const study = useOpenStudy();
  const latest = useEffectEvent(() => study);
  const reviewed =
    study.wantsReview &&
    mainLine(study.record.root)
      .map(({ from, to }) => `${from} ${to}`)
      .join();

  useEffect(() => {
    if (reviewed === false) return undefined;
    let isWanted = true;
    async function review(): Promise<void> {
      const reviewer = new Reviewer(
        latest().record,
        async (request) => (isWanted ? need('engine').think(request) : err('stopped')),
        thoroughness,
      );
      setFailure(undefined);
      const found = await reviewer.review(setProgress);
      if (!isWanted) return;
      if (found.ok) for (const part of editsOfReview(found.value.notes)) latest().edit(part);
      else setFailure(found.error);
      latest().set({ wantsReview: false });
    }
    void review();
    return () => {
      isWanted = false;
      void need('engine').think(null);
    };
  }, [reviewed, thoroughness]);

  function start(chosen: Thoroughness): void {
    setThoroughness(chosen);
    study.set({ wantsReview: true });
  }

  return { progress: reviewed === false ? undefined : progress, failure, start };
}
