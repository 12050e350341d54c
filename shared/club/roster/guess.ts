// A first guess at a class list, for the teacher to check. Whatever might be private is never guessed to be a name or a class.
import { pupilsIn, type Choices, type ColumnUse, type Roster, type Row, type Sheet } from './sheet';

const HEADINGS = {
  someoneElse:
    /parent|guardian|carer|mother|father|teacher|coach|contact|emergency|user|login|家[长長]|父|母|[监監][护護]|[联聯][系繫絡]|老[师師]|教[练練]|班主任|phụ huynh|(^| )(mum|mom|dad|cha|mẹ|bố)(?![a-z])/,
  class:
    /\b(class|form|grade|year|group|team|school|club|house|reg)\b|班|年[级級]|[单單]位|[学學]校|[队隊]伍|lớp|trường|đội|đơn vị/,
  rating: /\b(rating|elo)\b|等[级級]分|hệ số/,
  part: /\b(first|given|christian|middle|last|family) ?name|\b(fore|sur)name|^(姓|名|姓氏|tên|họ|họ .*(đệm|lót))$/,
  name: /\bnames?\b|^(player|pupil|student)s?$|姓名|名字|^([学學]生|[选選]手|棋手)$|họ( và|,)? tên|^(học sinh|kỳ thủ)$/,
};
type Heading = keyof typeof HEADINGS;

/** A class is shown to everyone, so its heading may say nothing else, as "Blood group" or "House address" does. */
const CLASS_WORDS =
  /\b(class|form|grade|year|group|team|school|club|house|name|level|tutor|reg|current|student|pupil|player)\b|班[级級别別]?|年[级級]|[单單]位|[学學]校|[队隊]伍|名[称稱]|所在|[参參][赛賽]|就[读讀]|代表|lớp|trường|đội|đơn vị|tên|học/g;
const OF_THE_PUPIL = /child|student|pupil|player|[学學]生|[选選]手|孩子|học sinh/i;
const SECOND_NAME = /preferred|known as|chosen/i;
const SEX = /^(?:[mf男女]|(?:fe)?male|boy|girl|nữ)$/i;
/** A year or a month, or a day and a month. Neither is private as a rating or a score. */
const PART_OF_A_DATE = /^(?:19|20)\d\d(?:[-./年]\d{0,2}月?)?$|^(?:0\d[-./]\d\d|\d\d[-./]0\d)$/;

const TITLE =
  /\b(roster|list|club|tournament|championship|cup|entries|chess|xiangqi|class|school|term|spring|autumn|danh sách|(19|20)\d\d)\b|^#|[:：]$|名[单單册冊]|[报報]名|比[赛賽]|[锦錦][标標]|象棋|年[级級]|班$/i;
const FOOTER = /^(total|合[计計]|[总總][计計]|共[计計\d]|人[数數]|[备備][注註]|tổng|cộng)(?![a-z])/i;
const CLASS = /^\d{1,2}(?: ?[a-z]\d{0,2}|[-/]\d{1,2})$|^.{1,8}班$|年[级級]|^(?:year|class|grade|form|lớp) \S{1,5}$/i;
const HEADER_WITHIN = 10;
const DATE = /\d[-./年 ]+\d{1,2}[-./月 ]+\d|\d[-. ]\p{L}{3,}[-., ]+\d\d|\p{L}{3,} \d{1,2},? \d{4}/u;

