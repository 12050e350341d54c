import type { ReactNode } from 'react';
import { isWatching, type TableView } from '../../../shared/rooms/game/state';
import { isPlain } from '../../../shared/rooms/game/terms';
import { sharesScreen } from '../../parts/table-words';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';
import type { Requests } from './actions';
import type { Question } from './Questions';

interface ActionBarProps {
  readonly table: TableView;
  readonly isLive: boolean;
  readonly requests: Requests | undefined;
  readonly onAsk: (question: Question) => void;
  readonly onFlip: () => void;
  /** Further buttons for a player. */
  readonly children: ReactNode;
}

export function ActionBar({ table, isLive, requests, onAsk, onFlip, children }: ActionBarProps): ReactNode {
  const { table: text, guests } = useStrings();
  const playersButtons = (
    <>
      {children}
      {table.terms.takebacks !== 'off' && (
        <Button disabled={!requests?.undo} title={text.undoHint} onClick={() => requests?.undo?.()}>
          {text.undo}
        </Button>
      )}
      {!isPlain(table.terms) && (
        <Button disabled={!requests?.draw} onClick={() => (sharesScreen(table) ? onAsk('draw') : requests?.draw?.())}>
          {text.draw}
        </Button>
      )}
      <Button disabled={!isLive} onClick={() => onAsk('resign')}>
        {text.resign}
      </Button>
    </>
  );
  return (
    <div className="actions">
      {isWatching(table) ? <p className="soft">{guests.youWatch}</p> : playersButtons}
      <Button onClick={onFlip}>{text.flip}</Button>
    </div>
  );
}
