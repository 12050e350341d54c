import { expect, test } from 'vitest';
import { pathTo } from '../../../shared/records/find-position';
import { parsePgn } from '../../../shared/records/read-pgn';
import { gameOf } from '../../support/xiangqi';

const record = parsePgn('1. h2e2 (1. h0g2 h9g7 2. h2h6) (1. c3c4 g6g5 (1... h9g7)) h9g7 2. h0g2 b9c7 3. c3c4');

test.each([
  ['the start', [], []],
  ['the main line', ['h2e2', 'h9g7'], [0, 0]],
  ['the main line, in another order', ['c3c4', 'b9c7', 'h2e2', 'h9g7', 'h0g2'], [0, 0, 0, 0, 0]],
  ['a variation within a variation', ['c3c4', 'h9g7'], [2, 1]],
  ['no line', ['a0a1'], undefined],
])('a position of %s', (_where, moves, path) => expect(pathTo(record, gameOf(moves).position)).toEqual(path));
