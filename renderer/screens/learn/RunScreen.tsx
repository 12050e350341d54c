// As many puzzles as can be solved in three minutes. A wrong move costs only the time that it takes to be shown.
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import type { Standing } from '../../../shared/learn/progress/standing';
import { exerciseOfPuzzle } from '../../../shared/learn/puzzles/bundled';
import { runPuzzle } from '../../../shared/learn/puzzles/choice';
import type { Listed } from '../../../shared/learn/puzzles/rows';
import { record } from '../../services/progress';
import { playSound } from '../../services/sounds';
import { Button } from '../../ui/Button';
import { MessageScreen } from '../../ui/MessageScreen';
import { goBack } from '../../ui/navigation';
import { useStrings } from '../../ui/settings';
import { pageTime, useRedrawAfter } from '../../ui/time';
import { ExerciseScreen } from './ExerciseScreen';

const RUN_MS = 180_000;
/** Long enough to see the mate stamped. */
const SOLVED_MS = 900;

function Countdown({ endsAt }: { readonly endsAt: number }): ReactNode {
  const leftMs = Math.max(0, endsAt - pageTime.now());
  useRedrawAfter(leftMs % 1000 || 1000);
  const seconds = Math.ceil(leftMs / 1000);
  return <strong role="timer">{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</strong>;
}

function Running({ onEnd }: { readonly onEnd: (solved: number) => void }): ReactNode {
  const { learn, solving } = useStrings(LEARN_STRINGS);
  const [{ seed, endsAt }] = useState(() => ({ seed: Date.now() % 2 ** 31, endsAt: pageTime.now() + RUN_MS }));
  const [shown, setShown] = useState<readonly Listed[]>(() => [runPuzzle(seed, [])]);
  const [solved, setSolved] = useState<readonly Listed[]>([]);
  const puzzle = shown.at(-1)!;
  const exercise = useMemo(() => exerciseOfPuzzle(puzzle), [puzzle]);
  const moveOn = (): void => setShown([...shown, runPuzzle(seed, shown)]);
  const end = useEffectEvent(() => onEnd(solved.length));
  const moveOnLater = useEffectEvent(moveOn);
  const isSolved = solved.includes(puzzle);
  useEffect(() => pageTime.schedule(endsAt - pageTime.now(), () => end()), [endsAt]);
  useEffect(() => (isSolved ? pageTime.schedule(SOLVED_MS, () => moveOnLater()) : undefined), [isSolved]);
  return (
    <ExerciseScreen
      exercise={exercise}
      title={`${learn.run} · ${solved.length}`}
      aside={<Countdown endsAt={endsAt} />}
      race={{ onSolved: () => setSolved([...solved, puzzle]), onSlip: moveOn }}
      otherWay={{ label: solving.skip, go: moveOn }}
    />
  );
}

export function RunScreen({ standing: { bestRun } }: { readonly standing: Standing }): ReactNode {
  const { learn: text, solving, common } = useStrings(LEARN_STRINGS);
  const [stage, setStage] = useState<'waiting' | 'running' | { readonly solved: number; readonly isBest: boolean }>(
    'waiting',
  );

  function end(solved: number): void {
    record({ kind: 'run', solved });
    playSound('end');
    setStage({ solved, isBest: solved > bestRun });
  }

  if (stage === 'running') return <Running onEnd={end} />;
  const actions = (
    <>
      <Button onClick={goBack}>{common.back}</Button>
      <Button primary onClick={() => setStage('running')}>
        {stage === 'waiting' ? text.start : solving.startOver}
      </Button>
    </>
  );
  const best = bestRun > 0 && text.best(bestRun);
  const [first, second] =
    stage === 'waiting'
      ? [`${text.run} · ${text.runHint}`, best]
      : [text.timeUp(stage.solved), stage.isBest ? text.record : best];
  return (
    <MessageScreen actions={actions}>
      {first}
      <br />
      {second}
    </MessageScreen>
  );
}
