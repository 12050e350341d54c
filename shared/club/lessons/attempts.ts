// How a class is getting on with one exercise.
import type { Named } from '../../names';

export interface WrongMove {
  /** From the exercise's position, in ICCS. The last is the wrong one. */
  readonly moves: string;
  /** The judge's word for what is wrong with it. */
  readonly why: string;
}

export interface Trial {
  readonly moves: string;
  readonly slips: readonly WrongMove[];
  readonly isSolved: boolean;
  /** When it began, or last moved. */
  readonly activeAt: number;
}

export interface Pupil extends Named, Trial {
  readonly hasHand: boolean;
  /** They are left to it, unless the organiser pauses it. */
  readonly isInGame: boolean;
}

const STUCK = { slips: 2, quietMs: 90_000 };

export function stateOf({ isSolved, slips, activeAt }: Trial, now: number): 'solved' | 'stuck' | 'trying' {
  if (isSolved) return 'solved';
  return slips.length >= STUCK.slips || now - activeAt >= STUCK.quietMs ? 'stuck' : 'trying';
}

/** Each pupil counts once for a move, however often they have tried it. */
export function commonestSlip(trials: readonly Trial[]): (WrongMove & { readonly count: number }) | undefined {
  const counted = trials
    .flatMap(({ slips }) => slips)
    .map((slip) => ({
      ...slip,
      count: trials.filter(({ slips }) => slips.some(({ moves }) => moves === slip.moves)).length,
    }));
  return counted.sort((one, other) => other.count - one.count)[0];
}
