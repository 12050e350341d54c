import { parseIccs } from '../../shared/notation/iccs';
import type { Result } from '../../shared/result';
import { parseFen, START_FEN } from '../../shared/rules/fen';
import { newGame, withMove } from '../../shared/rules/game';

export function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(`Expected success, got ${JSON.stringify(result.error)}`);
  return result.value;
}

export const positionOf = (fen: string) => valueOf(parseFen(fen));

export const moveOf = (iccs: string) => parseIccs(iccs)!;

export function gameOf(moves: string[], fen = START_FEN) {
  return moves.reduce(
    (game, iccs) => {
      const next = withMove(game, moveOf(iccs));
      if (!next) throw new Error(`${iccs} is illegal`);
      return next;
    },
    newGame(positionOf(fen)),
  );
}

/** Red mates with two cannons on the centre file. */
export const RED_MATES = ['h2e2', 'i6i5', 'e2e6', 'a9a8', 'b2b4', 'a6a5', 'b4e4'];

/** The same trap, sprung by Black. */
export const BLACK_MATES = ['a3a4', 'h7e7', 'a0a1', 'e7e3', 'i0i1', 'b7b5', 'i3i4', 'b5e5'];
