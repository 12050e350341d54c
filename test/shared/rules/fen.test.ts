import { expect, test } from 'vitest';
import { piecesOn } from '../../../shared/rules/board';
import { makeFen, parseFen, START_FEN } from '../../../shared/rules/fen';
import { homeOf } from '../../../shared/rules/pieces';
import { parsePoint } from '../../../shared/rules/points';
import { START } from '../../../shared/rules/position';
import { referenceCases } from '../../support/reference';
import { positionOf } from '../../support/xiangqi';

const PLACEMENT = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR';

test.each([
  ['in full', `${PLACEMENT} w - - 0 1`],
  ['without counters', `${PLACEMENT} w`],
  ['without a side to move', PLACEMENT],
  ['with r for Red', `${PLACEMENT} r - - 0 1`],
  ['without the dashes', `${PLACEMENT} w 0 1`],
  ['with move number 0', `${PLACEMENT} w - - 0 0`],
  ['with stray spaces', `  ${PLACEMENT}\u3000w  - - 0 1\r\n`],
  ['with WXF letters', 'rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR w'],
])('the start is read %s', (_form, fen) => expect(positionOf(fen)).toEqual(START));

test('a FEN is written as it was read', () => {
  const fen = '2bak4/4a4/9/2P5n/9/9/9/4C4/9/3K5 b - - 17 42';
  expect(makeFen(positionOf(fen))).toBe(fen);
  expect(START_FEN).toBe(`${PLACEMENT} w - - 0 1`);
});

test('at odds, every piece keeps its usual id', () => {
  const { board } = positionOf('rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/7C1/9/2BAKABNR w');
  expect(piecesOn(board).filter(({ piece, point }) => homeOf(piece) === point)).toHaveLength(29);
});

test.each([
  ['misplaced', 'red', 'elephant', 'f0', '3k5/9/9/9/9/9/9/9/9/4KB3 w'],
  ['misplaced', 'black', 'elephant', 'e3', '3k5/9/9/9/9/9/4b4/9/9/4K4 w'],
  ['misplaced', 'black', 'advisor', 'e9', '3ka4/9/9/9/9/9/9/9/9/4K4 w'],
  ['misplaced', 'red', 'general', 'c0', '3k5/9/9/9/9/9/9/9/9/2K6 w'],
  ['misplaced', 'red', 'pawn', 'b4', '3k5/9/9/9/9/1P7/9/9/9/4K4 w'],
  ['misplaced', 'black', 'pawn', 'a7', '3k5/9/p8/9/9/9/9/9/9/4K4 w'],
  ['doubled-pawn', 'red', 'pawn', 'a3', '3k5/9/9/9/9/P8/P8/9/9/4K4 w'],
  ['too-many', 'red', 'chariot', 'c4', '3k5/9/9/9/9/RRR6/9/9/9/4K4 w'],
  ['too-many', 'black', 'general', 'f9', '3k1k3/9/9/9/9/9/9/9/9/4K4 w'],
  ['takes-general', 'red', 'chariot', 'd4', '3k5/9/9/9/9/3R5/9/9/9/4K4 w'],
])('%s: the %s %s on %s is named', (code, side, role, point, fen) => {
  expect(parseFen(fen)).toEqual({ ok: false, error: { code, side, role, point: parsePoint(point) } });
});

test.each([
  ['9/9/9/9/9/9/9/9/9/4K4 w', { code: 'no-general', side: 'black' }],
  ['4k4/9/9/9/9/9/9/9/9/4K4 w', { code: 'generals-facing' }],
  ['', { code: 'rank-count', count: 1 }],
  ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', { code: 'rank-count', count: 8 }],
  ['3k5/9/9/9/9/9/9/8/9/4K4 w', { code: 'rank-width', rank: 2, width: 8 }],
  ['3k5/9/9/9/9/9/9/9/9/4K4R w', { code: 'rank-width', rank: 0, width: 10 }],
  ['3k5/9/9/9/9/9/9/q8/9/4K4 w', { code: 'bad-letter', text: 'q' }],
  [`${PLACEMENT} x`, { code: 'bad-turn', text: 'x' }],
  [`${PLACEMENT} w - - -3 1`, { code: 'bad-counter', text: '-3' }],
  [`${PLACEMENT} w - - 0 1 moves h2e2`, { code: 'bad-counter', text: 'moves' }],
])('%s is refused', (fen, error) => expect(parseFen(fen)).toEqual({ ok: false, error }));

const published = referenceCases('repetition');

test.skipIf(published.length === 0)("the rule book's diagrams are all possible positions", () => {
  expect(published.filter(({ fen }) => !parseFen(fen).ok)).toEqual([]);
});
