import type { ReactNode } from 'react';
import { describeNoAnswer } from '../../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { termsFrom } from '../../parts/first-terms';
import { LevelChoice } from '../../parts/LevelChoice';
import { SideChoice } from '../../parts/SeatChoices';
import { termsOf } from '../../parts/terms-draft';
import { TermsField } from '../../parts/TermsField';
import { useSideAndTerms } from '../../parts/use-side';
import { ADDRESS } from '../../services/addresses';
import { need, useHas } from '../../services/services';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useSetting, useStrings } from '../../ui/settings';

export function ComputerScreen({ fen }: { readonly fen: string }): ReactNode {
  const firstTerms = termsFrom(fen);
  const strings = useStrings(STUDY_STRINGS);
  const { computer, engines } = strings;
  const isOwner = useHas('owner');
  const obstacle = need('computer').obstacle();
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
        {obstacle && <Notice warning>{describeNoAnswer(strings, obstacle)}</Notice>}
        <LevelChoice />
        <SideChoice {...sideChoice} />
        <TermsField {...termsField} />
        <Button
          primary
          disabled={!terms || obstacle !== undefined}
          onClick={() => terms && need('computer').play({ side, terms, level })}
        >
          {computer.start}
        </Button>
      </div>
      {isOwner && (
        <div className="buttons">
          <Button onClick={() => goTo(ADDRESS.engines)}>{engines.title}</Button>
        </div>
      )}
    </Page>
  );
}
