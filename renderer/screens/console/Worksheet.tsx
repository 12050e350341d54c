// A list of exercises as diagrams, with a page of answers.
import { useMemo, type ReactNode } from 'react';
import type { Lesson } from '../../../shared/club/lessons/item';
import { openItem, writeLine } from '../../../shared/club/lessons/open-item';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import { solverOf, type Exercise } from '../../../shared/learn/exercise';
import { piecesOn } from '../../../shared/rules/board';
import { roleOf, sideOf } from '../../../shared/rules/pieces';
import { Emblem } from '../../board/Emblem';
import { spotOf, VIEW_BOX } from '../../board/layout';
import { Surface } from '../../board/Surface';
import { GoalStars } from '../../parts/GoalStars';
import { useItemWords } from '../../parts/use-item-words';
import { useNotation } from '../../ui/notation';
import { useSetting, useStrings } from '../../ui/settings';
import { inPages, Paper } from './Paper';

const PER_PAGE = { diagrams: 6, answers: 30 };

/** In black and white, as books print it: Red's pieces are white, and Black's are black. */
function Diagram({ exercise }: { readonly exercise: Exercise }): ReactNode {
  const [bottom, chosen] = [solverOf(exercise), useSetting('pieces')];
  return (
    <div className="board diagram">
      <Surface bottom={bottom} chineseFiles={useNotation() !== 'wxf'} />
      <svg viewBox={VIEW_BOX} aria-hidden>
        {piecesOn(exercise.game.position.board).map(({ piece, point }) => {
          const { x, y } = spotOf(point, bottom);
          return (
            <g key={piece} className={sideOf(piece)} transform={`translate(${x} ${y})`}>
              <circle r="45" />
              <g transform="scale(1.2)">
                <Emblem set={chosen} side={sideOf(piece)} role={roleOf(piece)} />
              </g>
            </g>
          );
        })}
        <GoalStars exercise={exercise} game={exercise.game} />
      </svg>
    </div>
  );
}

export function Worksheet({ lesson, onClose }: { readonly lesson: Lesson; readonly onClose: () => void }): ReactNode {
  const {
    teaching: { paper: text },
    console: { columns },
    solving,
    side,
  } = useStrings(TEACHING_STRINGS, CONSOLE_STRINGS, LEARN_STRINGS);
  const [wordsOf, notation] = [useItemWords(), useNotation()];
  const tasks = useMemo(
    () =>
      lesson.items.flatMap((item, at) => {
        const opened = openItem(item);
        return opened ? [{ item, opened, number: at + 1 }] : [];
      }),
    [lesson.items],
  );
  const answerTo = (exercise: Exercise): string => writeLine(notation, exercise, exercise.line) || text.playOut;
  return (
    <Paper title={text.worksheet} onClose={onClose}>
      {inPages(tasks, PER_PAGE.diagrams).map((page) => (
        <section key={page[0]!.number} className="leaf worksheet">
          <header>
            <h3>{lesson.title}</h3>
            <span className="to-fill">{columns.name}</span>
          </header>
          <small>{text.key}</small>
          <ol>
            {page.map(({ item, opened, number }) => {
              const { exercise, place } = opened;
              const { prompt } = wordsOf(item, opened);
              // A screen shows the move to be played from its notation, and whose turn it is.
              const written = exercise.goal.kind === 'line' && exercise.goal.isWritten && answerTo(exercise);
              const turn =
                (item.prompt || (place && place.part !== 'mates')) && solving.yourTurn(side[solverOf(exercise)]);
              return (
                <li key={number}>
                  <Diagram exercise={exercise} />
                  <p>
                    <strong>{`${number}.`}</strong> {prompt} {written} {turn && <small>{turn}</small>}
                  </p>
                </li>
              );
            })}
          </ol>
        </section>
      ))}
      {inPages(tasks, PER_PAGE.answers).map((page) => (
        <section key={page[0]!.number} className="leaf answers">
          <header>
            <h3>{lesson.title}</h3>
            <span>{text.answers}</span>
          </header>
          {page.map(({ opened, number }) => (
            <p key={number}>
              <strong>{`${number}.`}</strong> {answerTo(opened.exercise)}
            </p>
          ))}
        </section>
      ))}
    </Paper>
  );
}
