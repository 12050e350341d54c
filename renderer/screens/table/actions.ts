import {
  isClockRunning,
  isWatching,
  openOffer,
  phaseOf,
  pliesToTakeBack,
  type PLAYERS_OFFERS,
  type TableView,
} from '../../../shared/rooms/game/state';
import { isPlain } from '../../../shared/rooms/game/terms';
import { opposite } from '../../../shared/rules/sides';
import { nearSide, sharesScreen } from '../../parts/table-words';
import { dismissEndedGame, sendMessage, sendPacket } from '../../services/visit';

export function offer(kind: (typeof PLAYERS_OFFERS)[number]): void {
  sendMessage({ kind: 'offer', offer: kind });
}

/** Goes on from an ended game: by asking for a rematch, by taking a free seat, or to whatever the table has already moved on to. */
export function goOn(table: TableView): void {
  dismissEndedGame();
  if (isWatching(table) && phaseOf(table) === 'waiting') sendMessage({ kind: 'sit' });
  else if (!isWatching(table) && table.outcome) offer('rematch');
}

/** Each is missing while it cannot be done. */
export type Requests = Readonly<Record<'undo' | 'draw' | 'pause', (() => void) | undefined>>;

/** What the player may ask of a table at which they can act. */
export function requestsAt(table: TableView): Requests {
  const { turn } = table.game.position;
  const side = sharesScreen(table) ? opposite(turn) : nearSide(table);
  const plain = isPlain(table.terms);
  const isFree = !openOffer(table);
  const mayUndo = table.terms.takebacks !== 'off' && pliesToTakeBack(table, side) > 0 && (side === turn || !plain);
  const undo = (): void => (side === turn ? sendPacket({ kind: 'undo' }) : offer('takeback'));
  return {
    undo: mayUndo && (isFree || table.terms.takebacks === 'free') ? undo : undefined,
    draw: isFree && !plain ? () => offer('draw') : undefined,
    pause: isFree && isClockRunning(table) ? () => offer('pause') : undefined,
  };
}
