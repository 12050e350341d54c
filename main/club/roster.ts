// Reads a list of names as people paste it, and as spreadsheets save it.
import { parse } from 'csv-parse/sync';
import { cleanName } from '../../shared/names';
import { MAX_ROSTER_BYTES, type RosterFault } from '../../shared/owner/club';
import { decodeText, guessEncoding } from '../../shared/records/encoding';
import { startsWith } from '../../shared/records/read-ccbridge';
import { err, ok, type Result } from '../../shared/result';
import { MAX_PLAYERS, type Application } from '../../shared/tournament/tournament';

/** Excel's two formats, the first of which is also Numbers' and LibreOffice's. */
const WORKBOOKS = ['PK\x03\x04', '\xd0\xcf\x11\xe0'];
const DELIMITERS = ['\t', ';', ',', '，', '；', '、'];

const HEADINGS = {
  name: /^((full|player|pupil|student)('?s)? ?names?|names?|players?|pupils?|students?|(学生|學生|选手|選手|棋手)?(姓名|名字)|学生|學生|选手|選手|棋手|họ( và)? tên( học sinh)?|học sinh|kỳ thủ)$/,
  given: /^((first|given|christian) ?names?|forenames?|名|tên)$/,
  family: /^((last|family) ?name|surname|姓|họ|họ (và )?(tên )?(đệm|lót))$/,
  note: /^(class|form|grade|year|group|team|school|club|house|班级|班級|班别|班別|班|年级|年級|单位|單位|学校|學校|队伍|隊伍|lớp|trường|đội|đơn vị)$/,
};
const TITLE =
  /\b(roster|list|club|tournament|championship|cup|entries|chess|xiangqi|class|danh sách|(19|20)\d\d)\b|[:：]$|名[单單册冊]|[报報]名|比[赛賽]|[锦錦][标標]|象棋|年[级級]|班$/i;

const MAX_TITLES = 3;

type Row = readonly string[];

function columnOf(row: Row, heading: RegExp): number {
  // A heading of two characters is often spaced out to the width of three.
  const tidy = (cell: string): string => cell.toLowerCase().replace(/(?<=\p{sc=Han}) | ?[:：*]$/gu, '');
  return row.findIndex((cell) => heading.test(tidy(cell)));
}

/** Anything but a number, a date or a ruled line. */
function isWord(cell: string | undefined): cell is string {
  return /[^\d\s.,:/_`–—-]/.test(cell ?? '');
}

function rowsOf(text: string): Result<Row[], RosterFault> {
  const [hint = '', declared] = /^sep=(.)\n/.exec(text) ?? [];
  const body = text.slice(hint.length);
  const lines = body.replace(/"[^"]*"/g, '').split('\n');
  const spread = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const delimiter = declared ?? DELIMITERS.reduce((best, mark) => (spread(mark) > spread(best) ? mark : best));
  try {
    const rows = parse(body, { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true });
    return ok(rows.map((row) => row.map((cell) => cleanName(cell.normalize()))).filter((row) => row.some(Boolean)));
  } catch {
    return err('open-quote');
  }
}

function underHeadings(headings: Row, rows: readonly Row[]): Application[] {
  const [name, note] = [columnOf(headings, HEADINGS.name), columnOf(headings, HEADINGS.note)];
  const parts = [HEADINGS.given, HEADINGS.family].map((part) => columnOf(headings, part)).filter((at) => at >= 0);
  // Beside a surname, a plain "Name" is the given one.
  const isWhole = name >= 0 && (parts.length !== 1 || columnOf(headings, HEADINGS.family) < 0);
  const columns = isWhole ? [name] : [...parts, name].sort((a, b) => a - b);
  return rows
    .filter((row) => row.join() !== headings.join())
    .map((row) => {
      const whole = columns.map((at) => row[at] ?? '').join(' ');
      return { name: cleanName(whole.replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '')), note: row[note] ?? '' };
    });
}

function withoutHeadings(all: readonly Row[]): Application[] {
  const [first = [], ...rest] = all;
  if (rest.length === 0 && first.length > 2 && first.every((cell) => /^\D*$/.test(cell)))
    return first.map((name) => ({ name, note: '' }));
  const filled = (row: Row): number => row.filter(Boolean).length;
  // Titles have one cell. They are known by their words, or by standing above rows that all have more.
  const table = all.findIndex((row) => filled(row) > 1);
  const isFull = table > 0 && table <= MAX_TITLES && all.slice(table).every((row) => filled(row) > 1);
  const firstNamed = all.findIndex((row) => filled(row) > 1 || !TITLE.test(row.join('')));
  const rows = all.slice(isFull && all.length - table >= 3 ? table : Math.max(0, firstNamed));
  const columns = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, at) => at);
  // Names are the column of words that differ most. Classes repeat, and numbers of pupils have digits.
  const variety = (at: number): number => {
    const words = [...new Set(rows.map((row) => row[at]).filter(isWord))];
    return words.length + words.filter((word) => !/\d/.test(word)).length;
  };
  const most = Math.max(...columns.map(variety));
  const name = columns.find((at) => variety(at) >= most * 0.75) ?? 0;
  return rows.map((row) => ({
    name: (row[name] ?? '').replace(/^\d{1,3}(?:[.)、．] ?| )(?=\p{L})/u, ''),
    note: row[name + 1] || row.slice(0, name).find(isWord) || '',
  }));
}

export function readRoster(given: Uint8Array | string): Result<Application[], RosterFault> {
  if (given.length > MAX_ROSTER_BYTES) return err('too-large');
  const bytes = typeof given === 'string' ? new TextEncoder().encode(`\ufeff${given.replace(/^\ufeff/, '')}`) : given;
  if (WORKBOOKS.some((signature) => startsWith(bytes, signature))) return err('workbook');
  const text = decodeText(bytes, guessEncoding(bytes)).replace(/\0+$/, '');
  if (/[\0\ufffd]/.test(text)) return err('not-text');
  const rows = rowsOf(text);
  if (!rows.ok) return rows;

  const isHeading = (row: Row): boolean =>
    [HEADINGS.name, HEADINGS.given, HEADINGS.family].some((heading) => columnOf(row, heading) >= 0);
  if (rows.value.length > 2 * MAX_PLAYERS) return err('too-many');
  // A title such as "Players" looks like a heading too, and the real ones follow it.
  const at = rows.value
    .slice(0, 10)
    .findIndex(
      (row, index, top) => isHeading(row) && !(row.filter(Boolean).length === 1 && isHeading(top[index + 1] ?? [])),
    );
  const found = at < 0 ? withoutHeadings(rows.value) : underHeadings(rows.value[at]!, rows.value.slice(at + 1));
  const players = found.filter(({ name }) => isWord(name));
  return players.length === 0 ? err('no-names') : players.length > MAX_PLAYERS ? err('too-many') : ok(players);
}
