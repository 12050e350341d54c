// Coming, going and changing one's name, which mean one thing for a player and another for a spectator.
import { disconnect } from './absence';
import { audienceFor, renameWatcher, stopWatching, watcherAt } from './audience';
import { catchUp } from './chat';
import { leave } from './seating';
import type { DepartureReason } from './state';
import { publish, type Step } from './step';
import { withPlayer, type Table, type Token } from './table';

/** Tells a guest who has just been given a place what a snapshot leaves out. */
export function introduce(table: Table, token: Token): Step {
  return { table, told: [audienceFor(table, token), ...catchUp(table, token).told] };
}

export function rename(table: Table, token: Token, name: string): Step {
  return watcherAt(table, token) ? renameWatcher(table, token, name) : publish(withPlayer(table, token, { name }));
}

/** With no reason, the link has closed without a word. */
export function depart(table: Table, token: Token, reason?: DepartureReason): Step {
  if (watcherAt(table, token)) return stopWatching(table, token);
  return reason ? leave(table, token, reason) : disconnect(table, token);
}
