import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { makeCsv } from '../../../main/club/exports';
import { readRoster } from '../../../main/club/roster';
import { valueOf } from '../../support/xiangqi';

const read = (given: string | Uint8Array) =>
  valueOf(readRoster(given)).map(({ name, note }) => (note ? `${name}/${note}` : name));
const CHINESE =
  '三年级象棋比赛名单,,\r\n,,\r\n序号,姓 名,班级\r\n1,王伟,三(1)班\r\n,,\r\n2,李娜,三(2)班\r\n3,张子涵,三(1)班\r\n';

test.each([
  ['UTF-8', Buffer.from(CHINESE)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${CHINESE}`)],
  ['GBK', iconv.encode(CHINESE, 'gbk')],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${CHINESE.replaceAll(',', '\t')}`, 'utf16le')],
  ['semicolons', Buffer.from(CHINESE.replaceAll(',', ';'))],
  ['old Macintosh line ends', Buffer.from(CHINESE.replaceAll('\r\n', '\r'))],
  ['a paste', CHINESE.replaceAll(',', '\t')],
])('a sheet with a title, headings and blank rows reads the same as %s', (_, given) => {
  expect(read(given)).toEqual(['王伟/三(1)班', '李娜/三(2)班', '张子涵/三(1)班']);
});

test.each([
  ['Ada\n\n  Minh \nAda', ['Ada', 'Minh', 'Ada']],
  ['Ada, 3A\nMinh\nLeo, 3B', ['Ada/3A', 'Minh', 'Leo/3B']],
  ['Ada', ['Ada']],
  ['Name,Role\nAda,Student\nLeo,Student\nMia,Teacher', ['Ada', 'Leo', 'Mia']],
  ['姓名,身份\n王伟,学生\n李娜,学生', ['王伟', '李娜']],
  ['Players,,\nNo,Name,Class\n1,Ada,3A', ['Ada/3A']],
  ['Students\n\nClass;Name\n3A;Ada', ['Ada/3A']],
  ['North School\nAutumn\nAda,3A\nMinh,3B\nLeo,3A', ['Ada/3A', 'Minh/3B', 'Leo/3A']],
  ['=1+1\n-----\n🐯', ['=1+1', '🐯']],
  ['Ada, 3A', ['Ada/3A']],
  ['Ada, Minh, Leo', ['Ada', 'Minh', 'Leo']],
  ['王伟、李娜、张敏', ['王伟', '李娜', '张敏']],
  ['1. Ada\n2. Minh', ['Ada', 'Minh']],
  ['Chess club roster\nAda\nMinh', ['Ada', 'Minh']],
  ['Spring term,\nAda,3A\nMinh,3B\nLeo,3A', ['Ada/3A', 'Minh/3B', 'Leo/3A']],
  ['Year 5 spring 2026\n\nAda\nMinh\nLeo', ['Ada', 'Minh', 'Leo']],
  ['Class 3A:\nAda\nMinh', ['Ada', 'Minh']],
  ['3A,Ada\n3A,Minh\n3B,Leo', ['Ada/3A', 'Minh/3A', 'Leo/3B']],
  ['NAME;Class\n"Lee; Ann";3A\n"O""Neil";3B', ['Lee; Ann/3A', 'O"Neil/3B']],
  ['sep=;\nName;Team\nLee, Ann;North', ['Lee, Ann/North']],
  ['First name,Last name,Form\nAda,Lin,7\nLeo,Tran,8', ['Ada Lin/7', 'Leo Tran/8']],
  ['STT,Họ và tên,Lớp\n1,Nguyễn Văn An,5A', ['Nguyễn Văn An/5A']],
  ['Name\n=SUM(A1)\n<b>Bo</b>', ['=SUM(A1)', '<b>Bo</b>']],
])('%j', (text, names) => expect(read(text)).toEqual(names));

test.each([
  ['gbk', '王伟\r\n李娜\r\n'],
  ['gbk', '小雨\r\n'],
  ['big5', '陳志明\r\n林怡君\r\n'],
  ['windows-1252', 'Zoë\r\nRené\r\nJürgen Müller\r\n'],
])('a bare list in %s', (encoding, text) =>
  expect(read(iconv.encode(text, encoding))).toEqual(text.trim().split('\r\n')),
);

test.each([
  ['no-names', ''],
  ['no-names', 'Name,Class\n,,\n'],
  ['no-names', '1\n2\n3'],
  ['open-quote', 'Name\n"Ada\nMinh'],
  ['workbook', Buffer.from('PK\x03\x04rest')],
  ['not-text', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 0xff, 1, 2, 3, 4])],
  ['too-many', Array.from({ length: 301 }, (_, at) => `Pupil ${at}`).join('\n')],
  ['too-large', Buffer.alloc(2 * 1024 * 1024, 'a')],
])('a roster is refused as %s (%#)', (error, given) => expect(readRoster(given)).toEqual({ ok: false, error }));

test.each([',', ';'])('a CSV with %s has what Excel needs, and no cell becomes a formula or a date', (delimiter) => {
  const csv = makeCsv([[1, '=1+1', '+a', '-a', '@a', '王"伟,;', '3-1', 10]], delimiter);
  expect(csv).toMatch(/^\ufeff.*\r\n$/);
  expect(parse(csv, { bom: true, delimiter })).toEqual([['1', "'=1+1", "'+a", "'-a", "'@a", '王"伟,;', '3-1\t', '10']]);
});
