import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { parseDate } from '../../../shared/records/dates';
import { readRecords } from '../../../shared/records/read';
import { countMoves, mainLine } from '../../../shared/records/record';
import { replay } from '../../../shared/records/replay';
import { makePgn } from '../../../shared/records/write-pgn';
import { makeFen, START_FEN } from '../../../shared/rules/fen';
import { bytesOf, gbk, makeCbl, makeCbr, makeXqf, outline, readAll, readOne, type Stored } from '../../support/records';

const OPENING = 'h2e2 h9g7 h0g2 i9h9';
const movesIn = (file: string | Uint8Array) => {
  const { record, warnings } = readOne(file);
  expect(warnings).toEqual([]);
  return outline(record.root);
};
const from = (fen: string, moves: string) => `[FEN "${fen}"]\n${moves}`;
const widened = (text: string) =>
  text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

test.each([
  '1. 炮二平五 马８进７ 2. 马二进三 车９平８',
  '1.砲二平五 傌8進7\n2.馬二進三\n俥9平8',
  '1、炮二平五马8进72、马二进三，车9平8。',
  '1. 炮二平五 马 8 进 7 2. 马二进三 车 9 平 8',
  '炮二平五 马８进７ 马二进三 车９平８ 红胜',
  '1. C2=5 h8+7 2. N2+3 R9.8 3.',
  '1) Pháo 2 bình 5 - Mã 8 tấn 7\n2) Mã 2 tấn 3, Xe 9 bình 8',
  '第1回合 炮二平五 马8进7\n第2回合：马二进三 车9平8',
  '主变：1.炮二平五 马8进7 2.马二进三 车9平8',
  '1. P2-5 M8.7 2. M2.3 X9-8',
  '1. H2-E2 1. ..... H9-G7 2. H0-G2 2... I9-H9 *',
  '1. h3e3 h10g8 2. h1g3 i10h10',
  '1. Che2 Hg7 2. Hg2 Rh9',
  '1. Che3 Nhg8 2. Nhg3 Rih10',
  '1. CHE2 HG7 2. HG2 RH9',
  '1. che3 hg8 2. hg3 rh10',
  'A title with 1 number\n1. C2=5 H8+7 2. H2+3 R9=8\n=====\nVisit (us',
  '[Red "a"] [Black "b"] h2e2 h9g7 h0g2 i9h9',
  `${START_FEN}\n红先胜\n1. h2e2 h9g7 2. h0g2 i9h9`,
  '1. 炮二平五 马8进7 变例\n[Red "a"]\n1. h2e2 h9g7 2. h0g2 i9h9',
  'position startpos moves h2e2 h9g7 h0g2 i9h9',
  `${START_FEN} moves h2e2 h9g7 h0g2 i9h9`,
  'FORMAT\tWXF\nRED  a ; 1500 ;;\nSTART{\n 1. C2.5 H8+7 2. H2+3 R9.8\n}END',
  '<p>[DhtmlXQ][DhtmlXQ_movelist]7747706279678070[/DhtmlXQ_movelist][/DhtmlXQ]</p>',
])('%j is the usual opening', (text) => expect(movesIn(text)).toBe(OPENING));

