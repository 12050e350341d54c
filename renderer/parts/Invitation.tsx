import './invitation.css';
import { useState, type ReactNode } from 'react';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import type { SessionState } from '../../shared/owner/api';
import { Choice } from '../ui/Choice';
import { CopyButton } from '../ui/CopyButton';
import { QrCode } from '../ui/QrCode';
import { useStrings } from '../ui/settings';

interface LineProps {
  readonly label: string;
  readonly text: string;
  readonly copied?: string;
  readonly large?: boolean;
}

function Line({ label, text, copied = text, large }: LineProps): ReactNode {
  return (
    <div className="field" role="group" aria-label={label}>
      <span className="soft">{label}</span>
      <div className="address-row">
        <code className={large ? 'address large' : 'address'}>{text}</code>
        <CopyButton text={copied} />
      </div>
    </div>
  );
}

/** All the ways to reach this host. */
export function Invitation({ entrances, code }: Pick<SessionState, 'entrances' | 'code'>): ReactNode {
  const { waiting, invitation, join } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const [chosen, setChosen] = useState<string>();
  const shown = entrances.find(({ address }) => address === chosen) ?? entrances[0];
  if (!shown) return null;
  return (
    <div className="card form invitation">
      <div className="web-entrance">
        <QrCode text={shown.webLink} label={waiting.qrCode} />
        <div className="addresses">
          <Line large label={invitation.inBrowser} text={shown.webAddress} copied={shown.webLink} />
          <Line label={invitation.inApp} text={shown.address} />
          {code && <Line large label={join.code} text={code} />}
        </div>
      </div>
      {/^(127\.|\[::1\])/.test(shown.address) && <p className="soft">{invitation.thisComputerOnly}</p>}
      {entrances.length > 1 && (
        <details>
          <summary className="soft">{invitation.others}</summary>
          <Choice
            label={invitation.shownAddress}
            value={shown.address}
            options={entrances.map(({ address }) => address)}
            show={(address) => address}
            onChange={setChosen}
          />
        </details>
      )}
      <details>
        <summary className="soft">{invitation.trouble}</summary>
        <p>{invitation.sameNetwork}</p>
        <p>{`${invitation.firewall} ${invitation.swap}`}</p>
      </details>
    </div>
  );
}
