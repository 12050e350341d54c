// The signs after a move: one verdict on the move itself, and any of PGN's other numbered glyphs.
import type { Glyph } from './record';

/** In the order of their numbers, `$1` to `$6`. */
export const VERDICTS = ['!', '?', '!!', '??', '!?', '?!'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The first spelling of each is the one shown. */
const SIGNS: readonly (readonly [Glyph, ...string[]])[] = [
  ['$7', '□'],
  ['$10', '='],
  ['$13', '∞'],
  ['$14', '+=', '+/=', '⩲'],
  ['$15', '=+', '=/+', '⩱'],
  ['$16', '±', '+/-'],
  ['$17', '∓', '-/+'],
  ['$18', '+−', '+-'],
  ['$19', '−+', '-+'],
];

const isVerdict = (glyph: string): glyph is Verdict => VERDICTS.some((verdict) => verdict === glyph);

export function parseGlyph(text: string): Glyph | undefined {
  if (/^[!?]+$/.test(text)) return VERDICTS.find((verdict) => verdict === text.slice(0, 2));
  if (!/^\$\d{1,3}$/.test(text)) return SIGNS.find((spellings) => spellings.includes(text))?.[0];
  const number = Number(text.slice(1));
  return number === 0 ? undefined : (VERDICTS[number - 1] ?? `$${number}`);
}

export function signOf(glyph: Glyph): string {
  return SIGNS.find(([known]) => known === glyph)?.[1] ?? glyph;
}

export function verdictOf(glyphs: readonly Glyph[] = []): Verdict | undefined {
  return glyphs.find(isVerdict);
}

export function withVerdict(glyphs: readonly Glyph[] | undefined, verdict: Verdict | undefined): Glyph[] {
  return [...(verdict ? [verdict] : []), ...(glyphs ?? []).filter((glyph) => !isVerdict(glyph))];
}

/** Each glyph once, and only the earlier verdict. */
export function joinGlyphs(earlier: readonly Glyph[] = [], later: readonly Glyph[] = []): Glyph[] {
  const all = [...new Set([...earlier, ...later])];
  return withVerdict(all, verdictOf(all));
}
