import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlayerId } from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import { useStrings } from '../../ui/settings';

export function Disconnected(): ReactNode {
  return (
    <span className="soft absent">
      <WifiOff aria-hidden /> {useStrings().table.absent}
    </span>
  );
}

export function isHere({ guests }: ConsoleState, player: PlayerId): boolean {
  return guests.some((guest) => guest.player === player);
}

/** Says why a player's screen would not go to their board, if it would not. */
export function Absence({ club, player }: { readonly club: ConsoleState; readonly player: PlayerId }): ReactNode {
  const { players } = useStrings(CONSOLE_STRINGS).console;
  if (isHere(club, player)) return null;
  return club.event?.codes.some(([id]) => id === player) ? (
    <Disconnected />
  ) : (
    <span className="soft">{players.unclaimed}</span>
  );
}
