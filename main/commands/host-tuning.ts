import { setFlagsFromString } from 'node:v8';

/** Sets V8 up for a host that runs for weeks. The flags are those of Node 20, and another version is left as it is. */
export function tuneForHosting(): void {
  if (!process.versions.v8.startsWith('11.3.')) return;
  // A move's path is compiled after tens of calls, not thousands.
  setFlagsFromString('--interrupt-budget=1000');
  // Otherwise a busy evening widens the heap by a third of the whole process, and the room is not given back.
  setFlagsFromString('--heap-growing-percent=20');
  setFlagsFromString('--semi-space-growth-factor=1');
}
