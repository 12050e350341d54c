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
  const detach = owner.watch({
    setState: (state) => void window.setState(state),
    fromTable: (bytes) => void window.fromTable(bytes),
  });
  return { command: (command) => void window.command(command), detach };
}
