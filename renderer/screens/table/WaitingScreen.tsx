import { use, useEffect, useState, type ReactNode } from 'react';
import { isWatching, type TableView } from '../../../shared/rooms/game/state';
import { Disc } from '../../board/Disc';
import { ApplicantNotice } from '../../parts/ApplicantNotice';
import { describeDeparture, nearSide } from '../../parts/table-words';
import { describeTerms } from '../../parts/terms-words';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { isTouchScreen } from '../../ui/touch';
import { goOn } from './actions';
import { AdditionsContext } from './additions';
import { Spectators } from './Guests';
import { OfferNotice } from './OfferNotice';
import { useIsHost, useLeave } from './ways-out';

/** A phone that has only scanned a code may neither make a sound nor stay awake. */
function TapHint(): ReactNode {
  const { waiting } = useStrings();
  const [isWanted, setWanted] = useState(true);
  useEffect(() => {
    const hide = (): void => setWanted(false);
    window.addEventListener('touchend', hide);
    return () => window.removeEventListener('touchend', hide);
  }, []);
  // It keeps its room, or the tap would land on something else.
  return (
    isTouchScreen() && (
      <p className="soft" style={{ visibility: isWanted ? 'visible' : 'hidden' }}>
        {waiting.tapToWake}
      </p>
    )
  );
}

export function WaitingScreen({ table }: { readonly table: TableView }): ReactNode {
  const strings = useStrings();
  const { waiting, guests } = strings;
  const isHost = useIsHost();
  const onLeave = useLeave();
  const { notices, invitation } = use(AdditionsContext);
  const side = nearSide(table);
  const watches = isWatching(table);
  const departure = describeDeparture(strings, table);
  return (
    <main className="page waiting">
      <header>
        <Disc side={side} role="general" />
        <div>
          <h1>{watches ? waiting.forPlayer : waiting.title}</h1>
          <p className="soft">{watches ? guests.youWatch : waiting.youPlay(strings.side[side])}</p>
        </div>
      </header>
      {!isHost && <TapHint />}
      {departure && <Notice>{departure}</Notice>}
      {!watches && <OfferNotice table={table} />}
      <ApplicantNotice />
      {notices}
      {invitation}
      <Spectators />
      <div className="buttons">
        <p className="soft terms-line">
          {describeTerms(strings, table.terms, watches ? 2 : table.seats[side]?.chair).join(' · ')}
        </p>
        {onLeave && <Button onClick={onLeave}>{strings.common.cancel}</Button>}
        {table.allowed.includes('sit') && (
          <Button primary onClick={() => goOn(table)}>
            {guests.sit}
          </Button>
        )}
      </div>
    </main>
  );
}
