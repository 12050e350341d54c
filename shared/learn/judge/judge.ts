// The one judge of every exercise. The line's own moves, and short mates, are judged without an engine.
import { unlessUnanswered, type NoAnswer, type Think } from '../../engine/requests';
import { ok, type Result } from '../../result';
import { withMove } from '../../rules/game';
import { isSameMove, type Move } from '../../rules/position';
import { rule } from '../../rules/referee';
import { Adviser } from '../adviser';
import { solverOf, type Attempt, type Exercise, type Verdict } from '../exercise';
import { judgeBetter, judgeGain } from './gaining';
import { judgeAnyMate, judgeTimedMate } from './mating';
import { judgeStars } from './stars';
import { fulfils } from './tasks';
import { goOn, NODES, takenOr, wrong, type Trial } from './verdicts';

/** Every move is allowed, and only the end is judged. */
async function playOn({ exercise, after, adviser }: Trial): Promise<Verdict> {
  return goOn(
    'right',
    after,
    rule(after, exercise.rules) ? [] : (await adviser.appraise(after, NODES.reply)).line.slice(0, 1),
  );
}

function followPlan({ exercise, attempt, after }: Trial): Verdict | undefined {
  const rest = attempt.plan.slice(1);
  const { goal, game, line } = exercise;
  // An engine's line may stop short of the mate, and is then asked for again.
  if (goal.kind === 'mate') return rest.length > 0 ? goOn('right', after, rest) : undefined;
  const isOnBook = after.plies.slice(game.plies.length).every((ply, at) => isSameMove(ply, line[at]));
  return isOnBook ? goOn(rest.length > 1 ? 'right' : 'solved', after, rest) : undefined;
}

/** An attempt cannot go on in a game that is over. */
function atItsEnd(exercise: Exercise, verdict: Verdict): Verdict {
  const { goal, rules } = exercise;
  const ruling = verdict.kind === 'right' && goal.kind !== 'stars' && rule(verdict.attempt.game, rules);
  if (!ruling) return verdict;
  const wantsDraw = goal.kind === 'hold' || (goal.kind === 'gain' && goal.claim === 'draw');
  const isMet = ruling.winner === solverOf(exercise) || (ruling.winner === null && wantsDraw);
  return { kind: isMet ? 'solved' : 'lost', attempt: verdict.attempt };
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
      return judgeGain(trial, goal.claim);
    case 'better':
      return judgeBetter(trial, goal);
  }
}

/** The move is legal. */
export async function judge(exercise: Exercise, attempt: Attempt, move: Move, think: Think): Promise<Verdict> {
  const after = withMove(attempt.game, move)!;
  const adviser = new Adviser(think, exercise.rules);
  const verdict = await unlessUnanswered(judgeLegal({ exercise, attempt, move, after, adviser }));
  if (verdict.ok) return atItsEnd(exercise, verdict.value);
  if (exercise.goal.kind === 'better' && isSameMove(move, attempt.plan[0])) return goOn('solved', after);
  return exercise.isOnlyWay ? takenOr({ kind: 'less' }, after) : { kind: 'unjudged', why: verdict.error };
}

/** The move that a hint shows. */
export function nextMove({ rules }: Exercise, { game, plan }: Attempt, think: Think): Promise<Result<Move, NoAnswer>> {
  if (plan[0]) return Promise.resolve(ok(plan[0]));
  return unlessUnanswered(new Adviser(think, rules).appraise(game, 3 * NODES.judging).then(({ line }) => line[0]!));
}
