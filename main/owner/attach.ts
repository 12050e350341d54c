import type { Command } from '../../shared/owner/api';
import { connectToWindow } from '../../shared/owner/channel';
import type { Channel } from '../../shared/owner/routes';
import type { Owner } from './owner';

export interface AttachedWindow {
  readonly command: (command: Command) => void;
  readonly detach: () => void;
}

/** Gives the owner's API to the window on the other end of a channel, and keeps that window up to date. */
export function attachWindow(owner: Owner, channel: Channel, quit: () => void): AttachedWindow {
  const window = connectToWindow(channel, owner.api(quit));
  // A move comes as several packets. Sent together, they are drawn once.
  let outbox: Uint8Array[] = [];
  function flush(): void {
    if (outbox.length > 0) void window.fromTable(Buffer.concat(outbox));
    outbox = [];
  }
  const detach = owner.watch({
    setState(state) {
      flush();
      void window.setState(state);
    },
    fromTable(bytes) {
      if (outbox.push(bytes) === 1) queueMicrotask(flush);
    },
  });
  return { command: (command) => void window.command(command), detach };
}
