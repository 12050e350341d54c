// Reads back what `escapes.ts` writes, and the other references that text picks up on its way through a web page.
import { decodeHTMLStrict } from 'entities/decode';

/** A decimal one may stand for a control character, which HTML's own rules would change. */
export function unescapeText(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:#(\d{1,7})|#?\w{1,32});/g, (whole, code: string | undefined) => {
    if (code === undefined) return decodeHTMLStrict(whole);
    return Number(code) <= 0x10ffff ? String.fromCodePoint(Number(code)) : whole;
  });
}

export function unescapeTag(value: string): string {
  return unescapeText(value.includes('\\') ? value.replace(/\\(["\\])/g, '$1') : value);
}
