// Follows a line's move numbers. They decide nothing about a move, only where play goes on after a note or a footnote.
export class RoundCount {
  private round: number | undefined;
  private halves = 0;
  private halvesBefore = 0;

  get isNumbered(): boolean {
    return this.round !== undefined;
  }

  get isRoundOver(): boolean {
    return this.halves > 1;
  }

  /** The same for a move and its alternatives. */
  get place(): number {
    return 4 * (this.round ?? 0) + Math.min(this.halves, 3);
  }

  number(round: number): void {
    if (round === this.round) return;
    this.halvesBefore = this.halves;
    this.halves = 0;
    this.round = round;
  }

  /** Dots stand for the first move of the round. */
  skipHalf(): void {
    this.halves ||= 1;
  }

  move(): void {
    this.halves++;
  }

  /** Whether a move with this number is the next, with none missing. */
  isNext(round: number, skipsHalf: boolean): boolean {
    // A 1 with no dots after it begins another game.
    if (round === this.round) return this.halves === 1 && (skipsHalf || round > 1);
    const numbersEveryMove = this.halvesBefore === 1;
    return round - 1 === this.round && !skipsHalf && (this.isRoundOver || numbersEveryMove);
  }
}
