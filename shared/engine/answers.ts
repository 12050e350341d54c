// What is asked of an engine, and what it answers.
import type { Score } from '../records/score';
import type { Result } from '../result';
import type { Game } from '../rules/game';
import type { Move } from '../rules/position';
import type { Rules } from '../rules/referee';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];

/** What the computer is called on the wire and in records. */
export function computerName(level: Level): string {
  return `Chuhe level ${level}`;
}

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
    | 'no-move'
    | 'illegal-move'
    | 'wrong-processor'
    | 'in-game'
    // These two are of a browser.
    | 'unsupported'
    | 'not-fetched';
  /** The engine's own last words. */
  readonly detail: string;
}

/** No engine helps someone who has a live game against a person. */
export const IN_GAME: EngineFault = { code: 'in-game', detail: '' };

/** Why there was nothing for an engine to think about. */
export type NotSearched = 'finished' | 'impossible' | 'stopped';

export type Answer = Result<EngineAnswer, EngineFault | 'stopped'>;

export interface Oversight {
  /** How often, from 0 to 1, the plainest kind of move is missed. */
  readonly rate: number;
  readonly seed: number;
}

/** The game's last position has a legal move. */
export interface Search {
  readonly game: Game;
  readonly rules: Rules | null;
  readonly ms: number;
  readonly lines?: number | undefined;
  readonly banned?: readonly Move[] | undefined;
  /** Only our own engine heeds the rest. */
  readonly depth?: number | undefined;
  readonly nodes?: number | undefined;
  readonly oversight?: Oversight | undefined;
  /** It starts afresh and is not timed. */
  readonly isRepeatable?: boolean | undefined;
}

export interface Searcher {
  /** Starts the engine ahead of its first search, which may be on the clock. */
  warmUp(): void;
  /** Searches take their turn. Each is worked out when that comes, since a clock may be running meanwhile. */
  search(search: () => Search, signal: AbortSignal): Promise<Answer>;
}

/** An engine's view of one position. A finished one has no line. */
export interface Appraisal {
  readonly score: Score;
  readonly line: readonly Move[];
}
