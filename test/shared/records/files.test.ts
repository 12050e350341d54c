// Each kind of file as bytes: whole, in any encoding, cut off or damaged.
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readRecords } from '../../../shared/records/read';
import { countMoves, mainLine } from '../../../shared/records/record';
import { replay } from '../../../shared/records/replay';
import { makePgn } from '../../../shared/records/write-pgn';
import { makeFen, START_FEN } from '../../../shared/rules/fen';
import {
  bytesOf,
  gbk,
  makeCbl,
  makeCbr,
  makeXqf,
  movesIn,
  outline,
  readAll,
  readOne,
  type Stored,
} from '../../support/records';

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
