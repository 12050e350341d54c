// What a player does at the board.
import { hostPacket } from '../protocol/messages';
import type { MovePacket } from '../protocol/packets';
import { err, ok } from '../result';
import { pointOf } from '../rules/board';
import { withoutLast, withPieceMoved, type Game } from '../rules/game';
import { sideOf, type Piece } from '../rules/pieces';
import { hasLegalMove, isInCheck } from '../rules/position';
import { opposite, type Side } from '../rules/sides';
import { concludeGame, type Verdict } from './games';
import { phaseOf, stampOf } from './state';
import { andThen, announce, publish, silently, tellOthers, type Step } from './step';
import { sidesOf, type Table, type Token } from './table';

function withGame(table: Table, game: Game): Table {
  return { ...table, game, revision: table.revision + 1 };
}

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

export function move(table: Table, token: Token, { piece, to }: MovePacket): Verdict {
  if (phaseOf(table) !== 'playing') return err('not-now');
  if (!isToMove(table, token)) return err('not-your-turn');
  const game = withPieceMoved(table.game, piece, to);
  if (!game) return err('illegal-move');

  const step = announce(withGame(table, game), { kind: 'move', piece, to, stamp: stampOf(table) }, token);
  if (hasLegalMove(game.position)) return ok(step);
  const reason = isInCheck(game.position) ? 'checkmate' : 'stalemate';
  return ok(andThen(step, (played) => concludeGame(played, { winner: sideOf(piece), reason })));
}

export function undoTwo(table: Table, token: Token): Verdict {
  if (phaseOf(table) !== 'playing') return err('not-now');
  if (!isToMove(table, token)) return err('not-your-turn');
  if (table.game.plies.length < 2) return err('nothing-to-undo');
  return ok(announce(withGame(table, withoutLast(table.game, 2)), { kind: 'undo', stamp: stampOf(table) }, token));
}

export function takeBackOne(table: Table, token: Token): Verdict {
  if (phaseOf(table) !== 'playing') return err('not-now');
  if (sidesOf(table, token).length < 2) return err('not-allowed');
  if (table.game.plies.length === 0) return err('nothing-to-undo');
  return ok(publish(withGame(table, withoutLast(table.game, 1))));
}

export function resign(table: Table, token: Token, side: Side): Verdict {
  if (phaseOf(table) !== 'playing') return err('not-now');
  const step = announce(table, { kind: 'resign', side, stamp: stampOf(table) }, token);
  return ok(andThen(step, (told) => concludeGame(told, { winner: opposite(side), reason: 'resignation' })));
}
