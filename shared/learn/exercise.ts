// Everything to learn from is an exercise: a position, a goal and a judge.
import type { NoAnswer } from '../engine/requests';
import type { Merit } from '../engine/review/merits';
import type { Reason } from '../engine/review/reasons';
import type { Game } from '../rules/game';
import type { Point } from '../rules/points';
import type { Move } from '../rules/position';
import type { Rules, Ruling } from '../rules/referee';
import type { Side } from '../rules/sides';
import type { Task } from './judge/tasks';

export type Goal =
  /** The other side stands still, unless it can take something. */
  | { readonly kind: 'stars'; readonly stars: readonly Point[] }
  /** One move that does a stated thing. */
  | { readonly kind: 'task'; readonly task: Task }
  | { readonly kind: 'one-of'; readonly answers: readonly Move[] }
  /** The exercise's line and no other. If it `isWritten`, each move is given in notation. */
  | { readonly kind: 'line'; readonly isWritten: boolean }
  /** Without `moves`, in any number. */
  | { readonly kind: 'mate'; readonly moves?: number | undefined }
  /** The line, or moves as good that come to the same. `claim` is what the line is said to lead to. */
  | { readonly kind: 'gain'; readonly claim?: 'win' | 'draw' | undefined }
  /** One move that a review would pass. */
  | { readonly kind: 'better'; readonly played: Move; readonly reason: Reason | undefined; readonly handicap: number }
  /** Against the engine, until the referee ends it. */
  | { readonly kind: 'win' }
  | { readonly kind: 'hold' };

export interface Exercise {
  /** What progress is kept under. */
  readonly id: string;
  /** Up to the solver's first move. */
  readonly game: Game;
  readonly rules: Rules | null;
  readonly goal: Goal;
  /** One solution with its replies, if any is known. */
  readonly line: readonly Move[];
  /** The line is known to be the only one, so another move is wrong even where no engine can be asked. */
  readonly isOnlyWay?: boolean;
}

export interface Attempt {
  readonly game: Game;
  /** How it is expected to go on, with the solver's move first. */
  readonly plan: readonly Move[];
}

/** What is wrong with a move. */
export type Slip =
  | { readonly kind: 'taken' | 'stuck' | 'off-line' | 'no-check' | 'no-mate' | 'too-slow' | 'less' }
  | { readonly kind: 'task'; readonly task: Task }
  | { readonly kind: 'ruled'; readonly ruling: Ruling }
  | { readonly kind: 'fault'; readonly reason: Reason };

export type Verdict =
  /** The attempt has the move, and any reply. It is `lost` if the game has ended short of the goal. */
  | { readonly kind: 'right' | 'solved' | 'lost'; readonly attempt: Attempt; readonly merit?: Merit }
  /** The move is taken back, once the replies have shown why. */
  | { readonly kind: 'wrong'; readonly slip: Slip; readonly replies: readonly Move[] }
  | { readonly kind: 'unjudged'; readonly why: NoAnswer };

export function solverOf({ game }: Exercise): Side {
  return game.position.turn;
}

export function begin({ game, line }: Exercise): Attempt {
  return { game, plan: line };
}

/** The solver's own. */
export function movesMade(exercise: Exercise, { game }: Pick<Attempt, 'game'>): number {
  const plies = game.plies.length - exercise.game.plies.length;
  return exercise.goal.kind === 'stars' ? plies : Math.ceil(plies / 2);
}
