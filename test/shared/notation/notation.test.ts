import { expect, test } from 'vitest';
import { makeChinese, parseChinese } from '../../../shared/notation/chinese';
import { makeWxf, parseWxf } from '../../../shared/notation/wxf';
import { START_FEN } from '../../../shared/rules/fen';
import { legalMoves, play, START } from '../../../shared/rules/position';
import { seededRandom } from '../../support/random';
import { referenceCases } from '../../support/reference';
import { moveOf, positionOf, valueOf } from '../../support/xiangqi';

const TWO_CHARIOTS = '5k3/9/9/2R6/9/9/2R6/9/9/3K5 w';
const THREE_PAWNS = '5k3/9/9/9/9/1p7/1p7/9/1p7/3K5 b';
const FIVE_PAWNS = 'P4k3/P8/P8/P8/P8/9/9/9/9/3K5 w';
const TWO_STACKS = '5k3/9/1P5P1/1P7/4P2P1/9/9/9/9/3K5 w';

/** The first spelling of each notation is the one written; all of them are read. */
function expectSpellings(fen: string, iccs: string, chinese: string[], wxf: string[]) {
  const [position, move] = [positionOf(fen), moveOf(iccs)];
  expect([makeChinese(position, move), makeWxf(position, move)]).toEqual([chinese[0], wxf[0]]);
  for (const text of chinese) expect(parseChinese(position, text), text).toEqual({ ok: true, value: move });
  for (const text of wxf) expect(parseWxf(position, text), text).toEqual({ ok: true, value: move });
}

test.each([
  [START_FEN, 'b2e2', ['炮八平五', '砲8平5', '包八平五'], ['C8=5', 'c8.5', 'Ｃ８＝５']],
  [START_FEN, 'a0a2', ['车九进二', '俥九進二'], ['R9+2']],
  [START_FEN.replace(' w', ' b'), 'b9c7', ['马２进３', '馬2進3'], ['H2+3', 'n2+3']],
  [TWO_CHARIOTS, 'c6c4', ['前车退二'], ['R+-2', '+R-2']],
  [TWO_CHARIOTS, 'c3c0', ['后车退三', '後車退三', '车七退三'], ['R--3', '-R-3', 'R7-3']],
  ['5k3/9/9/9/9/9/9/3A5/9/3AK4 w', 'd2e1', ['仕六退五', '前仕退五'], ['A6-5']],
  [THREE_PAWNS, 'b1a1', ['前卒平１'], ['12=1', 'P+=1']],
  [THREE_PAWNS, 'b3b2', ['中卒进１'], ['22+1', 'P.+1']],
  [THREE_PAWNS, 'b4c4', ['后卒平３'], ['32=3', 'P-.3']],
  [FIVE_PAWNS, 'a9b9', ['一兵平八', '前兵平八'], ['19=8', 'Pa=8']],
  [FIVE_PAWNS, 'a5b5', ['五兵平八', '后兵平八'], ['59=8', 'Pe=8']],
  [TWO_STACKS, 'h5h6', ['二兵进一', '后二进一', '后兵二进一'], ['22+1', 'Pb+1']],
  [TWO_STACKS, 'b7b8', ['三兵进一', '前八进一'], ['18+1', 'Pc+1']],
  [TWO_STACKS, 'e5e6', ['兵五进一'], ['P5+1']],
])('%s: %s', expectSpellings);

for (const { fen, move, chinese, wxf, kind } of referenceCases('notation')) {
  test(`published spellings, ${kind}: ${wxf[0]}`, () => expectSpellings(fen, move, chinese, wxf));
}

test('traditional characters are written on request', () => {
  expect(makeChinese(positionOf(TWO_CHARIOTS), moveOf('c3c4'), 'traditional')).toBe('後車進一');
});

test.each([
  [parseChinese, '车七平一', 'ambiguous'],
  [parseChinese, '马二进三', 'illegal'],
  [parseChinese, '七平一', 'unreadable'],
  [parseWxf, 'R7=1', 'ambiguous'],
  [parseWxf, 'R+-5', 'illegal'],
  [parseWxf, 'Q7=1', 'unreadable'],
  [parseWxf, '', 'unreadable'],
])('a move that names no one move is refused (%#)', (parse, text, error) => {
  expect(parse(positionOf(TWO_CHARIOTS), text)).toEqual({ ok: false, error });
});

test('every move written in seeded random games is read back', () => {
  const starts = [START, positionOf(TWO_STACKS), positionOf(FIVE_PAWNS), positionOf(THREE_PAWNS)];
  for (let seed = 0; seed < 40; seed++) {
    const random = seededRandom(seed);
    let position = starts[seed % starts.length];
    for (let ply = 0; ply < 120 && legalMoves(position).length > 0; ply++) {
      const move = random.pick(legalMoves(position));
      expect(valueOf(parseChinese(position, makeChinese(position, move, 'traditional')))).toEqual(move);
      expect(valueOf(parseWxf(position, makeWxf(position, move)))).toEqual(move);
      position = play(position, move);
    }
  }
});
