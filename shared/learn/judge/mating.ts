// Judges a move that is not the line's own, where the goal is mate. Any mate in time counts.
import { chancesOf } from '../../engine/review/chances';
import { mateFor } from '../../engine/review/faults';
import { isInCheck } from '../../rules/position';
import { byAppeal } from '../captures';
import { movesMade, solverOf, type Verdict } from '../exercise';
import { escapeFrom, longestDefence } from '../mates/lines';
import { Prover } from '../mates/prover';
import { solversMoves } from '../puzzles/puzzle';
import { weigh } from './gaining';
import { goOn, NODES, wrong, type Trial } from './verdicts';

/** With so few moves left, trying them all takes no time, and no engine is needed. */
const PROVED_WITHIN = 2;
/** It runs on the screen's thread. */
export const PROVER_PATIENCE = 40_000;
/** A mate by checks is looked for up to so many moves beyond the book's. */
const SPARE_MOVES = 3;
const CHANCES = { won: 0.95, better: 0.6 };

function proveByChecks({ exercise, after }: Trial, most: number): Verdict | undefined {
  const prover = new Prover(solverOf(exercise), PROVER_PATIENCE);
  for (let moves = 1; moves <= most && !prover.hasGivenUp; moves++)
    if (prover.isLost(after.position, moves, 'checks'))
      return goOn('right', after, longestDefence(new Prover(solverOf(exercise)), after.position, moves, 'checks'));
  return undefined;
}

function proveShort({ exercise, after }: Trial, left: number): Verdict {
  const { position } = after;
  const prover = new Prover(solverOf(exercise));
  if (left === 0) return wrong({ kind: isInCheck(position) ? 'no-mate' : 'no-check' }, byAppeal(position)[0]);
  if (prover.isLost(position, left)) return goOn('right', after, longestDefence(prover, position, left));
  const escape = escapeFrom(prover, position, left + 1);
  return escape ? wrong({ kind: 'no-mate' }, escape) : wrong({ kind: 'too-slow' }, escapeFrom(prover, position, left));
}

export async function judgeTimedMate(trial: Trial, moves: number): Promise<Verdict> {
  const { exercise, after, adviser } = trial;
  const left = moves - movesMade(exercise, { game: after });
  const proved = left <= PROVED_WITHIN ? proveShort(trial, left) : proveByChecks(trial, left);
  if (proved) return proved;
  const { score, line } = await adviser.appraise(after, NODES.judging);
  const needs = mateFor(solverOf(exercise), score) ?? 0;
  if (needs > 0 && needs <= left) return goOn('right', after, line);
  return wrong({ kind: needs > 0 ? 'too-slow' : 'no-mate' }, line[0]);
}

/** A book's mate may lie beyond the engine's sight, so a move also passes if it looks no worse than the book's. */
export async function judgeAnyMate(trial: Trial): Promise<Verdict> {
  const { exercise, attempt, after, adviser } = trial;
  const proved = proveByChecks(trial, solversMoves(attempt.plan) + SPARE_MOVES);
  if (proved) return proved;
  const tried = await adviser.appraise(after, NODES.judging);
  const chances = chancesOf(tried.score, solverOf(exercise));
  const holds = chances >= CHANCES.won || (chances >= CHANCES.better && (await weigh(trial, tried)).isAsGood);
  return holds ? goOn('right', after, tried.line) : wrong({ kind: 'no-mate' }, tried.line[0]);
}
