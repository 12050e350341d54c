import type { Unsaved } from '../../shared/owner/api';
import { writeProblem, type Report } from './problems';

const RETRY_MS = 1000;

export interface Write {
  /** What the user would miss. Several writes may be for one thing. */
  readonly subject: Unsaved;
  /** Where the user is told that nothing can be saved. */
  readonly place: string;
  /** Throws if the disk refuses. */
  readonly run: () => void | Promise<void>;
}

/** The writes that the disk has refused. Each is tried again every second, until it works or a later one replaces it. */
export class Backlog {
  private readonly owed = new Map<string, Write>();
  /** Writes of one key may overlap, and only the last of them counts. */
  private readonly latest = new Map<string, Write>();
  private timer: NodeJS.Timeout | undefined;
  private retrying: Promise<void> = Promise.resolve();
  private isClosed = false;

  constructor(
    readonly report: Report,
    private readonly onChange: () => void = () => undefined,
  ) {}

  get unsaved(): Unsaved[] {
    const subjects = [...this.owed.values()].map(({ subject }) => [`${subject.what} ${subject.id}`, subject] as const);
    return [...new Map(subjects).values()];
  }

  has(key: string): boolean {
    return this.owed.has(key);
  }

  /** A write that does not wait is over when this returns. */
  attempt(key: string, write: Write): void | Promise<void> {
    this.latest.set(key, write);
    if (this.owed.has(key)) this.owed.set(key, write);
    const done = (): void => (this.latest.get(key) === write ? this.forget(key) : undefined);
    const failed = (error: unknown): void =>
      this.latest.get(key) === write && !this.owed.has(key) ? this.owe(key, write, error) : undefined;
    try {
      const running = write.run();
      return running ? running.then(done, failed) : done();
    } catch (error) {
      return failed(error);
    }
  }

  forget(key: string): void {
    this.latest.delete(key);
    if (this.owed.delete(key)) this.tell();
  }

  retry(): Promise<void> {
    return (this.retrying = this.retrying.then(async () => {
      for (const [key, write] of this.owed) await this.attempt(key, write);
    }));
  }

  /** Tries once more. Whatever is `unsaved` after that is lost. */
  close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    return this.retry();
  }

  private owe(key: string, write: Write, error: unknown): void {
    this.owed.set(key, write);
    this.report(writeProblem(write.place, error));
    this.tell();
    this.retryLater();
  }

  private retryLater(): void {
    if (this.timer || this.isClosed || this.owed.size === 0) return;
    const again = (): void => {
      this.timer = undefined;
      this.retryLater();
    };
    this.timer = setTimeout(() => void this.retry().then(again), RETRY_MS).unref();
  }

  /** Not at once, since whoever is writing is in the middle of a change. */
  private tell(): void {
    queueMicrotask(this.onChange);
  }
}
