import { closeSync, fstatSync, openSync, rmSync, statSync } from 'node:fs';
import { tryLock } from 'fs-native-extensions';

export type Unlock = () => void;

function isStillAt(path: string, fd: number): boolean {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino === fstatSync(fd, { bigint: true }).ino;
}

function release(path: string, fd: number): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // The file means nothing once it is closed.
  }
  closeSync(fd);
}

/**
 * Keeps other copies of the app from a file, or gives nothing if one of them has it. The lock is the system's own, so
 * it goes with its process however that ends. Where none can be had, as on a read-only disk, the file is used without.
 */
export function lock(guarded: string): Unlock | undefined {
  const path = `${guarded}.lock`;
  let fd: number;
  try {
    fd = openSync(path, 'a+');
  } catch {
    return () => undefined;
  }
  const unlock = (): void => release(path, fd);
  let isOurs: boolean;
  try {
    isOurs = tryLock(fd);
  } catch {
    return unlock;
  }
  if (isOurs && isStillAt(path, fd)) return unlock;
  closeSync(fd);
  // Its last holder removed the file just as we opened it.
  return isOurs ? lock(guarded) : undefined;
}
