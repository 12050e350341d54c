import { useEffect, type ReactNode } from 'react';
import { readClock } from '../../../shared/rooms/game/clock';
import { elapse } from '../../../shared/rooms/game/progress';
import { isClockRunning, type TableView } from '../../../shared/rooms/game/state';
import type { Side } from '../../../shared/rules/sides';
import { formatTime, LOW_MOVE_MS, msUntilNextDigit } from '../../parts/clock-digits';
import { playSound } from '../../services/sounds';
import { useStrings } from '../../ui/settings';
import { pageTime, useRedrawAfter } from '../../ui/time';

const LOW_TOTAL_MS = 30_000;

interface ClockFaceProps {
  readonly table: TableView;
  readonly side: Side;
  /** Out of touch with the host, this is only a guess: its clock may have stopped. */
  readonly isGuess: boolean;
}

/** Counts on from what the host last said. It redraws only itself, and only when a digit changes. */
export function ClockFace({ table, side, isGuess }: ClockFaceProps): ReactNode {
  const strings = useStrings();
  const { turn } = table.game.position;
  const { clock } = elapse(table, pageTime.now());
  const { mainMs, leftMs } = clock ? readClock(clock, side, turn) : { mainMs: 0, leftMs: 0 };
  const isRunning = isClockRunning(table) && side === turn;
  const isLow =
    isRunning && !isGuess && (leftMs <= LOW_MOVE_MS || (clock?.kind !== 'overtime' && mainMs <= LOW_TOTAL_MS));
  const warnsYou = isLow && table.you.includes(side);

  // The move's own time takes the total's place once that is spent, or when it is about to decide the game.
  const showsMove = mainMs === 0 || (clock?.kind === 'move-cap' && side === turn && leftMs <= LOW_MOVE_MS);
  const [large, other] = showsMove ? [leftMs, mainMs] : [mainMs, leftMs];
  const small =
    clock?.kind === 'move-cap' ? other : clock?.kind === 'overtime' && !showsMove ? clock.extraMs[side] : undefined;
  const ticking = clock?.kind === 'move-cap' ? [mainMs, leftMs] : [large];
  useRedrawAfter(isRunning && leftMs > 0 ? Math.min(...ticking.map(msUntilNextDigit)) : undefined);
  useEffect(() => (warnsYou ? playSound('low') : undefined), [warnsYou]);

  return (
    clock && (
      <div
        className={`clock${isGuess ? ' guess' : isRunning ? ' running' : ''}${isLow ? ' low' : ''}`}
        role="timer"
        aria-label={strings.table.clock}
      >
        {formatTime(large)}
        {small !== undefined && <small>{formatTime(small)}</small>}
      </div>
    )
  );
}
