// The stronger levels would otherwise open every game the same way.
import { makeIccs, parseIccs } from '../notation/iccs';
import { makeFen, START_FEN } from '../rules/fen';
import type { Game } from '../rules/game';
import type { Move } from '../rules/position';

const OPENINGS = [
  'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7',
  'h2e2 h9g7 h0g2 g6g5 i0h0 i9h9',
  'h2e2 h9g7 c3c4 i9h9',
  'h2e2 b9c7 h0g2 h7f7',
  'h2e2 h7e7 h0g2 h9g7',
  'b2e2 b9c7 b0c2 a9b9',
  'b2e2 b7e7 b0c2 b9c7',
  'c3c4 b7c7 h2e2 c9e7',
  'c3c4 g6g5 b0c2 h9g7',
  'g3g4 c6c5 h0g2 b9c7',
  'g3g4 h7g7',
  'g0e2 h7e7 h0g2 h9g7',
  'g0e2 c6c5',
  'c0e2 b7e7 b0c2 b9c7',
  'c0e2 g6g5',
  'h0g2 g6g5 c3c4 h9g7',
  'h0g2 c6c5',
  'b0c2 c6c5 g3g4 b9c7',
  'b0c2 g6g5',
  'h2d2 h9g7 h0g2 i9h9',
].map((line) => line.split(' '));

/** The moves that carry on a well-known opening. A common one is there more than once. */
export function bookMoves({ start, plies }: Game): Move[] {
  if (makeFen(start) !== START_FEN) return [];
  const played = plies.map(makeIccs);
  return OPENINGS.filter((line) => played.every((move, ply) => move === line[ply])).flatMap(
    (line) => parseIccs(line[played.length] ?? '') ?? [],
  );
}
