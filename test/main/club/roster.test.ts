import { parse } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { makeCsv } from '../../../main/club/exports';
import { readRoster } from '../../../main/club/roster';
import { guessChoices } from '../../../shared/club/roster/guess';
import { pupilsOf } from '../../../shared/club/roster/sheet';
import { referenceCases } from '../../support/reference';
import { valueOf } from '../../support/xiangqi';

async function pupils(given: string | Uint8Array, separator = null, sheetAt = 0) {
  const sheet = valueOf(await readRoster(given, separator)).sheets[sheetAt];
  return pupilsOf(sheet, guessChoices(sheet));
}
const read = async (...given: Parameters<typeof pupils>) =>
  (await pupils(...given)).map(({ name, note, rating }) => [name, note, rating].filter(Boolean).join('/'));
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
])('a sheet with a title, headings and blank rows reads the same as %s', async (_, given) => {
  expect(await read(given)).toEqual(['王伟/三(1)班', '李娜/三(2)班', '张子涵/三(1)班']);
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
  ['Name,Class\n,,\n', []],
  ['Name,Elo\nJo,1.25E+03\nLi,n/a', ['Jo/1250', 'Li']],
  ['Name,Year\nJo,4 March 2015\nLi,2015年3月4日', ['Jo', 'Li']],
  ['1,4B\n2,4C', []],
  ['Jo Park, Li Na,\nMax Roth, Zoe Hill', ['Jo Park', 'Li Na', 'Max Roth', 'Zoe Hill']],
  ['刘一 王 二\u3000张三丰', ['刘一', '王二', '张三丰']],
  ['Nom;Prénom;Né le\nRoux;Léa;03/04/2015\nBlanc;Tom;12/11/2015', ['Roux Léa', 'Blanc Tom']],
  ['Parent name,Student name,Year of birth,Class,Elo\nAnn Hill,Zoe Hill,2015,4B,"1,250"', ['Zoe Hill/4B/1250']],
  ['English name,中文姓名\nLAM Ka Ho,林家豪', ['林家豪']],
  ['姓名,班级,姓名,班级\n刘一,一班,王二,二班\n张三,一班,,', ['刘一/一班', '张三/一班', '王二/二班']],
  ['TT,Họ tên,,Lớp\n1,Lê Thị,Hoa,4B\nTổng cộng: 1,,,', ['Lê Thị Hoa/4B']],
  ['Jo Park\nLi Na, 4B\nMax Roth, 4B\nZoe Hill, 4C', ['Jo Park', 'Li Na/4B', 'Max Roth/4B', 'Zoe Hill/4C']],
  [
    'jo@example.com,Jo Park,2015-03-04,0912 345 678\nli@example.com,Li Na,2015-05-06,0912 345 679',
    ['Jo Park', 'Li Na'],
  ],
  ['Jo Park,F,asthma\nLi Na,F,\nMax Roth,M,asthma', ['Jo Park', 'Li Na', 'Max Roth']],
  ['Name,Class\nJo Park,03/04/2015', ['Jo Park']],
  ['明天来的同学\n1、刘一\n2、王二 四(1)班\n3、张三', ['刘一', '王二/四(1)班', '张三']],
  ['Name,House address\nJo,12 Elm Road', ['Jo']],
  ['Name,Ethnic group,Free school meals,Blood group,Form\nJo,Chinese,Yes,A,Oak', ['Jo/Oak']],
  ['姓名,班内序号,工作单位,所在班级\n王伟,1,市医院,301', ['王伟/301']],
  ['Name,Year,Rating\nJo,2015,2015\nLi,2014,1990', ['Jo/2015', 'Li/1990']],
  ['Jo Park,03/04\nLi Na,11/12', ['Jo Park', 'Li Na']],
  ['Name,Class,Name,Class\nJo,4B,Li,2015-03-04', ['Jo', 'Li']],
  ['Jo Park,asthma\nLi Na,nuts', ['Jo Park', 'Li Na']],
  ['Jo Park,M\nLi Na,F', ['Jo Park', 'Li Na']],
  ['王伟,男\n李娜,女', ['王伟', '李娜']],
  ["Your name,Child's name\nAnn Park,Jo Park", ['Jo Park']],
  ['监护人姓名,姓名\n王刚,王伟', ['王伟']],
  ['Họ tên bố,Họ tên\nLê Ba,Lê An', ['Lê An']],
  ['Legal Forename,Legal Surname,Preferred Forename,Preferred Surname\nJoanne,Park,Jo,Park', ['Joanne Park']],
  ['Class 3A\nAda\nClass 3B\nLeo', ['Ada', 'Leo']],
  ['三(1)班\n王伟\n李娜\n张敏\n三(2)班\n鲁班', ['王伟', '李娜', '张敏', '鲁班']],
])('%j', async (text, names) => expect(await read(text)).toEqual(names));

test.each([
  ['gbk', '王伟\r\n李娜\r\n'],
  ['gbk', '小雨\r\n'],
  ['big5', '陳志明\r\n林怡君\r\n'],
  ['windows-1252', 'Zoë\r\nRené\r\nJürgen Müller\r\n'],
])('a bare list in %s', async (encoding, text) =>
  expect(await read(iconv.encode(text, encoding))).toEqual(text.trim().split('\r\n')),
);

