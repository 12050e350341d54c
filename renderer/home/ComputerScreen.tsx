import type { ReactNode } from 'react';
import type { Terms } from '../../shared/rooms/game/terms';
import { useAllStrings } from '../library/strings';
import { termsOf } from '../terms/draft';
import { TermsField } from '../terms/TermsField';
import { Button } from '../ui/Button';
import { Page } from '../ui/Page';
import { useSetting } from '../ui/settings';
import { openCover } from './covers';
import { useOwner } from './owner';
import { LevelChoice, SideChoice } from './SeatChoices';
import { useSideAndTerms } from './use-side';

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
  // Whoever asks the computer for odds most likely wants to receive them.
  const { side, sideChoice, termsField } = useSideAndTerms(
    firstTerms.fen.includes(' b') ? 'black' : 'red',
    { ...firstTerms, takebacks: 'free' },
    'black',
  );
  const terms = termsOf(termsField.draft);

  return (
    <Page title={computer.play} onBack={onBack}>
      <div className="card form">
        <LevelChoice />
        <SideChoice {...sideChoice} />
        <TermsField {...termsField} />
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
