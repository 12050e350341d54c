// Anything that would walk out on a live game, or close a club on its guests, asks first.
import { create } from 'zustand';
import { goTo, HOME } from '../ui/navigation';
import { useServices } from './services';
import { hasLiveGame, isHeldTo, sendRequest, useTableStore } from './visit';

export interface Leaving {
  /** What is being left: the whole visit, a table in a club, or this device's own club. */
  readonly what: 'visit' | 'table' | 'club';
  readonly how: 'leave' | 'quit';
  readonly proceed: (game: 'kept' | 'ended') => void;
}

/** The question that is being put, if any. */
export const useLeaving = create<Leaving | null>(() => null);

export function stopAsking(): void {
  useLeaving.setState(null, true);
}

function guard(leaving: Leaving, isAtStake: boolean): void {
  if (isAtStake) useLeaving.setState(leaving, true);
  else leaving.proceed('kept');
}

function isPlaying(): boolean {
  const { visit } = useServices.getState();
  return (
    visit !== undefined &&
    visit.connection.state !== 'ended' &&
    (hasLiveGame() || isHeldTo(useTableStore.getState().view.table))
  );
}

export function guardVisit(proceed: Leaving['proceed'], how: Leaving['how'] = 'leave'): void {
  const club = useServices.getState().owner?.state.console;
  guard({ what: club ? 'club' : 'visit', how, proceed }, club ? club.guests.length > 0 : isPlaying());
}

/** For whatever needs the visit to be over, such as the owner's next one. */
export function afterLeaving(next: () => void): void {
  guardVisit((game) => {
    useServices.getState().visit?.leave(game);
    next();
  });
}

export function leaveForHome(): void {
  afterLeaving(() => goTo(HOME, { replace: true }));
}

export function leaveTableForHall(): void {
  guard({ what: 'table', how: 'leave', proceed: () => sendRequest({ kind: 'stand' }) }, isPlaying());
}
