// What a screen asks of an engine, as it crosses from the window.
import { err, ok, type Result } from '../result';
import { makeFen, parseFen } from '../rules/fen';
import { gameOfMoves } from '../rules/game';
import { isLegal, play, type Move, type Position } from '../rules/position';
import { rule, type Rules } from '../rules/referee';
import { IN_GAME, type EngineAnswer, type EngineFault, type NotSearched, type Search, type Searcher } from './answers';

export interface Effort {
  readonly ms: number;
  /** With this, our own engine gives the same answer every time, however long it takes. */
  readonly nodes?: number | undefined;
}

export interface EngineRequest extends Effort {
  readonly fen: string;
  readonly moves: readonly Move[];
  /** The game's own, from `rulesOf`. */
  readonly rules: Rules | null;
  readonly lines: number;
}

export interface Asked {
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly rules: Rules | null;
}

export type NoAnswer = EngineFault | NotSearched;

/** Stops the last request, if it is still being thought about. `null` only does that. */
export type Think = (request: EngineRequest | null) => Promise<Result<EngineAnswer, NoAnswer>>;

export class Unanswered extends Error {
  constructor(readonly why: NoAnswer) {
    super('The engine gave no answer');
  }
}

/** Work of many questions ends at the first that is `Unanswered`. */
export async function unlessUnanswered<Value>(work: Promise<Value>): Promise<Result<Value, NoAnswer>> {
  try {
    return ok(await work);
  } catch (error) {
    if (error instanceof Unanswered) return err(error.why);
    throw error;
  }
}

const MOST = { ms: 60_000, nodes: 50_000_000, lines: 3 };

export function requestFor({ start, moves, rules }: Asked, effort: Effort, lines = 1): EngineRequest {
  return { fen: makeFen(start), moves: moves.map(({ from, to }) => ({ from, to })), rules, ...effort, lines };
}

function searchFor({ fen, moves, rules, ms, nodes, lines }: EngineRequest): Result<Search, NotSearched> {
  const start = parseFen(fen);
  if (!start.ok) return err('impossible');
  let position = start.value;
  for (const move of moves) {
    if (!isLegal(position, move)) return err('impossible');
    position = play(position, move);
  }
  const game = gameOfMoves(start.value, moves);
  if (rule(game, null)) return err('finished');
  const within = (value: number, most: number): number => Math.max(1, Math.min(Math.round(value) || 1, most));
  const limit = nodes ? { nodes: within(nodes, MOST.nodes), isRepeatable: true } : {};
  return ok({ game, rules, ms: within(ms, MOST.ms), lines: within(lines, MOST.lines), ...limit });
}

/** Serves one device's screens, but not while its user has a game against a person. */
export function thinkingWith(searcher: Pick<Searcher, 'search'>, isInGameWithPerson: () => boolean): Think {
  let thinking = new AbortController();
  return async (request) => {
    thinking.abort();
    const { signal } = (thinking = new AbortController());
    if (!request) return err('stopped');
    if (isInGameWithPerson()) return err(IN_GAME);
    const search = searchFor(request);
    if (!search.ok) return search;
    const answer = await searcher.search(() => search.value, signal);
    // A game may have begun meanwhile.
    return isInGameWithPerson() ? err(IN_GAME) : answer;
  };
}
