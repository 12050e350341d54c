import { useState } from 'react';
import type { ClubView } from '../../../shared/guest/view';
import { sendRequest } from '../../services/visit';

export interface HeldName {
  /** The name in the tournament that this device had until another took it over. */
  readonly moved: string | undefined;
  readonly giveUp: () => void;
}

export function useHeldName(club: ClubView | null): HeldName {
  const player = club?.place.player;
  const [last, setLast] = useState({ player, isGivenUp: false });
  if (player && player !== last.player) setLast({ player, isGivenUp: false });

  function giveUp(): void {
    setLast({ player, isGivenUp: true });
    sendRequest({ kind: 'pick', player: null });
  }

  const lost = player || last.isGivenUp ? undefined : last.player;
  const entrants = club?.hall?.event?.entrants;
  const moved = entrants?.find(({ id, name, isClaimed }) => isClaimed && id === lost?.id && name === lost.name);
  return { moved: moved?.name, giveUp };
}
