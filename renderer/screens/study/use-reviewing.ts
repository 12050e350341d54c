import { useEffect, useState } from 'react';
import type { Appraisal } from '../../../shared/engine/review';
import { mainLine } from '../../../shared/records/record';
import { err, ok, type Result } from '../../../shared/result';
import { gameOfMoves } from '../../../shared/rules/game';
import { isSameMove, legalMoves, type Move, type Position } from '../../../shared/rules/position';
import { rule, WXF_RULES } from '../../../shared/rules/referee';
import { requestFor, type NoAnswer } from '../../services/engine';
import { need } from '../../services/services';
import { edit, useStudyStore } from '../../services/study';

const MS_PER_POSITION = 600;

/** A game that is over at its last position is scored by the referee, and never by an engine. */
export async function appraise(
  start: Position,
  moves: readonly Move[],
  isLast: boolean,
  /** Of the position that follows, for an engine that does not score a forced move. */
  next?: Appraisal,
): Promise<Result<Appraisal, NoAnswer>> {
  const ruling = isLast ? rule(gameOfMoves(start, moves), WXF_RULES) : undefined;
  if (ruling) return ok({ score: ruling.winner ? { mate: ruling.winner === 'red' ? 1 : -1 } : { cp: 0 }, line: [] });
  const answer = await need('engine').think(requestFor(start, moves, MS_PER_POSITION));
  if (!answer.ok) return answer;
  const {
    best,
    lines: [line],
  } = answer.value;
  const isForced = legalMoves(gameOfMoves(start, moves).position).length === 1;
  const score = line?.score ?? (isForced ? next?.score : undefined);
  if (!score) return err({ code: 'no-score', detail: '' });
  return ok({ score, line: line && isSameMove(best, line.moves[0]) ? line.moves : [best] });
}

export interface Reviewing {
  /** From 0 to 1, while it runs. */
  readonly progress: number | undefined;
  readonly failure: NoAnswer | undefined;
}

export function setReviewing(wantsReview: boolean): void {
  useStudyStore.setState({ wantsReview });
}

/** Goes through the main line while a review is wanted, and starts again if that line is changed meanwhile. */
export function useReviewing(): Reviewing {
  const [progress, setProgress] = useState(0);
  const [failure, setFailure] = useState<NoAnswer>();
  const reviewed = useStudyStore(
    ({ wantsReview, study }) =>
      wantsReview &&
      mainLine(study.record.root)
        .map(({ from, to }) => `${from} ${to}`)
        .join(),
  );

  useEffect(() => {
    if (reviewed === false) return undefined;
    const { start, root } = useStudyStore.getState().study.record;
    const moves = mainLine(root);
    let isWanted = true;
    async function review(): Promise<void> {
      const appraisals: Appraisal[] = [];
      setFailure(undefined);
      // From the end, so that the engine already knows what each move led to.
      for (let ply = moves.length; ply >= 0; ply--) {
        setProgress(appraisals.length / (moves.length + 1));
        const appraisal = await appraise(start, moves.slice(0, ply), ply === moves.length, appraisals[0]);
        if (!isWanted) return;
        if (!appraisal.ok) return setFailure(appraisal.error);
        appraisals.unshift(appraisal.value);
      }
      edit({ kind: 'review', appraisals });
    }
    void review().then(() => isWanted && setReviewing(false));
    return () => {
      isWanted = false;
      void need('engine').think(null);
    };
  }, [reviewed]);

  return { progress: reviewed === false ? undefined : progress, failure };
}
