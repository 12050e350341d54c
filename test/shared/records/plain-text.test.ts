import { describe, expect, test } from 'vitest';
import { makeFen } from '../../../shared/rules/fen';
import { outline, readAll, readOne } from '../../support/records';

const movesIn = (text: string) => {
  const { record, warnings } = readOne(text);
  expect(warnings).toEqual([]);
  return outline(record.root);
};
const PUZZLE = '4k4/9/9/9/9/9/9/9/8R/3K5';
const DIAGRAM = [
  '┌─┬─┬─┬-[将]-┬─┬─┬─┐',
  ...Array.from({ length: 7 }, () => '├─┼─┼─┼─┼─┼─┼─┼─┤'),
  '├─┼─┼─┼─※─┼─┼─┼-(车)',
  '└─┴─┴-(帅)-┴─┴─┴─┴─┘',
].join('\n│　│　│　│＼│／│　│　│　│\n');

describe('a header in words', () => {
  test.each([
    '赛事: 区赛\n红方: 甲\n黑方: 乙\n结果: 红方胜\n浏览次数: 12\n',
    '賽事：区赛\n紅方：甲　　黑方：乙\n比賽結果：紅先勝（黑方超時）\n',
    '对局记录\n=======\n比赛名称: 区赛\n红    方: 甲\n黑    方: 乙\n评论:\n【主变: 红胜】\n--------\n',
    'Event : 区赛\nRED : 甲\nBlack : 乙\nResult : Red wins\n',
    '【赛事】区赛\n【红方】甲\n【黑方】乙\n【结果】1-0\n',
    '赛事: 区赛\n红方: 东城 甲\n黑方: 西城 乙\n结果: 红胜\n红方姓名: 甲\n黑方姓名: 乙\n',
    '赛事:区赛 红方:甲 黑方:乙 结果:红胜 ',
  ])('%j gives the event, the players and the result', (header) => {
    const { record, warnings } = readOne(`${header}1. 兵三进一 卒３进１\n`);
    expect([record, outline(record.root), warnings]).toMatchObject([
      { tags: { Event: '区赛', Red: '甲', Black: '乙' }, result: '1-0' },
      'g3g4 c6c5',
      [],
    ]);
  });

  test.each(['', '[Red "0"]\n1. h2e2 *\n', '[Red "0"]\n1. h2e2 h9g7\n'])('begins a game, after %j too', (first) => {
    const games = readAll(
      `${first}红方: 甲\n1. 兵三进一 卒３进１\n结果: 和棋\n红方: 乙\n结果: 黑方胜\n1. 相三进五 炮８平４\n棋谱由 www.example.org 生成\n\n红方: 丙\n1. 炮二平五 炮８平５`,
    );
    expect(games.slice(-3).map(({ record }) => [record.tags.Red, record.result, outline(record.root)])).toEqual([
      ['甲', '1/2-1/2', 'g3g4 c6c5'],
      ['乙', '0-1', 'g0e2 h7d7'],
      ['丙', '*', 'h2e2 h7e7'],
    ]);
    expect(games).toHaveLength(first ? 4 : 3);
  });

  const [ONE, TWO] = ['1. 炮二平五 炮８平５\n', '1. 兵三进一 卒３进１\n'];

  test.each([
    [`${ONE}红方: 甲\n黑方: 乙\n`, [{ Red: '甲', Black: '乙' }]],
    [`红方: 甲 VS 黑方: 乙\n${ONE}`, [{ Red: '甲', Black: '乙' }]],
    [`红方: 甲\n${ONE}备注: 超时\n\n红方: 乙\n${TWO}`, [{ Red: '甲', Remark: '超时' }, { Red: '乙' }]],
    [`红方: 甲\n${ONE}\n作者: 丙\n红方: 乙\n${TWO}`, [{ Red: '甲' }, { Author: '丙', Red: '乙' }]],
    [`时间: 2020\n\n红方: 甲\n日期: 1999\n${ONE}`, [{ Red: '甲', Date: '1999' }]],
    [`日期: 1998\n\n红方: 甲\n\n日期: 1999\n\n红方: 乙\n${ONE}`, [{ Red: '乙', Date: '1999' }]],
    [
      `结果: 黑方认输\n红方: 甲\n${ONE}\n结果: 黑胜\n红方: 乙\n${TWO}`,
      [
        { Red: '甲', Result: '1-0' },
        { Red: '乙', Result: '0-1' },
      ],
    ],
    [`红方: 甲\n${ONE}红方稍优。\n\n[Red "a"]\n${TWO}`, [{ Red: '甲' }, { Red: 'a' }]],
  ])('%j gives each game its own details', (text, tags) =>
    expect(readAll(text).map(({ record }) => record.tags)).toEqual(tags),
  );

  test('above real tags is only a title', () => {
    expect(readOne('红方: 甲\n作者: 丙\n[Red "a"]\n1. h2e2 *\n作者: 丁').record.tags).toEqual({ Red: 'a' });
  });

  test.each([
    `标题: 一\n初始局面：${PUZZLE} b\n`,
    `标题: 一\n${PUZZLE} b - - 0 1\n`,
    `Position = "${PUZZLE} b"\n标题: 一\n`,
    `标题: 一\nFEN：${PUZZLE} b\n`,
    `标题: 一\nFEN串 ${PUZZLE.replaceAll('/', ' / ')} b\n`,
    `[Red "a"]\n1. h2e2 1-0\n\n标题: 一\n${PUZZLE} b\n`,
    `标题: 一\n初始局面:\n　　黑方\n\n${DIAGRAM}\n\n　　红方\n`,
  ])('%j gives the starting position', (header) => {
    const { record, warnings } = readAll(`${header}1. 将５进１\n黑方只此一着。\n2. 车一进七`).at(-1)!;
    expect([record.tags.Title, makeFen(record.start), outline(record.root), warnings]).toEqual([
      '一',
      `${PUZZLE} b - - 0 1`,
      'e9e8 {黑方只此一着。} i1i8',
      [],
    ]);
  });
});

