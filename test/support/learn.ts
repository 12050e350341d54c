import { answerOf } from '../../shared/engine/built-in';
import { searchThrough } from '../../shared/engine/deepening';
import { thinkingWith, type Think } from '../../shared/engine/requests';
import { begin, type Attempt, type Exercise, type Verdict } from '../../shared/learn/exercise';
import { judge } from '../../shared/learn/judge/judge';
import { err } from '../../shared/result';
import type { Move } from '../../shared/rules/position';
import { newMachine } from './machine';
import { moveOf } from './xiangqi';

const machine = newMachine();

/** The shipped engine, on this thread. */
export const think: Think = thinkingWith(
  {
    async search(search) {
      const { ms: _, ...task } = search();
      machine.forget();
      return answerOf(
        searchThrough(machine, task, () => 0),
        task.game.position,
      );
    },
  },
  () => false,
);

/** As on a tablet that has no WebAssembly. */
export const noEngine: Think = async () => err({ code: 'unsupported', detail: '' });

/** Plays whatever `choose` gives, until a verdict other than `right`. */
export async function playThrough(
  exercise: Exercise,
  choose: (attempt: Attempt) => Move | Promise<Move>,
  engine = think,
) {
  for (let attempt = begin(exercise); ;) {
    const verdict: Verdict = await judge(exercise, attempt, await choose(attempt), engine);
    if (verdict.kind !== 'right') return verdict;
    attempt = verdict.attempt;
  }
}

/** The verdict on the last of the solver's moves. */
export async function tryMoves(exercise: Exercise, moves: string, engine = think) {
  let [attempt, verdict] = [begin(exercise), undefined as Verdict | undefined];
  for (const move of moves.split(' ')) {
    verdict = await judge(exercise, attempt, moveOf(move), engine);
    if ('attempt' in verdict) attempt = verdict.attempt;
  }
  return verdict!;
}