test.each([
  ['no-names', ''],
  ['open-quote', 'Name\n"Ada\nMinh'],
  ['workbook', Buffer.from('PK\x03\x04rest')],
  ['not-text', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 0xff, 1, 2, 3, 4])],
  ['too-long', Array.from({ length: 2001 }, (_, at) => `Pupil ${at}`).join('\n')],
  ['too-large', Buffer.alloc(9 * 1024 * 1024, 'a')],
  ['too-large', zipSync({ 'xl/sharedStrings.xml': new Uint8Array(33 * 1024 * 1024) })],
])('a roster is refused as %s (%#)', async (error, given) =>
  expect(await readRoster(given, null)).toEqual({ ok: false, error }),
);

test('a workbook gives each of its sheets that has anything in it', async () => {
  const rows = (name: string) => [
    ['Name', 'Born', 'Class', 'Rating'],
    [name, { value: new Date(2015, 2, 4), format: 'dd/mm/yyyy' }, '4B', 1250.4],
  ];
  const bytes = await writeWorkbook([
    { sheet: 'Empty', data: [] },
    { sheet: '4B', data: rows('王伟') },
    { sheet: '4C', data: rows('Lê Hoa') },
  ]).toBuffer();
  expect([await read(bytes), await read(bytes, null, 1)]).toEqual([['王伟/4B/1250'], ['Lê Hoa/4B/1250']]);
});

test('the teacher can say what text is split by', async () => {
  expect([await read('Park, Jo\nHill, Zoe'), await read('Park, Jo', 'none')]).toEqual([
    ['Park Jo', 'Hill Zoe'],
    ['Park, Jo'],
  ]);
});

for (const { kind, text, expect: right } of referenceCases('rosters')) {
  test(`a published list, ${kind}, is guessed, with nothing private for a class`, async () => {
    const found = await pupils(text);
    expect(found.map(({ name }) => name)).toEqual(right.names);
    expect(found.filter(({ note }) => /@|\d{4}/.test(note))).toEqual([]);
  });
}

test.each([',', ';'])('a CSV with %s has what Excel needs, and no cell becomes a formula or a date', (delimiter) => {
  const csv = makeCsv([[1, '=1+1', '+a', '-a', '@a', '王"伟,;', '3-1', 10]], delimiter);
  expect(csv).toMatch(/^\ufeff.*\r\n$/);
  expect(parse(csv, { bom: true, delimiter })).toEqual([['1', "'=1+1", "'+a", "'-a", "'@a", '王"伟,;', '3-1\t', '10']]);
});

test('a list too short to tell its encoding is read in the one that the teacher names', async () => {
  const { sheets, encoding } = valueOf(await readRoster(iconv.encode('陳怡君', 'big5'), null, 'big5'));
  expect([encoding, sheets[0].rows]).toEqual(['big5', [['陳怡君']]]);
  expect(valueOf(await readRoster(iconv.encode('陳怡君', 'big5'), null, 'gb18030')).sheets).not.toEqual(sheets);
});

test.each([
  ['王伟 男 三(1)班\n李娜 女 三(2)班\n', ['王伟/三(1)班', '李娜/三(2)班']],
  ['- Jo Park\n• Lê Hoa\n* Ann-Marie\n', ['Jo Park', 'Lê Hoa', 'Ann-Marie']],
])('neither a sex nor a bullet joins the word after it: %j', async (given, expected) => {
  expect(await read(given)).toEqual(expected);
});

test.each([
  'Jo Park <jo@example.com>\nLê Hoa <hoa@example.com>',
  'Jo Park 04/03/2015\nLê Hoa - 12/11/2014',
  'Jo Park,nut allergy\nLê Hoa,asthma',
])('what is private on a name’s line is left out, and the name is not: %j', async (given) => {
  expect(await read(given)).toEqual(['Jo Park', 'Lê Hoa']);
});

test.each([
  [
    'Amy Clark, Beginners\nJack Li, Improvers\nBen Ortiz, Beginners\nMia, Improvers',
    { isTyped: true },
    ['name', 'class'],
  ],
  ['Ada, Tigers, 900\nLeo, Tigers, 1200', { isTyped: true }, ['name', 'class', 'none']],
  ['Zoe Hart, Beginners', { isTyped: true }, ['name', 'class']],
  ['Zoe, Beginners', { classes: ['Beginners'] }, ['name', 'class']],
  ['Zoe Hart, Amy Clark', { isTyped: true }, ['name', 'name']],
  ['Ada, Leo', { isTyped: true }, ['name', 'name']],
  ['Clark, Amy\nLi, Jack', { isTyped: true }, ['name', 'more']],
  ['Amy Clark,Asthma\nJack Li,Asthma', {}, ['name', 'none']],
])('%j with %j has the columns %j', async (given, hints, columns) => {
  expect(guessChoices(valueOf(await readRoster(given, null)).sheets[0], hints).columns).toEqual(columns);
});
