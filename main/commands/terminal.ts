import { oneLine } from './program';

export function warn(message: string): void {
  process.stderr.write(oneLine(message));
}

export function fail(message: string): void {
  warn(message);
  process.exitCode = 1;
}

/** Runs `close` when the user or the system asks the process to stop, then exits. Returns a way to ask. */
export function closeOnSignal(close: () => Promise<void>): () => void {
  let closing: Promise<void> | undefined;
  const stop = (): void => {
    closing ??= close().finally(() => process.exit());
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, stop);
  return stop;
}