describe('a record saved another way reads the same:', () => {
  const samples = {
    chinese:
      '[Game "Chinese Chess"]\n[Red "胡榮華"]\n[Result "0-1"]\n\n1. 炮二平五 {好} (1. 兵七進一) 馬8進7\n2. 馬二進三 0-1\n',
    wxf: '[Red "胡榮華"]\n[Result "0-1"]\n\n1. C2=5 {好} (1. P7+1) H8+7\n2. H2+3\n',
    iccs: `[Red "胡榮華"]\n[FEN "${START_FEN}"]\n\n1. h2-e2 {好} (1. c3-c4) h9-g7\n2. h0-g2 0-1\n`,
    xiexie: 'FORMAT WXF\nRED 胡榮華;;;\nRESULT 0-1\nSTART{\n1. C2.5 /*好*/ (1. P7+1) H8+7\n2. H2+3\n}END\n',
  };
  const savings = {
    CRLF: (text: string) => text.replaceAll('\n', '\r\n'),
    CR: (text: string) => text.replaceAll('\n', '\r'),
    'a byte-order mark': (text: string) => `\ufeff${text}`,
    'UTF-16': (text: string) => iconv.encode(text, 'utf-16be', { addBOM: true }),
    'UTF-16 with no mark': (text: string) => iconv.encode(text, 'utf-16le'),
    GBK: gbk,
    Big5: (text: string) => iconv.encode(text, 'big5'),
    capitals: (text: string) => text.toUpperCase(),
    'small letters': (text: string) => text.toLowerCase(),
    'full-width moves': (text: string) =>
      text.replace(/^\d\..*/gm, (line) =>
        widened(line)
          .replaceAll(' ', '\u3000')
          .replace(/／＊|＊／/g, (mark) => mark.normalize('NFKC')),
      ),
    'no-break spaces': (text: string) => text.replaceAll(' ', '\u00a0'),
    'blank lines': (text: string) => `\n\n${text.replaceAll('\n', ' \n\n')}`,
    'a title': (text: string) => `1998 Club games (1-0, C2=5 {first\n=====\n${text}`,
    'a title that is a move': (text: string) => `炮二平五\n${text}`,
  };
  for (const [name, text] of Object.entries(samples)) {
    test.each(Object.entries(savings))(`${name}, with %s`, (_how, save) => {
      const { record, warnings } = readOne(save(text));
      expect([record.tags.Red, record.result, outline(record.root), warnings]).toEqual([
        '胡榮華',
        '0-1',
        'h2e2 {好} (c3c4) h9g7 h0g2',
        [],
      ]);
    });
  }

  test('all of it in full-width characters', () => {
    const { record } = readOne(widened(samples.iccs));
    expect([record.tags.Red, record.result, outline(record.root)]).toEqual([
      '胡榮華',
      '0-1',
      'h2e2 {好} (c3c4) h9g7 h0g2',
    ]);
  });
});

