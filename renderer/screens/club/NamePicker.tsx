// How a device comes by a name in the tournament: from the list, with a personal code, or by entering.
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { foldLatin } from '../../../shared/fold';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { MAX_NAME_LENGTH, type Named } from '../../../shared/names';
import type { HallNews } from '../../../shared/protocol/club';
import { sendRequest } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { useLanguage, useSetting, useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';
import { useRefusal } from './use-refusal';

const SEARCH_FROM = 30;

interface FormDialogProps {
  readonly title: string;
  readonly action: string;
  readonly isReady: boolean;
  readonly onSubmit: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** It stays until the host has agreed, and so can say why it has not. */
function FormDialog({ title, action, isReady, onSubmit, onClose, children }: FormDialogProps): ReactNode {
  const refusal = useRefusal('dialog');

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    onSubmit();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form className="form bare" onSubmit={submit}>
        {children}
        {refusal && <Notice warning>{refusal}</Notice>}
        <Button primary disabled={!isReady}>
          {action}
        </Button>
      </form>
    </Dialog>
  );
}

function CodeDialog({ entrant, onClose }: { readonly entrant: Named; readonly onClose: () => void }): ReactNode {
  const text = useStrings(HALL_STRINGS).hall;
  const [code, setCode] = useState('');
  return (
    <FormDialog
      title={entrant.name}
      action={text.itIsMe}
      isReady={code.trim() !== ''}
      onSubmit={() => sendRequest({ kind: 'pick', player: entrant.id, code })}
      onClose={onClose}
    >
      <TextField
        label={text.code}
        hint={text.codeHint}
        value={code}
        inputMode="numeric"
        maxLength={24}
        onText={setCode}
      />
    </FormDialog>
  );
}

function EnrolDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { settings } = useStrings();
  const text = useStrings(HALL_STRINGS).hall;
  const [name, setName] = useState(useSetting('name'));
  const [note, setNote] = useState('');
  return (
    <FormDialog
      title={text.enrol}
      action={text.enrol}
      isReady={name.trim() !== ''}
      onSubmit={() => sendRequest({ kind: 'enrol', name, note })}
      onClose={onClose}
    >
      <TextField label={settings.name} value={name} maxLength={MAX_NAME_LENGTH} onText={setName} />
      <TextField label={text.note} value={note} maxLength={MAX_NAME_LENGTH} onText={setNote} />
    </FormDialog>
  );
}

interface NamePickerProps {
  readonly event: NonNullable<HallNews['event']>;
  /** The list is folded away for someone who is unlikely to be playing. */
  readonly isFolded: boolean;
}

export function NamePicker({ event: { entrants, isOpen }, isFolded }: NamePickerProps): ReactNode {
  const text = useStrings(HALL_STRINGS).hall;
  const { compare } = new Intl.Collator(useLanguage(), { numeric: true });
  const [sought, setSought] = useState('');
  const [asking, setAsking] = useState<Named | 'enrol'>();
  const close = (): void => setAsking(undefined);
  const listed = entrants
    .filter(({ name }) => foldLatin(name).includes(foldLatin(sought)))
    .sort((a, b) => compare(a.name, b.name));
  return (
    <details className="card picker" open={!isFolded}>
      <summary>{text.whoAreYou}</summary>
      {entrants.length >= SEARCH_FROM && <TextField label={text.find} value={sought} onText={setSought} />}
      {entrants.length === 0 && !isOpen && <p className="soft">{text.noNames}</p>}
      <div className="names">
        {listed.map((entrant) => {
          const { id, name, note, isClaimed } = entrant;
          const detail = isClaimed ? text.claimed : name.endsWith(`(${note})`) ? '' : note;
          return (
            <Button
              key={id}
              onClick={() => (isClaimed ? setAsking(entrant) : sendRequest({ kind: 'pick', player: id }))}
            >
              <bdi className={isClaimed ? 'soft' : undefined}>{name}</bdi>{' '}
              {detail && <span className="soft">{detail}</span>}
            </Button>
          );
        })}
      </div>
      {isOpen && (
        <div className="buttons">
          <Button primary={entrants.length === 0} onClick={() => setAsking('enrol')}>
            {entrants.length === 0 ? text.enrol : text.notListed}
          </Button>
        </div>
      )}
      {asking === 'enrol' ? <EnrolDialog onClose={close} /> : asking && <CodeDialog entrant={asking} onClose={close} />}
    </details>
  );
}
