import type { Applicant } from '../protocol/applicants';
import type { Farewell } from '../protocol/messages';
import { Guesses } from './guesses';
import type { Admission } from './guests';

const TURNED_AWAY_MS = 60_000;

export type Decision = 'enter' | { readonly ask: Applicant['reason'] } | { readonly refuse: Farewell };

type Caller = Pick<Admission, 'address' | 'isSeatOnly'>;

/** A program that can only take a seat may be sent away for that alone, and its user is then welcome to come back with Chuhe. */
function keyOf({ address = '', isSeatOnly }: Caller): string {
  return isSeatOnly ? `${address} seat only` : address;
}

/** Decides which strangers come in. It goes by address, since a new token costs nothing. */
export class Doorkeeper {
  private readonly guesses = new Guesses();
  /** Each address whose guest was sent away, and when the host may next be asked about it. */
  private readonly unwelcome = new Map<string, number>();

  constructor(private readonly code: string | undefined) {}

  decide(caller: Caller, code: string | undefined, now: number): Decision {
    const { address = '', isSeatOnly } = caller;
    const wrongCode = isSeatOnly ? undefined : this.check(address, code, now);
    if (wrongCode) return { refuse: wrongCode };
    const mayAskAt = this.unwelcome.get(keyOf(caller)) ?? this.unwelcome.get(address);
    if (mayAskAt !== undefined) return now < mayAskAt ? { refuse: 'turned-away' } : { ask: 'removed' };
    return isSeatOnly && this.code !== undefined ? { ask: 'classic' } : 'enter';
  }

  noteRemoved(caller: Caller, now: number): void {
    this.unwelcome.set(keyOf(caller), now);
  }

  noteAnswer(caller: Caller, isWelcome: boolean, now: number): void {
    if (isWelcome) this.unwelcome.delete(keyOf(caller));
    else this.unwelcome.set(keyOf(caller), now + TURNED_AWAY_MS);
  }

  private check(address: string, code: string | undefined, now: number): Farewell | undefined {
    if (this.code === undefined) return undefined;
    return code ? this.guesses.judge(address, code === this.code, now) : 'code-needed';
  }
}
