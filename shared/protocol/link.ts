import type { WireFault } from './decode';
import type { Packet } from './packets';

/** Carries packets to and from one peer. A socket, a WebSocket, the owner's channel and a test each provide one. */
export interface Link {
  send(packet: Packet): void;
  /**
   * Hands the link to a new listener, in place of any earlier one. Packets wait until there is one. `closed` is
   * called once, unless this end closes first; after a fault it may still send a last word.
   */
  subscribe(receive: (packet: Packet) => void, closed: (fault?: WireFault) => void): void;
  /** What was sent before still arrives. */
  close(): void;
}

class MemoryLink implements Link {
  peer: MemoryLink = this;
  private readonly inbox: (Packet | 'closed')[] = [];
  private listener: { receive: (packet: Packet) => void; closed: () => void } | undefined;
  private open = true;
  private delivering = false;

  send(packet: Packet): void {
    if (this.open) this.peer.accept(packet);
  }

  subscribe(receive: (packet: Packet) => void, closed: () => void): void {
    this.listener = { receive, closed };
    this.deliver();
  }

  close(): void {
    if (!this.open) return;
    this.open = false;
    this.peer.accept('closed');
  }

  accept(item: Packet | 'closed'): void {
    this.inbox.push(item);
    this.deliver();
  }

  // A listener that causes an answer hears it after it has returned, as it would from a socket.
  private deliver(): void {
    if (this.delivering) return;
    this.delivering = true;
    try {
      while (this.open && this.listener) {
        const item = this.inbox.shift();
        if (!item) break;
        this.open = item !== 'closed';
        if (item === 'closed') this.listener.closed();
        else this.listener.receive(item);
      }
    } finally {
      this.delivering = false;
    }
  }
}

/** Two ends of a link within one process. Packets arrive at once. */
export function linkPair(): [Link, Link] {
  const [one, other] = [new MemoryLink(), new MemoryLink()];
  one.peer = other;
  other.peer = one;
  return [one, other];
}
