import { useState, type ReactNode } from 'react';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { MAX_NAME_LENGTH } from '../../../shared/names';
import { FIRST_HOSTING } from '../../../shared/owner/hosting';
import { NearbyRows } from '../../parts/NearbyRows';
import { Rows } from '../../parts/Rows';
import { draftOf, termsOf } from '../../parts/terms-draft';
import { TermsField } from '../../parts/TermsField';
import { useOwner } from '../../services/owner';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';
import { GuestsField, rulesOf } from './GuestsField';
import { Start } from './Start';

/** The Club section while this window is in none. The form starts as the club last was. */
export function OpenClubScreen(): ReactNode {
  const {
    console: { hosting },
    host,
    nearby,
    sections,
  } = useStrings(CONSOLE_STRINGS, OWNER_STRINGS);
  const { api, state } = useOwner();
  const last = state.savedClub?.settings ?? { ...FIRST_HOSTING, name: '' };
  const [name, setName] = useState(last.name);
  const [draft, setDraft] = useState(() => draftOf(last.terms));
  const [rules, setRules] = useState(() => rulesOf(last));
  const terms = termsOf(draft);
  return (
    <Page title={sections.club} isSection>
      <div className="card form">
        <p>{hosting.clubHint}</p>
        {state.savedClub?.hasEvent && <Notice>{hosting.hasEvent}</Notice>}
        <TextField label={hosting.name} value={name} maxLength={MAX_NAME_LENGTH} onText={setName} />
        <TermsField draft={draft} isForOthers onChange={setDraft} />
        <GuestsField rules={rules} onChange={setRules} />
        <p className="soft">{host.firewall}</p>
        <Start
          label={hosting.open}
          open={terms && ((anyPort) => api.hostClub({ settings: { ...rules, name, terms }, anyPort }))}
        />
      </div>
      <Rows title={nearby.title} isLive>
        <NearbyRows />
      </Rows>
    </Page>
  );
}
