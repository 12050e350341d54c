import { useState, type ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../shared/names';
import { changeSettings, useSetting, useStrings } from '../ui/settings';
import { TextField } from '../ui/TextField';

export function NameField(props: { readonly hint?: string; readonly autoFocus?: boolean }): ReactNode {
  const { settings } = useStrings();
  // The saved name is tidied, which would swallow a space as it is typed.
  const [name, setName] = useState(useSetting('name'));

  function change(typed: string): void {
    setName(typed);
    changeSettings({ name: typed });
  }

  return <TextField label={settings.name} {...props} value={name} maxLength={MAX_NAME_LENGTH} onText={change} />;
}
