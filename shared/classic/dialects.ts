// The kinds of peer that speak only the five packets, and what each needs of a hall.
import type { Admission } from '../hall/guests';
import { PLAIN_POLICY } from '../rooms/game/policy';
import { PLAIN_TERMS } from '../rooms/game/terms';

export type Dialect =
  // A guest that speaks all five.
  | 'classic'
  // A guest that takes no start packet, so it is Black and plays one game.
  | 'original'
  // A host that we have joined, which names the sides and starts each game.
  | 'classic-host';

export function admissionOf(dialect: Dialect, address: string | undefined): Admission {
  const takesStart = dialect === 'classic';
  // It cannot be asked for a rematch, but a start packet begins one.
  const policy = takesStart ? { ...PLAIN_POLICY, granted: PLAIN_POLICY.offers } : PLAIN_POLICY;
  return {
    role: 'guest',
    address,
    isSeatOnly: true,
    givesReasons: true,
    needs: {
      game: { terms: PLAIN_TERMS, policy },
      side: dialect === 'original' ? 'black' : undefined,
      swapsSides: takesStart,
      startsGames: true,
      leavesSilently: true,
    },
  };
}
