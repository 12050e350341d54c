import { useState, type ReactNode } from 'react';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { MAX_NAME_LENGTH } from '../../../shared/names';
import type { ListenFailure } from '../../../shared/owner/api';
import type { Result } from '../../../shared/result';
import { DEFAULT_TERMS, type Terms } from '../../../shared/rooms/game/terms';
import { termsFrom } from '../../parts/first-terms';
import { ListenNotice } from '../../parts/ListenNotice';
import { LevelChoice, SideChoice } from '../../parts/SeatChoices';
import { draftOf, termsOf } from '../../parts/terms-draft';
import { TermsField } from '../../parts/TermsField';
import { useSideAndTerms } from '../../parts/use-side';
import { afterLeaving } from '../../services/leaving';
import { useOwner } from '../../services/owner';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Choice } from '../../ui/Choice';
import { Page } from '../../ui/Page';
import { useSetting, useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';
import { GuestsField, OPEN_HOUSE, type GuestRules } from './GuestsField';

interface StartProps {
  readonly label: string;
  /** Missing while the form is not ready. */
  readonly open: ((anyPort: boolean) => Promise<Result<null, ListenFailure>>) | undefined;
}

function Start({ label, open }: StartProps): ReactNode {
  const [state, setState] = useState<ListenFailure | 'opening' | null>(null);

  function start(anyPort: boolean): void {
    if (!open) return;
    afterLeaving(() => {
      setState('opening');
      void open(anyPort).then((result) => setState(result.ok ? null : result.error));
    });
  }

  return (
    <>
      <ListenNotice failure={state === 'opening' ? null : state} onOtherPort={() => start(true)} />
      <Button primary disabled={state === 'opening' || !open} onClick={() => start(false)}>
        {label}
      </Button>
    </>
  );
}

function GameForm({ firstTerms }: { readonly firstTerms: Terms }): ReactNode {
  const { host, standIn, computer } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { api } = useOwner();
  const { side, sideChoice, termsField } = useSideAndTerms('red', firstTerms, 'red');
  const { draft, onChange: setDraft } = termsField;
  const [originalOpponent, setOriginalOpponent] = useState(false);
  const terms = originalOpponent ? DEFAULT_TERMS : termsOf(draft);
  const [hasComputer, setHasComputer] = useState(false);
  const chosenLevel = useSetting('level');
  const level = hasComputer ? chosenLevel : undefined;
  const [rules, setRules] = useState(OPEN_HOUSE);
  return (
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
  );
}

function ClubForm(): ReactNode {
  const { hosting } = useStrings(CONSOLE_STRINGS).console;
  const { api, state } = useOwner();
  const last = state.savedClub?.settings;
  const [name, setName] = useState(last?.name ?? '');
  const [draft, setDraft] = useState(() => draftOf(last?.terms ?? DEFAULT_TERMS));
  const [rules, setRules] = useState<GuestRules>(last ?? OPEN_HOUSE);
  const terms = termsOf(draft);
  return (
    <div className="card form">
      <p>{hosting.clubHint}</p>
      <TextField label={hosting.name} value={name} maxLength={MAX_NAME_LENGTH} onText={setName} />
      <TermsField draft={draft} isForOthers onChange={setDraft} />
      <GuestsField rules={rules} onChange={setRules} />
      <Start
        label={hosting.open}
        open={terms && ((anyPort) => api.hostClub({ settings: { ...rules, name, terms }, anyPort }))}
      />
    </div>
  );
}

export function HostScreen({ fen }: { readonly fen: string }): ReactNode {
  const { home, host } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { hosting } = useStrings(CONSOLE_STRINGS).console;
  const [kind, setKind] = useState<'game' | 'club'>('game');
  return (
    <Page title={home.host}>
      <Choice
        className="unlabelled"
        label={hosting.kind}
        value={kind}
        options={['game', 'club']}
        show={(option) => hosting[option]}
        onChange={setKind}
      />
      <p className="soft">{host.firewall}</p>
      {kind === 'game' ? <GameForm firstTerms={termsFrom(fen)} /> : <ClubForm />}
    </Page>
  );
}
