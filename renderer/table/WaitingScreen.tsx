import { Settings } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Entrance } from '../../shared/owner/api';
import type { TableView } from '../../shared/table/state';
import { Disc } from '../board/Disc';
import { useStrings } from '../settings/store';
import { describeTerms } from '../terms/describe';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { CopyButton } from '../ui/CopyButton';
import { IconButton } from '../ui/IconButton';
import { Notice } from '../ui/Notice';
import { QrCode } from '../ui/QrCode';
import { OfferNotice } from './OfferNotice';
import type { Place } from './place';
import { describeDeparture, nearSide } from './words';

function Address({
  label,
  text,
  large,
}: {
  readonly label: string;
  readonly text: string;
  readonly large?: boolean;
}): ReactNode {
  return (
    <div className="field" role="group" aria-label={label}>
      <span className="soft">{label}</span>
      <div className="address-row">
        <code className={large ? 'address large' : 'address'}>{text}</code>
        <CopyButton text={text} />
      </div>
    </div>
  );
}

function Entrances({ entrances }: { readonly entrances: readonly Entrance[] }): ReactNode {
  const { waiting } = useStrings();
  const [chosen, setChosen] = useState<string>();
  const shown = entrances.find(({ address }) => address === chosen) ?? entrances[0];
  if (!shown) return null;
  return (
    <div className="card form">
      <Address large label={waiting.inApp} text={shown.address} />
      <div className="web-entrance">
        <QrCode text={shown.webLink} label={waiting.qrCode} />
        <Address label={waiting.inBrowser} text={shown.webLink} />
      </div>
      {/^(127\.|\[::1\])/.test(shown.address) && <p className="soft">{waiting.thisComputerOnly}</p>}
      {entrances.length > 1 && (
        <details>
          <summary className="soft">{waiting.others}</summary>
          <Choice
            label={waiting.shownAddress}
            value={shown.address}
            options={entrances.map(({ address }) => address)}
            show={(address) => address}
            onChange={setChosen}
          />
        </details>
      )}
    </div>
  );
}

export function WaitingScreen({ table, place }: { readonly table: TableView; readonly place: Place }): ReactNode {
  const strings = useStrings();
  const side = nearSide(table);
  const departure = describeDeparture(strings, table);
  return (
    <main className="page waiting">
      <header>
        <Disc side={side} role="general" />
        <div>
          <h1>{strings.waiting.title}</h1>
          <p className="soft">{strings.waiting.youPlay(strings.side[side])}</p>
        </div>
        <IconButton icon={Settings} label={strings.settings.title} onClick={place.onSettings} />
      </header>
      {departure && <Notice>{departure}</Notice>}
      <OfferNotice table={table} />
      <Entrances entrances={place.entrances} />
      <div className="buttons">
        <p className="soft terms-line">{describeTerms(strings, table.terms, table.seats[side]?.chair).join(' · ')}</p>
        <Button onClick={place.onLeave}>{strings.common.cancel}</Button>
      </div>
    </main>
  );
}
