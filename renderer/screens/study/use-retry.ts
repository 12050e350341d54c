import { useState } from 'react';
import type { NoAnswer } from '../../../shared/engine/requests';
import { moverAt } from '../../../shared/engine/review/accuracy';
import { handicapOf } from '../../../shared/engine/review/chances';
import { findFault } from '../../../shared/engine/review/faults';
import { meritOf, type Merit } from '../../../shared/engine/review/merits';
import { parseReason, type Reason } from '../../../shared/engine/review/reasons';
import { Reviewer } from '../../../shared/engine/review/reviewer';
import { parseAnnotation } from '../../../shared/records/annotation';
import { isSameMove, type Move } from '../../../shared/rules/position';
import { need } from '../../services/services';
import { useOpenStudy } from './open-study';
import type { Line } from './use-line';

export type Verdict = { readonly merit: Merit } | { readonly reason: Reason } | { readonly failure: NoAnswer };

export interface Retry {
  /** Set while the board is at a mistake that the user is trying to better. */
  readonly attempt: { readonly move?: Move; readonly verdict?: Verdict } | undefined;
  readonly begin: (ply: number) => void;
  readonly end: () => void;
  readonly tryMove: (move: Move) => void;
}

export function mainPath(plies: number): number[] {
  return Array.from({ length: plies }, () => 0);
}

/** A move that is tried is judged as the review judged the game's, and is not added to the record. */
export function useRetry({ root, ply, path, branch }: Line): Retry {
  const { record, follow, set } = useOpenStudy();
  const [state, setState] = useState<{ readonly ply: number } & NonNullable<Retry['attempt']>>();
  const attempt = state?.ply === ply && !path.some(Boolean) ? state : undefined;
  if (state && !attempt) setState(undefined);

  async function judge(move: Move): Promise<Verdict> {
    const [played, better] = branch.children;
    const wasPlayed = isSameMove(move, played);
    const known = wasPlayed && parseReason(parseAnnotation(played!.comment).why);
    if (known) return { reason: known };
    const handicap = handicapOf(record.start, parseAnnotation(root.comment).score);
    const choice = await new Reviewer(record, need('engine').think, 'quick').weigh(ply, move, handicap);
    if (!choice.ok) return { failure: choice.error };
    // The review may have been a deeper one, so its word on these two moves stands.
    const reason = isSameMove(move, better) ? undefined : findFault(choice.value)?.reason;
    if (reason || wasPlayed) return { reason: reason ?? { kind: 'weakens', replies: [] } };
    return { merit: meritOf(choice.value) };
  }

  function tryMove(move: Move): void {
    setState({ ply, move });
    void judge(move).then((verdict) => setState((now) => (now?.move === move ? { ...now, verdict } : now)));
  }

  function begin(at: number): void {
    follow(mainPath(at));
    set({ bottom: moverAt(record.start, at) });
    setState({ ply: at });
    // On a phone, the button may have been reached by scrolling the board away.
    window.scrollTo(0, 0);
  }

  return { attempt, begin, end: () => setState(undefined), tryMove };
}
