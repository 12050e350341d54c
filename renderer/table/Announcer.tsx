import type { ReactNode } from 'react';
import type { Strings } from '../../shared/i18n/strings';
import { roleOf, sideOf, type Piece } from '../../shared/rules/pieces';
import { pointName } from '../../shared/rules/points';
import { isInCheck } from '../../shared/rules/position';
import { phaseOf, type TableView } from '../../shared/table/state';
import { useStrings } from '../settings/store';

function describeLatest(strings: Strings, table: TableView): string {
  const { spoken, waiting } = strings;
  const name = (piece: Piece): string => strings.piece(sideOf(piece), roleOf(piece));
  const last = table.game.plies.at(-1);
  const [side, otherSide] = table.you;
  const sentences = last
    ? [
        spoken.move(name(last.piece), pointName(last.from), pointName(last.to)),
        last.captured !== undefined && spoken.takes(name(last.captured)),
        isInCheck(table.game.position) && strings.table.check,
      ]
    : [spoken.begun, side && !otherSide && waiting.youPlay(strings.side[side])];
  return sentences.filter(Boolean).join(' ');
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
