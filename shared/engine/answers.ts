// What is asked of an engine, and what it answers.
import type { Score } from '../records/score';
import type { Move } from '../rules/position';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];

export interface EngineLine {
  readonly score: Score;
  readonly depth: number;
  /** All legal. */
  readonly moves: readonly Move[];
}

export interface EngineAnswer {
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
export type NotSearched = 'finished' | 'impossible' | 'in-game' | 'stopped';
