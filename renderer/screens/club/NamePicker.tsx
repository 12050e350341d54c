// How a device comes by a name: one that it has had, one from the list, or a new one.
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { foldLatin } from '../../../shared/fold';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { MAX_NAME_LENGTH, type Named } from '../../../shared/names';
import type { Me, Roll } from '../../../shared/protocol/personal';
import { CodeForm } from '../../parts/CodeForm';
import { useRefusal } from '../../parts/use-refusal';
import { askHost, usePersonal } from '../../services/personal';
import { sendRequest } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { useLanguage, useSetting, useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';

const SEARCH_FROM = 30;

function CodeDialog({ person, onClose }: { readonly person: Named; readonly onClose: () => void }): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const hasAsked = usePersonal(({ me }) => me?.asked === person.id);

  function close(): void {
    if (hasAsked) askHost({ kind: 'ask', person: null });
    onClose();
  }

  return (
    <Dialog title={person.name} onClose={close}>
      <CodeForm person={person.id} hint={text.typeCode}>
        {hasAsked ? (
          <Notice>{text.asked}</Notice>
        ) : (
          <Button onClick={() => askHost({ kind: 'ask', person: person.id })}>{text.ask}</Button>
        )}
      </CodeForm>
    </Dialog>
  );
}

interface EnrolDialogProps {
  readonly title: string;
  readonly isForList: boolean;
  readonly onClose: () => void;
}

function EnrolDialog({ title, isForList, onClose }: EnrolDialogProps): ReactNode {
  const { settings, hall: text } = useStrings(HALL_STRINGS);
  const [name, setName] = useState(useSetting('name'));
  const [note, setNote] = useState('');
  const refusal = useRefusal('dialog');

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    sendRequest({ kind: 'enrol', name, note, isForList });
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form className="form bare" onSubmit={submit}>
        <TextField label={settings.name} value={name} maxLength={MAX_NAME_LENGTH} onText={setName} />
        <TextField label={text.note} value={note} maxLength={MAX_NAME_LENGTH} onText={setNote} />
        {refusal && <Notice warning>{refusal}</Notice>}
        <Button primary disabled={name.trim() === ''}>
          {title}
        </Button>
      </form>
    </Dialog>
  );
}

interface NamePickerProps {
  readonly me: Me;
  readonly roll: Roll;
  /** A new name goes into the tournament too. */
  readonly isEventOpen: boolean;
}

export function NamePicker(props: NamePickerProps): ReactNode {
  const { me, roll } = props;
  const text = useStrings(PEOPLE_STRINGS).people;
  const { compare } = new Intl.Collator(useLanguage(), { numeric: true });
  const [sought, setSought] = useState('');
  const [asking, setAsking] = useState<Named | 'enrol'>();
  const close = (): void => setAsking(undefined);
  const isKnown = ({ id }: Named): boolean => me.known.some((each) => each.id === id);
  const listed = roll
    .filter(({ id, name }) => id !== me.person?.id && foldLatin(name).includes(foldLatin(sought)))
    .sort((a, b) => compare(a.name, b.name));
  const enrol = props.isEventOpen ? text.enrol : text.join;

  function buttonFor(person: Roll[number]): ReactNode {
    const { id, name, note, isFree } = person;
    const isReady = isKnown(person) || (isFree && me.mayTrust);
    return (
      <Button key={id} onClick={() => (isReady ? askHost({ kind: 'be', person: id }) : setAsking(person))}>
        <bdi>{name}</bdi> {note && !name.endsWith(`(${note})`) && <span className="soft">{note}</span>}
      </Button>
    );
  }

  return (
    <>
      {roll.length >= SEARCH_FROM && <TextField label={text.find} value={sought} onText={setSought} />}
      {listed.some(isKnown) && (
        <div className="field" role="group" aria-label={text.onThisDevice}>
          <span className="soft">{text.onThisDevice}</span>
          <div className="names known">{listed.filter(isKnown).map(buttonFor)}</div>
        </div>
      )}
      {roll.length === 0 && <p className="soft">{text.noNames}</p>}
      <div className="names">{listed.filter((each) => !isKnown(each)).map(buttonFor)}</div>
      {me.mayTrust && !me.person?.isListed && (
        <div className="buttons">
          <Button primary={roll.length === 0} onClick={() => setAsking('enrol')}>
            {roll.length === 0 ? enrol : text.notListed}
          </Button>
        </div>
      )}
      {asking === 'enrol' ? (
        <EnrolDialog title={enrol} isForList={!props.isEventOpen} onClose={close} />
      ) : (
        asking && <CodeDialog person={asking} onClose={close} />
      )}
    </>
  );
}
