import type { Notation } from '../../shared/notation/write';
import { recordOfTable } from '../../shared/records/played';
import { makePgn } from '../../shared/records/write-pgn';
import type { TableView } from '../../shared/table/state';
import { download, PGN_TYPE } from '../ui/download';

/** Swedish writes a date as `2026-12-25`. */
const today = (): string => new Date().toLocaleDateString('sv');

export function pgnOfTable(table: TableView, notation: Notation): string {
  return makePgn(recordOfTable(table, today()), notation);
}

export function downloadGame(table: TableView, notation: Notation): void {
  download(`${today()}-${table.gameId}.pgn`, pgnOfTable(table, notation), PGN_TYPE);
}
