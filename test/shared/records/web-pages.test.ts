import { describe, expect, test } from 'vitest';
import { readRecords } from '../../../shared/records/read';
import { makePgn } from '../../../shared/records/write-pgn';
import { seededRandom } from '../../support/random';
import { makeXqf, outline, readAll, readOne } from '../../support/records';

const field = (name: string, value = '') => `[DhtmlXQ_${name}]${value}[/DhtmlXQ_${name}]`;
const summary = (file: string) =>
  readAll(file).map(({ record, warnings }) => [record.tags.Red, record.result, outline(record.root), ...warnings]);

describe('DhtmlXQ', () => {
  const header = field('red', '甲') + field('movelist') + field('result', '黑胜') + field('comment1_2', '顺炮');
  const scripts = [
    `'${field('movelist', '77477062')}${field('move_0_2_1', '7242')}'`,
    `'[0_1_0]77477062[/0_1_0][0_2_1]7242[/0_2_1]'`,
    `"[Dhtml" + "XQ_movelist]7747"\n+ "7062[\\/DhtmlXQ_movelist][0_2_1]7242[\\/0_2_1]"`,
    ` '77477062'; var more = '${field('move_0_2_1', '7242')}'`,
  ].map((value) => `<script>var DhtmlXQ_movelist = ${value};</script>`);

  test.each(scripts)('takes its moves from %s, before its other fields or after', (script) => {
    for (const fields of [header, `[DhtmlXQ]${header}[/DhtmlXQ]`]) {
      const game = ['甲', '0-1', 'h2e2 h9g7 (h7e7 {顺炮})'];
      expect(summary(`<html>${fields}${script}`)).toEqual([game]);
      expect(summary(`<html>${script}${fields}`)).toEqual([game]);
      expect(summary(`<html>${fields}${script}`.repeat(2))).toEqual([game, game]);
    }
  });

  test('takes no game from a script that only writes its tags', () =>
    expect(summary(`<script>a = '${field('movelist', "' + moves + '")}'</script>${field('movelist', '7747')}`)).toEqual(
      [[undefined, '*', 'h2e2']],
    ));

  test('joins strings only in a script', () =>
    expect(outline(readOne(field('movelist', '7747') + field('comment1', '"+" 是进')).record.root)).toBe(
      'h2e2 {"+" 是进}',
    ));

  test.each([
    (game: string) => `<iframe name="x_[DhtmlXQiFrame]${game}[/DhtmlXQiFrame]"></iframe>`,
    (game: string) => `${game}\n`,
  ])('gives each game on a page its own players, even beside one that was not played', (wrap) => {
    const games = [
      ['甲', '红胜', '7747'],
      ['乙', '黑胜', ''],
      ['丙', '和棋', '2625'],
    ].map(([red, result, moves]) => wrap(field('red', red) + field('result', result) + field('movelist', moves)));
    expect(summary(games.join(''))).toEqual([
      ['甲', '1-0', 'h2e2'],
      ['乙', '0-1', ''],
      ['丙', '1/2-1/2', 'c3c4'],
    ]);
  });
});

test.each([
  field('movelist', '7747') + field('comment1', 'a&amp;nbsp;&lt;&#x4e2d;&ldquo;&c;'),
  '1. h2e2 {a&nbsp;&lt;&#x4e2d;&ldquo;&c;}',
  makeXqf(18, [['h2e2', 'none', 'a&nbsp;&lt;&#20013;&ldquo;&c;']]),
])('entities in a comment are read as their characters: %#', (file) =>
  expect(outline(readOne(file).record.root)).toBe('h2e2 {a\u00a0<中“&c;}'),
);

test('an entity that the user has typed stays as typed', () => {
  const record = { ...readOne('1. h2e2').record, tags: { Red: '&amp;' }, root: { comment: '&nbsp;', children: [] } };
  expect(readOne(makePgn(record)).record).toMatchObject(record);
});

test.each([
  '<!DOCTYPE html><title>1. c3c4</title><style>p {}</style><pre>[Red &quot;甲&quot;]\n1. h2e2 h9g7 1-0</pre><p>Home</p>',
  '<style>p { color: red }</style><p>红方：甲</p><p>1. 炮二平五 马8进7 红胜</p>',
  '<p>Red: 甲</p><p><b>1.</b><a>C2=5</a><a>H8+7</a> 1-0</p>',
  '红方：甲\n1.&nbsp;炮二平五&nbsp;马8进7&nbsp;红胜',
  '[Red "甲"]<br>\n1.&nbsp;h2e2&nbsp;h9g7<br />\n1-0',
  '<div>红方：<b>甲</b></div><div>结果：红胜</div><table><tr><td>1.</td><td>炮二平五</td><td>马8进7</td></tr></table><script>c3c4</script>',
])('a page is read as a browser shows it: %j', (page) => expect(summary(page)).toEqual([['甲', '1-0', 'h2e2 h9g7']]));

test('markup in a PGN’s own tag or comment is left alone', () =>
  expect(summary('[Red "<p>"]\n1. h2e2 {<br>}')).toEqual([['<p>', '*', 'h2e2 {<br>}']]));

describe('CBF', () => {
  const cbf = `<?xml version="1.0"?><ChineseChessRecord Version="1.0"><Head><Red>甲 &amp; 乙</Red><Site />
    <RecordResult>2</RecordResult><FEN>4k4/9/9/9/9/9/9/9/8R/3K5 w - - 0 1</FEN></Head><MoveList>
    <Move value="00-00">黑先</Move><Move value="40-41"><![CDATA[a < b]]></Move><Move value='88-81' end="1"/>
    </MoveList></ChineseChessRecord>`;
  const game = ['甲 & 乙', '0-1', '{黑先} e9e8 {a < b} i1i8'];

  test('has its header, position and comments', () => expect(summary(cbf)).toEqual([game]));

  test.each([
    ['cut-short', cbf.slice(0, -15)],
    ['stray-variation', cbf.replace('</MoveList>', '<Move value="88-80"/></MoveList>')],
  ])('keeps its line, with the warning %s', (code, text) => expect(summary(text)).toEqual([[...game, { code }]]));
});

test.each([
  ['any bytes', 1, 255],
  ['printable bytes', 32, 95],
])('%s at random are no game', (_kind, least, range) => {
  const random = seededRandom(3);
  const accepted = Array.from({ length: 300 }, () =>
    Uint8Array.from({ length: 50 + random.below(8000) }, () => least + random.below(range)),
  ).filter((bytes) => readRecords(bytes).ok);
  expect(accepted.length).toBe(0);
});

test('a forum’s styles are passed over', () => {
  expect(summary('[b]红方：甲[/b]\n[color=red]结果：红胜[/color]\n[size=3]1. 炮二平五 马8进7[/size]')).toEqual([
    ['甲', '1-0', 'h2e2 h9g7'],
  ]);
});
