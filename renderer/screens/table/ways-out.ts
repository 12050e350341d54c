// How this device can leave a table, which in a club is only ever for the hall.
import { ADDRESS, withId } from '../../services/addresses';
import { leaveForHome, leaveTableForHall } from '../../services/leaving';
import { need, useHas, useService } from '../../services/services';
import { isHeldTo, useConnection, useIsInClub, useTableStore } from '../../services/visit';
import { goTo } from '../../ui/navigation';

export function goHome(): void {
  goTo(ADDRESS.home, { replace: true });
}

/** Whether others come to this table through this device's doors. */
export function useIsHost(): boolean {
  const isInClub = useIsInClub();
  return useService('visit')?.kind === 'hosted' && !isInClub;
}

function adjourn(): void {
  need('visit').leave('kept');
  goHome();
}

/** Goes home, keeping the game. Missing where there is nowhere to keep it. */
export function useAdjourn(): (() => void) | undefined {
  const [isOwner, isInClub] = [useHas('owner'), useIsInClub()];
  return isOwner && !isInClub ? adjourn : undefined;
}

/** Keeps the game, and asks where its host is now. */
export function findHost(gameId: string): void {
  need('visit').leave('kept');
  goTo(withId(ADDRESS.join, gameId), { replace: true });
}

/** Missing during a tournament's game. */
export function useLeave(): (() => void) | undefined {
  const [{ state }, isInClub] = [useConnection(), useIsInClub()];
  const isHeld = useTableStore(({ view }) => isHeldTo(view.table));
  if (!isInClub || state !== 'connected') return leaveForHome;
  return isHeld ? undefined : leaveTableForHall;
}