test('a labelled FEN that lacks a rank is named as the fault', () =>
  expect(readOne(`局面：${PUZZLE.replace('9/', '')} w\n1. 车一进七`).warnings).toMatchObject([{ code: 'bad-fen' }]));

describe('a note with no braces', () => {
  test.each([
    ['1. 炮二平五\n中炮\n1. …… 炮８平５', 'h2e2 {中炮} h7e7'],
    ['1. 炮二平五 也可走 兵七进一\n1. …… 炮８平５', 'h2e2 {也可走 兵七进一} h7e7'],
    ['红方: 甲\n炮二平五 是常见的开局。\n1. 炮二平五', '{炮二平五 是常见的开局。} h2e2'],
    [
      '1. 炮二平五 炮８平５\n2. 马二进三\n或\n2. 仕四进五\n2. …… 马８进７\n红方稍优',
      'h2e2 h7e7 h0g2 {或\n2. 仕四进五} h9g7 {红方稍优}',
    ],
    ['1. P2-5 M8.7 đe\u0302\u0300u hay', 'h2e2 h9g7 {đe\u0302\u0300u hay}'],
    ['1. 炮二平五\n架中炮。\n炮８平５\n2. 马二进三', 'h2e2 {架中炮。} h7e7 h0g2'],
    ['1. 炮二平五 炮８平５ 顺炮\n2. 马二进三', 'h2e2 h7e7 {顺炮} h0g2'],
    ['1. 炮二平五 中炮 炮８平５ 顺炮。 2. 马二进三，正着。', 'h2e2 {中炮} h7e7 {顺炮。} h0g2 {正着。}'],
    ['1. 炮二平五 炮８平５\n马８进７也可。\n2. 马二进三', 'h2e2 h7e7 {马８进７也可。} h0g2'],
    ['1. 炮二平五 炮８平５\n红胜率较高\n2. 马二进三', 'h2e2 h7e7 {红胜率较高} h0g2'],
    [
      '1. 炮二平五 炮８平５\n黑方：另有\n  马８进７ 马二进三\n5. 车一平二\n\n2. 马二进三',
      'h2e2 h7e7 {黑方：另有\n马８进７ 马二进三\n5. 车一平二} h0g2',
    ],
    [
      '1. C2=5 C8=5\nH8+7 is calmer.\n2. H2+3\nRed develops.\n2... H8+7',
      'h2e2 h7e7 {H8+7 is calmer.} h0g2 {Red develops.} h9g7',
    ],
    ['1. 炮二平五\n2. 炮８平５\n顺炮\n3. 马二进三', 'h2e2 h7e7 {顺炮} h0g2'],
    ['炮二平五 炮８平５\n形成顺炮。\n马二进三 马８进７', 'h2e2 h7e7 {形成顺炮。} h0g2 h9g7'],
    ['1. 炮二平五\n（如改走 兵七进一 则较缓。）\n1. …… 炮８平５', 'h2e2 {如改走 兵七进一 则较缓。} h7e7'],
    [
      '1. 炮二平五 炮８平５\n以下 马二进三 ，红方稍好。\n-----\n欢迎光临，红方必备。',
      'h2e2 h7e7 {以下 马二进三 ，红方稍好。}',
    ],
    ['[Red "a"]\n1. h2e2 h7e7 Black resigns 1-0', 'h2e2 h7e7 {Black resigns}'],
    ['1. 炮二平五 炮８平５ 否则 2. 兵七进一\n2. 马二进三', 'h2e2 h7e7 {否则 2. 兵七进一} h0g2'],
    ['1. 红方：炮二平五*\n黑方：炮８平５\n2. 红方: 马二进三', 'h2e2 h7e7 h0g2'],
  ])('%j is %j', (text, expected) => expect(movesIn(text)).toBe(expected));

  test.each([
    ['1. 炮二平五\n黑方应得很快。\n2. 马二进三', 2],
    ['1. 炮二平五 炮８平５\n双方飞快地走了几步。\n5. 马二进三', 2],
    ['1. P2-5 M8.7 2. M2.3 Pháo sau bìn 5', 1],
    ['1. 炮二平五 炮８乎５，2. 马二进三。', 1],
    ['1. 炮二平五 炮８平５\n顺炮\n2. 马二进三\n\n另一路\n3. 车一平二', 5],
  ])('never hides a missing move, as in %j', (text, line) =>
    expect(readOne(text).warnings).toMatchObject([{ code: 'unreadable', line }]),
  );
});

