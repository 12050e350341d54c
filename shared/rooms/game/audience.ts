// Those who watch a table. They are told all that its players are, and have no seat to keep.
import { hostPacket } from '../../protocol/messages';
import { err, ok } from '../../result';
import { sit } from './seating';
import { isUnderWay } from './state';
import { andThen, type Step, type Told, type Verdict } from './step';
import { everyoneAt, isOwner, viewFor, type Table, type Token, type Watcher } from './table';

/** Everyone may know how many are watching. Only the host is told who, since a name could carry advice. */
export function audienceFor(table: Table, to: Token): Told {
  const watchers = isOwner(table, to) ? table.watchers.map(({ id, name }) => ({ id, name })) : [];
  return { to, packet: hostPacket({ kind: 'audience', count: table.watchers.length, watchers }) };
}

function withWatchers(before: Table, watchers: readonly Watcher[]): Step {
  const table = { ...before, watchers };
  return { table, told: everyoneAt(table).map(({ token }) => audienceFor(table, token)) };
}

export function watcherAt({ watchers }: Table, token: Token): Watcher | undefined {
  return watchers.find((watcher) => watcher.token === token);
}

export function watch(table: Table, watcher: Watcher): Step {
  const { token } = watcher;
  const snapshot = { to: token, packet: hostPacket({ kind: 'snapshot', table: viewFor(table, token) }) };
  const others = table.watchers.filter((other) => other.token !== token);
  return andThen({ table, told: [snapshot] }, () => withWatchers(table, [...others, watcher]));
}

/** In a game the host is not told at once, or a name would do for chat. */
export function renameWatcher(before: Table, token: Token, name: string): Step {
  const watchers = before.watchers.map((watcher) => (watcher.token === token ? { ...watcher, name } : watcher));
  const table = { ...before, watchers };
  const hosts = isUnderWay(table) ? [] : everyoneAt(table).filter(({ role }) => role === 'owner');
  return { table, told: hosts.map((host) => audienceFor(table, host.token)) };
}

export function stopWatching(table: Table, token: Token): Step {
  return withWatchers(
    table,
    table.watchers.filter((watcher) => watcher.token !== token),
  );
}

export function removeWatcher(table: Table, id: number): Verdict {
  const watcher = table.watchers.find((each) => each.id === id);
  return watcher ? ok(stopWatching(table, watcher.token)) : err('not-now');
}

export function takeFreeSeat(table: Table, token: Token): Verdict {
  const watcher = watcherAt(table, token);
  if (!watcher) return err('not-now');
  const player = { token, name: watcher.name, role: watcher.role };
  const seated = andThen(stopWatching(table, token), (rest) => sit(rest, player));
  return ok({ ...seated, told: [...seated.told, audienceFor(seated.table, token)] });
}
