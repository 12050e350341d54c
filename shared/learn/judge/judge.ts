// The one judge of every exercise. The line's own moves, and short mates, are judged without an engine.
import { unlessUnanswered, type NoAnswer, type Think } from '../../engine/requests';
import { ok, type Result } from '../../result';
import { withMove } from '../../rules/game';
import { isSameMove, type Move } from '../../rules/position';
import { rule } from '../../rules/referee';
import { Adviser } from '../adviser';
import { movesMade, solverOf, type Attempt, type Exercise, type Verdict } from '../exercise';
import { solversMoves } from '../puzzles/puzzle';
import { judgeBetter, judgeGain } from './gaining';
import { judgeAnyMate, judgeTimedMate } from './mating';
import { judgeStars } from './stars';
import { fulfils } from './tasks';
import { goOn, NODES, takenOr, wrong, type Trial } from './verdicts';

/** Every move is allowed, and only the end is judged. */
async function playOn({ exercise, after, adviser }: Trial): Promise<Verdict> {
  const { goal, rules } = exercise;
  const [reply] = rule(after, rules) ? [] : (await adviser.appraise(after, NODES.reply)).line;
  const game = reply ? withMove(after, reply)! : after;
  const winner = rule(game, rules)?.winner;
  const isMet = winner === solverOf(exercise) || (winner === null && goal.kind === 'hold');
  return { kind: winner === undefined ? 'right' : isMet ? 'solved' : 'lost', attempt: { game, plan: [] } };
}

function followPlan({ exercise, attempt, after }: Trial): Verdict | undefined {
  const rest = attempt.plan.slice(1);
  const { goal, game, line } = exercise;
  // An engine's line may stop short of the mate, and is then asked for again.
  if (goal.kind === 'mate') return rest.length > 0 ? goOn('right', after, rest) : undefined;
  if (movesMade(exercise, { game: after }) < solversMoves(line))
    return rest.length > 0 ? goOn('right', after, rest) : undefined;
  const isBooks = after.plies.slice(game.plies.length).every((ply, at) => isSameMove(ply, line[at]));
  return goOn('solved', after, isBooks ? rest : []);
}

async function judgeLegal(trial: Trial): Promise<Verdict> {
  const { exercise, attempt, move, after } = trial;
  const { goal } = exercise;
  if (goal.kind === 'stars') return judgeStars(trial, goal.stars);
  if (goal.kind === 'win' || goal.kind === 'hold') return playOn(trial);

  const planned = isSameMove(move, attempt.plan[0]) && goal.kind !== 'better' && followPlan(trial);
  if (planned) return planned;
  const ruling = rule(after, exercise.rules);
  const isFree = goal.kind === 'mate' || goal.kind === 'gain' || goal.kind === 'better';
  if (isFree && ruling?.winner === solverOf(exercise)) return goOn('solved', after);
  if (ruling && ruling.winner !== solverOf(exercise) && goal.kind !== 'gain' && goal.kind !== 'better')
    return wrong({ kind: 'ruled', ruling });

  switch (goal.kind) {
    case 'task':
      return fulfils(goal.task, attempt.game, move)
        ? goOn('solved', after)
        : takenOr({ kind: 'task', task: goal.task }, after);
    case 'one-of':
      return goal.answers.some((answer) => isSameMove(move, answer))
        ? goOn('solved', after)
        : takenOr({ kind: 'off-line' }, after);
    case 'line':
      return goal.isWritten ? wrong({ kind: 'off-line' }) : takenOr({ kind: 'off-line' }, after);
    case 'mate':
      return goal.moves ? judgeTimedMate(trial, goal.moves) : judgeAnyMate(trial);
    case 'gain':
      return judgeGain(trial);
    case 'better':
      return judgeBetter(trial, goal);
  }
}

/** The move is legal. */
export async function judge(exercise: Exercise, attempt: Attempt, move: Move, think: Think): Promise<Verdict> {
  const after = withMove(attempt.game, move)!;
  const adviser = new Adviser(think, exercise.rules);
  const verdict = await unlessUnanswered(judgeLegal({ exercise, attempt, move, after, adviser }));
  if (verdict.ok) return verdict.value;
  if (exercise.goal.kind === 'better' && isSameMove(move, attempt.plan[0])) return goOn('solved', after);
  return exercise.isOnlyWay ? takenOr({ kind: 'less' }, after) : { kind: 'unjudged', why: verdict.error };
}

/** The move that a hint shows. */
export function nextMove({ rules }: Exercise, { game, plan }: Attempt, think: Think): Promise<Result<Move, NoAnswer>> {
  if (plan[0]) return Promise.resolve(ok(plan[0]));
  return unlessUnanswered(new Adviser(think, rules).appraise(game, 3 * NODES.judging).then(({ line }) => line[0]!));
}
