import type { ReactNode } from 'react';
import { isWatching, type TableView } from '../../../shared/rooms/game/state';
import { sharesScreen } from '../../parts/table-words';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';
import { offering } from './actions';
import type { Question } from './Questions';

interface ActionBarProps {
  readonly table: TableView;
  readonly isLive: boolean;
  readonly onAsk: (question: Question) => void;
  readonly onFlip: () => void;
  /** Further buttons for a player. */
  readonly children: ReactNode;
}

export function ActionBar({ table, isLive, onAsk, onFlip, children }: ActionBarProps): ReactNode {
  const { table: text, guests } = useStrings();
  const { offers } = table.policy;
  const undo = isLive ? offering(table, 'takeback') : undefined;
  const draw = isLive ? offering(table, 'draw') : undefined;
  const playersButtons = (
    <>
      {children}
      {offers.includes('takeback') && (
        <Button disabled={!undo} title={text.undoHint} onClick={() => undo?.()}>
          {text.undo}
        </Button>
      )}
      {offers.includes('draw') && (
        <Button disabled={!draw} onClick={() => (sharesScreen(table) ? onAsk('draw') : draw?.())}>
          {text.draw}
        </Button>
      )}
      <Button disabled={!isLive || !table.allowed.includes('resign')} onClick={() => onAsk('resign')}>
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
