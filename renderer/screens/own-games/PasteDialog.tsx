import { useState, type ReactNode } from 'react';
import { BROWSER_STRINGS } from '../../../shared/i18n/browser/languages';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useStrings } from '../../ui/settings';

interface PasteDialogProps {
  readonly onText: (text: string) => void;
  readonly onClose: () => void;
}

/** A phone can paste only into a field. */
export function PasteDialog({ onText, onClose }: PasteDialogProps): ReactNode {
  const { browser: text } = useStrings(BROWSER_STRINGS);
  const [pasted, setPasted] = useState('');

  function add(): void {
    onClose();
    onText(pasted);
  }

  return (
    <Dialog title={text.paste} onClose={onClose}>
      <label className="field">
        <span className="field-label">{text.pasteLabel}</span>
        <textarea rows={8} spellCheck={false} value={pasted} onChange={({ target }) => setPasted(target.value)} />
      </label>
      <div className="buttons">
        <Button primary disabled={pasted.trim() === ''} onClick={add}>
          {text.add}
        </Button>
      </div>
    </Dialog>
  );
}
