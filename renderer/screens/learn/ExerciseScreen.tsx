// The one screen of every exercise.
import './exercise.css';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { Exercise } from '../../../shared/learn/exercise';
import { starsLeft } from '../../../shared/learn/judge/stars';
import type { Stars } from '../../../shared/learn/progress/entries';
import { parseAnyMove } from '../../../shared/notation/any';
import { writeMove, type Notation } from '../../../shared/notation/write';
import { pointName } from '../../../shared/rules/points';
import { IllegalNotice } from '../../board/IllegalNotice';
import type { BoardHandle } from '../../board/Targets';
import { useMoving } from '../../board/use-moving';
import { describeGoal } from '../../parts/learn-words';
import { Meter, StarRow } from '../../parts/StarRow';
import { describePly } from '../../parts/table-words';
import { TypedMove } from '../../parts/TypedMove';
import { record } from '../../services/progress';
import { playSound } from '../../services/sounds';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { goBack } from '../../ui/navigation';
import { useNotation } from '../../ui/notation';
import { useStrings } from '../../ui/settings';
import { useArrivalFocus } from '../../ui/use-arrival-focus';
import { useFleeting } from '../../ui/use-fleeting';
import { useKeys } from '../../ui/use-keys';
import { ExerciseBoard } from './ExerciseBoard';
import { describeRemark } from './remarks';
import { useAttempt, type AttemptEvents } from './use-attempt';

export interface Way {
  readonly label: string;
  readonly go: () => void;
}

export interface ExerciseScreenProps extends Pick<AttemptEvents, 'onJudged'> {
  readonly exercise: Exercise;
  readonly title: string;
  /** Beside the title, such as a clock. */
  readonly aside?: ReactNode;
  /** Which it is of how many, counting from 0. */
  readonly place?: { readonly at: number; readonly of: number } | undefined;
  /** In place of the goal's own words. */
  readonly prompt?: string | undefined;
  /** The first hint. */
  readonly idea?: string | undefined;
  /** Said until there is something else to say, and once it is solved. */
  readonly before?: string | undefined;
  readonly after?: string | undefined;
  readonly notation?: Notation;
  readonly leadIn?: number | undefined;
  readonly isShown?: boolean | undefined;
  /** Where to go once it is solved: by default back, and with `null` nowhere. */
  readonly next?: Way | null | undefined;
  /** A further button while it is being tried, and one for afterwards. */
  readonly otherWay?: Way | undefined;
  readonly laterWay?: Way | undefined;
  /** Of a puzzle that counts towards the solver's. */
  readonly rating?: number;
  /** Takes the place of hints, buttons and keeping progress. */
  readonly race?: { readonly onSolved: () => void; readonly onSlip: () => void };
}

