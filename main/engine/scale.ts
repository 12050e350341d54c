// Engines count in different units: a horse is 82 to ElephantEye and 261 to Fairy-Stockfish. So each is asked what odds are worth.
import type { Answer, EngineAnswer, Searcher } from '../../shared/engine/answers';
import { ok, type Result } from '../../shared/result';
import { parseFen, START_FEN } from '../../shared/rules/fen';
import { newGame } from '../../shared/rules/game';
import { ODDS } from '../../shared/rules/odds';
import { WXF_RULES } from '../../shared/rules/referee';

const EFFORT = { ms: 120, nodes: 30_000, isRepeatable: true };
const LIMITS = { least: 0.1, most: 10 };

type Failure = Extract<Answer, { ok: false }>['error'];

/** What giving a horse and giving a cannon cost, together. It is not a number if the engine gave no score. */
export async function worthOfOdds(searcher: Searcher, signal: AbortSignal): Promise<Result<number, Failure>> {
  let worth = 0;
  for (const [fen, weight] of [
    [START_FEN, 2],
    [ODDS.horse, -1],
    [ODDS.cannon, -1],
  ] as const) {
    const position = parseFen(fen);
    if (!position.ok) throw new Error('Odds are possible positions');
    const answer = await searcher.search(
      () => ({ game: newGame(position.value), rules: WXF_RULES, ...EFFORT }),
      signal,
    );
    if (!answer.ok) return answer;
    const score = answer.value.lines[0]?.score;
    worth += weight * (score && 'cp' in score ? score.cp : NaN);
  }
  return ok(worth);
}

export function factorBetween(ours: number, theirs: number): number {
  return theirs > 0 ? Math.min(LIMITS.most, Math.max(LIMITS.least, ours / theirs)) : 1;
}

export function scaled({ best, lines }: EngineAnswer, factor: number): EngineAnswer {
  return {
    best,
    lines: lines.map((line) =>
      'cp' in line.score ? { ...line, score: { cp: Math.round(line.score.cp * factor) } } : line,
    ),
  };
}
