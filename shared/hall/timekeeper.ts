import { isClockRunning, isUnderWay } from '../rooms/game/state';
import type { Table } from '../rooms/game/table';
import { msUntilDue } from '../rooms/game/time';
import type { Time } from '../timers';

export interface HostTime extends Time {
  /** The time of day. Some systems stop the monotonic clock while asleep, and then only this shows the gap. */
  readonly wall: () => number;
}

export interface TimekeeperOptions {
  readonly time: HostTime;
  /** Asks the system not to sleep, and returns how to stop asking. */
  readonly stayAwake?: (() => () => void) | undefined;
  /** This table needs bringing up to the present: when it is due, and every second while its clock runs. */
  readonly onDue: (id: number) => void;
  readonly onWake: (ids: readonly number[], fellAsleep: number, now: number) => void;
}

const TICK_MS = 1000;

/** While a clock runs the time is looked at every second, so a gap this long means that we were not running. */
const SLEEP_MS = 3000;

/** A hall's timers: when each table is next due, and whether the machine has slept. */
export class Timekeeper {
  private readonly alarms = new Map<number, () => void>();
  private readonly running = new Set<number>();
  private readonly live = new Set<number>();
  private seen = { now: 0, wall: 0 };
  private allowSleep: (() => void) | undefined;

  constructor(private readonly options: TimekeeperOptions) {}

  /** Any sleep is reported before the time is given, so that no flag can fall because of it. */
  now(): number {
    const now = this.options.time.now();
    if (this.running.size === 0) return now;
    const [last, wall] = [this.seen, this.options.time.wall()];
    this.seen = { now, wall };
    if (Math.max(now - last.now, wall - last.wall) > SLEEP_MS) this.options.onWake([...this.running], last.now, now);
    return now;
  }

  follow(table: Table): void {
    const { time, onDue } = this.options;
    // Each table ticks by its own turn, since hundreds at one moment would hold up a move.
    const untilTick = table.clock && isClockRunning(table) ? TICK_MS - (table.clock.spentMs % TICK_MS) : Infinity;
    const [{ id }, delay] = [table, Math.min(msUntilDue(table), untilTick)];
    const alarm = delay === Infinity ? undefined : time.schedule(delay, () => onDue(id));
    this.update(table.id, alarm, isClockRunning(table), isUnderWay(table) && table.pause !== 'adjourned');
  }

  forget(id: number): void {
    this.update(id, undefined, false, false);
  }

  private update(id: number, alarm: (() => void) | undefined, isRunning: boolean, isLive: boolean): void {
    this.alarms.get(id)?.();
    if (alarm) this.alarms.set(id, alarm);
    else this.alarms.delete(id);

    if (isRunning && this.running.size === 0)
      this.seen = { now: this.options.time.now(), wall: this.options.time.wall() };
    this.running[isRunning ? 'add' : 'delete'](id);

    this.live[isLive ? 'add' : 'delete'](id);
    if (this.live.size > 0) {
      this.allowSleep ??= this.options.stayAwake?.();
    } else {
      this.allowSleep?.();
      this.allowSleep = undefined;
    }
  }
}
