import type { ReactNode } from 'react';
import type { Strings } from '../../../shared/i18n/strings';
import { phaseOf, type TableView } from '../../../shared/rooms/game/state';
import { describePly } from '../../parts/table-words';
import { useStrings } from '../../ui/settings';

function describeLatest(strings: Strings, { game, you: [side, otherSide] }: TableView): string {
  const last = game.plies.at(-1);
  if (last) return describePly(strings, last, game.position);
  return side && !otherSide
    ? `${strings.spoken.begun} ${strings.waiting.youPlay(strings.side[side])}`
    : strings.spoken.begun;
}

/** Tells a screen reader what happens on the board. It outlives the screens, since only a change in it is read out. */
export function Announcer({ table }: { readonly table: TableView | null }): ReactNode {
  const strings = useStrings();
  return (
    <p className="unseen" data-announcer aria-live="polite" aria-atomic>
      {table && phaseOf(table) !== 'waiting' && describeLatest(strings, table)}
    </p>
  );
}
