import type { GuestView } from '../../shared/guest/view';
import type { Command, ViewChange } from '../../shared/owner/api';
import { connectToWindow } from '../../shared/owner/channel';
import type { Channel } from '../../shared/owner/routes';
import { systemTime } from '../system/system';
import type { Owner } from './owner';

export interface AttachedWindow {
  readonly command: (command: Command) => void;
  readonly detach: () => void;
}

/** Gives the owner's API to the window on the other end of a channel, and keeps that window up to date. */
export function attachWindow(owner: Owner, channel: Channel, quit: () => void): AttachedWindow {
  const api = owner.api(quit);
  /** What the window is known to show. */
  let shown: Partial<GuestView> = {};
  let isDue = false;

  function takeChange(): ViewChange {
    const { view } = owner;
    const changed = Object.entries(view).filter(([key, value]) => shown[key as keyof GuestView] !== value);
    shown = view;
    isDue = false;
    return { parts: Object.fromEntries(changed), now: systemTime.now() };
  }

  // A move comes as several packets. Sent together, their effects are drawn once.
  function onView(): void {
    // The next would hide it.
    if (owner.view.refusal && owner.view.refusal !== shown.refusal) return void window.setView(takeChange());
    if (!isDue) queueMicrotask(() => isDue && void window.setView(takeChange()));
    isDue = true;
  }

  const window = connectToWindow(channel, {
    ...api,
    attach() {
      shown = {};
      api.attach();
    },
    toHall(packet) {
      if (packet.kind === 'move') {
        // The window has drawn it as pending, and must hear even if it has been answered at once.
        const { pending: _pending, ...rest } = shown;
        shown = rest;
        onView();
      }
      api.toHall(packet);
    },
  });
  const detach = owner.watch({ setState: (state) => void window.setState(state, takeChange()), onView });
  return { command: (command) => void window.command(command), detach };
}
