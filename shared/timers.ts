/** Runs a task later and returns a way to cancel it. `shared` has no timers of its own, so it is handed this. */
export type Schedule = (delayMs: number, task: () => void) => () => void;
