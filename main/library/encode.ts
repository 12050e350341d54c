import iconv from 'iconv-lite';
import type { Encoding } from '../../shared/records/encoding';
import { asReference } from '../../shared/records/escapes';

const spellings = new Map<string, string>();

export function encodeText(text: string, encoding: Encoding): Buffer {
  return encoding === 'utf-8' ? Buffer.from(text) : iconv.encode(text, encoding);
}

/** Older programs know only GBK's part of GB18030, and disagree about its euro sign. */
function canHold(encoding: Encoding, letter: string): boolean {
  if (encoding === 'gb18030' && letter === '€') return false;
  return new TextDecoder(encoding).decode(iconv.encode(letter, encoding === 'gb18030' ? 'gbk' : encoding)) === letter;
}

/** Writes each letter that the encoding lacks as a reference, which a tag or a comment reads back as the letter. */
export function spellFor(encoding: Encoding, pgn: string): string {
  if (encoding.startsWith('utf')) return pgn;
  return pgn.replace(/[^\0-\x7f]/gu, (letter) => {
    const key = encoding + letter;
    if (!spellings.has(key)) spellings.set(key, canHold(encoding, letter) ? letter : asReference(letter));
    return spellings.get(key)!;
  });
}
