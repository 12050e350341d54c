// Founding a tournament, changing its format, and the ones that have been put away.
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { MAX_SWISS_ROUNDS, MAX_TEAM_SIZE, SYSTEMS, type Format } from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import { cleanName, MAX_NAME_LENGTH } from '../../../shared/names';
import type { ConsoleState, SavedEvent } from '../../../shared/owner/club';
import { draftOf, termsOf } from '../../parts/terms-draft';
import { TermsField } from '../../parts/TermsField';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Choice } from '../../ui/Choice';
import { Confirm } from '../../ui/Confirm';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';
import { Tool } from '../../ui/Tool';
import { useOrders } from './orders';

const USUAL_ROUNDS = 5;

interface EventTabProps {
  readonly club: ConsoleState;
  /** A tournament has been founded or opened, or its format saved. */
  readonly onDone: () => void;
}

function FormatForm({ club: { event, terms: usual }, onDone }: EventTabProps): ReactNode {
  const text = useStrings(CONSOLE_STRINGS).console.event;
  const order = useOrders();
  const fresh = { name: '', system: 'swiss', swissRounds: USUAL_ROUNDS, terms: usual, isOpen: false } as const;
  const [format, setFormat] = useState<Format>(event?.tournament ?? fresh);
  const [draft, setDraft] = useState(() => draftOf({ ...format.terms, takebacks: 'off' }));
  const terms = termsOf(draft);
  const { name, system, swissRounds, isOpen, isAnyOrder = false, teamSize = 0 } = format;
  const { entry } = useStrings(TEACHING_STRINGS).teaching;
  const played = event?.tournament.rounds.length ?? 0;
  const counts = Array.from({ length: MAX_SWISS_ROUNDS }, (_, at) => at + 1).filter((count) => count >= played);

  function submit(submission: SyntheticEvent): void {
    submission.preventDefault();
    if (terms)
      order(
        {
          kind: event ? 'format' : 'found',
          format: { name, system, swissRounds, isOpen, isAnyOrder, teamSize, terms },
        },
        onDone,
      );
  }

  return (
    <form className="card form" onSubmit={submit}>
      <h2>{event ? name : text.new}</h2>
      {!event && (
        <TextField
          label={text.name}
          value={name}
          maxLength={MAX_NAME_LENGTH}
          onText={(typed) => setFormat({ ...format, name: typed })}
        />
      )}
      <Choice
        label={text.system}
        hint={text.systemHints[system]}
        value={system}
        options={SYSTEMS}
        disabled={played > 0}
        show={(option) => text.systems[option]}
        onChange={(option) => setFormat({ ...format, system: option })}
      />
      {system === 'swiss' && (
        <Select
          label={text.rounds}
          value={String(swissRounds)}
          options={counts.map(String)}
          show={String}
          onChange={(count) => setFormat({ ...format, swissRounds: Number(count) })}
        />
      )}
      {system === 'round-robin' && played === 0 && (
        <Checkbox
          label={entry.anyOrder}
          checked={isAnyOrder}
          onChange={(isOn) => setFormat({ ...format, isAnyOrder: isOn })}
        />
      )}
      <Select
        label={entry.teams}
        value={String(teamSize)}
        options={Array.from({ length: MAX_TEAM_SIZE + 1 }, (_, count) => String(count))}
        show={(count) => (count === '0' ? entry.noTeams : entry.best(Number(count)))}
        onChange={(count) => setFormat({ ...format, teamSize: Number(count) })}
      />
      <TermsField
        draft={draft}
        fixed={played > 0 ? ['takebacks', 'start'] : ['takebacks']}
        isForOthers
        onChange={setDraft}
      />
      <Checkbox label={text.isOpen} checked={isOpen} onChange={(isOn) => setFormat({ ...format, isOpen: isOn })} />
      <Button primary disabled={!terms || cleanName(name) === ''}>
        {event ? text.save : text.create}
      </Button>
    </form>
  );
}

export function EventTab(props: EventTabProps): ReactNode {
  const { common } = useStrings();
  const text = useStrings(CONSOLE_STRINGS).console.event;
  const order = useOrders();
  const [doomed, setDoomed] = useState<Omit<SavedEvent, 'date'>>();
  const { event, otherEvents, deletedEvent } = props.club;
  return (
    <div className="narrow">
      {deletedEvent !== null && (
        <Notice actions={<Button onClick={() => order({ kind: 'undelete' })}>{text.undo}</Button>}>
          {text.deleted(deletedEvent)}
        </Notice>
      )}
      <FormatForm key={event?.key} {...props} />
      {event && (
        <div className="buttons">
          <Button onClick={() => setDoomed({ key: event.key, name: event.tournament.name })}>
            {text.delete(event.tournament.name)}
          </Button>
          <Button onClick={() => order({ kind: 'switch', event: null })}>{text.putAway}</Button>
        </div>
      )}
      {otherEvents.length > 0 && (
        <section className="listing">
          <h2>{text.saved}</h2>
          <ul className="card">
            {otherEvents.map((saved) => (
              <li key={saved.key}>
                <div className="listing-text">
                  <strong>{saved.name}</strong> <span className="soft">{saved.date}</span>
                </div>
                <Tool
                  icon={Trash2}
                  word={common.delete}
                  label={text.delete(saved.name)}
                  onClick={() => setDoomed(saved)}
                />
                <Button onClick={() => order({ kind: 'switch', event: saved.key }, props.onDone)}>{text.reopen}</Button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {doomed && (
        <Confirm
          title={text.delete(doomed.name)}
          body={text.deleteBody}
          action={text.erase}
          onConfirm={() => order({ kind: 'delete', event: doomed.key })}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </div>
  );
}
