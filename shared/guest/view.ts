import type { Named } from '../names';
import type { Applicant } from '../protocol/applicants';
import { parseBoard, type ClubPlace, type HallNews, type SmallBoard } from '../protocol/club';
import {
  parseHostMessage,
  type Farewell,
  type HostMessage,
  type UnknownTerms,
  type Unread,
} from '../protocol/messages';
import type { MovePacket, Packet, Refusal } from '../protocol/packets';
import type { Personal } from '../protocol/personal';
import { mayUseEngine, outlastsMoves, viewAt, withAllowed } from '../rooms/game/allowed';
import { MAX_CHAT_LINES, type ChatLine } from '../rooms/game/chat-lines';
import { afterMove, afterTakeback, elapse, withSpent } from '../rooms/game/progress';
import { absentSide, isUnderWay, isWatching, phaseOf, type Stamp, type TableView } from '../rooms/game/state';
import { withPieceMoved } from '../rules/game';
import type { Piece } from '../rules/pieces';
import { withPersonalNews } from './personal-view';
import { afterStudyNews, NO_STUDIES, type StudiesView } from './study-view';

/** Why a visit is over: the host's own word, or that what it sent could not be believed, or its version. */
export type Ending = Farewell | 'nonsense' | 'host-too-old';

export interface ShownBoard extends SmallBoard {
  readonly asOf: number;
}

export interface ClubView {
  readonly place: ClubPlace;
  /** These come only to a screen that has asked to look. */
  readonly hall: HallNews | null;
  readonly boards: readonly ShownBoard[];
  readonly tableCount: number;
}

/** What one guest knows. It is the table's counterpart: packets in, knowledge out. */
export interface GuestView extends StudiesView {
  readonly table: TableView | null;
  /** The last game to end, which stays to be looked at when the table has moved on. */
  readonly lastEnded: TableView | null;
  /** The piece that the opponent has in hand. */
  readonly selection: Piece | null;
  /** This guest's own move, until the table has answered it. */
  readonly pending: (MovePacket & { readonly stamp: Stamp }) | null;
  /** The latest request that the host turned down. Each is a new object, so that a screen can tell it from the last. */
  readonly refusal: { readonly code: Refusal } | null;
  readonly ending: Ending | null;
  /** This guest's last table had terms that it does not know. The host's own page does; its link is empty until told. */
  readonly cannotPlay: { readonly webLink: string } | null;
  readonly chat: readonly ChatLine[];
  /** Only the host is told who the spectators are, and who is waiting to be let in. */
  readonly audience: { readonly count: number; readonly watchers: readonly Named[] };
  readonly applicants: readonly Applicant[];
  /** `null` unless the host is a club, where a guest may be at no table. */
  readonly club: ClubView | null;
  /** Who the host takes this guest for, with their work and lessons. */
  readonly personal: Personal;
}

export const EMPTY_VIEW: GuestView = {
  ...NO_STUDIES,
  table: null,
  lastEnded: null,
  selection: null,
  pending: null,
  refusal: null,
  ending: null,
  cannotPlay: null,
  chat: [],
  audience: { count: 0, watchers: [] },
  applicants: [],
  club: null,
  personal: {},
};

/** A clock that is out by less than this is not worth redrawing the screen for. */
const UNSEEN_MS = 50;

function answers(stamp: Stamp | undefined, table: TableView): boolean {
  return stamp?.table === table.id && stamp.revision === table.revision;
}

function awayFromTable(view: GuestView): GuestView {
  const { table, lastEnded, selection, pending, chat, audience } = EMPTY_VIEW;
  return { ...view, table, lastEnded, selection, pending, chat, audience };
}

/** A table's id may change when its host starts again, but the stem of its games' ids does not. */
export function tableKeyOf({ gameId }: TableView): string {
  return gameId.replace(/-\d+$/, '');
}

function withBoards(
  view: GuestView,
  { total, shown, changed }: Extract<HostMessage, { kind: 'boards' }>,
  asOf: number,
): GuestView {
  if (!view.club) return view;
  const fresh = changed.flatMap((data) => parseBoard(data) ?? []).map((board) => ({ ...board, asOf }));
  const known = [...fresh, ...view.club.boards];
  const boards = [...new Set(shown)].flatMap((id) => known.find((board) => board.id === id) ?? []);
  return { ...view, club: { ...view.club, boards, tableCount: total } };
}

function withSnapshot(before: GuestView, table: TableView): GuestView {
  const hasMoved = before.club && before.table && tableKeyOf(before.table) !== tableKeyOf(table);
  const view = hasMoved ? awayFromTable(before) : before;
  const isSameMoment = view.table?.gameId === table.gameId && view.table.revision === table.revision;
  return {
    ...view,
    table,
    cannotPlay: null,
    // An organiser may reopen a game.
    lastEnded: table.outcome ? table : view.lastEnded?.gameId === table.gameId ? null : view.lastEnded,
    selection: isSameMoment && !absentSide(table) ? view.selection : null,
    pending: isSameMoment ? view.pending : null,
  };
}

