// Fits the curve from a score to the chances, on games whose results are known.
import { readFileSync } from 'node:fs';
import { searchThrough } from '../../shared/engine/deepening';
import { withoutRuledPast } from '../../shared/engine/endings';
import type { Machine } from '../../shared/engine/machine';
import { readRecords } from '../../shared/records/read';
import { mainLine, type GameResult } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { makeFen, START_FEN } from '../../shared/rules/fen';
import { gameOfMoves } from '../../shared/rules/game';
import { WXF_RULES } from '../../shared/rules/referee';
import { seededRandom } from './random';

const REDS_POINTS: Partial<Record<GameResult, number>> = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0 };
const NODES = 10_000;
const FROM_PLY = 16;
const BAND = 100;

interface Sighting {
  readonly value: number;
  readonly points: number;
}

/** One position from each of `count` games, as its leader sees it. */
function sight(machine: Machine, path: string, count: number): Sighting[] {
  const read = readRecords(readFileSync(path));
  if (!read.ok) throw new Error(`${path} holds no games`);
  const [drafts, random, sightings] = [[...read.value.drafts], seededRandom(1), [] as Sighting[]];
  while (sightings.length < count && drafts.length > 0) {
    const { start, root, result } = replay(drafts.splice(random.below(drafts.length), 1)[0]!).record;
    const [moves, reds] = [mainLine(root), REDS_POINTS[result]];
    if (reds === undefined || moves.length <= FROM_PLY || makeFen(start) !== START_FEN) continue;
    const game = withoutRuledPast(
      gameOfMoves(start, moves.slice(0, FROM_PLY + random.below(moves.length - FROM_PLY))),
      WXF_RULES,
    );
    const { value } = searchThrough(machine, { game, rules: WXF_RULES, nodes: NODES }, () => 0).lines[0]!;
    const isRedAhead = value >= 0 === (game.position.turn === 'red');
    sightings.push({ value: Math.abs(value), points: isRedAhead ? reds : 1 - reds });
  }
  return sightings;
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The scale with the least squared error, and how it fits each band of leads. */
export function fitCurve(machine: Machine, path: string, count: number): string[] {
  const sightings = sight(machine, path, count);
  const expected = (value: number, scale: number): number => 1 / (1 + Math.exp(-value / scale));
  const errorAt = (scale: number): number =>
    meanOf(sightings.map(({ value, points }) => (expected(value, scale) - points) ** 2));
  const scales = Array.from({ length: 100 }, (_, step) => 50 + 5 * step);
  const best = scales.reduce((one, other) => (errorAt(other) < errorAt(one) ? other : one));
  const bands = Array.from({ length: 8 }, (_, band) => {
    const within = sightings.filter(({ value }) => Math.floor(value / BAND) === band);
    const [scored, fitted] = [
      meanOf(within.map(({ points }) => points)),
      meanOf(within.map(({ value }) => expected(value, best))),
    ];
    return `a lead from ${band * BAND}: ${within.length} games scored ${scored.toFixed(2)}, and the curve gives ${fitted.toFixed(2)}`;
  });
  return [`scale ${best}, from ${sightings.length} games`, ...bands];
}
