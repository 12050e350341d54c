// What becomes of the journals that were left behind when a copy of the app stopped.
import { isResumable } from '../rooms/game/state';
import { isTable, type Journalled, type Origin } from './lines';

/** Who takes up a game: the app's own window, `chuhe host` or a club. */
export type Runner = 'app' | 'unattended' | 'club';

export function runnerOf({ venue }: Origin): Runner {
  return venue === 'unattended' || venue === 'club' ? venue : 'app';
}

/** A journal stays until its game is filed, by when the next game at its table may have one too. */
function isSuperseded({ kept }: Journalled, all: readonly Journalled[]): boolean {
  if (!isTable(kept) || !kept.outcome) return false;
  return all.some(
    ({ kept: other }) => isTable(other) && other.charter.key === kept.charter.key && other.gameNumber > kept.gameNumber,
  );
}

/**
 * Whether a game, one of `all` that were found, is to go on and not be filed. `chuhe host` takes up its ended ones too,
 * since their players may not have heard the result, and a tournament's are left for the club, which may not have entered it.
 */
export function goesOn(game: Journalled, all: readonly Journalled[], by: Runner): boolean {
  const { kept, origin } = game;
  return (
    isResumable(kept) ||
    (origin.venue === 'club' && kept.policy.isOfficial) ||
    (by === 'unattended' && origin.venue === by && kept.policy.seats !== 'lost' && !isSuperseded(game, all))
  );
}
