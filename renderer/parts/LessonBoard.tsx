import { useMemo, type ReactNode } from 'react';
import { playedOn } from '../../shared/club/lessons/open-item';
import { solverOf, type Exercise } from '../../shared/learn/exercise';
import { makeMoves, parseMoves } from '../../shared/learn/puzzles/puzzle';
import { isSameMove, type Move } from '../../shared/rules/position';
import { Board } from '../board/Board';
import { positionMarks } from '../board/Marks';
import { useMoving } from '../board/use-moving';
import { MateStamp } from './MateStamp';
import { GoalStars } from './GoalStars';

interface LessonBoardProps {
  readonly exercise: Exercise;
  /** Each in ICCS, as the wire has them. */
  readonly moves: string;
  readonly arrows?: string;
  /** Is given all the moves, with the new one. Without it, the board is only looked at. */
  readonly onMoves?: ((moves: string) => void) | undefined;
  readonly onArrows?: (arrows: string) => void;
}

/** An exercise's position with some moves played on, as a whole class sees it. */
export function LessonBoard({ exercise, moves, arrows = '', onMoves, onArrows }: LessonBoardProps): ReactNode {
  const game = useMemo(() => playedOn(exercise, parseMoves(moves)) ?? exercise.game, [exercise, moves]);
  const { position } = game;
  const [bottom, drawn, { goal }] = [solverOf(exercise), parseMoves(arrows), exercise];
  const moving = useMoving(position, onMoves !== undefined, {
    onPlay: (move) => onMoves?.(makeMoves([...parseMoves(moves), move])),
  });

  function onArrow(arrow: Move): void {
    const others = drawn.filter((each) => !isSameMove(each, arrow));
    onArrows?.(makeMoves(others.length < drawn.length ? others : [...drawn, arrow]));
  }

  return (
    <Board
      pieces={position.board}
      bottom={bottom}
      marks={[...positionMarks(position, game.plies.at(-1)), ...moving.marks]}
      arrows={drawn}
      input={{ ...moving.input, onIdlePress: () => undefined, onArrow }}
    >
      <GoalStars exercise={exercise} game={game} />
      {goal.kind !== 'stars' && moves !== '' && <MateStamp game={game} bottom={bottom} />}
    </Board>
  );
}
