// What the game screen has to say under the moves.
import { useEffect, useState, type ReactNode } from 'react';
import {
  absentSide,
  isAdjourned,
  isInGame,
  isResumable,
  isStopped,
  isWatching,
  openOffer,
  type TableView,
} from '../../../shared/rooms/game/state';
import type { Moving } from '../../board/use-moving';
import { describeCaption, describeResult, nearSide } from '../../parts/table-words';
import { describeTerms } from '../../parts/terms-words';
import { ADDRESS } from '../../services/addresses';
import { leaveForHome } from '../../services/leaving';
import { useService } from '../../services/services';
import { useConnection, useIsResigning, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { pageTime } from '../../ui/time';
import { AbsenceNotice } from './AbsenceNotice';
import { offer } from './actions';
import { OfferNotice } from './OfferNotice';
import { findHost, useAdjourn } from './ways-out';

export function WaysOut(): ReactNode {
  const { common, join } = useStrings();
  const connection = useConnection();
  const onRejoin = useService('visit')?.rejoin;
  return (
    <>
      <Button onClick={leaveForHome}>{common.home}</Button>
      {onRejoin && (
        <Button primary={connection.state !== 'ended' || connection.reason !== 'closed'} onClick={onRejoin}>
          {join.again}
        </Button>
      )}
    </>
  );
}

export function ConfirmMoveNotice({ moving: { proposed, play, input } }: { readonly moving: Moving }): ReactNode {
  const { table, common } = useStrings();
  return (
    proposed && (
      <div className="actions-row">
        <Button onClick={() => input.onSelect(null)}>{common.cancel}</Button>
        <Button primary onClick={() => play(proposed)}>
          {table.confirmMove}
        </Button>
      </div>
    )
  );
}

interface GameNoticeProps {
  readonly table: TableView;
}

/** The terms, which both players see until the first move. */
function OpeningNotice({ table }: GameNoticeProps): ReactNode {
  const strings = useStrings();
  const chair = table.you.length !== 1 ? undefined : table.seats[nearSide(table)]?.chair;
  const caption = describeCaption(strings, table);
  const change = table.allowed.includes('terms') && (
    <Button onClick={() => goTo(ADDRESS.terms)}>{strings.terms.change}</Button>
  );
  const isNameless = chair !== undefined && !table.seats[nearSide(table)]?.name;
  const addName = isNameless && <Button onClick={() => goTo(ADDRESS.settings)}>{strings.settings.addName}</Button>;
  const waitsForRed = table.game.position.turn === 'red' && !table.you.includes('red');
  return (
    <Notice actions={change || addName}>
      {waitsForRed && <p>{strings.table.waitingForRed}</p>}
      <p>{[...(caption ? [caption] : []), ...describeTerms(strings, table.terms, chair)].join(' · ')}</p>
    </Notice>
  );
}

const SLOW_ANSWER_MS = 700;

/** Says that a move is still unconfirmed, but only once that has lasted long enough to matter. */
export function SendingNotice(): ReactNode {
  const { table } = useStrings();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => pageTime.schedule(SLOW_ANSWER_MS, () => setSlow(true)), []);
  return isSlow && <Notice>{table.sending}</Notice>;
}

/** The state of a game that is still being played, when there is something to say of it. */
export function PlayNotice({ table }: GameNoticeProps): ReactNode {
  const strings = useStrings();
  const { table: text, away } = strings;
  const lastEnded = useTableStore(({ view }) => view.lastEnded);
  const isResigning = useIsResigning();
  const connection = useConnection();
  const visit = useService('visit');
  const onAdjourn = useAdjourn();
  const outlook = isStopped(table) ? away.paused[table.pause!] : isInGame(table) && strings.confirm.awayWarning;

  if (connection.state === 'ended') {
    return (
      <Notice warning actions={<WaysOut />}>
        {connection.reason === 'left' ? (
          <>
            {away.seatKept} {outlook}
          </>
        ) : (
          strings.ending[connection.reason]
        )}
      </Notice>
    );
  }
  if (connection.state !== 'connected') {
    const onRejoin = visit?.rejoin;
    if (connection.state === 'reconnecting' && connection.isShelved) {
      const others = (
        <>
          {onAdjourn && <Button onClick={onAdjourn}>{strings.common.home}</Button>}
          {onRejoin && <Button onClick={onRejoin}>{away.joinOther}</Button>}
        </>
      );
      return (
        <Notice warning actions={others}>
          {strings.ending.shelved}
        </Notice>
      );
    }
    const ways = isResumable(table) && !isWatching(table) && onAdjourn && (
      <>
        {visit?.kind === 'joined' && <Button onClick={() => findHost(table.gameId)}>{away.newAddress}</Button>}
        <Button onClick={onAdjourn}>{isAdjourned(table) ? strings.common.home : away.stepAway}</Button>
      </>
    );
    return (
      <Notice warning actions={ways}>
        {isAdjourned(table) ? away.hostAdjourned : text.reconnecting} {isResigning ? away.unsentResignation : outlook}
      </Notice>
    );
  }
  const absent = absentSide(table);
  if (absent) return <AbsenceNotice table={table} absent={absent} />;
  if (openOffer(table)) return <OfferNotice table={table} />;
  if (table.pause) {
    return (
      <Notice
        warning={table.pause === 'organiser'}
        actions={
          table.allowed.includes('resume') && <Button onClick={() => offer('resume')}>{strings.offer.resume}</Button>
        }
      >
        {away.paused[table.pause]}
      </Notice>
    );
  }
  const plies = table.game.plies.length;
  if (plies === 0) return <OpeningNotice table={table} />;
  // An opponent who opens the next game at once leaves no time to read how the last one ended.
  const wasDecided = lastEnded && lastEnded.outcome?.reason !== 'unfinished';
  const last = plies === 1 && !table.you.includes('red') && wasDecided && describeResult(strings, lastEnded);
  return last && <Notice>{text.lastGame(`${last.headline} · ${last.reason}`)}</Notice>;
}
