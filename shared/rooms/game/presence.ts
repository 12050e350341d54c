// Coming, going and changing one's name, which mean one thing for a player and another for a spectator.
import { disconnect } from './absence';
import { renameWatcher, stopWatching, watcherAt } from './audience';
import { leave, resignerBy } from './seating';
import type { DepartureReason } from './state';
import { emit, publish, type Step } from './step';
import { withPlayer, type Table, type Token } from './table';

/** A guest has just been given a place, and knows nothing yet of who is watching or what has been said. */
export function introduce(table: Table, token: Token): Step {
  return emit({ kind: 'arrived', table, by: token });
}

export function rename(table: Table, token: Token, name: string): Step {
  return watcherAt(table, token) ? renameWatcher(table, token, name) : publish(withPlayer(table, token, { name }));
}

/** With no reason, the link has closed without a word. */
export function depart(table: Table, token: Token, reason?: DepartureReason): Step {
  if (watcherAt(table, token)) return stopWatching(table, token);
  return reason ? leave(table, token, reason) : disconnect(table, token);
}

/** A guest that cannot follow the game leaves its seat, unless that would be to resign: then it is only away. */
export function excuse(table: Table, token: Token): Step {
  return depart(table, token, resignerBy(table, token) ? undefined : 'left');
}