function OneGo({ onRestart, ...props }: ExerciseScreenProps & { readonly onRestart: () => void }): ReactNode {
  const { exercise, title, aside, place, prompt, idea, before, after, next, otherWay, laterWay, rating, race } = props;
  const { id, goal, rules } = exercise;
  const strings = useStrings(STUDY_STRINGS, LEARN_STRINGS);
  const { solving: text, common, standIn } = strings;
  const usualNotation = useNotation();
  const notation = props.notation ?? usualNotation;

  function onStars(stars: Stars): void {
    if (!race) record({ kind: 'try', id, stars, ...(rating && { rating }) });
    else if (stars > 0) race.onSolved();
  }

  const going = useAttempt(exercise, {
    leadIn: props.leadIn ?? 1,
    onStars,
    onSlip: race?.onSlip,
    onJudged: props.onJudged,
  });
  const { attempt, shown, phase, remark, past } = going;
  const moving = useMoving(shown.position, phase === 'ready', {
    onPlay: going.play,
    onRefused: () => playSound('refused'),
  });
  const [typingFault, sayTypingFault] = useFleeting<string>(4000);
  const heading = useArrivalFocus();
  const board = useRef<BoardHandle>(null);
  const typedMove = useRef<HTMLInputElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const isOver = phase === 'over';
  useEffect(() => {
    if (isOver) buttons.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [isOver]);

  function onTyped(typed: string): boolean {
    const move = parseAnyMove(shown.position, typed);
    if (!move.ok) sayTypingFault(strings.typedMove[move.error](typed));
    return phase === 'ready' && move.ok && moving.play(move.value);
  }

  /** What is said of an illegal move would hide it. */
  function hint(): void {
    moving.input.onSelect(null);
    going.hint();
  }

  useKeys({
    Escape: () => moving.input.onSelect(null),
    ArrowUp: () => board.current?.focus(),
    ArrowDown: () => board.current?.focus(),
    '/': () => typedMove.current?.focus(),
    h: () => race ?? hint(),
  });

  const solved = remark?.kind === 'solved' ? remark : undefined;
  const said = remark && describeRemark({ strings, notation, exercise, going, idea }, remark);
  const isEnding = goal.kind === 'win' || goal.kind === 'hold';
  const toHold = goal.kind === 'hold' && rules && Math.ceil((rules.quietLimit - shown.position.quietPlies) / 2);
  const toWrite = goal.kind === 'line' && goal.isWritten && !isOver && attempt.plan[0];
  const standing = isOver ? '' : toHold ? text.movesToHold(Math.max(1, toHold)) : before;
  const words = typingFault ?? (solved ? after || said : said || standing);
  const lastPly = shown.plies.at(-1);
  const button = (way: Way | undefined | false, isPrimary = false): ReactNode =>
    way && (
      <Button key={way.label} primary={isPrimary} onClick={way.go}>
        {way.label}
      </Button>
    );
  const restart: Way = { label: text.startOver, go: onRestart };
  const takeBack = isEnding && past.length > 0 && phase !== 'thinking' && { label: text.takeBack, go: going.takeBack };

  return (
    <main className="game exercise" aria-busy={phase === 'showing' || phase === 'thinking'}>
      <header>
        <IconButton icon={ArrowLeft} label={common.back} onClick={goBack} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <span className="soft">{aside ?? (place && `${place.at + 1} / ${place.of}`)}</span>
        {place && <Meter done={place.at + Number(solved !== undefined)} all={place.of} />}
      </header>
      <div className="board-area">
        <ExerciseBoard
          ref={board}
          exercise={exercise}
          going={going}
          moving={moving}
          notation={notation}
          isShown={props.isShown ?? false}
        />
      </div>
      <section className="card telling">
        <div aria-live="polite">
          <h2>
            {solved ? text.solved : isOver ? text.lost : (prompt ?? describeGoal(strings, exercise, notation))}
            {solved && !race && <StarRow count={solved.stars} />}
          </h2>
          {toWrite && <p className="to-write">{writeMove(notation, attempt.game.position, toWrite)}</p>}
          {moving.attempt ? (
            <IllegalNotice attempt={moving.attempt} position={shown.position} />
          ) : (
            <p className={remark?.kind === 'wrong' || remark?.kind === 'unjudged' ? 'amiss' : undefined}>{words}</p>
          )}
          <p className="unseen">
            {lastPly && describePly(strings, lastPly, shown.position)}{' '}
            {goal.kind === 'stars' &&
              !isOver &&
              text.starsAt(starsLeft(goal.stars, attempt.game).map(pointName).join(', '))}
          </p>
        </div>
        <TypedMove ref={typedMove} onEnter={onTyped} />
      </section>
      <div className="actions" ref={buttons}>
        {!race &&
          !isOver && [button({ label: standIn.hint, go: hint }), button(takeBack), button(restart), button(otherWay)]}
        {!race && isOver && !solved && [button(takeBack), button(restart, true)]}
        {!race &&
          solved && [
            button((solved.stars < 3 || isEnding || goal.kind === 'line' || next === null) && restart),
            button(laterWay),
            button(next !== null && (next ?? { label: text.finish, go: goBack }), true),
          ]}
        {race && button(otherWay)}
      </div>
    </main>
  );
}

export function ExerciseScreen(props: ExerciseScreenProps): ReactNode {
  const [goes, setGoes] = useState(0);
  return <OneGo key={`${props.exercise.id} ${goes}`} {...props} onRestart={() => setGoes(goes + 1)} />;
}
