import { useState, type ReactNode } from 'react';
import type { ComputerRequest } from '../../shared/owner/api';
import type { Terms } from '../../shared/table/terms';
import { useAllStrings } from '../library/strings';
import { useSetting } from '../settings/store';
import { describeTerms } from '../terms/describe';
import { draftOf, termsOf } from '../terms/draft';
import { TermsForm } from '../terms/TermsForm';
import { Button } from '../ui/Button';
import { Page } from '../ui/Page';
import { openCover } from './covers';
import { useOwner } from './owner';
import { LevelChoice, SideChoice } from './SeatChoices';

export function ComputerScreen({
  terms: firstTerms,
  onBack,
}: {
  readonly terms: Terms;
  readonly onBack: () => void;
}): ReactNode {
  const strings = useAllStrings();
  const { computer, engines, table } = strings;
  const { api } = useOwner();
  const level = useSetting('level');
  const [side, setSide] = useState<ComputerRequest['side']>(firstTerms.fen.includes(' b') ? 'black' : 'red');
  const [draft, setDraft] = useState(() => draftOf({ ...firstTerms, takebacks: 'free' }));
  const terms = termsOf(draft);
  return (
    <Page title={computer.play} onBack={onBack}>
      <div className="card form">
        <LevelChoice />
        <SideChoice value={side} onChange={setSide} />
        <details className="terms">
          <summary>
            <span className="field-label">{strings.terms.title}</span>
            <span className="soft">{terms && describeTerms(strings, terms, 1).join(' · ')}</span>
          </summary>
          <TermsForm draft={draft} players={[table.you, table.opponent]} onChange={setDraft} />
        </details>
        <Button primary disabled={!terms} onClick={() => terms && void api.playComputer({ side, terms, level })}>
          {computer.start}
        </Button>
      </div>
      <div className="buttons">
        <Button onClick={() => openCover('engines')}>{engines.title}</Button>
      </div>
    </Page>
  );
}