describe('PGN', () => {
  test('a value runs to its last quote, and tags may share a line', () => {
    expect(readOne('[event "the "big" [one]"]\n[Red "a"][Black "b\\"c"] 1. h2e2').record.tags).toEqual({
      Event: 'the "big" [one]',
      Red: 'a',
      Black: 'b"c',
    });
  });

  test('a comment may hold moves, tags and braces, and prose in brackets is one too', () => {
    const text = '[Red "a"]\n{first\n[Event "x"]} 1. h2e2 {a {b} 2. c3c4} (好棋) ; to the end\nh9g7';
    expect(movesIn(text)).toBe('{first\n[Event "x"]} h2e2 {a {b} 2. c3c4\n好棋\nto the end} h9g7');
  });

  test.each([
    ['1-0\n\nSecond game\n1. c3c4 g6g5 0-1', ['c3c4 g6g5']],
    ['1-0\n1. 兵 七 进 一 *\n1.炮八平五 马２进３\n[Red "b"]\ng3g4', ['c3c4', 'b2e2 b9c7', 'g3g4']],
    ['\n\n1. c3c4 g6g5', ['c3c4 g6g5']],
    ['\nSecond game\n1. c3c4 g6g5', ['c3c4 g6g5']],
    ['1-0\n1. Buy our book {\n2. Learn h2e2\n[Red "b"]\ng3g4', ['g3g4']],
    ['1-0\n1. 炮二平五 马８进７ 全解，每本十元\n2. 兵七进一 卒７进１ 全解，每本八元', []],
    ['1-0\n1. 炮二平五', []],
    ['1-0 Better was 1. c3c4 g6g5', []],
    ['1-0 Game 2: 1. c3c4 g6g5 0-1', ['c3c4 g6g5']],
    ['1-0\nc3c4 g6g5\nb0c2 h9g7', ['c3c4 g6g5 b0c2 h9g7']],
    ['1-0\nc3c4 g6g5 was better', []],
    ['1-0 {Better was\n1. c3c4 g6g5 *\n}', []],
  ])('after a game with tags, %j holds the games %j', (rest, games) => {
    const read = readAll(`[Red "a"]\n1. h2e2 h9g7 ${rest}`);
    expect(read.map(({ record }) => outline(record.root))).toEqual(['h2e2 h9g7', ...games]);
  });

  test('games are told apart with no result, no moves or an advertisement between them', () => {
    const text =
      '[Red "a"]\n1. h2e2\nGame two 0-1\n[Red "b"]\n\n[Red "c"]\n1. c3c4 1-0\nsee h9g7 {\n[Red "d"]\n1. g3g4';
    const games = readAll(text).map(({ record, warnings }) => [
      record.tags.Red,
      outline(record.root),
      record.result,
      warnings.length,
    ]);
    expect(games).toEqual([
      ['a', 'h2e2', '*', 0],
      ['b', '', '*', 0],
      ['c', 'c3c4', '1-0', 0],
      ['d', 'g3g4', '*', 0],
    ]);
  });

  test.each([
    ['马８进８', 'illegal'],
    ['马８近７', 'unreadable'],
    ['xyz', 'unreadable'],
  ])('at %s the game is kept so far, the rest goes into a comment, and the next game loads', (text, code) => {
    const [bad, good] = readAll(`[Red "a"]\n\n1. 炮二平五\n${text}\n2. 马二进三 {x} *\n[Red "b"]\n1. c3c4`);
    expect(bad.warnings).toMatchObject([{ code, round: 1, side: 'black', line: 4, isInVariation: false }]);
    expect(outline(bad.record.root)).toMatch(/^h2e2 \{\[\?\] \S+ 马二进三 \(x\)\}$/);
    expect([outline(good.record.root), good.warnings]).toEqual(['c3c4', []]);
  });

  test('a bad move in a variation cuts only that', () => {
    const { record, warnings } = readOne('1. h2e2 (1. c3c4 a9a1) h9g7');
    expect([outline(record.root), warnings]).toMatchObject([
      'h2e2 (c3c4 {[?] a9a1}) h9g7',
      [{ text: 'a9a1', isInVariation: true }],
    ]);
  });

  test.each([
    ['[Red "a"]\n1. h2e2 {never closed', 'open-comment'],
    ['[Red "a"]\n1. h2e2 (1. c3c4', 'cut-short'],
    ['[Red "a"]\n[Black "b', 'cut-short'],
    ['[Red "a"]\n1. 炮二平五\n马８', 'unreadable'],
    ['[Red "a"]\n1. 炮二平五\n马8迸7\n', 'unreadable'],
    ['[DhtmlXQ][DhtmlXQ_red]a[/DhtmlXQ_red][DhtmlXQ_mov', 'cut-short'],
    ['RED a\nSTART{\n1. C2.5', 'cut-short'],
    ['[DhtmlXQ][DhtmlXQ_movelist]7747', 'cut-short'],
    [from('4k4/9 w', '1. h2e2'), 'bad-fen'],
  ])('%j is kept, with the warning %s', (text, code) => expect(readOne(text).warnings).toMatchObject([{ code }]));

  test('a comment that is never closed does not swallow the next game', () => {
    const games = readAll('[Red "a"]\n1. h2e2 {open\n\n[Red "b"]\n1. c3c4 {shut}');
    expect(games.map(({ record }) => outline(record.root))).toEqual(['h2e2 {open}', 'c3c4 {shut}']);
  });

  test('a puzzle with no general is played, with a warning', () => {
    const { record, warnings } = readOne(from('4k4/9/9/9/9/9/9/9/9/R8 w', '1. a0a9 e9e8'));
    expect([outline(record.root), warnings]).toMatchObject([
      'a0a9 e9e8',
      [{ code: 'odd-position', fault: { code: 'no-general' } }],
    ]);
  });
});

