// PGN cannot hold a line break in a tag or a brace in a comment, nor GBK every letter. These go as `&#NUMBER;`, as in HTML.

export function asReference(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

export function escapeTag(value: string): string {
  return value.replace(/&(?=#?\w+;)|[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu, asReference).replace(/["\\]/g, '\\$&');
}

export function escapeComment(text: string): string {
  return text.replace(/&(?=#?\w+;)|[{}\p{Bidi_C}]|[^\P{Cc}\n\t]/gu, asReference);
}
