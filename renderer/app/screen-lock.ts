// Plain HTTP has no wake lock, so the library plays a silent video, which a browser starts only for a tap.
import NoSleep from 'nosleep.js';
import { useServices } from '../services/services';
import { useTableStore } from '../services/visit';

/** Everyone in a club's hall is between games. */
function isPlayingOrWaiting(): boolean {
  const { table, club } = useTableStore.getState().view;
  const { visit } = useServices.getState();
  return visit !== undefined && visit.connection.state !== 'ended' && (club !== null || !table?.outcome);
}

export function keepScreenOn(): void {
  const noSleep = new NoSleep();
  let isWanted = false;
  /** It starts the video even if it has before, since the system pauses it for a call. */
  function apply(): void {
    isWanted = isPlayingOrWaiting();
    if (isWanted && !document.hidden) noSleep.enable().catch(() => undefined);
    else noSleep.disable();
  }
  const follow = (): void => (isWanted === isPlayingOrWaiting() ? undefined : apply());
  useTableStore.subscribe(follow);
  useServices.subscribe(follow);
  for (const type of ['touchend', 'click', 'visibilitychange']) document.addEventListener(type, apply, true);
  apply();
}
