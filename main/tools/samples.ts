// A position to learn from is 36 bytes: the point of each of the 32 pieces, or 0; the army to move; that army's result
// in half points; and its search's value, in 16 bits. Pieces and points are numbered as the engine numbers them.
import { armyOf, decodePoint, encodePiece, encodePoint } from '../../shared/engine/encoding';
import { boardOf, EMPTY } from '../../shared/rules/board';
import { PIECES } from '../../shared/rules/pieces';
import type { Position } from '../../shared/rules/position';
import { SIDES, type Side } from '../../shared/rules/sides';

export const SAMPLE_BYTES = 36;

export interface Sample {
  readonly position: Position;
  readonly value: number;
}

export function encodeSamples(samples: readonly Sample[], winner: Side | null): Buffer {
  const bytes = Buffer.alloc(samples.length * SAMPLE_BYTES);
  for (const [index, { position, value }] of samples.entries()) {
    const start = index * SAMPLE_BYTES;
    position.board.forEach(
      (piece, point) => piece !== EMPTY && (bytes[start + encodePiece(piece)] = encodePoint(point)),
    );
    bytes[start + 32] = armyOf(position.turn);
    bytes[start + 33] = winner === null ? 1 : winner === position.turn ? 2 : 0;
    bytes.writeInt16LE(value, start + 34);
  }
  return bytes;
}

/** Gives each sample another value. */
export function relabel(samples: Buffer, valueOf: (position: Position) => number): void {
  for (let start = 0; start + SAMPLE_BYTES <= samples.length; start += SAMPLE_BYTES) {
    const board = boardOf([]);
    for (const piece of PIECES) {
      const point = samples[start + encodePiece(piece)];
      if (point) board[decodePoint(point)] = piece;
    }
    samples.writeInt16LE(valueOf({ board, turn: SIDES[samples[start + 32]!]!, quietPlies: 0, round: 1 }), start + 34);
  }
}
