// The adapter's mind. To the hall it is an ordinary guest; to the peer it speaks the five packets and nothing else.
import { EMPTY_VIEW, receive, type GuestView } from '../guest/view';
import { guestPacket } from '../protocol/messages';
import { stamped, type MovePacket, type Packet, type Refusal } from '../protocol/packets';
import { phaseOf, stampOf, type DepartureReason, type Outcome, type TableView } from '../rooms/game/state';
import { newGame, withPieceMoved } from '../rules/game';
import { sideOf, type Piece } from '../rules/pieces';
import { START } from '../rules/position';
import { opposite, type Side } from '../rules/sides';
import type { Dialect } from './dialects';

export interface ClassicPeer {
  readonly dialect: Dialect;
  readonly view: GuestView;
  /** The colour that the peer believes it plays, or will play next; `null` until its first game. */
  readonly side: Side | null;
  /** Its colour in the last game, until it moves in this one: packets that bear it were meant for that game. */
  readonly oldSide: Side | null;
  readonly hasMoved: boolean;
  /** Whether a start has passed between us, without which there is no second game. */
  readonly knowsStart: boolean;
  /** The piece in the last packet sent to it, if that was a select. */
  readonly lastSelect: Piece | null;
  /** A first move that it has made on its own board, for a game that has not begun on ours. */
  readonly earlyMove: MovePacket | null;
}

export interface Relay {
  readonly peer: ClassicPeer;
  readonly toPeer?: readonly Packet[];
  readonly toHall?: readonly Packet[];
  /** The link must close, for this reason, once the packets have gone. */
  readonly close?: DepartureReason;
}

export function newClassicPeer(dialect: Dialect): ClassicPeer {
  const unplayed = { side: null, oldSide: null, hasMoved: false, lastSelect: null, earlyMove: null };
  return { ...unplayed, dialect, view: EMPTY_VIEW, knowsStart: false };
}

/** Whether the peer is Red in a game that is waiting for its first move. */
export function owesFirstMove({ view: { table }, side, hasMoved }: ClassicPeer): boolean {
  return table !== null && phaseOf(table) === 'playing' && side === 'red' && !hasMoved;
}

function forward(peer: ClassicPeer, table: TableView, packet: Packet): Relay {
  return { peer, toHall: [stamped(packet, stampOf(table))] };
}

function peerMoves(peer: ClassicPeer, table: TableView, move: MovePacket): Relay {
  if (sideOf(move.piece) === peer.oldSide) return { peer };
  if (phaseOf(table) === 'playing') return forward({ ...peer, oldSide: null, hasMoved: true }, table, move);
  if (peer.side !== 'red' || peer.earlyMove) return { peer };
  if (!withPieceMoved(newGame(START), move.piece, move.to)) return { peer, close: 'illegal-move' };
  // It has been told that it is Red and cannot be told to wait, so dropping this move would leave two different boards.
  const early = { ...peer, earlyMove: move };
  return table.outcome ? forward(early, table, { kind: 'start', side: 'black' }) : { peer: early };
}

function peerUndoes(peer: ClassicPeer, table: TableView): Relay {
  // Having not yet moved in this game, it has nothing here to take back.
  const crossedTheEnd = peer.oldSide !== null;
  if (phaseOf(table) !== 'playing' || crossedTheEnd) return { peer };
  if (table.game.position.turn !== peer.side) return { peer, close: 'undo-out-of-turn' };
  return forward(peer, table, { kind: 'undo' });
}

export function fromPeer(peer: ClassicPeer, packet: Packet): Relay {
  const { table } = peer.view;
  if (!table || !peer.side) return { peer };
  if (packet.kind === 'move') return peerMoves(peer, table, packet);
  if (packet.kind === 'undo') return peerUndoes(peer, table);
  // The table drops a select that is out of turn or of an enemy piece, and refuses a start that comes too late.
  if (packet.kind === 'select') return forward(peer, table, packet);
  if (packet.kind === 'start' && peer.dialect === 'classic-host' && packet.side) {
    return forward({ ...peer, knowsStart: true }, table, packet);
  }
  if (packet.kind === 'resign' && (peer.oldSide === null || packet.side !== peer.oldSide)) {
    // With its resignation, a game that only it had begun is gone; the next start will set it right.
    return forward({ ...peer, earlyMove: null }, table, packet);
  }
  return { peer };
}

