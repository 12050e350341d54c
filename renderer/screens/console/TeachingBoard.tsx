// The teacher's screen in a lesson.
import { useMemo, type ReactNode } from 'react';
import type { Pupil } from '../../../shared/club/lessons/attempts';
import { openItem } from '../../../shared/club/lessons/open-item';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import { makeMoves, parseMoves } from '../../../shared/learn/puzzles/puzzle';
import type { Teaching } from '../../../shared/owner/people';
import type { Personal } from '../../../shared/protocol/personal';
import { isSameMove } from '../../../shared/rules/position';
import { LessonBoard } from '../../parts/LessonBoard';
import { useItemWords } from '../../parts/use-item-words';
import { useOwner } from '../../services/owner';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';
import { useArrivalFocus } from '../../ui/use-arrival-focus';
import { useKeys } from '../../ui/use-keys';
import { PupilGrid } from './PupilGrid';

interface TeachingBoardProps {
  readonly lesson: NonNullable<Personal['lesson']>;
  readonly board: NonNullable<Personal['board']>;
  readonly pupils: readonly Pupil[];
}

export function TeachingBoard({ lesson, board, pupils }: TeachingBoardProps): ReactNode {
  const {
    teaching: { live: text },
    solving,
    people,
  } = useStrings(TEACHING_STRINGS, LEARN_STRINGS, PEOPLE_STRINGS);
  const { api } = useOwner();
  const { item, at, count } = lesson;
  const { mode, moves, arrows } = board;
  const opened = useMemo(() => openItem(item), [item]);
  const heading = useArrivalFocus();
  const wordsOf = useItemWords();
  const teach = (order: Teaching): void => inBackground(api.teach(order));
  const show = (line: string, drawn = ''): void => teach({ kind: 'show', moves: line, arrows: drawn });
  const [played, answer] = [parseMoves(moves), opened?.exercise.line ?? []];
  const onward =
    played.length < answer.length && played.every((move, ply) => isSameMove(move, answer[ply]))
      ? makeMoves(answer.slice(0, played.length + 1))
      : undefined;
  const takeBack = (): void => show(makeMoves(played.slice(0, -1)));
  useKeys({
    ArrowLeft: () => (moves === '' ? undefined : takeBack()),
    ArrowRight: () => (onward === undefined ? undefined : show(onward)),
  });
  const { title = '', prompt = people.unknownItem, idea = '' } = opened ? wordsOf(item, opened) : {};
  return (
    <div className="teaching-room">
      <div className="teachers-board">
        {opened && (
          <LessonBoard
            exercise={opened.exercise}
            moves={moves}
            arrows={arrows}
            onMoves={(line) => show(line)}
            onArrows={(drawn) => show(moves, drawn)}
          />
        )}
      </div>
      <section className="card teaching-card" aria-label={lesson.title}>
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <p className="soft">{`${text.position(at + 1, count)} · ${prompt}`}</p>
        </div>
        <div className="options">
          <button type="button" className="button" aria-pressed={mode === 'follow'} onClick={() => show(moves, arrows)}>
            {text.follow}
          </button>
          <button type="button" className="button" aria-pressed={mode === 'try'} onClick={() => teach({ kind: 'try' })}>
            {text.try}
          </button>
          <Button disabled={at + 1 === count} onClick={() => teach({ kind: 'go', at: at + 1 })}>
            {solving.next}
          </Button>
        </div>
        <div className="options minor">
          <Button quiet disabled={at === 0} onClick={() => teach({ kind: 'go', at: at - 1 })}>
            {text.previous}
          </Button>
          <Button quiet disabled={moves === ''} onClick={takeBack}>
            {solving.takeBack}
          </Button>
          <Button quiet disabled={onward === undefined} onClick={() => show(onward!)}>
            {text.answerMove}
          </Button>
          <Button quiet onClick={() => teach({ kind: 'end' })}>
            {text.end}
          </Button>
        </div>
      </section>
      {opened && (
        <PupilGrid
          title={lesson.title}
          idea={idea}
          exercise={opened.exercise}
          pupils={pupils}
          isTrying={mode === 'try'}
          onShow={show}
          onHand={(guest) => teach({ kind: 'hand', guest })}
        />
      )}
    </div>
  );
}
