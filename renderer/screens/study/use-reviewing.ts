import { useEffect, useEffectEvent, useState } from 'react';
import { appraiseEnd } from '../../../shared/engine/endings';
import { withoutSpareLines, type Appraisal } from '../../../shared/engine/review';
import { mainLine, type GameRecord } from '../../../shared/records/record';
import { rulesOf } from '../../../shared/records/rules-tag';
import { err, ok, type Result } from '../../../shared/result';
import { gameOfMoves } from '../../../shared/rules/game';
import { isSameMove, legalMoves, type Move } from '../../../shared/rules/position';
import { requestFor, type NoAnswer } from '../../services/engine';
import { need } from '../../services/services';
import { useOpenStudy } from './open-study';

const MS_PER_POSITION = 600;

/** A game that is over at its last position is scored by its own rules, and never by an engine. */
export async function appraise(
  record: GameRecord,
  moves: readonly Move[],
  isLast: boolean,
  /** Of the position that follows, for an engine that does not score a forced move. */
  next?: Appraisal,
): Promise<Result<Appraisal, NoAnswer>> {
  const { start, tags } = record;
  const game = gameOfMoves(start, moves);
  const ended = isLast && appraiseEnd(game, record);
  if (ended) return ok(ended);
  const answer = await need('engine').think(requestFor({ start, moves, rules: rulesOf(tags) }, MS_PER_POSITION));
  if (!answer.ok) return answer;
  const {
    best,
    lines: [line],
  } = answer.value;
  const isForced = legalMoves(game.position).length === 1;
  const score = line?.score ?? (isForced ? next?.score : undefined);
  if (!score) return err({ code: 'no-score', detail: '' });
  return ok({ score, line: line && isSameMove(best, line.moves[0]) ? line.moves : [best] });
}

export interface Reviewing {
  /** From 0 to 1, while it runs. */
  readonly progress: number | undefined;
  readonly failure: NoAnswer | undefined;
}

/** Goes through the main line while a review is wanted, and starts again if that line is changed meanwhile. */
export function useReviewing(): Reviewing {
  const [progress, setProgress] = useState(0);
  const [failure, setFailure] = useState<NoAnswer>();
  const study = useOpenStudy();
  const latest = useEffectEvent(() => study);
  const reviewed =
    study.wantsReview &&
    mainLine(study.record.root)
      .map(({ from, to }) => `${from} ${to}`)
      .join();

  useEffect(() => {
    if (reviewed === false) return undefined;
    const { record } = latest();
    const moves = mainLine(record.root);
    let isWanted = true;
    async function review(): Promise<void> {
      const appraisals: Appraisal[] = [];
      setFailure(undefined);
      // From the end, so that the engine already knows what each move led to.
      for (let ply = moves.length; ply >= 0; ply--) {
        setProgress(appraisals.length / (moves.length + 1));
        const appraisal = await appraise(record, moves.slice(0, ply), ply === moves.length, appraisals[0]);
        if (!isWanted) return;
        if (!appraisal.ok) return setFailure(appraisal.error);
        appraisals.unshift(appraisal.value);
      }
      latest().edit({ kind: 'review', appraisals: withoutSpareLines(record.start, moves, appraisals) });
    }
    void review().then(() => isWanted && latest().set({ wantsReview: false }));
    return () => {
      isWanted = false;
      void need('engine').think(null);
    };
  }, [reviewed]);

  return { progress: reviewed === false ? undefined : progress, failure };
}
