// PGN cannot hold a line break in a tag or a brace in a comment, nor GBK every letter. These go as `&#NUMBER;`, as in HTML.

export function asReference(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

export function escapeTag(value: string): string {
  return value.replace(/&(?=#\d+;)|[\p{Cc}\u2028\u2029]/gu, asReference).replace(/["\\]/g, '\\$&');
}

export function escapeComment(text: string): string {
  return text.replace(/&(?=#\d+;)|[{}]|[^\P{Cc}\n\t]/gu, asReference);
}

export function unescapeText(text: string): string {
  if (!text.includes('&#')) return text;
  return text.replace(/&#(\d{1,7});/g, (whole, code) =>
    Number(code) <= 0x10ffff ? String.fromCodePoint(Number(code)) : whole,
  );
}

export function unescapeTag(value: string): string {
  return unescapeText(value.includes('\\') ? value.replace(/\\(["\\])/g, '$1') : value);
}