describe('pieces that share a file', () => {
  const CANNONS = '3k5/9/9/9/9/4C4/9/4C4/9/4K4 w - - 0 1';
  const THREE_PAWNS = '3k5/9/4P4/4P4/4P4/9/9/9/9/4K4 w - - 0 1';
  const TWO_PAIRS = '3k5/9/9/2P3P2/2P3P2/9/9/9/9/4K4 w - - 0 1';
  const FOUR_PAWNS = '1R1cka3/4a4/9/9/p8/p8/p8/p8/9/4K4 b - - 9 5';

  test.each([
    [CANNONS, 'e4e6', '前炮进二', 'C++2', '+C+2', 'Pt.2'],
    [CANNONS, 'e2i2', '后炮平一', 'C-=1', '-C=1', 'Ps-1'],
    [THREE_PAWNS, 'e7d7', '前兵平六', '15=6', 'P+.6', 'Bt-6'],
    [THREE_PAWNS, 'e6f6', '中兵平四', '25=4', 'P..4', 'Bg-4'],
    [THREE_PAWNS, 'e5f5', '后兵平四', '35=4', 'P-=4', 'Bs-4'],
    [TWO_PAIRS, 'g6g7', '一兵进一', '13+1', '+3+1', '前三进一'],
    [TWO_PAIRS, 'c6c7', '三兵进一', '17+1', 'Pc+1', 'Bt7.1'],
    [FOUR_PAWNS, 'a2a1', '一卒进１', '11+1', '一卒进1', '前卒进1'],
  ])('%s: %s is written %s and %s', (fen, iccs, chinese, wxf, ...others) => {
    const { record } = readOne(from(fen, iccs));
    expect([makePgn(record), makePgn(record, 'wxf')].map((pgn) => pgn.split(/\s/).at(-3))).toEqual([chinese, wxf]);
    for (const text of [chinese, wxf, ...others]) expect(movesIn(from(fen, `1.${text}`)), text).toBe(iccs);
  });

  test('when the record does not say which, later moves do, or else it is the front one and a warning', () => {
    expect(movesIn(from(CANNONS, '1. 炮五平一 将４进１ 2. 炮五退三'))).toBe('e2i2 d9d8 e4e1');
    const { record, warnings } = readOne(from(CANNONS, '1. 炮五平一 将４进１'));
    expect([outline(record.root), warnings]).toMatchObject(['e4i4 d9d8', [{ code: 'guessed' }]]);
  });

  test('algebraic must say which chariot, but a bare point is the pawn going forward', () => {
    const chariots = '3k5/9/9/9/9/9/9/R8/9/4K3R w - - 0 1';
    expect(movesIn(from(chariots, '1. Rii2'))).toBe('i0i2');
    expect(readOne(from(chariots, '1. Ri2')).warnings).toMatchObject([{ code: 'ambiguous' }]);
    expect(movesIn(from('3k5/9/9/1P7/2P6/9/9/9/9/4K4 w', '1. c6'))).toBe('c5c6');
  });
});

const TREE: Stored[] = [
  ['h2e2', 'both', '中炮'],
  ['h9g7', 'none'],
  ['c3c4', 'both'],
  ['g6g5', 'none'],
  ['g0e2', 'child'],
  ['h7e7', 'none'],
];
const TREE_OUTLINE = 'h2e2 {中炮} (c3c4 g6g5) (g0e2 h7e7) h9g7';
const DHTML =
  '[DhtmlXQ][DhtmlXQ_red]红方[/DhtmlXQ_red]\n[DhtmlXQ_move_1_1_2]69477242[/DhtmlXQ_move_1_1_2][DhtmlXQ_move_0_1_1]26256364[/DhtmlXQ_time][DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist][DhtmlXQ_comment1]中炮[/DhtmlXQ_comment1][/DhtmlXQ]';
const FILES = {
  ...Object.fromEntries([10, 11, 12, 18].map((version) => [`XQF ${version}`, makeXqf(version, TREE)])),
  CBR: makeCbr(TREE),
  CBL: makeCbl([
    [5, makeCbr([], 'deleted')],
    [7, makeCbr(TREE)],
  ]),
  DhtmlXQ: gbk(DHTML),
  PGN: gbk('[Red "红方"]\n1. 炮二平五 {中炮} (1. 兵七进一 卒７进１) (1. E3+5 Che7) 马８进７ *'),
};

test.each(Object.entries(FILES))('%s keeps the branches on its very first move', (_name, file) => {
  const { record } = readOne(file);
  expect([movesIn(file), countMoves(record.root), record.tags.Red, makeFen(record.start)]).toEqual([
    TREE_OUTLINE,
    6,
    '红方',
    START_FEN,
  ]);
});

test('in XQF the first move says whose turn it is, and an illegal move cuts its branch alone', () => {
  const { record, warnings } = readOne(
    makeXqf(18, [
      ['h9g7', 'child'],
      ['h2e2', 'sibling'],
      ['a0a9', 'none'],
    ]),
  );
  expect([record.start.turn, mainLine(record.root).length, warnings]).toMatchObject([
    'black',
    2,
    [{ code: 'illegal', text: 'a0a9' }],
  ]);
});

