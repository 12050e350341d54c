import { WifiOff } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { ShownBoard } from '../../../shared/guest/view';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import type { Side } from '../../../shared/rules/sides';
import { Miniature } from '../../board/Miniature';
import { formatTime, msUntilNextDigit } from '../../parts/clock-digits';
import { SCORES, tableName } from '../../parts/club-words';
import { shownName } from '../../parts/record-words';
import { describeTerms } from '../../parts/terms-words';
import { sendRequest } from '../../services/visit';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';
import { pageTime, useRedrawAfter } from '../../ui/time';
import { FittedName } from './FittedName';

function Seat({ board, side }: { readonly board: ShownBoard; readonly side: Side }): ReactNode {
  const strings = useStrings();
  const text = useStrings(HALL_STRINGS).hall;
  const seat = board.seats[side];
  const isRunning = board.running === side;
  const leftMs =
    seat?.leftMs == null ? undefined : Math.max(0, seat.leftMs - (isRunning ? pageTime.now() - board.asOf : 0));
  useRedrawAfter(isRunning && leftMs ? msUntilNextDigit(leftMs) : undefined);
  const isAbsent = seat?.isAbsent && !board.result;
  return (
    <div className={`small-seat ${seat ? side : 'soft'}${isRunning ? ' running' : ''}`}>
      <FittedName name={seat ? shownName(strings, seat.name) || strings.side[side] : text.freeSeat} />
      {isAbsent && <WifiOff role="img" aria-label={strings.table.absent} />}
      {leftMs !== undefined && <strong>{formatTime(leftMs)}</strong>}
    </div>
  );
}

interface SmallTableProps {
  readonly board: ShownBoard;
  /** It is only looked at, as on the wall or from another table. */
  readonly isInert?: boolean;
}

export const SmallTable = memo(function SmallTable({ board, isInert }: SmallTableProps): ReactNode {
  const strings = useStrings();
  const text = useStrings(HALL_STRINGS).hall;
  const { id, number, terms, seats, position, lastMove, result, isPaused } = board;
  const name = tableName(text, number, terms?.event !== undefined);
  const hasSeat = !seats.red || !seats.black;
  return (
    <li className="small-table" aria-label={name}>
      <Seat board={board} side="black" />
      <div className="small-board">
        <Miniature position={position} lastMove={lastMove} />
        {(result || isPaused) && <span className="small-state">{result ? SCORES[result] : text.paused}</span>}
        {!isInert && (
          <button
            type="button"
            aria-label={text.watch(name)}
            onClick={() => sendRequest({ kind: 'watch', table: id })}
          />
        )}
      </div>
      <Seat board={board} side="red" />
      <p className="soft">{[name, ...(hasSeat && !isInert ? describeTerms(strings, terms, 2) : [])].join(' · ')}</p>
      {hasSeat && !isInert && (
        <Button primary onClick={() => sendRequest({ kind: 'join', table: id })}>
          {text.sit}
        </Button>
      )}
    </li>
  );
});
