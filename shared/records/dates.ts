function joined(year: number, month = 0, day = 0): string {
  const two = (part: number): string => String(part).padStart(2, '0');
  if (month < 1 || month > 12) return String(year);
  return day < 1 || day > 31 ? `${year}-${two(month)}` : `${year}-${two(month)}-${two(day)}`;
}

/** Records date from long before computers, so a short year is this century's only if it could be. */
const LAST_SHORT_YEAR = 35;

/** As much of a written date as is certain: `1996-04-17`, `1996-04`, `1996` or nothing. */
export function parseDate(written: string): string {
  const text = written.normalize('NFKC').replace(/^\s*(\d{4})(\d\d)(\d\d)/, '$1-$2-$3');
  const parts = text.match(/\d+/g) ?? [];
  const [first = 0, second, third] = parts.map(Number);
  const isYear = (part: string | undefined): boolean => /^[12]\d{3}$/.test(part ?? '');
  if (isYear(parts[0])) return joined(first, second, third);
  if (isYear(parts[2]) && second !== undefined) {
    // 4/5/1996 is April or May.
    if (first <= 12 && second <= 12 && first !== second) return joined(third!);
    return first > 12 ? joined(third!, second, first) : joined(third!, first, second);
  }
  if (parts[0]?.length === 2 && parts.length === 3 && !text.includes('/'))
    return joined(first + (first > LAST_SHORT_YEAR ? 1900 : 2000), second, third);
  return parts.find(isYear) ?? '';
}
