import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { HALL_STRINGS } from '../../shared/i18n/hall/languages';
import { PEOPLE_STRINGS } from '../../shared/i18n/people/languages';
import { askHost } from '../services/personal';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';
import { TextField } from '../ui/TextField';
import { useRefusal } from './use-refusal';

interface CodeFormProps {
  /** With nobody, the code alone says who. */
  readonly person: number | null;
  readonly hint: string;
  /** Another way in. */
  readonly children?: ReactNode;
}

/** It stays until the host has agreed, and so can say why it has not. */
export function CodeForm({ person, hint, children }: CodeFormProps): ReactNode {
  const { hall, people: text } = useStrings(HALL_STRINGS, PEOPLE_STRINGS);
  const [code, setCode] = useState('');
  const refusal = useRefusal('dialog');

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    askHost({ kind: 'be', person, code });
  }

  return (
    <form className="form bare" onSubmit={submit}>
      <TextField label={hall.code} hint={hint} value={code} inputMode="numeric" maxLength={24} onText={setCode} />
      {refusal && <Notice warning>{refusal}</Notice>}
      <Button primary disabled={code.trim() === ''}>
        {text.itIsMe}
      </Button>
      {children}
    </form>
  );
}
