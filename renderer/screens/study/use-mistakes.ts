import { useEffect, useEffectEvent, useState } from 'react';
import { rulesFitting } from '../../../shared/engine/endings';
import { chancesOf, handicapOf } from '../../../shared/engine/review/chances';
import { mistakeAt, type Mistake } from '../../../shared/learn/mistakes';
import { give } from '../../services/learning';
import { keepMistakes } from '../../services/progress';
import { useHas } from '../../services/services';
import { inBackground } from '../../services/trouble';
import { useOpenStudy } from './open-study';
import type { ShownFault, ShownReview } from './use-review';

export interface OwnMistakes {
  /** Opens the user's faults from this ply on as exercises. */
  readonly retry: (ply: number) => void;
  readonly areKept: boolean;
  /** Offered where there is no telling whose game it is. */
  readonly keep: (() => void) | undefined;
}

/** There is little to learn from the best move in a game that was lost already. */
const LEAST_CHANCES = 0.15;

/** The user's own mistakes become their puzzles as soon as a review shows them. An inaccuracy is too fine a point for that. */
export function useMistakes({ notes, ownFaults, ownSide }: ShownReview): OwnMistakes {
  const { record } = useOpenStudy();
  const hasProgress = useHas('progress');
  const [isAsked, setAsked] = useState(false);
  const handicap = handicapOf(record.start, notes[0]?.score);
  const grave = ownFaults.filter(({ judgement, ply, position }) => {
    const score = notes[ply]?.score;
    return judgement !== 'inaccuracy' && (!score || chancesOf(score, position.turn, handicap) >= LEAST_CHANCES);
  });
  const canKeep = hasProgress && grave.length > 0;
  const areKept = canKeep && (isAsked || ownSide !== undefined);

  function mistakesOf(faults: readonly ShownFault[]): Mistake[] {
    const rules = rulesFitting(record);
    return faults.map(({ ply }) => mistakeAt(record, ply, rules));
  }

  const keep = useEffectEvent(() => inBackground(keepMistakes(mistakesOf(grave))));
  const kept = areKept && grave.map(({ ply }) => ply).join();
  useEffect(() => (kept ? keep() : undefined), [kept]);
  return {
    retry: (from) => give({ kind: 'retry', mistakes: mistakesOf(ownFaults.filter(({ ply }) => ply >= from)) }),
    areKept,
    keep: canKeep && !areKept ? () => setAsked(true) : undefined,
  };
}
