// The clock and the randomness that `shared` is handed.
import { randomBytes, randomInt } from 'node:crypto';
import { CODE_LENGTH } from '../../shared/protocol/join-code';
import type { Schedule } from '../../shared/timers';

export const schedule: Schedule = (delayMs, task) => {
  const timer = setTimeout(task, delayMs);
  return () => clearTimeout(timer);
};

export const systemTime = {
  schedule,
  now: (): number => Math.round(performance.now()),
  wall: (): number => Date.now(),
};

/** The local date, as `2026-12-25`. */
export function dateOf(now: Date): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

export function today(): string {
  return dateOf(new Date());
}

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

export function newToken(): string {
  return randomHex(16);
}

export function newJoinCode(): string {
  return String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
}

/** The system's code for an error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Where a packaged app keeps the files that threads and other programs must be able to open. */
export function outsideArchive(distDir: string): string {
  return distDir.replace(/app\.asar(?=[\\/])/, 'app.asar.unpacked');
}
