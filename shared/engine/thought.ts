// What is asked of an engine, and what it answers.
import type { Move } from '../rules/position';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];

/** As Red sees it: in hundredths of a pawn, or as the moves until mate, negative if Black gives it. */
export type Score = { readonly cp: number } | { readonly mate: number };

export interface EngineLine {
  readonly score: Score;
  readonly depth: number;
  /** All legal. */
  readonly moves: readonly Move[];
}

export interface Thought {
  readonly best: Move;
  /** Best first. There are none if the engine gives no scores. */
  readonly lines: readonly EngineLine[];
}

export interface EngineFault {
  readonly code:
    | 'missing'
    | 'not-runnable'
    | 'not-an-engine'
    | 'not-xiangqi'
    | 'no-net'
    | 'crashed'
    | 'hung'
    | 'flooded'
    | 'no-score'
    | 'illegal-move';
  /** The engine's own last words. */
  readonly detail: string;
}

/** Why there was nothing for an engine to think about. */
export type Unthought = 'finished' | 'impossible' | 'in-game' | 'stopped';
