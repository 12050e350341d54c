import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { unlessUnanswered } from '../../../shared/engine/requests';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { Adviser } from '../../../shared/learn/adviser';
import { solverOf } from '../../../shared/learn/exercise';
import { problemOf } from '../../../shared/learn/problems';
import { findRefutation, type Refutation } from '../../../shared/learn/refutation';
import { writeMove } from '../../../shared/notation/write';
import { parseAnnotation } from '../../../shared/records/annotation';
import { mainLine, type GameRecord } from '../../../shared/records/record';
import { withoutLast } from '../../../shared/rules/game';
import { endingAddress } from '../../services/learning';
import { beginStudy } from '../../services/study';
import { useThinking } from '../../services/thinking';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { MessageScreen } from '../../ui/MessageScreen';
import { goBack, goTo } from '../../ui/navigation';
import { useNotation } from '../../ui/notation';
import { useStrings } from '../../ui/settings';
import { ExerciseScreen, type ExerciseScreenProps } from './ExerciseScreen';

interface ProblemScreenProps extends Pick<ExerciseScreenProps, 'title' | 'place' | 'next'> {
  readonly record: GameRecord;
}

/** A record with its moves hidden. The engine looks the book's solution over meanwhile. */
export function ProblemScreen({ record, ...frame }: ProblemScreenProps): ReactNode {
  const { solving: text, side, common } = useStrings(LEARN_STRINGS);
  const notation = useNotation();
  const think = useThinking();
  const problem = useMemo(() => problemOf(record), [record]);
  const { exercise, claim, flaw } = problem;
  const [refutation, setRefutation] = useState<Refutation>();
  useEffect(() => {
    const looking = unlessUnanswered(findRefutation(problem, new Adviser(think, problem.exercise.rules)));
    void looking.then((found) => found.ok && setRefutation(found.value));
  }, [problem, think]);

  const next = frame.next ?? undefined;
  if (flaw === 'unplayable') {
    const actions = (
      <>
        <Button onClick={goBack}>{common.back}</Button>
        {next && (
          <Button primary onClick={next.go}>
            {next.label}
          </Button>
        )}
      </>
    );
    return <MessageScreen actions={actions}>{text.unplayable}</MessageScreen>;
  }

  const failing = refutation && withoutLast(refutation.game, 1).position;
  const overlooked =
    refutation &&
    failing &&
    text.overlooked(
      writeMove(notation, failing, refutation.game.plies.at(-1)!),
      writeMove(notation, refutation.game.position, refutation.defence),
    );
  const playOut = {
    label: text.playOut,
    go: () => goTo(endingAddress(exercise.game.position, solverOf(exercise), claim === 'draw' ? 'hold' : 'win')),
  };
  const lastWords = parseAnnotation(mainLine(record.root).at(-1)?.comment ?? '').text.trim();
  return (
    <ExerciseScreen
      {...frame}
      exercise={exercise}
      prompt={exercise.goal.kind === 'line' ? text.guess(side[solverOf(exercise)]) : undefined}
      before={flaw ? text[flaw] : failing && text.refuted(failing.round - record.start.round + 1)}
      after={overlooked ?? lastWords}
      otherWay={refutation ? playOut : next && { ...next, label: text.skip }}
      laterWay={refutation ? playOut : { label: text.study, go: () => inBackground(beginStudy(record)) }}
    />
  );
}
