import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setFlagsFromString } from 'node:v8';

/** Left alone, a busy evening widens the heap by a third of the whole process, and the room is not given back. */
const NARROW_HEAP = '--heap-growing-percent=20 --semi-space-growth-factor=1';
/** V8's own settings. A narrow heap is collected so often that in a crowd the slowest moves take twice as long. */
const USUAL_HEAP = '--heap-growing-percent=0 --semi-space-growth-factor=2';
const CROWD = 200;

/** Sets V8 up for a host that runs for weeks. The flags are those of Node 20, and another version is left as it is. */
export function tuneForHosting(): void {
  if (!process.versions.v8.startsWith('11.3.')) return;
  // A move's path is compiled after tens of calls, not thousands.
  setFlagsFromString('--interrupt-budget=1000');
  setFlagsFromString(NARROW_HEAP);
  let connections = 0;
  subscribe('net.server.socket', (message) => {
    if (++connections === CROWD) setFlagsFromString(USUAL_HEAP);
    (message as { socket: Socket }).socket.once('close', () => {
      if (connections-- === CROWD) setFlagsFromString(NARROW_HEAP);
    });
  });
}