test.each([
  ['1. 炮二平五(!) 炮８平５（？）\n(红胜)\n', 'h2e2 ! h7e7 ?', '1-0'],
  ['1. 炮二平五 炮８平５（黑胜）\n2. 马二进三', 'h2e2 h7e7 h0g2', '*'],
])('the signs in brackets in %j are %s and %s', (text, moves, result) => {
  const { record } = readOne(text);
  expect([outline(record.root, true), record.result]).toEqual([moves, result]);
});

describe('footnotes', () => {
  const GAME = '1.炮二平五① 炮８平５ ②\n2.马二进三 马８进７ 红胜\n\n';

  test.each([
    '变①接主变第1回合\n\n1.兵七进一 卒７进１③\n较缓。\n变②接主变第1回合\n{ rnbakabnr / 9 / 1c5c1 / p1p1p1p1p / 9 / 9 / P1P1P1P1P / 1C2C4 / 9 / RNBAKABNR b}\n1. ………… 马８进７\n變③接變①第1回合\n1. ………… 炮２平３',
    '【变1-0-1】\n1. 兵七进一 卒７进１\n较缓。\n【变2-0-1】\n1. ... 马８进７\n【变3-1-1】\n1. ... 炮２平３',
  ])('become variations, of the game or of each other: %j', (footnotes) => {
    const [game, next] = readAll(`${GAME}${footnotes}\n\n1. 相三进五 炮８平４`);
    expect([outline(game.record.root), game.record.result, game.warnings, outline(next.record.root)]).toEqual([
      'h2e2 (c3c4 g6g5 {较缓。} (b7c7)) h7e7 (h9g7) h0g2 h9g7',
      '1-0',
      [],
      'g0e2 h7d7',
    ]);
  });

  test('may count every move', () =>
    expect(movesIn('1. 炮二平五 2. 炮８平５①\n3. 马二进三\n变①接主变第2着\n1. ………… 2. 马８进７')).toBe(
      'h2e2 h7e7 (h9g7) h0g2',
    ));

  test('of a move that is not there get a warning', () =>
    expect(readOne(`${GAME}变①接主变第9回合\n9. 兵七进一`).warnings).toEqual([{ code: 'stray-variation', line: 5 }]));
});

describe('dialects', () => {
  const WORDS = '1. Pháo 2 bình 5 Chốt 7 tiến 1\n2.Tướng 5 tấn 1 Tượng 3 tấn 5\n3. Tướng 5 thoái 1 Sĩ 4 tấn 5';

  test.each([
    WORDS,
    WORDS.normalize('NFD'),
    WORDS.toUpperCase(),
    WORDS.normalize('NFD').replace(/\p{M}/gu, ''),
    '1. P25 C7.1 2. Tg5.1 T3.5 3. Tg5/1 S4.5',
    'C25 中炮对进卒\n1. C25 p7+1 2. K5+1 B3+5 3. K5-1 A4+5',
  ])('%j is read', (text) => expect(movesIn(text)).toBe('h2e2 g6g5 e0e1 c9e7 e1e0 d9e8'));

  test.each([
    ['e4d4', ['fC=6', 'FC.6', 'Cf=6', 'fC6', '+C6', 'Pháo trước bình 6', 'Tiền pháo bình 6']],
    ['e2e3', ['rC+1', 'bC+1', 'Cr+1', 'Pháo sau tấn 1']],
  ])('of two cannons on a file, %s is any of %j', (move, spellings) => {
    for (const text of spellings) expect(movesIn(`[FEN "3k5/9/9/9/9/4C4/9/4C4/9/4K4 w"]\n1. ${text}`), text).toBe(move);
  });
});
