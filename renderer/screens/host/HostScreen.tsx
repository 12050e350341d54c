import { useState, type ReactNode } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { FIRST_HOSTING } from '../../../shared/owner/hosting';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { termsFrom } from '../../parts/first-terms';
import { LevelChoice } from '../../parts/LevelChoice';
import { SideChoice } from '../../parts/SeatChoices';
import { termsOf } from '../../parts/terms-draft';
import { TermsField } from '../../parts/TermsField';
import { useSideAndTerms } from '../../parts/use-side';
import { useOwner } from '../../services/owner';
import { Checkbox } from '../../ui/Checkbox';
import { Page } from '../../ui/Page';
import { useSetting, useStrings } from '../../ui/settings';
import { GuestsField, rulesOf } from './GuestsField';
import { Start } from './Start';

/** The form starts from the last terms, or from a position that its address names. */
export function HostScreen({ fen }: { readonly fen: string }): ReactNode {
  const { home, host, standIn, computer } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { api, state } = useOwner();
  const last = fen ? { ...FIRST_HOSTING, terms: termsFrom(fen) } : (state.lastHosting ?? FIRST_HOSTING);
  const { side, sideChoice, termsField } = useSideAndTerms(last.side, last.terms, 'red');
  const { draft, onChange: setDraft } = termsField;
  const [originalOpponent, setOriginalOpponent] = useState(last.originalOpponent);
  const terms = originalOpponent ? DEFAULT_TERMS : termsOf(draft);
  const [hasComputer, setHasComputer] = useState(last.level !== undefined);
  const chosenLevel = useSetting('level');
  const level = hasComputer ? chosenLevel : undefined;
  const [rules, setRules] = useState(() => rulesOf(last));
  return (
    <Page title={home.host}>
      <p className="soft">{host.firewall}</p>
      <div className="card form">
        <SideChoice {...sideChoice} value={originalOpponent ? 'red' : side} disabled={originalOpponent} />
        {!originalOpponent && (
          <TermsField {...termsField}>
            <Checkbox
              label={standIn.term}
              hint={standIn.termHint}
              checked={draft.standIn}
              onChange={(isOn) => setDraft({ ...draft, standIn: isOn })}
            />
          </TermsField>
        )}
        <GuestsField rules={rules} onChange={setRules} />
        <Checkbox
          label={computer.takesSeat}
          hint={computer.takesSeatHint}
          checked={hasComputer}
          onChange={setHasComputer}
        />
        {hasComputer && <LevelChoice />}
        <Checkbox
          label={host.original}
          hint={host.originalHint}
          checked={originalOpponent}
          onChange={setOriginalOpponent}
        />
        <Start
          label={host.start}
          open={terms && ((anyPort) => api.host({ side, terms, level, originalOpponent, ...rules, anyPort }))}
        />
      </div>
    </Page>
  );
}
