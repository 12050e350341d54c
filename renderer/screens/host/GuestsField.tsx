import type { ReactNode } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { HostRequest } from '../../../shared/owner/api';
import { ChatRuleChoice } from '../../parts/ChatRuleChoice';
import { Choice } from '../../ui/Choice';
import { useStrings } from '../../ui/settings';

export type GuestRules = Pick<HostRequest, 'needsCode' | 'chatRule'>;

export function rulesOf({ needsCode, chatRule }: GuestRules): GuestRules {
  return { needsCode, chatRule };
}

interface GuestsFieldProps {
  readonly rules: GuestRules;
  readonly onChange: (rules: GuestRules) => void;
}

export function GuestsField({ rules: { needsCode, chatRule }, onChange }: GuestsFieldProps): ReactNode {
  const { host, guests, terms, chat } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const entry = needsCode ? 'withCode' : 'anyone';
  return (
    <details className="terms">
      <summary>
        <span className="field-label">{guests.title}</span>
        <span className="soft">{`${host[entry]} · ${terms.labelled(chat.title, chat.rules[chatRule])}`}</span>
      </summary>
      <div className="terms-form">
        <Choice
          label={host.entry}
          value={entry}
          options={['anyone', 'withCode']}
          show={(option) => host[option]}
          onChange={(option) => onChange({ needsCode: option === 'withCode', chatRule })}
        />
        <ChatRuleChoice value={chatRule} onChange={(rule) => onChange({ needsCode, chatRule: rule })} />
      </div>
    </details>
  );
}
