// What a study hands over: a mistake, a problem, a line to drill, or a position to play out.
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { unlessUnanswered, type NoAnswer } from '../../../shared/engine/requests';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { describeNoAnswer } from '../../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { Adviser } from '../../../shared/learn/adviser';
import { NODES } from '../../../shared/learn/judge/verdicts';
import { canBePlayed, drillOf, endingOf } from '../../../shared/learn/problems';
import { parsePgn } from '../../../shared/records/read-pgn';
import { mainLine, type GameRecord } from '../../../shared/records/record';
import { parseFen } from '../../../shared/rules/fen';
import { newGame, withMove, type Game } from '../../../shared/rules/game';
import { rule, WXF_RULES } from '../../../shared/rules/referee';
import { opposite, type Side } from '../../../shared/rules/sides';
import { ADDRESS } from '../../services/addresses';
import { recallGiven } from '../../services/learning';
import { useThinking } from '../../services/thinking';
import { Button } from '../../ui/Button';
import { MessageScreen } from '../../ui/MessageScreen';
import { goBack } from '../../ui/navigation';
import { useStrings } from '../../ui/settings';
import { ExerciseScreen } from './ExerciseScreen';
import { Mistakes } from './Mistakes';
import { ProblemScreen } from './ProblemScreen';
import { titleOfProblem } from './SetScreen';

function Drill({ record: { start, root }, first }: { readonly record: GameRecord; readonly first: Side }): ReactNode {
  const { solving } = useStrings(LEARN_STRINGS);
  const [side, setSide] = useState(first);
  const [exercise, other] = useMemo(
    () => [side, opposite(side)].map((each) => drillOf(start, mainLine(root), each)),
    [start, root, side],
  );
  const swap = other && { label: solving.swap, go: () => setSide(opposite(side)) };
  if (!exercise) return <Redirect to={ADDRESS.learn} replace />;
  return <ExerciseScreen exercise={exercise} title={solving.drill} otherWay={swap} laterWay={swap} />;
}

export function GivenScreen(): ReactNode {
  const { review, toSolve } = useStrings(STUDY_STRINGS);
  const [given] = useState(recallGiven);
  const record = useMemo(() => (given && 'pgn' in given ? parsePgn(given.pgn) : undefined), [given]);
  if (given?.kind === 'retry') return <Mistakes title={review.tryAgain} mistakes={given.mistakes} />;
  if (!given || !record) return <Redirect to={ADDRESS.learn} replace />;
  if (given.kind === 'drill') return <Drill record={record} first={given.side} />;
  return <ProblemScreen record={record} title={titleOfProblem(record) || toSolve.solve} />;
}

interface EndingScreenProps {
  readonly fen: string;
  readonly side: Side;
  readonly aim: 'win' | 'hold';
}

export function EndingScreen({ fen, side, aim }: EndingScreenProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS, LEARN_STRINGS);
  const think = useThinking();
  const start = useMemo(() => {
    const position = parseFen(fen);
    return position.ok && canBePlayed(position.value) ? newGame(position.value) : undefined;
  }, [fen]);
  const [opened, setOpened] = useState<{ readonly game?: Game; readonly failure?: NoAnswer }>();
  const isEnginesTurn = start !== undefined && start.position.turn !== side;
  useEffect(() => {
    if (!isEnginesTurn) return;
    void unlessUnanswered(new Adviser(think, WXF_RULES).appraise(start, NODES.reply)).then((answer) =>
      setOpened(answer.ok ? { game: withMove(start, answer.value.line[0]!)! } : { failure: answer.error }),
    );
  }, [start, isEnginesTurn, think]);
  const game = isEnginesTurn ? opened?.game : start;
  const exercise = useMemo(() => game && !rule(game, WXF_RULES) && endingOf(game, aim), [game, aim]);
  if (exercise) return <ExerciseScreen exercise={exercise} title={strings.solving.ending} />;
  const waits = isEnginesTurn && !opened ? strings.solving.thinking : strings.toSolve.isOver;
  return (
    <MessageScreen actions={<Button onClick={goBack}>{strings.common.back}</Button>}>
      {opened?.failure ? describeNoAnswer(strings, opened.failure) : waits}
    </MessageScreen>
  );
}
