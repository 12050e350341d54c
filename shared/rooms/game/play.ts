// What a player does at the board.
import { hostPacket } from '../../protocol/messages';
import { err, ok } from '../../result';
import { pointOf } from '../../rules/board';
import { withPieceMoved } from '../../rules/game';
import { sideOf, type Piece } from '../../rules/pieces';
import type { Point } from '../../rules/points';
import { rule } from '../../rules/referee';
import type { Side } from '../../rules/sides';
import { concludeGame } from './games';
import { afterMove, afterTakeback } from './progress';
import { phaseOf, pliesToTakeBack, resignationOf, stampOf } from './state';
import { andThen, announce, publish, silently, tellOthers, type Step, type Verdict } from './step';
import type { Table, Token } from './table';

function isToMove(table: Table, token: Token): boolean {
  return table.seats[table.game.position.turn]?.token === token;
}

/** Shows the opponent which piece is in hand, or that none is. It changes nothing, so a wrong one is just dropped. */
export function select(table: Table, token: Token, piece: Piece | null): Step {
  const { board, turn } = table.game.position;
  if (phaseOf(table) !== 'playing' || !isToMove(table, token)) return silently(table);
  const stamp = stampOf(table);
  if (piece === null) return tellOthers(table, hostPacket({ kind: 'deselect' }, stamp), token);
  const isOwn = sideOf(piece) === turn && pointOf(board, piece) !== undefined;
  return isOwn ? tellOthers(table, { kind: 'select', piece, stamp }, token) : silently(table);
}

/** Plays for the side to move. */
export function move(table: Table, piece: Piece, to: Point): Verdict {
  const token = table.seats[table.game.position.turn]?.token ?? '';
  const game = withPieceMoved(table.game, piece, to);
  if (!game) return err('illegal-move');

  const stamp = stampOf(table);
  const moved = announce(afterMove(table, game), { kind: 'move', piece, to, stamp }, token);
  // With the time that the move took, every view can press its own clock and get the table's.
  const step = table.clock
    ? andThen(announce(table, { kind: 'spent', ms: table.clock.spentMs, stamp }, token), () => moved)
    : moved;
  const ruling = rule(game, table.terms.rules);
  return ok(ruling ? andThen(step, (played) => concludeGame(played, ruling)) : step);
}

/** Returns this side's last move. Two plies travel as the undo packet, which a classic peer understands too. */
export function takeBack(table: Table, side: Side): Step {
  const plies = pliesToTakeBack(table, side);
  const rewound = afterTakeback(table, plies);
  if (plies === 1) return publish(rewound);
  return andThen(announce(rewound, { kind: 'undo', stamp: stampOf(table) }, table.seats[side]?.token ?? ''), publish);
}

export function resign(table: Table, side: Side): Step {
  const step = announce(table, { kind: 'resign', side, stamp: stampOf(table) }, table.seats[side]?.token ?? '');
  return andThen(step, (told) => concludeGame(told, resignationOf(side)));
}
