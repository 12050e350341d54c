// A record as a browser would show it.
import { Parser } from 'htmlparser2';

const MARKUP = /<\/?(?:!doctype html|html|body|br|p|div|pre|table|span)(?:\s[^<>]{0,500})?\/?>/i;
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
    ontext: (text) => isUnseen || parts.push(text),
  }).end(html);
  return parts.join('');
}
