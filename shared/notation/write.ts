import type { Move, Position } from '../rules/position';
import { makeChinese, type Script } from './chinese';
import { makeIccs } from './iccs';
import { makeWxf } from './wxf';

export type Notation = Script | 'wxf' | 'iccs';

export function writeMove(notation: Notation, position: Position, move: Move): string {
  if (notation === 'iccs') return makeIccs(move);
  return notation === 'wxf' ? makeWxf(position, move) : makeChinese(position, move, notation);
}
