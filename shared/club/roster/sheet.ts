// A class list as a table, and what the teacher has said of it.
import { cleanName } from '../../names';
import type { Encoding } from '../../records/encoding';
import { ratingSchema, type Entering } from '../tournament/tournament';

export const SEPARATORS = ['tab', 'semicolon', 'comma', 'space', 'none'] as const;
export type Separator = (typeof SEPARATORS)[number];

export type Row = readonly string[];

export interface Sheet {
  /** A workbook's own name for it. */
  readonly name: string;
  /** All are of one width. Only rows and columns with nothing in them are left out. */
  readonly rows: readonly Row[];
}

export interface Roster {
  readonly sheets: readonly Sheet[];
  /** What text was split into columns by. A workbook has none. */
  readonly separator?: Separator;
  /** Only of a text file. */
  readonly encoding?: Encoding;
}

/** Each `name` column holds other pupils, and `more` of a name goes with the one before it. */
export const COLUMN_USES = ['none', 'name', 'more', 'class', 'rating'] as const;
export type ColumnUse = (typeof COLUMN_USES)[number];

export interface Choices {
  readonly columns: readonly ColumnUse[];
  readonly rows: readonly boolean[];
}

export function sheetOf(name: string, cells: readonly Row[]): Sheet {
  const rows = cells.filter((row) => row.some(Boolean));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const columns = Array.from({ length: width }, (_, at) => at).filter((at) => rows.some((row) => row[at]));
  return { name, rows: rows.map((row) => columns.map((at) => row[at] ?? '')) };
}

export function parseRating(cell: string): number | undefined {
  const number = Number(
    cell
      .normalize('NFKC')
      .replace(/^(\d)[,. ](?=\d{3}$)/, '$1')
      .replace(',', '.'),
  );
  return ratingSchema.safeParse(Math.round(number)).data;
}

export interface Pupil extends Entering {
  /** Which list it is from, where several stand side by side. */
  readonly list: number;
}

/** The pupils of one row. A class or a rating goes with the list in its own place, unless there is one for them all. */
export function pupilsIn(row: Row, columns: readonly ColumnUse[]): Pupil[] {
  const names: string[][] = [];
  for (const [at, use] of columns.entries()) {
    if (use === 'name' || (use === 'more' && names.length === 0)) names.push([]);
    if (use === 'name' || use === 'more') names.at(-1)!.push(row[at]!);
  }
  function cellFor(use: ColumnUse, list: number): string {
    const cells = row.filter((_, at) => columns[at] === use);
    return cells.length === names.length ? cells[list]! : cells.join(' ');
  }
  return names.flatMap((parts, list) => {
    const name = cleanName(parts.join(' ').replace(/(\p{sc=Han}) (?=\p{sc=Han})/gu, '$1'));
    return name === ''
      ? []
      : [{ list, name, note: cleanName(cellFor('class', list)), rating: parseRating(cellFor('rating', list)) }];
  });
}

/** Lists that stand side by side under headings are read downwards, and names that run on are read across. */
export function pupilsOf({ rows }: Sheet, choices: Choices): Entering[] {
  const pupils = rows.flatMap((row, at) => (choices.rows[at] ? pupilsIn(row, choices.columns) : []));
  const runsOn = choices.columns.every((use) => use === 'name') && choices.rows[0];
  return (runsOn ? pupils : pupils.sort((a, b) => a.list - b.list)).map(({ list: _list, ...pupil }) => pupil);
}
