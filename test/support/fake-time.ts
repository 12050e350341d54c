/** Time that passes only when a test says so. */
export class FakeTime {
  private monotonic = 0;
  private slept = 0;
  private readonly tasks = new Set<{ at: number; run: () => void }>();

  readonly now = () => this.monotonic;
  readonly wall = () => this.monotonic + this.slept;
  readonly schedule = (delayMs: number, run: () => void) => {
    const task = { at: this.monotonic + delayMs, run };
    this.tasks.add(task);
    return () => void this.tasks.delete(task);
  };

  pass(ms: number, afterEachTask = () => {}) {
    const end = this.monotonic + ms;
    for (;;) {
      let next;
      for (const task of this.tasks) if (task.at <= end && (!next || task.at < next.at)) next = task;
      if (!next) break;
      this.tasks.delete(next);
      this.monotonic = Math.max(this.monotonic, next.at);
      next.run();
      afterEachTask();
    }
    this.monotonic = end;
  }

  /** No timer fires meanwhile. Systems differ on whether the monotonic clock counts it. */
  sleep(ms: number, isCounted: boolean) {
    if (isCounted) this.monotonic += ms;
    else this.slept += ms;
  }
}
