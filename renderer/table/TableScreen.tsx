import './table.css';
import { useMemo, type ReactNode } from 'react';
import { expectedTable } from '../../shared/guest/view';
import { phaseOf } from '../../shared/table/state';
import { useStrings } from '../settings/store';
import { Button } from '../ui/Button';
import { MessageScreen } from '../ui/MessageScreen';
import { GameScreen } from './GameScreen';
import { WaysOut } from './Notices';
import type { Place } from './place';
import { useTableStore } from './store';
import { WaitingScreen } from './WaitingScreen';
import { describeDeparture } from './words';

/** Chooses between waiting, a game, and the end of the visit. */
export function TableScreen({ place, covered }: { readonly place: Place; readonly covered: boolean }): ReactNode {
  const strings = useStrings();
  const view = useTableStore((store) => store.view);
  const dismissedGameId = useTableStore((store) => store.dismissedGameId);
  const table = useMemo(() => expectedTable(view), [view]);
  const { connection } = place;

  const shown = view.lastEnded && view.lastEnded.gameId !== dismissedGameId ? view.lastEnded : table;
  if (table && shown && phaseOf(shown) !== 'waiting') {
    return <GameScreen key={shown.gameId} shown={shown} table={table} place={place} covered={covered} />;
  }
  if (covered) return null;
  if (connection.state === 'ended') {
    return (
      <MessageScreen actions={<WaysOut place={place} />}>
        <p>{table && describeDeparture(strings, table)}</p>
        <p>{strings.ending[connection.reason]}</p>
      </MessageScreen>
    );
  }
  if (table && connection.state === 'connected') return <WaitingScreen table={table} place={place} />;
  return (
    <MessageScreen actions={<Button onClick={place.onLeave}>{strings.common.cancel}</Button>}>
      {table ? strings.table.reconnecting : strings.join.connecting}
    </MessageScreen>
  );
}
