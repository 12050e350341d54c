import { useState, type ReactNode } from 'react';
import type { Terms } from '../../../shared/rooms/game/terms';
import type { Side } from '../../../shared/rules/sides';
import { draftOf, hasOdds, termsOf } from '../../parts/terms-draft';
import { TermsField } from '../../parts/TermsField';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

interface TermsDialogProps {
  readonly title: string;
  readonly action: string;
  readonly usual: Terms;
  readonly onChoose: (terms: Terms, side: Side) => void;
  readonly onClose: () => void;
}

export function TermsDialog({ title, action, usual, onChoose, onClose }: TermsDialogProps): ReactNode {
  const [draft, setDraft] = useState(() => draftOf(usual));
  const [side, setSide] = useState<Side>('red');
  const terms = termsOf(draft);

  function choose(): void {
    onClose();
    if (terms) onChoose(terms, hasOdds(draft) ? side : 'red');
  }

  return (
    <Dialog title={title} className="wide" onClose={onClose}>
      <TermsField draft={draft} seat={{ side, onChange: setSide }} onChange={setDraft} />
      <div className="buttons">
        <Button primary disabled={!terms} onClick={choose}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
