// What a player does at the board.
import { err, ok } from '../../result';
import { pointOf } from '../../rules/board';
import { withPieceMoved } from '../../rules/game';
import { sideOf, type Piece } from '../../rules/pieces';
import type { Point } from '../../rules/points';
import { rule } from '../../rules/referee';
import type { Side } from '../../rules/sides';
import { concludeGame } from './games';
import { afterMove, afterTakeback } from './progress';
import { phaseOf, pliesToTakeBack, resignationOf } from './state';
import { andThen, emit, publish, silently, type Step, type Verdict } from './step';
import type { Table, Token } from './table';

/** Shows the opponent which piece is in hand, or that none is. It changes nothing, so a wrong one is just dropped. */
export function select(table: Table, token: Token, piece: Piece | null): Step {
  const { board, turn } = table.game.position;
  const isToMove = phaseOf(table) === 'playing' && table.seats[turn]?.token === token;
  const isOwn = piece === null || (sideOf(piece) === turn && pointOf(board, piece) !== undefined);
  return isToMove && isOwn ? emit({ kind: 'picked-up', table, by: token, piece }) : silently(table);
}

/** Plays for the side to move. */
export function move(table: Table, piece: Piece, to: Point): Verdict {
  const game = withPieceMoved(table.game, piece, to);
  if (!game) return err('illegal-move');
  const by = table.seats[table.game.position.turn]?.token;
  const moved = emit({ kind: 'moved', table, by, piece, to }, afterMove(table, game));
  const ruling = rule(game, table.terms.rules);
  return ok(ruling ? andThen(moved, (played) => concludeGame(played, ruling)) : moved);
}

/** Returns this side's last move. To undo is to take back two plies. */
export function takeBack(table: Table, side: Side): Step {
  const plies = pliesToTakeBack(table, side);
  const rewound = afterTakeback(table, plies);
  if (plies === 1) return publish(rewound);
  return andThen(emit({ kind: 'undid', table, by: table.seats[side]?.token }, rewound), publish);
}

export function resign(table: Table, side: Side): Step {
  const resigned = emit({ kind: 'resigned', table, by: table.seats[side]?.token, side });
  return andThen(resigned, () => concludeGame(table, resignationOf(side)));
}
