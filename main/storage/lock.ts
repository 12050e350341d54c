import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { errorCode } from '../system';

/** The time of booting is worked out from the clock, which may have been set since. */
const SAME_BOOT_SECONDS = 300;

/** A container may give a restarted process its old id, so the file alone cannot say whether a lock is ours. */
const held = new Set<string>();

function bootTime(): number {
  return Math.round(Date.now() / 1000 - uptime());
}

/** One that has been killed still answers to its id until its parent has noticed. Only Linux says so. */
function isZombie(pid: number): boolean {
  const stat = `/proc/${pid}/stat`;
  return existsSync(stat) && /\) Z /.test(readFileSync(stat, 'utf8'));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/**
 * Whether a running process holds this file. The lock names its process, so a dead owner's is known at once; one that
 * goes by a file's age would hide a game for seconds after a crash, and lose it to another copy during sleep.
 */
export function isLocked(path: string): boolean {
  try {
    const [pid = 0, booted = 0] = readFileSync(`${path}.lock`, 'utf8').split(' ').map(Number);
    if (pid === process.pid) return held.has(path);
    // After a restart of the machine the same number is some other process's.
    return pid > 0 && Math.abs(booted - bootTime()) < SAME_BOOT_SECONDS && isRunning(pid);
  } catch {
    return false;
  }
}

export function unlock(path: string): void {
  held.delete(path);
  rmSync(`${path}.lock`, { force: true });
}

/** Throws if the file is held, or the lock cannot be written. */
export function lock(path: string): void {
  if (!isLocked(path)) unlock(path);
  writeFileSync(`${path}.lock`, `${process.pid} ${bootTime()}`, { flag: 'wx' });
  held.add(path);
}
