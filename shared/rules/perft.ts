import { EMPTY } from './board';
import { generateMoves, MAX_MOVES } from './movegen';
import type { Position } from './position';
import { opposite, type Side } from './sides';

/** The number of leaf positions `depth` plies below this one, the standard check of a move generator. */
export function perft(position: Position, depth: number): number {
  const board = position.board.slice();
  const movesByDepth = Array.from({ length: depth }, () => new Int16Array(MAX_MOVES));

  function count(side: Side, remaining: number): number {
    const moves = movesByDepth[remaining - 1]!;
    const total = generateMoves(board, side, moves);
    if (remaining === 1) return total;
    let leaves = 0;
    for (let index = 0; index < total; index++) {
      const from = moves[index]! >> 7;
      const to = moves[index]! & 127;
      const captured = board[to]!;
      board[to] = board[from]!;
      board[from] = EMPTY;
      leaves += count(opposite(side), remaining - 1);
      board[from] = board[to]!;
      board[to] = captured;
    }
    return leaves;
  }

  return depth === 0 ? 1 : count(position.turn, depth);
}
