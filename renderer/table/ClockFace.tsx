import { useEffect, type ReactNode } from 'react';
import type { Side } from '../../shared/rules/sides';
import { readClock } from '../../shared/table/clock';
import { elapse } from '../../shared/table/progress';
import { isClockRunning, type TableView } from '../../shared/table/state';
import { useStrings } from '../settings/store';
import { pageTime, useRedrawAfter } from '../ui/time';
import { playSound } from './sounds';

const LOW_MOVE_MS = 10_000;
const LOW_TOTAL_MS = 30_000;

/** The last ten seconds are shown in tenths. */
function stepOf(ms: number): number {
  return ms <= LOW_MOVE_MS ? 100 : 1000;
}

/** Rounded up, so that it shows nothing left only when nothing is. */
function formatTime(ms: number): string {
  const tenths = (Math.ceil(ms / stepOf(ms)) * stepOf(ms)) / 100;
  const [hours, minutes, seconds] = [tenths / 36_000, (tenths / 600) % 60, (tenths / 10) % 60].map(Math.floor);
  const two = (part: number | undefined): string => String(part).padStart(2, '0');
  const whole = hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
  return stepOf(ms) === 100 ? `${whole}.${tenths % 10}` : whole;
}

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
  useRedrawAfter(isRunning && leftMs > 0 ? Math.min(...ticking.map((ms) => ms % stepOf(ms) || stepOf(ms))) : undefined);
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