describe('encodings', () => {
  test('GBK with full-width digits is detected', () => {
    const file = Buffer.from('5b5265642022baecb7bd225d0a312e20c5dab6fec6bdcee520c2eda3b8bdf8a3b70a', 'hex');
    expect([readOne(file).record.tags.Red, movesIn(file)]).toEqual(['红方', 'h2e2 h9g7']);
  });

  test.each([
    ['big5', '許銀川'],
    ['big5', '呂欽'],
    ['big5', '吳貴臨'],
    ['gbk', '許銀川'],
    ['gbk', '吕钦'],
    ['gbk', '陈孝堃'],
    ['gbk', 'Hà Nam Lê'],
    ['latin1', 'Müller'],
    ['latin1', 'João Conceição'],
    ['utf8', '刘军'],
    ['utf8', 'Иван'],
    ['utf8', 'Lại Lý Huynh'],
  ])('with no Chinese moves to go by, %s is still known from the name %s', (encoding, name) => {
    expect(readOne(iconv.encode(`[Red "${name}"]\n1. h2e2`, encoding)).record.tags.Red).toBe(name);
  });

  test('an XQF with one short text is GBK, however much its brackets look like Big5', () => {
    const comment = '单车胜单缺相（红先）（甲）';
    expect(outline(readOne(makeXqf(18, [['h2e2', 'none', comment]])).record.root)).toBe(`h2e2 {${comment}}`);
  });

  test('an XQF whose words are not GBK still has its moves, and its words in the encoding that the user names', () => {
    const file = makeXqf(18, [['h2e2', 'none', iconv.encode('Pháo đâ\u0300u', 'windows-1258')]]);
    expect(mainLine(readOne(file).record.root)).toHaveLength(1);
    expect(outline(readOne(file, 'windows-1258').record.root)).toBe('h2e2 {Pháo đâ\u0300u}');
  });
});

test.each([
  ['empty', ' \n'],
  ['not-a-record', 'Dear all,\nroom b2 is free at 5.'],
  ['not-a-record', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13)],
  ['archive', 'PK\x03\x04…'],
  ['old-cbl', 'CCBridge\x15…'],
  ['western-chess', '[White "a"]\n1. e4 e5 2. Qh5 Nc6'],
  ['cut-short', FILES['XQF 18'].subarray(0, 900)],
  ['cut-short', FILES.CBR.subarray(0, 2000)],
  ['cut-short', FILES.CBL.subarray(0, 60_000)],
])('a file that is %s is refused as that', (code, file) =>
  expect(readRecords(bytesOf(file))).toEqual({ ok: false, error: { code } }),
);

test('a bare FEN needs no counters, and an impossible one is refused, naming the piece', () => {
  expect(makeFen(readOne(START_FEN.replace(' - - 0 1', '')).record.start)).toBe(START_FEN);
  expect(readAll(`${START_FEN}\n3k5/9/9/9/9/9/9/9/9/4K4 b\n`)).toHaveLength(2);
  const fault = { code: 'misplaced', side: 'red', role: 'elephant', point: 3 };
  expect(readRecords(bytesOf('4k4/9/9/9/9/9/9/c8/9/R2B1K3 r - - 0 1'))).toEqual({
    ok: false,
    error: { code: 'bad-fen', fault },
  });
});

test.each(['XQF 10', 'XQF 18', 'CBR'])('%s cut off in its moves keeps those before, with a warning', (name) => {
  const { record, warnings } = readOne(FILES[name].subarray(0, -2));
  expect([countMoves(record.root), warnings]).toEqual([5, [{ code: 'cut-short' }]]);
});

