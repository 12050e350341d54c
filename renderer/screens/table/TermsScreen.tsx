import { useState, type ReactNode } from 'react';
import { DEFAULT_TERMS, type Terms } from '../../../shared/rooms/game/terms';
import { draftOf, termsOf } from '../../parts/terms-draft';
import { TermsForm } from '../../parts/TermsForm';
import { sendMessage, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { goBack } from '../../ui/navigation';
import { Page } from '../../ui/Page';
import { useStrings } from '../../ui/settings';

/** A game on this screen starts at once, so its terms are changed from the board, before the first move. */
export function TermsScreen(): ReactNode {
  const { terms: text, table } = useStrings();
  const [draft, setDraft] = useState(() => draftOf(useTableStore.getState().view.table?.terms ?? DEFAULT_TERMS));
  const terms = termsOf(draft);

  function play(chosen: Terms): void {
    sendMessage({ kind: 'terms', terms: chosen });
    goBack();
  }

  return (
    <Page title={text.title}>
      <div className="card form">
        <TermsForm draft={draft} players={[table.player(1), table.player(2)]} onChange={setDraft} />
        <Button primary disabled={!terms} onClick={() => terms && play(terms)}>
          {text.apply}
        </Button>
      </div>
    </Page>
  );
}
