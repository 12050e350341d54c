// What is said under the board about the last thing that happened.
import type { LearnStrings } from '../../../shared/i18n/learn/en';
import { describeNoAnswer, type AllStrings } from '../../../shared/i18n/study/describe';
import { movesMade, solverOf, type Exercise } from '../../../shared/learn/exercise';
import { writeMove, type Notation } from '../../../shared/notation/write';
import { roleOf, sideOf } from '../../../shared/rules/pieces';
import { play } from '../../../shared/rules/position';
import { rule, type Ruling } from '../../../shared/rules/referee';
import { opposite } from '../../../shared/rules/sides';
import { describeCause, describeMerit } from '../../parts/review-words';
import type { Going, Remark } from './use-attempt';

export interface Telling {
  readonly strings: AllStrings & LearnStrings;
  readonly notation: Notation;
  readonly exercise: Exercise;
  readonly going: Going;
  readonly idea: string | undefined;
}

function describeRuling({ endReason, side }: AllStrings, { winner, reason }: Ruling): string {
  return endReason[reason](winner ? side[opposite(winner)] : '');
}

function describeSlip(
  { strings, notation, going }: Telling,
  { slip, move, replies }: Remark & { kind: 'wrong' },
): string {
  const { solving: text, unmet } = strings;
  const { position } = going.attempt.game;
  const written = writeMove(notation, position, move);
  switch (slip.kind) {
    case 'taken': {
      const piece = play(position, move).board[replies[0]!.to]!;
      return text.taken(strings.piece(sideOf(piece), roleOf(piece)));
    }
    case 'off-line':
      return text['off-line'](written);
    case 'task':
      return unmet[slip.task];
    case 'ruled':
      return describeRuling(strings, slip.ruling);
    case 'fault':
      return text.fault(written, describeCause(strings, slip.reason, position.turn));
    default:
      return text[slip.kind];
  }
}

function describeEnd({ strings, notation, exercise, going: { attempt, past } }: Telling, remark: Remark): string {
  const { goal, line, rules } = exercise;
  if (goal.kind === 'stars')
    return movesMade(exercise, attempt) > line.length ? strings.solving.fewer(line.length) : '';
  if (remark.kind === 'solved' && remark.merit) {
    const written = writeMove(notation, past.at(-1)!.game.position, attempt.game.plies.at(-1)!);
    return strings.review.right(written, describeMerit(strings, remark.merit, solverOf(exercise)));
  }
  const ruling = rules ? rule(attempt.game, rules) : undefined;
  return ruling ? describeRuling(strings, ruling) : '';
}

export function describeRemark(telling: Telling, remark: Remark): string {
  const { strings, notation, exercise, going, idea } = telling;
  const { solving: text } = strings;
  const { kind: goal } = exercise.goal;
  switch (remark.kind) {
    case 'right':
      return ['stars', 'win', 'hold'].includes(goal) ? '' : text.right;
    case 'wrong':
      return describeSlip(telling, remark);
    case 'solved':
    case 'lost':
      return describeEnd(telling, remark);
    case 'idea':
      return idea ?? (goal === 'mate' ? text.lookForChecks : text.lookAround);
    case 'piece':
      return text.thisPiece;
    case 'move':
      return goal === 'stars' ? '' : text.thisMove(writeMove(notation, going.attempt.game.position, remark.move));
    case 'unjudged':
      return describeNoAnswer(strings, remark.why);
  }
}
