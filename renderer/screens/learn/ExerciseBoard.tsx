import type { ReactNode, Ref } from 'react';
import { solverOf, type Exercise } from '../../../shared/learn/exercise';
import type { Notation } from '../../../shared/notation/write';
import type { Point } from '../../../shared/rules/points';
import { legalMoves, type Move } from '../../../shared/rules/position';
import { Board } from '../../board/Board';
import { destinationMark, positionMarks, type Mark } from '../../board/Marks';
import type { BoardHandle } from '../../board/Targets';
import type { Moving } from '../../board/use-moving';
import { GoalStars } from '../../parts/GoalStars';
import { MateStamp } from '../../parts/MateStamp';
import type { Going } from './use-attempt';

interface ExerciseBoardProps {
  readonly ref: Ref<BoardHandle>;
  readonly exercise: Exercise;
  readonly going: Going;
  readonly moving: Moving;
  readonly notation: Notation;
  /** The first move is drawn. */
  readonly isShown: boolean;
}

export function ExerciseBoard({ ref, exercise, going, moving, notation, isShown }: ExerciseBoardProps): ReactNode {
  const { shown, phase, remark, attempt, past } = going;
  const { goal } = exercise;
  const { position } = shown;
  const bottom = solverOf(exercise);
  const isReady = phase === 'ready';
  // A child taps the star, and not the piece first. Where there is only one piece, that is enough.
  const loneMoves = goal.kind === 'stars' && isReady && moving.input.movable.size === 1 ? legalMoves(position) : [];
  const hinted = isReady && (remark?.kind === 'piece' || remark?.kind === 'move') ? remark : undefined;
  const marks: Mark[] = [
    ...positionMarks(position, shown.plies.at(-1)),
    ...(moving.input.selected === null ? loneMoves.map(({ to }) => destinationMark(position.board, to)) : []),
    ...(hinted ? [{ kind: 'their-selection', point: hinted.move.from } as const] : []),
    ...moving.marks,
  ];
  const drawn: Move[] =
    hinted?.kind === 'move' ? [hinted.move] : isShown && isReady && past.length === 0 ? exercise.line.slice(0, 1) : [];

  function onIdlePress(to: Point): void {
    if (loneMoves[0]) moving.play({ from: loneMoves[0].from, to });
  }

  return (
    <Board
      ref={ref}
      pieces={position.board}
      bottom={bottom}
      notation={notation}
      marks={marks}
      arrows={[]}
      suggestions={drawn}
      input={{ ...moving.input, onIdlePress }}
    >
      <GoalStars exercise={exercise} game={phase === 'showing' ? attempt.game : shown} />
      {phase === 'over' && goal.kind !== 'stars' && <MateStamp game={shown} bottom={bottom} />}
    </Board>
  );
}
