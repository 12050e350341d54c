/** Runs a task later and returns a way to cancel it. */
export type Schedule = (delayMs: number, task: () => void) => () => void;

/** `shared` has no clock or timers of its own, so it is handed these. */
export interface Time {
  /** Whole milliseconds that never run backwards, from an origin of no meaning. */
  readonly now: () => number;
  readonly schedule: Schedule;
}
