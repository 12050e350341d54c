import type { ReactNode } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { termsFrom } from '../../parts/first-terms';
import { LevelChoice, SideChoice } from '../../parts/SeatChoices';
import { termsOf } from '../../parts/terms-draft';
import { TermsField } from '../../parts/TermsField';
import { useSideAndTerms } from '../../parts/use-side';
import { ADDRESS } from '../../services/addresses';
import { afterLeaving } from '../../services/leaving';
import { useOwner } from '../../services/owner';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/navigation';
import { Page } from '../../ui/Page';
import { useSetting, useStrings } from '../../ui/settings';

export function ComputerScreen({ fen }: { readonly fen: string }): ReactNode {
  const firstTerms = termsFrom(fen);
  const { computer, engines } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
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
    <Page title={computer.play}>
      <div className="card form">
        <LevelChoice />
        <SideChoice {...sideChoice} />
        <TermsField {...termsField} />
        <Button
          primary
          disabled={!terms}
          onClick={() => terms && afterLeaving(() => void api.playComputer({ side, terms, level }))}
        >
          {computer.start}
        </Button>
      </div>
      <div className="buttons">
        <Button onClick={() => goTo(ADDRESS.engines)}>{engines.title}</Button>
      </div>
    </Page>
  );
}
