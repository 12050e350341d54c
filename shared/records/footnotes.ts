// dpxq prints each variation under the game, headed by its number and the line that it leaves.
import { matchAt } from './move-text';

/** Marks the move that a footnote replaces. The footnote's own move number says the same. */
export const FOOTNOTE_MARK = '[①-⒇㉑-㉟㊱-㊿❶-❿]';
export const MAIN_LINE = '0';

const GAP = '[^\\S\\n]{0,3}';
const ID = `${GAP}(${FOOTNOTE_MARK}|[(（]?\\d{1,4}[)）]?)${GAP}`;
const IN_WORDS = `【?[变變]${ID}接${GAP}(?:主[变變]|[变變]${ID})${GAP}第${GAP}(\\d{1,4})${GAP}(?:回合|[着著步])】?[:：]?`;
const IN_NUMBERS = '【[变變](\\d{1,4})-(\\d{1,4})-(\\d{1,4})】';
const POSITION = '\\s{0,40}[{｛][\\w -]{1,12}(?:/[\\w -]{1,30}){9}[}｝]';
const HEADING = new RegExp(`(?:${IN_WORDS}|${IN_NUMBERS})(?:${POSITION})?`, 'y');

export interface Footnote {
  readonly id: string;
  readonly parent: string;
  readonly round: number;
  readonly end: number;
}

const plainId = (written: string): string => written.normalize('NFKC').replace(/[()]/g, '');

/** A quick test, which spares most files the work of preparing for any. */
export const mayHaveFootnotes = (text: string): boolean => /[变變][^\n]{0,12}[接】]/.test(text);

export function footnoteAt(text: string, at: number): Footnote | undefined {
  const found = matchAt(HEADING, text, at);
  if (!found) return undefined;
  const [id = '', parent = MAIN_LINE, round] = found.slice(found[1] ? 1 : 4);
  return { id: plainId(id), parent: plainId(parent), round: Number(round), end: at + found[0].length };
}
