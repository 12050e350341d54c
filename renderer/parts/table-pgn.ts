import { recordOfTable } from '../../shared/journal/played';
import type { Notation } from '../../shared/notation/write';
import { headlineOf } from '../../shared/records/tags';
import { makePgn } from '../../shared/records/write-pgn';
import type { TableView } from '../../shared/rooms/game/state';
import { today } from '../ui/time';

export function pgnOfTable(table: TableView, notation: Notation): string {
  return makePgn(recordOfTable(table, today()), notation);
}

export function fileNameOf(table: TableView): string {
  return `${today()} ${headlineOf(recordOfTable(table, today()).tags)}`.trim();
}
