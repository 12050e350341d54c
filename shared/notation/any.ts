import { ok, type Result } from '../result';
import type { Move, Position } from '../rules/position';
import { parseChinese } from './chinese';
import type { NotationFault } from './description';
import { parseIccs } from './iccs';
import { parseWxf } from './wxf';

/** Reads a move in whichever notation it is in. One given by its two points is not checked for legality. */
export function parseAnyMove(position: Position, typed: string): Result<Move, NotationFault> {
  const text = typed.normalize('NFKC').replace(/\s/g, '');
  const byPoints = parseIccs(text);
  if (byPoints) return ok(byPoints);
  return /^[ -~]*$/.test(text) ? parseWxf(position, text) : parseChinese(position, text);
}