describe('size', () => {
  const SHUFFLE = ['a0a1', 'a9a8', 'a1a0', 'a8a9'];
  const shuffle = (plies: number) => Array.from({ length: plies }, (_, ply) => SHUFFLE[ply % 4]);

  test('a tree of 250,000 moves and variations nested 5,000 deep are read and written', () => {
    const wide = `1. h2e2 ${`(${shuffle(100).join(' ')})`.repeat(2500)}`;
    const deep = `a0a1 ${shuffle(5001)
      .slice(1)
      .map((move, ply) => `${ply % 2 ? 'i0i1' : 'i9i8'} (${move}`)
      .join(' ')}${')'.repeat(5000)}`;
    for (const [text, moves] of [
      [wide, 250_001],
      [deep, 10_001],
    ] as const) {
      const again = readOne(makePgn(readOne(text).record, 'iccs'));
      expect([countMoves(again.record.root), again.warnings]).toEqual([moves, []]);
    }
  });

  test('a line ends at 10,000 plies, with a warning', () => {
    const { record, warnings } = readOne(`1. ${shuffle(10_004).join(' ')}`);
    expect([countMoves(record.root), warnings]).toMatchObject([10_000, [{ code: 'too-long' }]]);
  });

  test('a file that is read in stretches has every game once, and the right line numbers', () => {
    const game = (number: number) =>
      `[Red "${number}"]\r\n{${'长'.repeat(300)}\r\n[Event "x"]}\r\n1. h2e2 a9a1\r\n\r\n`;
    const games = readAll(Array.from({ length: 4000 }, (_, number) => game(number)).join(''));
    expect(games.map(({ record, warnings }) => [record.tags.Red, warnings.map(({ line }) => line)])).toEqual(
      Array.from({ length: 4000 }, (_, number) => [String(number), [5 * number + 4]]),
    );
  });

  test('prose in 100,000 brackets is got through', () => {
    expect(countMoves(readOne(`1. h2e2 ${'(ab '.repeat(100_000)}${')'.repeat(100_000)}`).record.root)).toBe(1);
  });

  // Each would take minutes, and so time out, if reading were quadratic.
  test.each([
    '{',
    '｛',
    '(',
    '[a "',
    '[',
    '\n[a "b"]\n{',
    'x ',
    '1.',
    '/*',
    '[DhtmlXQ_a]',
    '炮',
    'START{',
    ' ',
    'h2e2 x\n',
    'h2e2\n好，\n',
    '1. h2e2 好 ',
    '\n红方:',
    '\n黑方 ',
    '\n变1接主变第1着 h2e2',
    '<p>',
  ])('500,000 characters of %j is got through', (unit) => {
    for (const opening of ['', '[Red "a"]\n']) {
      const file = readRecords(bytesOf(opening + unit.repeat(500_000 / unit.length)));
      expect(file.ok ? Array.from(file.value.drafts, replay).length : 1).toBeGreaterThan(0);
    }
  });
});

test.each(
  Object.entries({
    ...FILES,
    WXF: bytesOf('RED a;1\nFEN 3k5/9/9/9/9/4C4/9/4C4/9/4K4 r\nSTART{ 1. C5.1 /* x */ K4+1 }END'),
  }),
)('no damage to %s makes its reader throw, and whatever is read can be written and read again', (name, file) => {
  // Most of a binary file is padding, so half of the damage goes to its end.
  const place = fc.oneof(
    fc.nat(file.length - 1),
    fc.nat(Math.min(file.length, name === 'CBL' ? 2000 : 150) - 1).map((back) => file.length - 1 - back),
    fc.nat(Math.min(63, file.length - 1)),
  );
  const damage = fc.tuple(fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 8 }), fc.option(place, { freq: 2 }));
  fc.assert(
    fc.property(damage, ([changes, end]) => {
      const bytes = Uint8Array.from(file.subarray(0, end ?? file.length));
      for (const [at, byte] of changes) bytes[at] = byte;
      const read = readRecords(bytes);
      for (const { record } of read.ok ? Array.from(read.value.drafts, replay) : []) {
        expect(countMoves(readOne(makePgn(record, 'iccs')).record.root)).toBe(countMoves(record.root));
      }
    }),
    { seed: 7, numRuns: 400 },
  );
});

test.each([
  ['2023.02.08', '2023-02-08'],
  ['2000.11.??', '2000-11'],
  ['09-05-16', '2009-05-16'],
  ['74-7-26', '1974-07-26'],
  ['２００９年12月19日', '2009-12-19'],
  ['19810504', '1981-05-04'],
  ['4/17/1996', '1996-04-17'],
  ['24-12-2022', '2022-12-24'],
  ['4/5/1996', '1996'],
  ['????.??.??', ''],
])('the date %s is %j', (written, day) => expect(parseDate(written)).toBe(day));
