import { useState, type ReactNode } from 'react';
import type { ComputerRequest } from '../../shared/owner/api';
import { ODDS, type Terms } from '../../shared/table/terms';
import { useAllStrings } from '../library/strings';
import { useSetting } from '../settings/store';
import { draftOf, termsOf, type Draft } from '../terms/draft';
import { TermsField } from '../terms/TermsField';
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
  const { computer, engines } = useAllStrings();
  const { api } = useOwner();
  const level = useSetting('level');
  const [side, setSide] = useState<ComputerRequest['side']>(firstTerms.fen.includes(' b') ? 'black' : 'red');
  const [draft, setDraft] = useState(() => draftOf({ ...firstTerms, takebacks: 'free' }));
  const terms = termsOf(draft);

  /** Red gives the odds, and whoever asks the computer for odds most likely wants to receive them. */
  function changeTerms(next: Draft): void {
    if (draft.start === 'standard' && next.start in ODDS) setSide('black');
    setDraft(next);
  }

  return (
    <Page title={computer.play} onBack={onBack}>
      <div className="card form">
        <LevelChoice />
        <SideChoice value={side} onChange={setSide} />
        <TermsField draft={draft} onChange={changeTerms} />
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
