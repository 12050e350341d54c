import { elapse } from '../rooms/game/progress';
import { areSeatsBinding, isResumable, isUnderWay, isWatching, leavingResigns } from '../rooms/game/state';
import type { Visit } from './visit';

/** What becomes of a game under way. One that is `dropped` is given up without its host having been told. */
export type Parting = 'kept' | 'ended' | 'resigned' | 'dropped';

/** Takes a visit from its table, and says what that has made of its game. A process that is `stopping` keeps all it can. */
export function part(visit: Visit, wanted: 'kept' | 'ended' | 'stopping', now: number): Parting {
  const { connection, view } = visit;
  const table = view.table && !isWatching(view.table) ? elapse(view.table, now) : null;
  const isOpen = table !== null && (isResumable(table) || isUnderWay(table));
  // A tournament's seat is never given up, only left empty.
  if (isOpen && (wanted !== 'ended' || connection.state !== 'connected' || areSeatsBinding(table))) {
    visit.stepAway();
    if (!isResumable(table)) return 'ended';
    return wanted === 'ended' && connection.state === 'reconnecting' ? 'dropped' : 'kept';
  }
  if (wanted === 'stopping' && view.openings.current !== null) visit.stepAway();
  else visit.leave();
  return table?.you.length === 1 && leavingResigns(table, table.you[0]!) ? 'resigned' : 'ended';
}
