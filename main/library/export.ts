import type { ExportFormat } from '../../shared/owner/library';
import type { GameRecord } from '../../shared/records/record';
import { makePgn } from '../../shared/records/write-pgn';
import { encodeText, spellFor } from './encode';

/** The programs that need GBK are Windows ones, and expect its line ends too. */
function encodeGbk(pgn: string): Buffer {
  return encodeText(spellFor('gb18030', pgn).replaceAll('\n', '\r\n'), 'gb18030');
}

export function exportPgn(records: Iterable<GameRecord>, { notation, encoding }: ExportFormat): Uint8Array {
  const encode = encoding === 'gbk' ? encodeGbk : (pgn: string): Buffer => Buffer.from(pgn);
  return Buffer.concat(
    Array.from(records, (record, index) => encode((index > 0 ? '\n' : '') + makePgn(record, notation))),
  );
}
