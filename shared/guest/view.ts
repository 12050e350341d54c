import { parseHostMessage, type Farewell } from '../protocol/messages';
import type { MovePacket, Packet, Stamp } from '../protocol/packets';
import { withoutLast, withPieceMoved, type Game } from '../rules/game';
import type { Piece } from '../rules/pieces';
import { phaseOf, type TableView } from '../table/state';

/** Why a visit is over: the host's own word, or `nonsense` when what it sent could not be believed. */
export type Ending = Farewell | 'nonsense';

/** What one guest knows. It is the table's counterpart: packets in, knowledge out. */
export interface GuestView {
  readonly table: TableView | null;
  /** The last game to end, which stays to be looked at when the table has moved on. */
  readonly lastEnded: TableView | null;
  /** The piece that the opponent has in hand. */
  readonly selection: Piece | null;
  /** This guest's own move, until the table has answered it. */
  readonly pending: (MovePacket & { readonly stamp: Stamp }) | null;
  readonly ending: Ending | null;
}

export const EMPTY_VIEW: GuestView = { table: null, lastEnded: null, selection: null, pending: null, ending: null };

function answers(stamp: Stamp | undefined, table: TableView): boolean {
  return stamp?.table === table.id && stamp.revision === table.revision;
}

function withSnapshot(view: GuestView, table: TableView): GuestView {
  const isSameMoment = view.table?.gameId === table.gameId && view.table.revision === table.revision;
  return {
    ...view,
    table,
    lastEnded: table.outcome ? table : view.lastEnded,
    selection: isSameMoment ? view.selection : null,
    pending: isSameMoment ? view.pending : null,
  };
}

function withMessage(view: GuestView, body: unknown): GuestView {
  const message = parseHostMessage(body);
  switch (message.kind) {
    case 'snapshot':
      return withSnapshot(view, message.table);
    case 'deselect':
      return { ...view, selection: null };
    case 'farewell':
      return { ...view, ending: message.reason };
    case 'malformed':
      return { ...view, ending: 'nonsense' };
    case 'unknown':
      return view;
  }
}

function gameAfter({ game }: TableView, packet: MovePacket | { kind: 'undo' }): Game | undefined {
  if (packet.kind === 'move') return withPieceMoved(game, packet.piece, packet.to);
  return game.plies.length >= 2 ? withoutLast(game, 2) : undefined;
}

export function receive(view: GuestView, packet: Packet): GuestView {
  const { table } = view;
  if (view.ending) return view;
  switch (packet.kind) {
    case 'message':
      return withMessage(view, packet.body);
    case 'select':
      return table && answers(packet.stamp, table) ? { ...view, selection: packet.piece } : view;
    case 'move':
    case 'undo': {
      const game = table && phaseOf(table) === 'playing' && answers(packet.stamp, table) && gameAfter(table, packet);
      // Going on after a move that cannot be followed would leave two different boards.
      if (!game) return { ...view, ending: 'nonsense' };
      return { ...view, table: { ...table, game, revision: table.revision + 1 }, selection: null, pending: null };
    }
    case 'refusal':
      return packet.stamp?.revision === view.pending?.stamp.revision ? { ...view, pending: null } : view;
    // A snapshot follows a start or a resignation, and an acknowledgement follows the action's own effects.
    case 'start':
    case 'resign':
    case 'ack':
    case 'greeting':
    case 'knock':
      return view;
  }
}

/** Notes a packet that this guest sends. */
export function send(view: GuestView, packet: Packet): GuestView {
  return packet.kind === 'move' && packet.stamp ? { ...view, pending: { ...packet, stamp: packet.stamp } } : view;
}

/** The table as the guest expects it to be once its pending move has been accepted. */
export function expectedTable({ table, pending }: GuestView): TableView | null {
  const game = table && pending && answers(pending.stamp, table) && gameAfter(table, pending);
  return game ? { ...table, game } : table;
}
