// The class, as the teacher sees it: names to hand the move to, or every board while they try.
import type { ReactNode } from 'react';
import { commonestSlip, stateOf, type Pupil } from '../../../shared/club/lessons/attempts';
import { playedOn } from '../../../shared/club/lessons/open-item';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import { solverOf, type Exercise } from '../../../shared/learn/exercise';
import { parseMoves } from '../../../shared/learn/puzzles/puzzle';
import { writeMove } from '../../../shared/notation/write';
import { Miniature } from '../../board/Miniature';
import { personName } from '../../parts/club-words';
import { GoalStars } from '../../parts/GoalStars';
import { Button } from '../../ui/Button';
import { useNotation } from '../../ui/notation';
import { Notice } from '../../ui/Notice';
import { useLanguage, useStrings } from '../../ui/settings';
import { pageTime, useRedrawAfter } from '../../ui/time';
import { useOrders } from './orders';

interface PupilGridProps {
  readonly title: string;
  readonly idea: string;
  readonly exercise: Exercise;
  readonly pupils: readonly Pupil[];
  readonly isTrying: boolean;
  readonly onShow: (moves: string) => void;
  readonly onHand: (guest: number | null) => void;
}

/** Someone may become stuck by doing nothing. */
const REDRAW_MS = 5000;
/** Beyond these the boards would be too small to read, so those who are stuck come first. */
const MOST_BOARDS = 48;
const PLAIN_SLIPS = ['stuck', 'no-check', 'no-mate', 'too-slow', 'less'] as const;

function Commonest({ exercise, pupils, onShow }: Pick<PupilGridProps, 'exercise' | 'pupils' | 'onShow'>): ReactNode {
  const {
    teaching: { live: text },
    solving,
  } = useStrings(TEACHING_STRINGS, LEARN_STRINGS);
  const notation = useNotation();
  const slip = commonestSlip(pupils);
  const line = parseMoves(slip?.moves ?? '');
  const before = playedOn(exercise, line.slice(0, -1));
  if (!slip || !before || line.length === 0) return null;
  const why = PLAIN_SLIPS.find((each) => each === slip.why);
  return (
    <Notice actions={<Button onClick={() => onShow(slip.moves)}>{text.show}</Button>}>
      <strong>{text.commonest(writeMove(notation, before.position, line.at(-1)!), slip.count)}</strong>
      {why && <p className="soft">{solving[why]}</p>}
    </Notice>
  );
}

export function PupilGrid({ title, idea, exercise, pupils, isTrying, onShow, onHand }: PupilGridProps): ReactNode {
  const {
    teaching: { live: text },
    hall,
  } = useStrings(TEACHING_STRINGS, HALL_STRINGS);
  const { compare } = new Intl.Collator(useLanguage(), { numeric: true });
  useRedrawAfter(isTrying ? REDRAW_MS : undefined);
  const order = useOrders();
  const pauseGames = (): void => order({ kind: 'pause', table: null, isOn: true });
  const playing = pupils.filter(({ isInGame }) => isInGame).map((pupil) => personName(hall, pupil));
  const all = pupils
    .filter(({ isInGame }) => !isInGame)
    .map((pupil) => ({ ...pupil, name: personName(hall, pupil), state: stateOf(pupil, pageTime.now()) }))
    .sort((a, b) => compare(a.name, b.name));
  const inState = (state: string): typeof all => all.filter((pupil) => pupil.state === state);
  const drawn =
    all.length > MOST_BOARDS
      ? [...inState('stuck'), ...inState('trying'), ...inState('solved')].slice(0, MOST_BOARDS)
      : all;
  return (
    <section className="pupils" aria-label={hall.people}>
      <h2>
        {title}{' '}
        {isTrying && (
          <span className="soft">
            {text.tally(inState('solved').length, inState('trying').length, inState('stuck').length)}
          </span>
        )}
      </h2>
      <p className="soft">{pupils.length === 0 ? text.nobody : isTrying ? text.tryHint : text.hint}</p>
      {playing.length > 0 && (
        <Notice actions={<Button onClick={pauseGames}>{text.bring}</Button>}>{text.inGames(playing.join(', '))}</Notice>
      )}
      <Commonest exercise={exercise} pupils={pupils} onShow={onShow} />
      {isTrying ? (
        <ul className="pupil-boards">
          {drawn.map(({ id, name, moves, slips, state }) => {
            const game = playedOn(exercise, parseMoves(moves)) ?? exercise.game;
            return (
              <li key={id}>
                <button type="button" className={state} onClick={() => onShow(moves)}>
                  <Miniature
                    position={game.position}
                    lastMove={moves === '' ? undefined : game.plies.at(-1)}
                    bottom={solverOf(exercise)}
                  >
                    <GoalStars exercise={exercise} game={game} />
                  </Miniature>
                  <bdi>{name}</bdi>{' '}
                  <span>{state === 'stuck' && slips.length > 1 ? text.tries(slips.length) : text[state]}</span>
                </button>
              </li>
            );
          })}
        </ul>
      ) : (
        <>
          <div className="options">
            {all.map(({ id, name, hasHand }) => (
              <button
                key={id}
                type="button"
                className="button"
                aria-pressed={hasHand}
                onClick={() => onHand(hasHand ? null : id)}
              >
                <bdi>{name}</bdi>
              </button>
            ))}
          </div>
          {idea && <Notice>{idea}</Notice>}
        </>
      )}
    </section>
  );
}
