import { isatty } from 'node:tty';
import { describeProblem, describeUnsaved } from '../../shared/i18n/owner/describe';
import { en } from '../../shared/i18n/owner/en';
import type { Unsaved } from '../../shared/owner/api';
import type { Report } from '../storage/problems';
import { oneLine } from './program';

export function warn(message: string): void {
  process.stderr.write(oneLine(message));
}

export function fail(message: string): void {
  warn(message);
  process.exitCode = 1;
}

/** Says each problem with the data folder once. */
export function problemLog(): Report {
  const said = new Set<string>();
  return (problem) => {
    const message = describeProblem(en, problem);
    if (!said.has(message)) warn(message);
    said.add(message);
  };
}

export function sayWhatIsLost(unsaved: readonly Unsaved[]): void {
  if (unsaved.length > 0) fail(`Closed without saving: ${describeUnsaved(en, unsaved)}.`);
}

/** npm hands on a Ctrl+C that its child has had already. */
const ECHO_MS = 500;

/**
 * Runs `close` when the user or the system asks the process to stop, then exits. Returns a way to ask. Someone at the
 * terminal is first told of anything that the disk has refused, and so can still make room for it.
 */
export function closeOnSignal(close: () => Promise<void>, disk: { readonly unsaved: readonly Unsaved[] }): () => void {
  let closing: Promise<void> | undefined;
  let warnedAt: number | undefined;
  const stop = (): void => {
    closing ??= close().finally(() => {
      sayWhatIsLost(disk.unsaved);
      process.exit();
    });
  };
  const interrupt = (): void => {
    const hasInsisted = warnedAt !== undefined && performance.now() - warnedAt > ECHO_MS;
    if (!isatty(0) || disk.unsaved.length === 0 || hasInsisted) return stop();
    if (warnedAt === undefined)
      warn(
        `Not saved yet: ${describeUnsaved(en, disk.unsaved)}. Make room on the disk, or press Ctrl+C again to close without.`,
      );
    warnedAt ??= performance.now();
  };
  process.on('SIGINT', interrupt);
  for (const signal of ['SIGTERM', 'SIGHUP', 'SIGBREAK'] as const) process.on(signal, stop);
  return stop;
}
