// A guest who comes back for a game that is no longer at any table.
import type { Link } from '../protocol/link';
import { hostPacket, type Hello } from '../protocol/messages';
import type { TableView } from '../rooms/game/state';
import type { Table, Token } from '../rooms/game/table';

export interface Archive {
  /** How each guest's last game ended, which the keepers note. */
  readonly results?: { recall(token: Token): TableView | undefined; forget(token: Token): void };
  /** Whether the game is waiting in its journal, while this hall has been opened for something else. */
  readonly isShelved?: ((token: Token, gameId: string) => boolean) | undefined;
}

/** Tells a guest how the game that it asks for ended; or, if it asks for none, of one that ended while it was away. */
export function tellResult(
  { results }: Archive,
  link: Link,
  { token, resume }: Hello,
  own: Table | undefined,
): boolean {
  const result = own?.gameId === resume ? undefined : results?.recall(token);
  const wasAway = result?.you.some((side) => result.seats[side]?.absentMs != null);
  // An official result is told in the club's hall.
  const isNews = resume === null ? wasAway && !own && !result?.policy.isOfficial : resume === result?.gameId;
  if (!result || !isNews) return false;
  link.send(hostPacket({ kind: 'snapshot', table: result }));
  if (resume === null) results?.forget(token);
  return true;
}
