import type { Server, Socket } from 'node:net';
import type { Pacer } from '../../shared/protocol/wire-link';
import { isLoopback } from './addresses';

const MAX_LINKS = 4000;
const MAX_LINKS_PER_ADDRESS = 64;
export const MAX_UNREAD_BYTES = 1024 * 1024;
const PACKETS_PER_SECOND = 200;

/** Counts the open connections at all of a host's doors together. */
export class Headcount {
  private readonly byAddress = new Map<string, number>();
  private total = 0;

  /** Counts one more from this address and returns how to uncount it, or `undefined` when it is one too many. */
  enter(address: string): (() => void) | undefined {
    const fromThere = this.byAddress.get(address) ?? 0;
    if (this.total >= MAX_LINKS || (fromThere >= MAX_LINKS_PER_ADDRESS && !isLoopback(address))) return undefined;
    this.change(address, 1);
    return () => this.change(address, -1);
  }

  /** Closes at once each connection to the server that is over a limit. */
  guard(server: Server): void {
    server.prependListener('connection', (socket: Socket) => {
      const exit = this.enter(socket.remoteAddress ?? '');
      if (exit) socket.once('close', exit);
      else socket.destroy();
    });
  }

  private change(address: string, by: number): void {
    const count = (this.byAddress.get(address) ?? 0) + by;
    if (count > 0) this.byAddress.set(address, count);
    else this.byAddress.delete(address);
    this.total += by;
  }
}

/** Slows a guest that sends too fast by not reading from it, so nothing is dropped and nothing piles up. */
export function pacerFor(source: { pause(): unknown; resume(): unknown }): Pacer {
  let allowance = PACKETS_PER_SECOND;
  let countedAt = performance.now();
  return (resume) => {
    if (--allowance > 0) return true;
    const now = performance.now();
    allowance = Math.min(PACKETS_PER_SECOND, allowance + ((now - countedAt) * PACKETS_PER_SECOND) / 1000);
    countedAt = now;
    if (allowance > 0) return true;
    source.pause();
    setTimeout(() => {
      source.resume();
      resume();
    }, 1000 / PACKETS_PER_SECOND);
    return false;
  };
}
