// Looks for a defence that a book has overlooked. An engine is blind to many true solutions, so it must see the
// book's own defence fail, and another hold, before it says so.
import { chancesOf } from '../engine/review/chances';
import { withMove, type Game } from '../rules/game';
import { isSameMove, type Move } from '../rules/position';
import type { Side } from '../rules/sides';
import type { Adviser } from './adviser';
import { solverOf } from './exercise';
import { PROVER_PATIENCE } from './judge/mating';
import { NODES } from './judge/verdicts';
import { Prover } from './mates/prover';
import type { Problem } from './problems';
import { playedOut } from './puzzles/puzzle';

export interface Refutation {
  /** Up to the book's move that fails. */
  readonly game: Game;
  readonly defence: Move;
}

/** The solver's share of the points: what a win and a draw must keep, and how much worse the better defence must leave it. */
const CHANCES = { win: 0.65, draw: 0.15, gap: 0.3 };
const GLANCE_NODES = 30_000;
const LONGEST_BY_CHECKS = 16;

async function chancesIn(game: Game, solver: Side, adviser: Adviser): Promise<number> {
  const mates = new Prover(solver, PROVER_PATIENCE).shortest(game.position, LONGEST_BY_CHECKS, 'checks');
  return mates ? 1 : chancesOf((await adviser.appraise(game, NODES.judging)).score, solver);
}

export async function findRefutation({ exercise, claim }: Problem, adviser: Adviser): Promise<Refutation | undefined> {
  const { goal, line } = exercise;
  if (goal.kind !== 'mate' && goal.kind !== 'gain') return undefined;
  const solver = solverOf(exercise);
  for (let plies = 1; plies <= line.length; plies += 2) {
    const game = playedOut({ game: exercise.game, line: line.slice(0, plies) });
    const booked = line[plies];
    // A line may stop where the win is only a matter of technique, which an engine need not see.
    const needed = claim === 'win' && booked ? CHANCES.win : CHANCES.draw;
    const {
      score,
      line: [defence],
    } = await adviser.appraise(game, GLANCE_NODES);
    if (!defence || isSameMove(defence, booked) || chancesOf(score, solver) >= needed) continue;
    const left = await chancesIn(withMove(game, defence)!, solver, adviser);
    if (left >= needed) continue;
    const promised = booked ? await chancesIn(withMove(game, booked)!, solver, adviser) : Number(claim === 'win');
    if (promised - left >= CHANCES.gap) return { game, defence };
  }
  return undefined;
}
