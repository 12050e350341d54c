// What Linux says of a process and its descendants.
import { readdirSync, readFileSync } from 'node:fs';

function read(pid: number, name: string) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

const statOf = (pid: number) => (read(pid, 'stat').split(') ').at(-1) ?? '').split(' ').map(Number);

export function family(pid: number): number[] {
  const children = readdirSync('/proc')
    .map(Number)
    .filter((other) => other > 0 && statOf(other)[1] === pid);
  return [pid, ...children.flatMap(family)];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** User and system time, which is counted in hundredths of a second. */
export const cpuMs = (pids: number[]) => 10 * sum(pids.flatMap((pid) => statOf(pid).slice(11, 13)));

function megabytes(text: string, field: string) {
  return (Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(text)?.[1] ?? 0) * 1024) / 1e6;
}

export const residentMb = (pid: number) => megabytes(read(pid, 'status'), 'VmRSS');
export const peakMb = (pid: number) => megabytes(read(pid, 'status'), 'VmHWM');

/** Pages that several of them share are counted once. */
export const sharedOutMb = (pids: number[]) => sum(pids.map((pid) => megabytes(read(pid, 'smaps_rollup'), 'Pss')));
