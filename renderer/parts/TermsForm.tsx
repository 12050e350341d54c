import './terms.css';
import type { ReactNode } from 'react';
import { describeFenFault } from '../../shared/i18n/describe';
import { CLOCK_KINDS, TAKEBACKS, type TimeControl } from '../../shared/rooms/game/terms';
import { ODDS_NAMES } from '../../shared/rules/odds';
import { REPETITION_RULES } from '../../shared/rules/repetition';
import { SIDES, type Side } from '../../shared/rules/sides';
import { Checkbox } from '../ui/Checkbox';
import { Choice } from '../ui/Choice';
import { later } from '../ui/later';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';
import { TextField } from '../ui/TextField';
import { fenOf, hasOdds, isUnclearNumber, PRESETS, timeControlOf, type Draft, type TypedTime } from './terms-draft';

const EditorButton = later(async () => (await import('./EditorButton')).EditorButton);

export interface TermsFormProps {
  readonly draft: Draft;
  /** Those that are not open to choice. */
  readonly fixed?: readonly ('takebacks' | 'start')[];
  /** What to call the holders of the two chairs. */
  readonly players: readonly [string, string];
  /** The reader's own side, where that is theirs to choose. At odds it says who gives them. */
  readonly seat?: { readonly side: Side; readonly onChange: (side: Side) => void };
  readonly onChange: (draft: Draft) => void;
}

function ClockFields({
  draft,
  players,
  onChange,
  kind,
}: TermsFormProps & { readonly kind: TimeControl['kind'] }): ReactNode {
  const { terms } = useStrings();
  const unclear = [draft.first, draft.second]
    .flatMap((time) => (time ? [time.minutes, time.seconds] : []))
    .find(isUnclearNumber);
  const presets = new Map(PRESETS[kind].map((time) => [nameOf(time), time]));

  function nameOf({ minutes, seconds }: TypedTime): string {
    return `${minutes} ${kind === 'increment' ? '+' : '/'} ${seconds}`;
  }

  function timeFields(chair: 'first' | 'second', time: TypedTime, player: string): ReactNode {
    const label = (words: string): string => (draft.second ? terms.labelled(player, words) : words);
    const field = (unit: keyof TypedTime, words: string): ReactNode => (
      <TextField
        label={label(words)}
        value={time[unit]}
        inputMode="decimal"
        maxLength={6}
        onText={(text) => onChange({ ...draft, [chair]: { ...time, [unit]: text } })}
      />
    );
    return (
      <div className="time-fields">
        {field('minutes', terms.minutes)}
        {field('seconds', terms.seconds[kind])}
      </div>
    );
  }

  return (
    <div className="clock-fields">
      <Choice
        label={terms.presets}
        value={nameOf(draft.first)}
        options={[...presets.keys()]}
        show={(name) => name}
        onChange={(name) => onChange({ ...draft, first: presets.get(name) ?? draft.first })}
      />
      {timeFields('first', draft.first, players[0])}
      {draft.second && timeFields('second', draft.second, players[1])}
      <Checkbox
        label={terms.different}
        checked={draft.second !== null}
        onChange={(differ) => onChange({ ...draft, second: differ ? draft.first : null })}
      />
      {timeControlOf(draft) === undefined && (
        <Notice warning>{unclear ? terms.unclearTime(unclear) : terms.badTime}</Notice>
      )}
    </div>
  );
}

export function TermsForm(props: TermsFormProps): ReactNode {
  const strings = useStrings();
  const { terms } = strings;
  const { draft, fixed = [], seat, players, onChange } = props;
  const { clock, start, rules } = draft;
  const fen = fenOf(draft);
  const setFen = (text: string): void => onChange({ ...draft, fen: text });

  return (
    <div className="terms-form">
      <Choice
        label={terms.clock}
        value={clock}
        options={['none', ...CLOCK_KINDS]}
        show={(kind) => (kind === 'none' ? terms.noClock : terms.clockKinds[kind])}
        onChange={(kind) =>
          onChange({ ...draft, clock: kind, first: kind === 'none' ? draft.first : PRESETS[kind][0], second: null })
        }
      />
      {clock !== 'none' && <ClockFields {...props} kind={clock} />}
      <Choice
        label={terms.start}
        hint={hasOdds(draft) && !seat ? terms.oddsHint : undefined}
        value={start}
        disabled={fixed.includes('start')}
        options={['standard', ...ODDS_NAMES, 'fen']}
        show={(option) =>
          option === 'standard' ? terms.standard : option === 'fen' ? terms.setUp : terms.odds[option]
        }
        onChange={(option) => onChange({ ...draft, start: option })}
      />
      {hasOdds(draft) && seat && (
        <Choice
          label={terms.giver}
          hint={terms.oddsHint}
          value={seat.side}
          options={SIDES}
          show={(side) => players[side === 'red' ? 0 : 1]}
          onChange={seat.onChange}
        />
      )}
      {start === 'fen' && !fixed.includes('start') && (
        <>
          <TextField label="FEN" value={draft.fen} maxLength={200} onText={setFen} />
          <EditorButton fen={draft.fen} onFen={setFen} />
        </>
      )}
      {!fen.ok && draft.fen.trim() !== '' && <Notice warning>{describeFenFault(strings, fen.error)}</Notice>}
      <Choice
        label={terms.takebacks}
        value={draft.takebacks}
        disabled={fixed.includes('takebacks')}
        options={TAKEBACKS}
        show={(option) => terms.takebackRules[option]}
        onChange={(takebacks) => onChange({ ...draft, takebacks })}
      />
      <Choice
        label={terms.repetition}
        hint={terms.repetitionHints[rules.repetition]}
        value={rules.repetition}
        options={REPETITION_RULES}
        show={(option) => terms.repetitionRules[option]}
        onChange={(repetition) => onChange({ ...draft, rules: { ...rules, repetition } })}
      />
      <Choice
        label={terms.moveCount}
        value={String(rules.quietLimit / 2)}
        options={['50', '60']}
        show={(rounds) => terms.rounds(Number(rounds))}
        onChange={(rounds) => onChange({ ...draft, rules: { ...rules, quietLimit: 2 * Number(rounds) } })}
      />
    </div>
  );
}
