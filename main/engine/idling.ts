import type { Schedule } from '../../shared/timers';

export const IDLE_MS = 3 * 60_000;

/** Waiting to stop an engine is no reason to keep the process. */
export const scheduleIdling: Schedule = (delayMs, task) => {
  const timer = setTimeout(task, delayMs).unref();
  return () => clearTimeout(timer);
};
