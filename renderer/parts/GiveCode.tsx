import { useState, type ReactNode } from 'react';
import { PEOPLE_STRINGS } from '../../shared/i18n/people/languages';
import { usePersonal } from '../services/personal';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useStrings } from '../ui/settings';
import { CodeForm } from './CodeForm';

/** How a guest of one table says who they are, where there is no list of names to pick from. */
export function GiveCode(): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const key = usePersonal(({ me }) => me?.person?.key ?? '');
  // The dialog is open for as long as the host takes this device for whoever it did.
  const [openFor, setOpenFor] = useState<string>();
  return (
    <>
      <Button onClick={() => setOpenFor(key)}>{text.giveCode}</Button>
      {openFor === key && (
        <Dialog title={text.giveCode} onClose={() => setOpenFor(undefined)}>
          <CodeForm person={null} hint={text.codeHint} />
        </Dialog>
      )}
    </>
  );
}
