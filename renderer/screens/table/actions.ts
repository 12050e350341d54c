import type { PlayersOffer } from '../../../shared/rooms/game/policy';
import { isWatching, type TableView } from '../../../shared/rooms/game/state';
import { sharesScreen } from '../../parts/table-words';
import { dismissEndedGame, sendMessage, sendPacket } from '../../services/visit';

export function offer(kind: PlayersOffer): void {
  sendMessage({ kind: 'offer', offer: kind });
}

/** Goes on from an ended game: by asking for a rematch, by taking a free seat, or to whatever the table has already moved on to. */
export function goOn(table: TableView): void {
  dismissEndedGame();
  if (table.allowed.includes('sit')) sendMessage({ kind: 'sit' });
  else if (!isWatching(table) && table.outcome) offer('rematch');
}

/** The way to make an offer, which is missing while the table would refuse it. */
export function offering(table: TableView, kind: PlayersOffer): (() => void) | undefined {
  if (!table.allowed.includes(kind)) return undefined;
  // On the player's own turn, the undo packet says the same.
  const isUndo = kind === 'takeback' && table.allowed.includes('undo') && !sharesScreen(table);
  return () => (isUndo ? sendPacket({ kind: 'undo' }) : offer(kind));
}
