import { isIPv6 } from 'node:net';
import type { Applicant } from '../../shared/protocol/company';
import type { Farewell } from '../../shared/protocol/messages';

const FREE_GUESSES = 3;
const LONGEST_WAIT_MS = 60_000;
const TURNED_AWAY_MS = 60_000;

export type Decision = 'enter' | { readonly ask: Applicant['reason'] } | { readonly refuse: Farewell };

/** One machine can give itself any IPv6 address on its network, so all who guess over IPv6 share one count. */
function guesserAt(address: string): string {
  return isIPv6(address) ? 'IPv6' : address;
}

/** An older program may be sent away only for being that, and its user is then welcome to come back with Chuhe. */
function callerAt(address: string, isClassic: boolean): string {
  return isClassic ? `${address} classic` : address;
}

/** Decides which strangers come in. It goes by address, since a new token costs nothing. */
export class Doorkeeper {
  private readonly guesses = new Map<string, { readonly wrong: number; readonly notBefore: number }>();
  /** Each address whose guest was sent away, and when the host may next be asked about it. */
  private readonly unwelcome = new Map<string, number>();

  constructor(private readonly code: string | undefined) {}

  decide(address: string, isClassic: boolean, code: string | undefined, now: number): Decision {
    const wrongCode = isClassic ? undefined : this.check(guesserAt(address), code, now);
    if (wrongCode) return { refuse: wrongCode };
    const mayAskAt = this.unwelcome.get(callerAt(address, isClassic)) ?? this.unwelcome.get(address);
    if (mayAskAt !== undefined) return now < mayAskAt ? { refuse: 'turned-away' } : { ask: 'removed' };
    return isClassic && this.code !== undefined ? { ask: 'classic' } : 'enter';
  }

  noteRemoved(address: string, isClassic: boolean, now: number): void {
    this.unwelcome.set(callerAt(address, isClassic), now);
  }

  noteAnswer(address: string, isClassic: boolean, isWelcome: boolean, now: number): void {
    if (isWelcome) this.unwelcome.delete(callerAt(address, isClassic));
    else this.unwelcome.set(callerAt(address, isClassic), now + TURNED_AWAY_MS);
  }

  private check(guesser: string, code: string | undefined, now: number): Farewell | undefined {
    if (this.code === undefined) return undefined;
    if (!code) return 'code-needed';
    const { wrong, notBefore } = this.guesses.get(guesser) ?? { wrong: 0, notBefore: 0 };
    // Even the right code must wait, or the wait would slow nobody.
    if (now < notBefore) return 'too-many-guesses';
    if (code === this.code) return undefined;
    const waitMs = wrong + 1 < FREE_GUESSES ? 0 : Math.min(LONGEST_WAIT_MS, 2000 * 2 ** (wrong + 1 - FREE_GUESSES));
    this.guesses.set(guesser, { wrong: wrong + 1, notBefore: now + waitMs });
    return 'wrong-code';
  }
}