export function withMessage(view: GuestView, message: HostMessage | Unread | UnknownTerms, now: number): GuestView {
  switch (message.kind) {
    case 'snapshot':
      return withSnapshot(view, { ...message.table, asOf: now });
    case 'unknown-terms':
      return { ...awayFromTable(view), cannotPlay: view.cannotPlay ?? { webLink: '' } };
    case 'web-link':
      // A club says for itself where its guests are.
      return { ...(view.club ? view : awayFromTable(view)), cannotPlay: { webLink: message.link } };
    case 'deselect':
      return { ...view, selection: null };
    case 'chat':
      return { ...view, chat: [...(message.isWhole ? [] : view.chat), ...message.lines].slice(-MAX_CHAT_LINES) };
    case 'audience':
      return { ...view, audience: { count: message.count, watchers: message.watchers } };
    case 'applicants':
      return { ...view, applicants: message.applicants };
    case 'place': {
      // No news of the hall comes to a table, so what was known of it is dropped.
      const club = { hall: null, boards: [], tableCount: 0, ...(!message.isAtTable && view.club), place: message };
      return message.isAtTable || !view.table ? { ...view, club } : awayFromTable({ ...view, club });
    }
    case 'hall':
      return view.club ? { ...view, club: { ...view.club, hall: message } } : view;
    case 'boards':
      return withBoards(view, message, now);
    case 'personal':
      return { ...view, personal: withPersonalNews(view.personal, message) };
    case 'study':
      return { ...view, ...(afterStudyNews(view, message.news) ?? { ending: 'nonsense' }) };
    case 'farewell':
      return { ...view, ending: message.isShelved ? 'shelved' : message.reason };
    case 'malformed':
      return { ...view, ending: 'nonsense' };
    case 'wait':
    case 'unknown':
      return view;
  }
}

function follow(table: TableView, packet: MovePacket | { kind: 'undo' }, now: number): TableView | undefined {
  // The host has just said how long the move took, and its word is not to be added to.
  const present = table.clock ? { ...elapse(table, now), clock: table.clock } : table;
  if (packet.kind === 'undo') return table.game.plies.length >= 2 ? afterTakeback(present, 2) : undefined;
  const game = withPieceMoved(table.game, packet.piece, packet.to);
  return game && afterMove(present, game);
}

/** `now` is by the guest's own clock, from which its screen counts on. */
export function receive(view: GuestView, packet: Packet, now: number): GuestView {
  const { table } = view;
  if (view.ending) return view;
  switch (packet.kind) {
    case 'message':
      return withMessage(view, parseHostMessage(packet.body), now);
    case 'select':
      return table && answers(packet.stamp, table) ? { ...view, selection: packet.piece } : view;
    case 'spent':
      return table && answers(packet.stamp, table)
        ? { ...view, table: withSpent(viewAt(table, now), packet.ms) }
        : view;
    case 'tick': {
      // Whatever told us of this turn may have been delayed. A delay can only make the time seem less than it is.
      const present = table && answers(packet.stamp, table) && viewAt(table, now);
      return present && packet.ms > (present.clock?.spentMs ?? Infinity) + UNSEEN_MS
        ? { ...view, table: withSpent(present, packet.ms) }
        : view;
    }
    case 'move':
    case 'undo': {
      if (!table && view.cannotPlay) return view;
      const next = table && phaseOf(table) === 'playing' && answers(packet.stamp, table) && follow(table, packet, now);
      // Going on after a move that cannot be followed would leave two different boards.
      return next
        ? { ...view, table: withAllowed(next), selection: null, pending: null }
        : { ...view, ending: 'nonsense' };
    }
    case 'refusal': {
      const isOfMove = packet.stamp?.revision === view.pending?.stamp.revision;
      return { ...view, refusal: { code: packet.code }, pending: isOfMove ? null : view.pending };
    }
    // A snapshot follows a start or a resignation, and an acknowledgement follows the action's own effects.
    case 'start':
    case 'resign':
    case 'ack':
    case 'heartbeat':
    case 'greeting':
    case 'knock':
      return view;
  }
}

/** Notes a packet that this guest sends. */
export function send(view: GuestView, packet: Packet): GuestView {
  return packet.kind === 'move' && packet.stamp ? { ...view, pending: { ...packet, stamp: packet.stamp } } : view;
}

/** The table as the guest expects it to be once its pending move has been accepted. Most actions would be stale until then. */
export function expectedTable({ table, pending }: GuestView): TableView | null {
  const game =
    table && pending?.stamp.revision === table.revision && withPieceMoved(table.game, pending.piece, pending.to);
  return game ? { ...table, game, allowed: table.allowed.filter(outlastsMoves) } : table;
}

/** Those who come for a shared board are given the seats too, and nobody is waiting for their first move. */
export function isOnlySeated({ openings, table }: GuestView): boolean {
  return openings.current !== null && !table?.seats.red?.score && !table?.seats.black?.score;
}

export function offersEngine(view: GuestView): boolean {
  const { table } = view;
  return !table || mayUseEngine(table) || (!isWatching(table) && !isUnderWay(table) && isOnlySeated(view));
}
