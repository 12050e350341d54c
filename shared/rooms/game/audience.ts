// Those who watch a table. They are told all that its players are, and have no seat to keep.
import { err, ok } from '../../result';
import { sit } from './seating';
import { andThen, emit, type Step, type Verdict } from './step';
import type { Table, Token, Watcher } from './table';

export function watcherAt({ watchers }: Table, token: Token): Watcher | undefined {
  return watchers.find((watcher) => watcher.token === token);
}

function without(table: Table, token: Token): Table {
  return { ...table, watchers: table.watchers.filter((watcher) => watcher.token !== token) };
}

function audienceChanged(table: Table): Step {
  return emit({ kind: 'audience-changed', table });
}

export function watch(before: Table, watcher: Watcher): Step {
  const table = { ...before, watchers: [...without(before, watcher.token).watchers, watcher] };
  return andThen(emit({ kind: 'began-watching', table, by: watcher.token }), audienceChanged);
}

export function renameWatcher(before: Table, token: Token, name: string): Step {
  const watchers = before.watchers.map((watcher) => (watcher.token === token ? { ...watcher, name } : watcher));
  return emit({ kind: 'watcher-renamed', table: { ...before, watchers } });
}

export function stopWatching(table: Table, token: Token): Step {
  return audienceChanged(without(table, token));
}

export function removeWatcher(table: Table, id: number): Verdict {
  const watcher = table.watchers.find((each) => each.id === id);
  return watcher ? ok(stopWatching(table, watcher.token)) : err('not-now');
}

export function takeFreeSeat(table: Table, token: Token): Verdict {
  const watcher = watcherAt(table, token);
  if (!watcher) return err('not-now');
  return ok(andThen(sit(without(table, token), { token, name: watcher.name, role: watcher.role }), audienceChanged));
}
