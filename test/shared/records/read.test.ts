// Moves as people write them, in PGN and its kin.
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { makePgn } from '../../../shared/records/write-pgn';
import { START_FEN } from '../../../shared/rules/fen';
import { gbk, movesIn, outline, readAll, readOne } from '../../support/records';

const from = (fen: string, moves: string) => `[FEN "${fen}"]\n${moves}`;

const OPENING = 'h2e2 h9g7 h0g2 i9h9';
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
