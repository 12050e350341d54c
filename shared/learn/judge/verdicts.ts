import { withMove, type Game } from '../../rules/game';
import type { Move } from '../../rules/position';
import type { Adviser } from '../adviser';
import { bestCapture } from '../captures';
import type { Attempt, Exercise, Slip, Verdict } from '../exercise';

/** A legal move that is to be judged. */
export interface Trial {
  readonly exercise: Exercise;
  readonly attempt: Attempt;
  readonly move: Move;
  readonly after: Game;
  readonly adviser: Adviser;
}

export const NODES = { reply: 120_000, judging: 200_000 };

export function wrong(slip: Slip, ...replies: readonly (Move | undefined)[]): Verdict {
  return { kind: 'wrong', slip, replies: replies.flatMap((reply) => reply ?? []) };
}

/** A move that can be punished at once is shown to be, whatever else is wrong with it. */
export function takenOr(slip: Slip, { position }: Game): Verdict {
  const capture = bestCapture(position);
  return capture ? wrong({ kind: 'taken' }, capture) : wrong(slip);
}

/** `rest` begins with the reply, if there is one. */
export function goOn(kind: 'right' | 'solved', after: Game, [reply, ...plan]: readonly Move[] = []): Verdict {
  return { kind, attempt: { game: (reply && withMove(after, reply)) ?? after, plan } };
}
