// A collection is decoded and read a stretch at a time, so that its text is never all in memory.
import type { Draft } from './draft';
import type { Encoding } from './encoding';
import { wordSplitter } from './pgn-words';
import { readPgn } from './read-pgn';

export const STRETCH_BYTES = 1024 * 1024;
/** A game that ends this near the end of a stretch may only seem to, and is read again with the next. */
const MARGIN = 64 * 1024;

export function* readLongPgn(bytes: Uint8Array, encoding: Encoding): Generator<Draft> {
  const decoder = new TextDecoder(encoding);
  const split = wordSplitter();
  let [text, line, heldReturn] = ['', 1, ''];
  for (let at = 0; at < bytes.length;) {
    // One game may be longer than a stretch, and doubling keeps the rereading of it linear.
    const [from, to] = [at, (at += Math.max(STRETCH_BYTES, 2 * text.length))];
    const isLast = to >= bytes.length;
    const decoded = heldReturn + decoder.decode(bytes.subarray(from, to), { stream: !isLast });
    heldReturn = !isLast && decoded.endsWith('\r') ? '\r' : '';
    text += decoded.slice(0, decoded.length - heldReturn.length).replace(/\r\n?/g, '\n');

    let read = 0;
    for (const draft of readPgn(text, line, split)) {
      const end = draft.endsAt ?? text.length;
      if (!isLast && end > text.length - MARGIN) break;
      read = end;
      yield { ...draft, progress: from / bytes.length };
    }
    for (let end = text.indexOf('\n'); end >= 0 && end < read; end = text.indexOf('\n', end + 1)) line++;
    text = text.slice(read);
  }
}
