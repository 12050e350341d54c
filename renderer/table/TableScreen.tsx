import './table.css';
import './small-screens.css';
import { X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { expectedTable } from '../../shared/guest/view';
import { phaseOf, type TableView } from '../../shared/rooms/game/state';
import { useTableStore } from '../services/visit';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { MessageScreen } from '../ui/MessageScreen';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';
import { Announcer } from './Announcer';
import { GameScreen } from './GameScreen';
import { WaysOut } from './Notices';
import type { Place } from './place';
import { describeDuty, useTurnNotice } from './use-turn-notice';
import { WaitingScreen } from './WaitingScreen';
import { describeDeparture } from './words';

interface SceneProps {
  readonly place: Place;
  readonly covered: boolean;
}

export interface TableScreenProps extends SceneProps {
  readonly onUncover: () => void;
}

/** Chooses between waiting, a game, and the end of the visit. */
function Scene({ table, place, covered }: SceneProps & { readonly table: TableView | null }): ReactNode {
  const strings = useStrings();
  const lastEnded = useTableStore(({ view }) => view.lastEnded);
  const dismissedGameId = useTableStore((store) => store.dismissedGameId);
  const { connection } = place;

  const shown = lastEnded && lastEnded.gameId !== dismissedGameId ? lastEnded : table;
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
    <MessageScreen actions={place.onLeave && <Button onClick={place.onLeave}>{strings.common.cancel}</Button>}>
      {connection.state === 'at-door'
        ? strings.join.atDoor
        : table
          ? strings.table.reconnecting
          : strings.join.connecting}
    </MessageScreen>
  );
}

export function TableScreen({ onUncover, ...props }: TableScreenProps): ReactNode {
  const strings = useStrings();
  const view = useTableStore((store) => store.view);
  const table = useMemo(() => expectedTable(view), [view]);
  const duty = table && props.place.connection.state === 'connected' ? describeDuty(strings, table) : undefined;
  useTurnNotice(duty);
  const [ignored, setIgnored] = useState<string>();
  const summons = `${table?.gameId} ${table?.revision} ${table?.offer?.id}`;
  const ways = (
    <>
      <Button onClick={onUncover}>{strings.table.backToGame}</Button>
      <IconButton icon={X} label={strings.common.close} onClick={() => setIgnored(summons)} />
    </>
  );
  return (
    <>
      <Scene table={table} {...props} />
      {props.covered && duty && summons !== ignored && (
        <div className="summons">
          <Notice actions={ways}>{duty}</Notice>
        </div>
      )}
      <Announcer table={table} />
    </>
  );
}
