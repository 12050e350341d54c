import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import {
  areSeatsBinding,
  isClockRunning,
  isStopped,
  isUnderWay,
  isWatching,
  msUntilClaim,
  type TableView,
} from '../../../shared/rooms/game/state';
import type { Side } from '../../../shared/rules/sides';
import { describeCaption, playerName } from '../../parts/table-words';
import { useService } from '../../services/services';
import { sendMessage } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { useAdjourn } from './ways-out';

interface AbsenceNoticeProps {
  readonly table: TableView;
  readonly absent: Side;
}

export function FreeSeatButton(): ReactNode {
  return <Button onClick={() => sendMessage({ kind: 'dismiss' })}>{useStrings().away.freeSeat}</Button>;
}

/** The opponent's link has gone: what that means, and what the player may do about it. */
export function AbsenceNotice({ table, absent }: AbsenceNoticeProps): ReactNode {
  const strings = useStrings();
  const { away, offer } = strings;
  const [isPatient, setPatient] = useState(false);
  const isExcused = msUntilClaim(table, absent) === undefined;
  const name = playerName(strings, table, absent);
  const onAdjourn = useAdjourn();
  const entrance = useService('owner')?.state.session?.entrances[0];
  const caption = describeCaption(strings, table);

  // This device may be the one that is cut off, so it goes only once the host has stopped the game.
  const [isLeaving, setLeaving] = useState(false);
  const mayLeave = isLeaving && isStopped(table);
  const leave = useEffectEvent(() => onAdjourn?.());
  useEffect(() => (mayLeave ? leave() : undefined), [mayLeave]);

  function adjourn(): void {
    sendMessage({ kind: 'adjourn' });
    setLeaving(true);
  }

  const { allowed } = table;
  const mayClaim = allowed.includes('claim');
  const asks = mayClaim && !isPatient;
  const actions = (
    <>
      {mayClaim && <Button onClick={() => sendMessage({ kind: 'claim' })}>{away.claim}</Button>}
      {allowed.includes('dismiss') && !isUnderWay(table) && <FreeSeatButton />}
      {asks && <Button onClick={() => setPatient(true)}>{away.keepWaiting}</Button>}
      {!asks && allowed.includes('pause') && (
        <Button onClick={() => sendMessage({ kind: 'offer', offer: 'pause' })}>{offer.pause}</Button>
      )}
      {allowed.includes('await-opponent') && (mayClaim || (isExcused && onAdjourn)) && (
        <Button onClick={adjourn}>{away.adjourn}</Button>
      )}
    </>
  );
  if (table.standIns.includes(absent) && !table.pause) return <Notice>{strings.table.lostConnection(name)}</Notice>;
  const isAwaited =
    table.pause === 'adjourned' ||
    table.pause === 'agreed' ||
    (areSeatsBinding(table) && table.game.plies.length === 0);
  const headline = asks ? away.longGone : isAwaited ? away.awaited : strings.table.lostConnection;
  return (
    <Notice warning actions={!isWatching(table) && actions}>
      <p>{headline(name)} </p>
      <p>{table.pause ? away.paused[table.pause] : isClockRunning(table) && away.clockRuns}</p>
      {caption && <p>{caption}</p>}
      {table.pause === 'adjourned' && onAdjourn && entrance && <p>{`${entrance.address} · ${entrance.webLink}`}</p>}
    </Notice>
  );
}
