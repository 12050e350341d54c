// A pupil's screen in a lesson: the teacher's board, or their own try at it.
import './exercise.css';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { openItem, type Opened } from '../../../shared/club/lessons/open-item';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import type { Verdict } from '../../../shared/learn/exercise';
import { makeMoves } from '../../../shared/learn/puzzles/puzzle';
import type { Personal } from '../../../shared/protocol/personal';
import type { Game } from '../../../shared/rules/game';
import { lessonTitle } from '../../parts/lesson-title';
import { LessonBoard } from '../../parts/LessonBoard';
import { Meter } from '../../parts/StarRow';
import { useItemWords } from '../../parts/use-item-words';
import { ADDRESS } from '../../services/addresses';
import { tellClub, usePersonal } from '../../services/personal';
import { useService } from '../../services/services';
import { IconButton } from '../../ui/IconButton';
import { MessageScreen } from '../../ui/MessageScreen';
import { goBack } from '../../ui/navigation';
import { useStrings } from '../../ui/settings';
import { useArrivalFocus } from '../../ui/use-arrival-focus';
import { ItemScreen } from './ItemScreen';

type Taught = NonNullable<Personal['lesson']>;

interface ClassProps {
  readonly lesson: Taught;
  readonly opened: Opened;
}

function Following({
  lesson,
  opened,
  board,
}: ClassProps & { readonly board: NonNullable<Personal['board']> }): ReactNode {
  const { people: text, common, hall } = useStrings(PEOPLE_STRINGS, HALL_STRINGS);
  const isLinked = usePersonal(({ send }) => send !== undefined);
  const { title, prompt } = useItemWords()(lesson.item, opened);
  const heading = useArrivalFocus();
  const { moves, arrows, mover, isYours } = board;
  const send = (all: string): void => tellClub({ kind: 'lesson-move', turn: lesson.turn, moves: all });
  return (
    <main className="game exercise">
      <header>
        <IconButton icon={ArrowLeft} label={common.back} onClick={goBack} />
        <h1 ref={heading} tabIndex={-1}>
          {lessonTitle(text, lesson.title)}
        </h1>
        <span className="soft">{`${lesson.at + 1} / ${lesson.count}`}</span>
        <Meter done={lesson.at} all={lesson.count} />
      </header>
      <div className="board-area">
        <LessonBoard
          exercise={opened.exercise}
          moves={moves}
          arrows={arrows}
          onMoves={isYours && isLinked ? send : undefined}
        />
      </div>
      <section className="card telling">
        <div aria-live="polite">
          <h2>{isYours ? text.yourMove : mover ? text.theirMove(mover) : title}</h2>
          <p>{prompt}</p>
          <p className={isLinked ? 'soft' : 'amiss'}>{isLinked ? !isYours && text.watch : hall.unreachable}</p>
        </div>
      </section>
    </main>
  );
}

function Trying({ lesson, opened }: ClassProps): ReactNode {
  const { people: text, hall } = useStrings(PEOPLE_STRINGS, HALL_STRINGS);
  const isLinked = usePersonal(({ send }) => send !== undefined);
  const { turn } = lesson;
  const latest = useRef({ moves: '', isSolved: false });
  // The teacher may have missed it, or the host may have started again.
  useEffect(() => (isLinked ? tellClub({ kind: 'attempt', turn, ...latest.current }) : undefined), [isLinked, turn]);

  function onJudged({ plies }: Game, verdict: Verdict): void {
    const moves = makeMoves(plies.slice(opened.exercise.game.plies.length));
    const attempt = { moves, isSolved: verdict.kind === 'solved' || latest.current.isSolved };
    if (verdict.kind !== 'wrong') latest.current = attempt;
    tellClub({ kind: 'attempt', turn, ...attempt, ...(verdict.kind === 'wrong' && { slip: verdict.slip.kind }) });
  }

  return (
    <ItemScreen
      item={lesson.item}
      opened={opened}
      title={lessonTitle(text, lesson.title)}
      place={{ at: lesson.at, of: lesson.count }}
      before={isLinked ? undefined : hall.unreachable}
      after={isLinked ? text.waitForClass : hall.unreachable}
      next={null}
      onJudged={onJudged}
    />
  );
}

export function ClassScreen(): ReactNode {
  const { people: text, join } = useStrings(PEOPLE_STRINGS);
  const { lesson, board, me } = usePersonal();
  const isComing = useService('visit')?.connection.state === 'connecting';
  // A host sends the item again with each new link, which must not start a try afresh.
  const [kept, setKept] = useState<{ readonly turn: number; readonly opened: Opened | undefined }>();
  if (lesson && lesson.turn !== kept?.turn) setKept({ turn: lesson.turn, opened: openItem(lesson.item) });
  if (isComing && !lesson) return <MessageScreen>{join.connecting}</MessageScreen>;
  if (!lesson || !board) return <Redirect to={ADDRESS.club} replace />;
  if (!kept?.opened) return <MessageScreen>{text.unknownItem}</MessageScreen>;
  return board.mode === 'try' ? (
    <Trying key={`${lesson.turn} ${me?.person?.id}`} lesson={lesson} opened={kept.opened} />
  ) : (
    <Following lesson={lesson} opened={kept.opened} board={board} />
  );
}
