const FREE_GUESSES = 3;
const LONGEST_WAIT_MS = 60_000;

/** Slows whoever keeps giving a wrong code. It goes by address, since a new token costs nothing. */
export class Guesses {
  private readonly byGuesser = new Map<string, { readonly wrong: number; readonly notBefore: number }>();

  judge(address: string, isRight: boolean, now: number): 'wrong-code' | 'too-many-guesses' | undefined {
    // One machine can give itself any IPv6 address on its network, so all who guess over IPv6 share one count.
    const guesser = address.includes(':') ? 'IPv6' : address;
    const { wrong, notBefore } = this.byGuesser.get(guesser) ?? { wrong: 0, notBefore: 0 };
    // Even the right code must wait, or the wait would slow nobody.
    if (now < notBefore) return 'too-many-guesses';
    if (isRight) return undefined;
    const waitMs = wrong + 1 < FREE_GUESSES ? 0 : Math.min(LONGEST_WAIT_MS, 2000 * 2 ** (wrong + 1 - FREE_GUESSES));
    this.byGuesser.set(guesser, { wrong: wrong + 1, notBefore: now + waitMs });
    return 'wrong-code';
  }
}
