// Turns a class list, as people paste it and as spreadsheets save it, into tables. What they mean is the teacher's to say.
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { SEPARATORS, sheetOf, type Roster, type Separator } from '../../shared/club/roster/sheet';
import { MAX_PLAYERS } from '../../shared/club/tournament/tournament';
import { cleanLine } from '../../shared/names';
import { MAX_ROSTER_BYTES, MAX_ROSTER_ROWS, type RosterFault } from '../../shared/owner/club';
import { decodeText, guessEncoding, type Encoding } from '../../shared/records/encoding';
import { startsWith } from '../../shared/records/read-ccbridge';
import { err, ok, type Result } from '../../shared/result';

const [ZIP, OLD_WORKBOOK] = ['PK\x03\x04', '\xd0\xcf\x11\xe0'];
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;
const MAX_CELL_LENGTH = 100;
const MAX_COLUMNS = MAX_PLAYERS;

const MARKS: Readonly<Record<Separator, readonly string[]>> = {
  tab: ['\t'],
  semicolon: [';', '；'],
  comma: [',', '，', '、'],
  space: [' ', '\u3000'],
  none: ['\0'],
};
const BULLET = /^ *(?:[-–*] +|[•·●○▪][ \t]*)(?=\p{L})/gmu;
/** The gap between a name and an email address, a date or a telephone number after it. */
const PRIVATE_TAIL = /(?<=[a-zà-ỹ]) +(?:[-–:] +)?(?=[<(]?(?:[^\s@]+@|\+?\d[\d ./-]{6}))/iu;
const NUMBERING = /^\s*(\d{1,3})(?:[.)、．]\s*| +)(?=\p{L})/u;

function tidy(cell: string): string {
  return cleanLine(cell.normalize(), MAX_CELL_LENGTH);
}

function guessSeparator(lines: readonly string[]): Separator {
  const spread = (separator: Separator): number =>
    lines.filter((line) => MARKS[separator].some((mark) => line.includes(mark))).length;
  const best = (['tab', 'semicolon', 'comma'] as const).reduce((most, each) =>
    spread(each) > spread(most) ? each : most,
  );
  if (spread(best) > 0) return best;
  const isChinese = (line: string): boolean => /\p{sc=Han}/u.test(line) && !/[a-z]{2}/i.test(line);
  return lines.some((line) => isChinese(line) && wordsOf(line).length > 1) ? 'space' : 'none';
}

/** A Chinese character that stands alone is a surname, spaced out from the rest of its name, unless it gives a sex. */
function wordsOf(line: string): string[] {
  return line.match(/(?![男女]\s)\p{sc=Han}\s+\p{sc=Han}\S*|\S+/gu) ?? [];
}

function readText(text: string, chosen: Separator | null): Result<Roster, RosterFault> {
  if (/[\0\ufffd]/.test(text)) return err('not-text');
  const [hint = '', declared] = /^sep=(.)\n/.exec(text) ?? [];
  const lines = text.slice(hint.length).replace(BULLET, '').split('\n');
  const isNumbered =
    lines.filter((line) => NUMBERING.test(line)).length > lines.filter((line) => line.trim()).length / 3;
  const bare = lines.map((line) => (isNumbered ? line.replace(NUMBERING, '') : line));
  const isPlain = bare.every((line) => !/[\t,;，；]/.test(line));
  const body = isPlain && chosen === null ? bare.map((line) => line.replace(PRIVATE_TAIL, '\t')) : bare;
  const separator =
    chosen ??
    SEPARATORS.find((each) => MARKS[each][0] === declared) ??
    guessSeparator(
      body
        .join('\n')
        .replace(/"[^"]*"/g, '')
        .split('\n'),
    );
  const options = {
    delimiter: [...MARKS[separator]],
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
  };
  let rows: string[][];
  try {
    rows = separator === 'space' ? body.map(wordsOf) : parse(body.join('\n'), options);
  } catch {
    return err('open-quote');
  }
  // The numbers of a list from a chat are a column too, so that its titles can be told by having none.
  const cells = isNumbered ? rows.map((row, at) => [NUMBERING.exec(lines[at]!)?.[1] ?? '', ...row]) : rows;
  return ok({
    separator,
    sheets: [
      sheetOf(
        '',
        cells.map((row) => row.map(tidy)),
      ),
    ],
  });
}

async function readXlsx(bytes: Uint8Array): Promise<Result<Roster, RosterFault>> {
  try {
    let unpacked = 0;
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => (unpacked += name.endsWith('.xml') ? originalSize : 0) < 0,
    });
    if (unpacked > MAX_UNPACKED_BYTES) return err('too-large');
    const sheets = await readWorkbook(Uint8Array.from(bytes).buffer);
    const textOf = (cell: unknown): string =>
      tidy(
        cell instanceof Date
          ? cell.toISOString().slice(0, 10)
          : typeof cell === 'string' || typeof cell === 'number'
            ? String(cell)
            : '',
      );
    return ok({
      sheets: sheets.map(({ sheet, data }) =>
        sheetOf(
          tidy(sheet),
          data.map((row) => row.map(textOf)),
        ),
      ),
    });
  } catch {
    return err('workbook');
  }
}

async function read(
  given: Uint8Array | string,
  separator: Separator | null,
  chosen: Encoding | null,
): Promise<Result<Roster, RosterFault>> {
  if (typeof given === 'string') return readText(given.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), separator);
  if (startsWith(given, ZIP)) return readXlsx(given);
  if (startsWith(given, OLD_WORKBOOK)) return err('workbook');
  const encoding = chosen ?? guessEncoding(given);
  const roster = readText(decodeText(given, encoding).replace(/\0+$/, ''), separator);
  return roster.ok ? ok({ ...roster.value, encoding }) : roster;
}

export async function readRoster(
  given: Uint8Array | string,
  separator: Separator | null,
  encoding: Encoding | null = null,
): Promise<Result<Roster, RosterFault>> {
  if (given.length > MAX_ROSTER_BYTES) return err('too-large');
  const roster = await read(given, separator, encoding);
  if (!roster.ok) return roster;
  const sheets = roster.value.sheets.filter(({ rows }) => rows.length > 0);
  if (sheets.some(({ rows }) => rows.length > MAX_ROSTER_ROWS || rows[0]!.length > MAX_COLUMNS)) return err('too-long');
  return sheets.length > 0 ? ok({ ...roster.value, sheets }) : err('no-names');
}
