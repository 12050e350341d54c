import type { Judgement } from '../../records/annotation';
import type { Score } from '../../records/score';
import { makeFen } from '../../rules/fen';
import { oddsOf } from '../../rules/odds';
import type { Position } from '../../rules/position';
import type { Side } from '../../rules/sides';

/** The lead at which a side scores 73%, as `npm run tool -- curve` fits it to masters' games. */
const SCALE = 130;

/** How much of the mover's chances each throws away, at the least. */
export const LEAST_LOSS: Readonly<Record<Judgement, number>> = { blunder: 0.3, mistake: 0.18, inaccuracy: 0.1 };

/** The share of the points that a side can expect, from 0 to 1. */
export function chancesOf(score: Score, side: Side = 'red', handicap = 0): number {
  const red = 'mate' in score ? Number(score.mate > 0) : 1 / (1 + Math.exp((handicap - score.cp) / SCALE));
  return side === 'red' ? red : 1 - red;
}

/** What the odds are worth. A game at odds is also judged as if it had begun level, or its early moves would not seem to matter. */
export function handicapOf(start: Position, score: Score | undefined): number {
  return score && 'cp' in score && oddsOf({ fen: makeFen(start) }) ? score.cp : 0;
}

export function chancesLost(before: Score, after: Score, mover: Side, handicap: number): number {
  const lostAt = (level: number): number => chancesOf(before, mover, level) - chancesOf(after, mover, level);
  return Math.max(0, lostAt(0), lostAt(handicap));
}
