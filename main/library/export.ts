import type { ExportFormat } from '../../shared/owner/library';
import type { GameRecord } from '../../shared/records/record';
import { makePgn } from '../../shared/records/write-pgn';
import { encodeText, spellFor } from './encode';

/** The programs that need GBK are Windows ones, and expect its line ends too. */
export function encodePgn(pgn: string, encoding: ExportFormat['encoding']): Buffer {
  if (encoding === 'utf-8') return Buffer.from(pgn);
  return encodeText(spellFor('gb18030', pgn).replaceAll('\n', '\r\n'), 'gb18030');
}

export function exportPgn(records: Iterable<GameRecord>, { notation, encoding }: ExportFormat): Uint8Array {
  return encodePgn(Array.from(records, (record) => makePgn(record, notation)).join('\n'), encoding);
}
