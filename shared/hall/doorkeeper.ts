import type { Applicant } from '../protocol/applicants';
import type { Farewell } from '../protocol/messages';
import { Guesses } from './guesses';

const TURNED_AWAY_MS = 60_000;

export type Decision = 'enter' | { readonly ask: Applicant['reason'] } | { readonly refuse: Farewell };

/** An older program may be sent away only for being that, and its user is then welcome to come back with Chuhe. */
function callerAt(address: string, isClassic: boolean): string {
  return isClassic ? `${address} classic` : address;
}

/** Decides which strangers come in. It goes by address, since a new token costs nothing. */
export class Doorkeeper {
  private readonly guesses = new Guesses();
  /** Each address whose guest was sent away, and when the host may next be asked about it. */
  private readonly unwelcome = new Map<string, number>();

  constructor(private readonly code: string | undefined) {}

  decide(address: string, isClassic: boolean, code: string | undefined, now: number): Decision {
    const wrongCode = isClassic ? undefined : this.check(address, code, now);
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

  private check(address: string, code: string | undefined, now: number): Farewell | undefined {
    if (this.code === undefined) return undefined;
    return code ? this.guesses.judge(address, code === this.code, now) : 'code-needed';
  }
}
