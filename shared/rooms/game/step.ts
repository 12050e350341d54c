import type { Result } from '../../result';
import type { Piece } from '../../rules/pieces';
import type { Point } from '../../rules/points';
import type { Side } from '../../rules/sides';
import type { GameRefusal, Stamp } from './state';
import type { Said, Table, Token } from './table';

/** Something that has happened, and who caused it. Its `table` is the one that an action applied to, or that a change left. */
export type GameEvent = { readonly table: Table; readonly by?: Token | undefined } & (
  | { readonly kind: 'changed' | 'began' | 'undid' | 'ticked' }
  | { readonly kind: 'picked-up'; readonly piece: Piece | null }
  | { readonly kind: 'moved'; readonly piece: Piece; readonly to: Point }
  | { readonly kind: 'resigned'; readonly side: Side }
  | { readonly kind: 'said'; readonly line: Said }
  // The players may now read what the spectators said during their game.
  | { readonly kind: 'chat-released' }
  | { readonly kind: 'audience-changed' | 'watcher-renamed' }
  | { readonly kind: 'began-watching' | 'arrived'; readonly by: Token }
  | { readonly kind: 'judged'; readonly by: Token; readonly stamp: Stamp; readonly refusal: GameRefusal | undefined }
);

/** What comes of an action: the table's new state, and what happened on the way, in order. */
export interface Step {
  readonly table: Table;
  readonly events: readonly GameEvent[];
  /** The table as it stood when a game ended on the way. */
  readonly ended?: Table | undefined;
}

export type Verdict = Result<Step, GameRefusal>;

const NO_EVENTS: readonly GameEvent[] = [];

export function silently(table: Table): Step {
  return { table, events: NO_EVENTS };
}

/** `table` is what the event leaves, if that is not the event's own. */
export function emit(event: GameEvent, table = event.table): Step {
  return { table, events: [event] };
}

export function andThen(first: Step, next: (table: Table) => Step): Step {
  const second = next(first.table);
  if (first.events.length === 0 && !first.ended) return second;
  return { table: second.table, events: first.events.concat(second.events), ended: second.ended ?? first.ended };
}

/** For any change that has no event of its own. */
export function publish(table: Table): Step {
  return emit({ kind: 'changed', table });
}
