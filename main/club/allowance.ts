import { isIPv6 } from 'node:net';
import { isLoopback } from '../net/addresses';

/** Lets an address do something so many times at once, and after that only now and then. This machine is exempt. */
export class Allowance {
  /** When each will have its whole allowance again. */
  private readonly fullAt = new Map<string, number>();

  constructor(
    private readonly burst: number,
    private readonly intervalMs: number,
  ) {}

  spend(address: string | undefined, now: number): boolean {
    if (address === undefined || isLoopback(address)) return true;
    // One machine can give itself any IPv6 address on its network.
    const spender = isIPv6(address) ? 'IPv6' : address;
    const fullAt = Math.max(now, this.fullAt.get(spender) ?? now) + this.intervalMs;
    if (fullAt > now + this.burst * this.intervalMs) return false;
    this.fullAt.set(spender, fullAt);
    return true;
  }
}
