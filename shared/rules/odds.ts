const BLACK_AT_HOME = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9';

/** The stronger player takes Red and gives these up. */
export const ODDS = {
  horse: `${BLACK_AT_HOME}/P1P1P1P1P/1C5C1/9/R1BAKABNR w - - 0 1`,
  cannon: `${BLACK_AT_HOME}/P1P1P1P1P/7C1/9/RNBAKABNR w - - 0 1`,
  'two-horses': `${BLACK_AT_HOME}/P1P1P1P1P/1C5C1/9/R1BAKAB1R w - - 0 1`,
  chariot: `${BLACK_AT_HOME}/P1P1P1P1P/1C5C1/9/1NBAKABNR w - - 0 1`,
  'nine-pieces': `${BLACK_AT_HOME}/9/1C5C1/9/RN2K2NR w - - 0 1`,
} as const;
export type Odds = keyof typeof ODDS;
export const ODDS_NAMES: readonly Odds[] = ['horse', 'cannon', 'two-horses', 'chariot', 'nine-pieces'];

export function oddsOf({ fen }: { readonly fen: string }): Odds | undefined {
  return ODDS_NAMES.find((odds) => ODDS[odds] === fen);
}
