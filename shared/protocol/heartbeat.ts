import type { Schedule } from '../timers';
import type { Sender } from './decode';
import type { Link } from './link';

const BEAT_MS = 1000;

/** So a dead link is noticed three to four seconds after its last packet. */
const MISSED_BEATS = 3;

/**
 * A link that closes itself when the other end falls silent. The host beats and the guest answers, because a browser
 * slows the timers of a hidden tab but not its messages. Beats are counted, not timed, so that a pause of our own is
 * not taken for the other end's silence.
 */
export function withHeartbeat(link: Link, role: Sender, schedule: Schedule): Link {
  let silentBeats = 0;
  let onDeath = (): void => undefined;
  let cancel = schedule(BEAT_MS, beat);

  function beat(): void {
    if (silentBeats++ === MISSED_BEATS) {
      link.close();
      return onDeath();
    }
    cancel = schedule(BEAT_MS, beat);
    if (role === 'host') link.send({ kind: 'heartbeat' });
  }

  return {
    send: (packet) => link.send(packet),
    subscribe(receive, closed) {
      onDeath = closed;
      link.subscribe(
        (packet) => {
          silentBeats = 0;
          if (packet.kind !== 'heartbeat') receive(packet);
          else if (role === 'guest') link.send(packet);
        },
        (fault) => {
          cancel();
          closed(fault);
        },
      );
    },
    close() {
      cancel();
      link.close();
    },
  };
}
