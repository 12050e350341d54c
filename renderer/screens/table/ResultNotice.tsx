import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { absentSide, isWatching, openOffer, phaseOf, type TableView } from '../../../shared/rooms/game/state';
import { pgnOfTable } from '../../parts/table-pgn';
import { describeDeparture, describeResult, nearSide, opponentName } from '../../parts/table-words';
import { ADDRESS } from '../../services/addresses';
import { leaveTableForHall } from '../../services/leaving';
import { useHas } from '../../services/services';
import { inBackground } from '../../services/trouble';
import { sendRequest, useConnection, useIsInClub, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { goTo } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { FreeSeatButton } from './AbsenceNotice';
import { goOn } from './actions';
import { WaysOut } from './Notices';
import { OfferNotice } from './OfferNotice';

interface ResultNoticeProps {
  readonly shown: TableView;
  readonly table: TableView;
  readonly onHide: (() => void) | undefined;
}

async function studyGame(table: TableView): Promise<void> {
  const { openPlayed } = await import('../../services/study');
  await openPlayed(table.gameId, pgnOfTable(table, 'simplified'), nearSide(table));
}

function goOver(): void {
  const { openings, study } = useTableStore.getState().view;
  if (study?.key === openings.current && study.gameId !== null) goTo(ADDRESS.together);
  sendRequest({ kind: 'study', request: { kind: 'go-over' } });
}

export function ResultNotice({ shown, table, onHide }: ResultNoticeProps): ReactNode {
  const strings = useStrings();
  const text = strings.table;
  const result = describeResult(strings, shown);
  const opponent = opponentName(strings, table);
  const connection = useConnection();
  const [isInClub, canStudy] = [useIsInClub(), useHas('ownGames')];
  const mayGoOver = useTableStore(({ view }) => view.openings.allowed.includes('go-over'));

  function whatNext(): { readonly news?: string | undefined; readonly action?: string } {
    if (connection.state === 'ended')
      return { news: describeDeparture(strings, table) ?? strings.ending[connection.reason] };
    if (connection.state !== 'connected') return { news: text.reconnecting };
    if (!table.policy.offers.includes('rematch')) return {};
    if (phaseOf(table) === 'waiting')
      return {
        news: describeDeparture(strings, table),
        action: table.allowed.includes('sit') ? strings.guests.sit : text.newOpponent,
      };
    if (isWatching(table)) return phaseOf(table) === 'playing' ? { action: text.nextGame } : {};
    if (phaseOf(table) === 'playing') return { news: text.isReady(opponent), action: text.nextGame };
    if (absentSide(table)) return { news: text.lostConnection(opponent) };
    return table.allowed.includes('rematch') ? { action: text.rematch } : {};
  }

  const { news, action } = whatNext();
  const onward = action && (
    <Button primary onClick={() => goOn(table)}>
      {action}
    </Button>
  );
  const hall = isInClub && connection.state === 'connected' && (
    <Button primary={!action} onClick={leaveTableForHall}>
      {text.backToHall}
    </Button>
  );
  const study = (
    <>
      {canStudy && shown.game.plies.length > 0 && (
        <Button onClick={() => inBackground(studyGame(shown))}>{text.study}</Button>
      )}
      {mayGoOver && connection.state === 'connected' && <Button onClick={goOver}>{text.goOver}</Button>}
    </>
  );
  const verdict = (
    <>
      <h2 className="result">{result?.headline}</h2>
      <p>{result?.reason}</p>
    </>
  );
  if (connection.state === 'connected' && openOffer(table))
    return (
      <OfferNotice table={table} otherActions={study}>
        {verdict}
      </OfferNotice>
    );
  return (
    <Notice
      actions={
        <>
          {study}
          {hall}
          {connection.state === 'connected' && table.allowed.includes('dismiss') && absentSide(table) && (
            <FreeSeatButton />
          )}
          {connection.state === 'ended' ? <WaysOut /> : onward}
          {onHide && <IconButton icon={X} label={text.hideResult} onClick={onHide} />}
        </>
      }
    >
      {verdict}
      <p>{news}</p>
    </Notice>
  );
}
