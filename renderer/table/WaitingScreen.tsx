import { Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entrance } from '../../shared/owner/api';
import type { TableView } from '../../shared/table/state';
import { Disc } from '../board/Disc';
import { useStrings } from '../settings/store';
import { describeTerms } from '../terms/describe';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { IconButton } from '../ui/IconButton';
import { Notice } from '../ui/Notice';
import { OfferNotice } from './OfferNotice';
import type { Place } from './place';
import { describeDeparture, nearSide } from './words';

function Address({
  label,
  text,
  large,
}: {
  readonly label?: string;
  readonly text: string;
  readonly large?: boolean;
}): ReactNode {
  return (
    <div className="field" role="group" aria-label={label ?? text}>
      {label && <span className="soft">{label}</span>}
      <div className="address-row">
        <code className={large ? 'address large' : 'address'}>{text}</code>
        <CopyButton text={text} />
      </div>
    </div>
  );
}

function Entrances({ best, others }: { readonly best: Entrance; readonly others: readonly Entrance[] }): ReactNode {
  const { waiting } = useStrings();
  return (
    <div className="card form">
      <Address large label={waiting.inApp} text={best.address} />
      <Address label={waiting.inBrowser} text={best.webLink} />
      {/^(127\.|\[::1\])/.test(best.address) && <p className="soft">{waiting.thisComputerOnly}</p>}
      {others.length > 0 && (
        <details>
          <summary className="soft">{waiting.others}</summary>
          {others.map(({ address }) => (
            <Address key={address} text={address} />
          ))}
        </details>
      )}
    </div>
  );
}

export function WaitingScreen({ table, place }: { readonly table: TableView; readonly place: Place }): ReactNode {
  const strings = useStrings();
  const side = nearSide(table);
  const departure = describeDeparture(strings, table);
  const [best, ...others] = place.entrances;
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
      {best && <Entrances best={best} others={others} />}
      <div className="buttons">
        <p className="soft terms-line">{describeTerms(strings, table.terms, table.seats[side]?.chair).join(' · ')}</p>
        <Button onClick={place.onLeave}>{strings.common.cancel}</Button>
      </div>
    </main>
  );
}
