import { useState } from 'react';
import { handicapOf, judge } from '../../../shared/engine/review';
import { parseAnnotation } from '../../../shared/records/annotation';
import { mainLine } from '../../../shared/records/record';
import { isSameMove, type Move } from '../../../shared/rules/position';
import { opposite } from '../../../shared/rules/sides';
import type { NoAnswer } from '../../services/engine';
import { useOpenStudy } from './open-study';
import type { Line } from './use-line';
import { appraise } from './use-reviewing';

export interface Retry {
  /** Set while the board is at a mistake that the user is trying to better. */
  readonly attempt:
    { readonly move?: Move; readonly verdict?: 'right' | 'wrong'; readonly failure?: NoAnswer } | undefined;
  readonly begin: (ply: number) => void;
  readonly end: () => void;
  readonly tryMove: (move: Move) => void;
}

export function mainPath(plies: number): number[] {
  return Array.from({ length: plies }, () => 0);
}

/** A move that is tried is judged as the review judged the game's, and is not added to the record. */
export function useRetry({ root, ply, path, branch, position, positions }: Line): Retry {
  const { record, follow, set } = useOpenStudy();
  const [state, setState] = useState<{ readonly ply: number } & NonNullable<Retry['attempt']>>();
  const attempt = state?.ply === ply && !path.some(Boolean) ? state : undefined;
  if (state && !attempt) setState(undefined);

  async function tryMove(move: Move): Promise<void> {
    const settle = (outcome: Retry['attempt']): void =>
      setState((now) => (now?.move === move ? { ...now, ...outcome } : now));
    const [played, better] = branch.children;
    const { score } = parseAnnotation(branch.comment);
    setState({ ply, move });
    if (isSameMove(move, better)) return settle({ verdict: 'right' });
    if (isSameMove(move, played) || !score || !better) return settle({ verdict: 'wrong' });
    const after = await appraise(record, [...mainLine(root).slice(0, ply), move], true);
    if (!after.ok) return settle({ failure: after.error });
    const handicap = handicapOf(positions[0]!, parseAnnotation(root.comment).score);
    settle({
      verdict: judge({ score, line: [better] }, move, position.turn, after.value.score, handicap) ? 'wrong' : 'right',
    });
  }

  function begin(at: number): void {
    follow(mainPath(at));
    set({ bottom: at % 2 === 0 ? positions[0]!.turn : opposite(positions[0]!.turn) });
    setState({ ply: at });
  }

  return { attempt, begin, end: () => setState(undefined), tryMove: (move) => void tryMove(move) };
}