function gameBegins(peer: ClassicPeer, table: TableView, side: Side): Relay {
  const { earlyMove, dialect } = peer;
  // Packets still on their way bear the colour that we are taking from it. A host's own start crosses nothing.
  const oldSide = dialect === 'classic' && peer.side && peer.side !== side ? peer.side : peer.oldSide;
  const begun = { ...peer, side, oldSide: oldSide === side ? null : oldSide, hasMoved: false, lastSelect: null };
  if (earlyMove)
    return side === 'red' ? peerMoves({ ...begun, earlyMove: null }, table, earlyMove) : { peer, close: 'other' };
  if (dialect !== 'classic') return { peer: begun };
  return { peer: { ...begun, knowsStart: true }, toPeer: [{ kind: 'start', side }] };
}

function gameEnds(peer: ClassicPeer, side: Side, { winner, reason }: Outcome): Relay {
  if (reason === 'unfinished') return { peer, close: 'left' };
  const next = { ...peer, side: opposite(side), oldSide: side, lastSelect: null };
  // However it has won, a resignation is the only way to tell it.
  const toPeer: Packet[] = winner === side ? [{ kind: 'resign', side: opposite(side) }] : [];
  return peer.knowsStart ? { peer: next, toPeer } : { peer: next, toPeer, close: 'one-game' };
}

function tableChanges(peer: ClassicPeer, before: TableView | null): Relay {
  const { table } = peer.view;
  const side = table?.you[0];
  if (!table || !side) return { peer };
  if (phaseOf(table) === 'playing' && table.gameId !== before?.gameId) return gameBegins(peer, table, side);
  return table.outcome && !before?.outcome ? gameEnds(peer, side, table.outcome) : { peer };
}

function opponentMoves(peer: ClassicPeer, { piece, to }: MovePacket): Relay {
  // The original program files a move under the last piece selected, so a select must come right before it.
  const select: Packet[] = peer.lastSelect === piece ? [] : [{ kind: 'select', piece }];
  return { peer: { ...peer, lastSelect: null }, toPeer: [...select, { kind: 'move', piece, to }] };
}

/** The peer's board has already changed and it cannot be told "refused", so a refused move loses the game. */
function refused(peer: ClassicPeer, code: Refusal): Relay {
  if (code === 'illegal-move') return { peer, close: 'illegal-move' };
  return code === 'not-your-turn' ? { peer, close: 'out-of-turn' } : { peer };
}

export function fromHall(before: ClassicPeer, packet: Packet): Relay {
  // A plain game has no clock, so the time is of no account.
  const view = receive(before.view, packet, 0);
  const peer = view === before.view ? before : { ...before, view };
  if (view.ending) return { peer, close: 'removed' };
  // The table announces moves and undos to everyone, and the peer must not hear its own again.
  const opponentActed = before.view.table?.game.position.turn !== peer.side;
  if (packet.kind === 'move') return opponentActed ? opponentMoves(peer, packet) : { peer };
  if (packet.kind === 'undo' && opponentActed)
    return { peer: { ...peer, lastSelect: null }, toPeer: [{ kind: 'undo' }] };
  if (packet.kind === 'select') {
    return { peer: { ...peer, lastSelect: packet.piece }, toPeer: [{ kind: 'select', piece: packet.piece }] };
  }
  if (packet.kind === 'refusal') return refused(peer, packet.code);
  return packet.kind === 'message' ? tableChanges(peer, before.view.table) : { peer };
}

export function classicHello(token: string): Packet {
  return guestPacket({ kind: 'hello', token, name: '', resume: null });
}
