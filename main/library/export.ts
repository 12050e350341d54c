import iconv from 'iconv-lite';
import type { ExportFormat } from '../../shared/owner/library';
import { asReference } from '../../shared/records/escapes';
import type { GameRecord } from '../../shared/records/record';
import { makePgn } from '../../shared/records/write-pgn';

const inGbk = new Map<string, string>();

function spellInGbk(letter: string): string {
  if (!inGbk.has(letter))
    inGbk.set(
      letter,
      iconv.decode(iconv.encode(letter, 'gbk'), 'gbk') === letter && letter !== '€' ? letter : asReference(letter),
    );
  return inGbk.get(letter)!;
}

/** The programs that need GBK are Windows ones, and expect its line ends too. */
function encodeGbk(pgn: string): Buffer {
  return iconv.encode(pgn.replace(/[^\0-\x7f]/gu, spellInGbk).replaceAll('\n', '\r\n'), 'gbk');
}

export function exportPgn(records: Iterable<GameRecord>, { notation, encoding }: ExportFormat): Uint8Array {
  const encode = encoding === 'gbk' ? encodeGbk : (pgn: string): Buffer => Buffer.from(pgn);
  return Buffer.concat(
    Array.from(records, (record, index) => encode((index > 0 ? '\n' : '') + makePgn(record, notation))),
  );
}
