import '../../parts/board-screen.css';
import '../../parts/board-screen-small.css';
import './table.css';
import { X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { expectedTable, isOnlySeated } from '../../../shared/guest/view';
import { phaseOf, type TableView } from '../../../shared/rooms/game/state';
import { CannotPlayNotice } from '../../parts/CannotPlayNotice';
import { describeDeparture } from '../../parts/table-words';
import { ADDRESS, showVisit } from '../../services/addresses';
import { useConnection, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { MessageScreen } from '../../ui/MessageScreen';
import { useAddress } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { AdditionsContext, type Additions } from './additions';
import { Announcer } from './Announcer';
import { GameScreen } from './GameScreen';
import { WaysOut } from './Notices';
import { describeDuty, useTurnNotice } from './use-turn-notice';
import { WaitingScreen } from './WaitingScreen';
import { useLeave } from './ways-out';

interface SceneProps {
  readonly table: TableView | null;
  readonly isHidden: boolean;
}

/** Chooses between waiting, a game, and the end of the visit. */
function Scene({ table, isHidden }: SceneProps): ReactNode {
  const strings = useStrings();
  const lastEnded = useTableStore(({ view }) => view.lastEnded);
  const cannotPlay = useTableStore(({ view }) => view.cannotPlay !== null);
  const dismissedGameId = useTableStore((store) => store.dismissedGameId);
  const connection = useConnection();

  const onLeave = useLeave();
  const shown = lastEnded && lastEnded.gameId !== dismissedGameId ? lastEnded : table;
  if (table && shown && phaseOf(shown) !== 'waiting') {
    return <GameScreen key={shown.gameId} shown={shown} table={table} isHidden={isHidden} />;
  }
  if (isHidden) return null;
  if (connection.state === 'ended') {
    return (
      <MessageScreen actions={<WaysOut />}>
        <p>{table && describeDeparture(strings, table)}</p>
        <p>{strings.ending[connection.reason]}</p>
      </MessageScreen>
    );
  }
  if (table && connection.state === 'connected') return <WaitingScreen table={table} />;
  if (cannotPlay) {
    return (
      <MessageScreen actions={<Button onClick={onLeave}>{strings.table.leave}</Button>}>
        <CannotPlayNotice />
      </MessageScreen>
    );
  }
  return (
    <MessageScreen actions={onLeave && <Button onClick={onLeave}>{strings.common.cancel}</Button>}>
      {connection.state === 'at-door'
        ? strings.join.atDoor
        : table
          ? strings.table.reconnecting
          : strings.join.connecting}
    </MessageScreen>
  );
}

/** It stays on the page beneath every other screen, from where it calls the player back. */
export function TableScreen(additions: Additions): ReactNode {
  const connection = useConnection();
  const isHidden = useAddress() !== ADDRESS.table;
  const strings = useStrings();
  const view = useTableStore((store) => store.view);
  const table = useMemo(() => expectedTable(view), [view]);
  const isWanted = connection.state === 'connected' && !isOnlySeated(view);
  const duty = table && isWanted ? describeDuty(strings, table) : undefined;
  useTurnNotice(duty);
  const [ignored, setIgnored] = useState<string>();
  const summons = `${table?.gameId} ${table?.revision} ${table?.offer?.id}`;
  const ways = (
    <>
      <Button onClick={() => showVisit()}>{strings.table.backToGame}</Button>
      <IconButton icon={X} label={strings.common.close} onClick={() => setIgnored(summons)} />
    </>
  );
  return (
    <>
      <Announcer table={table} />
      <AdditionsContext value={additions}>
        <Scene table={table} isHidden={isHidden} />
      </AdditionsContext>
      {isHidden && duty && summons !== ignored && (
        <div className={duty === strings.table.yourMove ? 'summons to-move' : 'summons'}>
          <Notice actions={ways}>{duty}</Notice>
        </div>
      )}
    </>
  );
}