const isPrivate = (cell: string): boolean => DATE.test(cell) || /@|:\/\/|(?:\d[ -]?){7}/.test(cell);
const isNumber = (cell: string): boolean => /^\d+[.)、]?$/.test(cell);
/** Anything but a number, a ruled line, or what is private. */
const isWord = (cell: string): boolean => /[^\d\s.,:/_`–—-]/.test(cell) && !isPrivate(cell);
const isName = (cell: string): boolean => isWord(cell) && !/\d/.test(cell) && !CLASS.test(cell) && !SEX.test(cell);
/** 班 may end a name, but not with a number before it. */
const isSubheading = (cell: string): boolean => CLASS.test(cell) && /[\d一二三四五六七八九]/.test(cell);
const isHan = (cell: string): boolean => /\p{sc=Han}/u.test(cell);
const filled = (row: Row): string[] => row.filter(Boolean);

function headingOf(cell: string): Heading | undefined {
  // A heading of two characters is often spaced out to the width of three.
  const tidy = cell
    .toLowerCase()
    .replace(/(\p{sc=Han}) | ?[:：*]$/gu, '$1')
    .replaceAll('_', ' ');
  const isValue = /\d/.test(tidy) || /birth|\bid\b|number|mail/.test(tidy);
  const found = (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(tidy));
  return isValue || (found === 'class' && /\p{L}/u.test(tidy.replace(CLASS_WORDS, ''))) ? undefined : found;
}

function namesPupils(row: Row): boolean {
  return row.map(headingOf).some((heading) => heading === 'name' || heading === 'part');
}

/** Whether most of the cells with anything in them pass. */
function mostly(cells: Row, passes: (cell: string) => boolean): boolean {
  return filled(cells).filter(passes).length > filled(cells).length / 2;
}

function columnsOf(rows: readonly Row[], width: number): Row[] {
  return Array.from({ length: width }, (_, at) => rows.map((row) => row[at]!));
}

/** Headings in a language that we do not know still show as words above numbers, dates or classes. */
function findHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, HEADER_WITHIN);
  // A title such as "Players" looks like a heading too, and the real ones follow it.
  const known = top.findIndex(
    (row, at) => namesPupils(row) && !(filled(row).length === 1 && namesPupils(top[at + 1] ?? [])),
  );
  const first = top.findIndex((row) => filled(row).length > 1);
  if (known >= 0 || first < 0) return known;
  const below = columnsOf(rows.slice(first + 1), rows[first]!.length);
  const standsOverData = (cell: string, at: number): boolean =>
    isName(cell) && filled(below[at]!).length > 1 && filled(below[at]!).every((value) => !isName(value));
  return filled(rows[first]!).every(isName) && rows[first]!.some(standsOverData) ? first : -1;
}

function namesByHeading(header: Row, columns: readonly Row[]): ColumnUse[] {
  const headings = header.map((cell, at) => (mostly(columns[at]!, isWord) ? headingOf(cell) : undefined));
  const at = (heading: Heading): number[] => headings.flatMap((each, place) => (each === heading ? [place] : []));
  function preferring(places: number[], suits: (heading: string) => boolean): number[] {
    const suited = places.filter((place) => suits(header[place]!));
    return suited.length > 0 ? suited : places;
  }
  const wholes = preferring(at('name'), (heading) => OF_THE_PUPIL.test(heading) || /中文/.test(heading));
  const parts = preferring(at('part'), (heading) => !SECOND_NAME.test(heading));
  // Of an English and a Chinese name, the Chinese. Beside one part of a name, a plain "Name" is the other.
  const whole = wholes.find((place) => mostly(columns[place]!, isHan)) ?? wholes[0];
  const isSplit = whole === undefined || (parts.length === 1 && Math.abs(parts[0]! - whole) === 1);
  const used = (isSplit ? [...parts, ...wholes.slice(0, 1)] : [whole]).sort((a, b) => a - b);
  const uses = header.map((cell): ColumnUse => {
    const place = used.findIndex((each) => header[each] === cell);
    return place < 0 ? 'none' : place === 0 ? 'name' : 'more';
  });
  // A heading that was merged over two columns stands in the first.
  return uses.map((use, place) =>
    header[place] === '' && uses[place - 1] === 'name' && mostly(columns[place]!, isName) ? 'more' : use,
  );
}

function namesByContent(columns: readonly Row[]): ColumnUse[] {
  const variety = (cells: Row): number => new Set(filled(cells)).size / filled(cells).length;
  const isSmall = (cells: Row): boolean => mostly(cells, (cell) => /^\p{Ll}/u.test(cell));
  const wordy = columns.flatMap((cells, at) => (mostly(cells, isName) && variety(cells) > 0.7 ? [at] : []));
  // Beside names with capitals, words without are remarks.
  const places = wordy.filter((at) => !isSmall(columns[at]!) || isSmall(columns[wordy[0]!]!));
  const [first = columns.findIndex((cells) => mostly(cells, (cell) => isWord(cell) && !CLASS.test(cell))), second] =
    places;
  const isOneWord = (cell: string): boolean => !cell.includes(' ') && !isHan(cell);
  const isSurname = (cell: string): boolean => isHan(cell) && cell.length === 1;
  const isSplit =
    second === first + 1 &&
    places.length === 2 &&
    columns[0]!.length > 1 &&
    (mostly(columns[second]!, isOneWord) || mostly(columns[first]!, isSurname));
  // Without headings, further columns of names are more pupils only if nothing but numbering stands between them.
  const areLists = !isSplit && columns.every((cells, at) => places.includes(at) || mostly(cells, isNumber));
  return columns.map((_, at) =>
    at === first || (areLists && places.includes(at)) ? 'name' : isSplit && at === second ? 'more' : 'none',
  );
}

export interface Hints {
  /** Those that the club has already. */
  readonly classes?: readonly string[];
  /** It was typed with commas, under a hint that a class may follow one. */
  readonly isTyped?: boolean;
}

/** A class may be any word, such as "Tigers", so with no heading it takes more than its looks to tell it from a name. */
function isWordyClass([names = [], cells = [], ...rest]: readonly Row[], { classes = [], isTyped }: Hints): boolean {
  if (!mostly(names, isName) || !mostly(cells, isName) || cells.some(isPrivate)) return false;
  if (mostly(cells, (cell) => classes.includes(cell))) return true;
  if (!isTyped || rest.some((column) => mostly(column, isName)) || mostly(cells, (cell) => /^\p{Ll}/u.test(cell)))
    return false;
  const followsFullName = names.length === 1 && names[0]!.includes(' ') && !cells[0]!.includes(' ');
  return followsFullName || new Set(filled(cells)).size <= filled(cells).length / 2;
}

function guessColumns(header: Row | undefined, columns: readonly Row[], hints: Hints): ColumnUse[] {
  if (!header && isWordyClass(columns, hints))
    return columns.map((_, at) => (at === 0 ? 'name' : at === 1 ? 'class' : 'none'));
  const names = header && namesPupils(header) ? namesByHeading(header, columns) : namesByContent(columns);
  const free = (suits: (cells: Row, at: number) => boolean): number[] =>
    columns.flatMap((cells, at) => (names[at] === 'none' && !cells.some(isPrivate) && suits(cells, at) ? [at] : []));
  const headed = (heading: Heading): number[] => free((_, at) => headingOf(header?.[at] ?? '') === heading);
  const looksLikeClass = free(
    (cells, at) =>
      mostly(cells, (cell) => CLASS.test(cell)) &&
      (!header || !namesPupils(header) || header[at] === '' || headingOf(header[at]!) === 'class'),
  );
  const mayBeShown = (at: number): boolean =>
    !columns[at]!.some((cell) => isPrivate(cell) || PART_OF_A_DATE.test(cell));
  const shownClass = [...looksLikeClass, ...headed('class')].find(mayBeShown);
  const [shownRating] = headed('rating');
  const isLike = (at: number, chosen: number | undefined): boolean =>
    at === chosen || (chosen !== undefined && Boolean(header?.[at]) && header?.[at] === header?.[chosen]);
  // One list's class, if it were the only one, would be given to the list beside it too.
  const showsClass = columns.every((_, at) => !isLike(at, shownClass) || mayBeShown(at));
  return names.map((use, at) =>
    showsClass && isLike(at, shownClass) ? 'class' : isLike(at, shownRating) ? 'rating' : use,
  );
}

/** How many rows at the top are titles, in a list with no headings. */
function countTitles(rows: readonly Row[]): number {
  const isNumbered =
    mostly(
      rows.map(([first]) => first!),
      isNumber,
    ) && rows[0]!.length > 1;
  return Math.max(
    0,
    rows.findIndex((row) =>
      isNumbered ? row[0] !== '' && isNumber(row[0]!) : filled(row).length > 1 || !TITLE.test(filled(row).join()),
    ),
  );
}

export function guessChoices({ rows }: Sheet, hints: Hints = {}): Choices {
  const headerAt = findHeader(rows);
  const [header, start] = [rows[headerAt], headerAt < 0 ? countTitles(rows) : headerAt + 1];
  const isBody = (row: Row, at: number): boolean =>
    at >= start && row.join() !== header?.join() && !FOOTER.test(filled(row)[0]!);
  const columns = guessColumns(header, columnsOf(rows.filter(isBody), rows[0]!.length), hints);
  const namesSomeone = (row: Row): boolean =>
    pupilsIn(row, columns).some(({ name }) => isWord(name) && !isSubheading(name));
  return { columns, rows: rows.map((row, at) => isBody(row, at) && namesSomeone(row)) };
}

/** A workbook may begin with a sheet of notes. */
export function likeliestSheet({ sheets }: Roster): Sheet | undefined {
  return sheets.find(({ rows }) => rows.slice(0, HEADER_WITHIN).some(namesPupils)) ?? sheets[0];
}
