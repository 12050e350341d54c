// A record as a browser would show it.
import { Parser } from 'htmlparser2';

const MARKUP = /<\/?(?:!doctype html|html|meta|style|script|body|br|p|div|pre|table|span)(?:\s[^<>]{0,500})?\/?>/i;
const UNSEEN = new Set(['script', 'style', 'title']);
const BLOCKS = /^(?:br|p|div|pre|textarea|table|tr|li|dt|dd|h[1-6r]|blockquote)$/;

/** A PGN may have markup in a comment, or in the value of a tag. */
export function isWebPage(text: string): boolean {
  const markupAt = text.slice(0, 10_000).search(MARKUP);
  return markupAt >= 0 && !/[{｛]|\[\w+ "[^"\n]*$/.test(text.slice(0, markupAt));
}

export function textOfPage(html: string): string {
  const parts: string[] = [];
  let isUnseen = false;
  let last = '';
  const breakAt = (name: string): unknown => parts.push(BLOCKS.test(name) ? '\n' : /^t[dh]$/.test(name) ? ' ' : '');
  new Parser({
    onopentagname(name) {
      isUnseen = UNSEEN.has(name);
      if (name !== 'br') breakAt(name);
    },
    onclosetag(name) {
      isUnseen = false;
      breakAt(name);
    },
    ontext(text) {
      // Each move may be an element of its own, with nothing but a style to keep it from the next.
      const isNextMove = parts.at(-1) === '' && /^[a-z]{1,3}\d/i.test(text) && /\d[!?]{0,2}$/.test(last);
      if (!isUnseen) parts.push(isNextMove ? ` ${text}` : text);
      last = text;
    },
  }).end(html);
  return parts.join('');
}
