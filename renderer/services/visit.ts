import { create } from 'zustand';
import { EMPTY_VIEW, tableKeyOf, type GuestView } from '../../shared/guest/view';
import type { Connection } from '../../shared/guest/visit';
import type { ClubRequest } from '../../shared/protocol/club';
import { guestPacket, type GuestMessage } from '../../shared/protocol/messages';
import { stamped, type Packet, type Refusal } from '../../shared/protocol/packets';
import type { ChatLine } from '../../shared/rooms/game/chat-lines';
import {
  areSeatsBinding,
  isInGame,
  isUnderWay,
  isWatching,
  openOffer,
  stampOf,
  type Offer,
  type TableView,
} from '../../shared/rooms/game/state';
import { useServices } from './services';
import { soundChange } from './sounds';

export type News =
  | { readonly kind: 'refusal'; readonly code: Refusal }
  | { readonly kind: 'offer'; readonly fate: Exclude<Offer['fate'], 'open' | 'accepted'> }
  | { readonly kind: 'takeback' }
  | { readonly kind: 'chat'; readonly line: ChatLine };

interface TableStore {
  readonly view: GuestView;
  /** Something that the table has just said, which is worth a line on the screen. */
  readonly news: News | null;
  /** The ended game that the player has finished looking at. */
  readonly dismissedGameId: string | null;
  /** The last game that the player has resigned, whether or not the host has heard. */
  readonly resignedGameId: string | null;
  /** The ids of the lines of chat that have been on the screen. */
  readonly readLines: ReadonlySet<number>;
  /** The player has opened the chat, which stays open from one game to the next. */
  readonly wantsChat: boolean;
  readonly transmit: (packet: Packet) => void;
}

const FRESH = {
  view: EMPTY_VIEW,
  news: null,
  dismissedGameId: null,
  resignedGameId: null,
  readLines: new Set<number>(),
  wantsChat: false,
};

export const useTableStore = create<TableStore>(() => ({ ...FRESH, transmit: () => undefined }));

/** Forgets the last table, and sends whatever the player does from now on through `transmit`. */
export function resetTable(transmit: (packet: Packet) => void): void {
  useTableStore.setState({ ...FRESH, transmit });
}

export function dismissEndedGame(): void {
  useTableStore.setState(({ view }) => ({ dismissedGameId: view.lastEnded?.gameId ?? null }));
}

function newsOfTable(before: TableView | null, after: TableView | null): News | undefined {
  if (!before || after?.gameId !== before.gameId) return undefined;
  if (after.game.plies.length < before.game.plies.length)
    return after.you.length < 2 ? { kind: 'takeback' } : undefined;
  // What an accepted offer brings about speaks for itself.
  const fate = openOffer(before) && after.offer?.fate;
  if (fate === 'declined' || fate === 'withdrawn') return { kind: 'offer', fate };
  return fate === 'lapsed' && !after.outcome ? { kind: 'offer', fate } : undefined;
}

function newsOf(before: GuestView, after: GuestView): News | undefined {
  if (before === EMPTY_VIEW) return undefined;
  if (after.refusal && after.refusal !== before.refusal) return { kind: 'refusal', code: after.refusal.code };
  const [line, last] = [after.chat.at(-1), before.chat.at(-1)];
  const isNewLine = line && !line.isYours && line.id !== last?.id && after.chat.at(-2)?.id === last?.id;
  return isNewLine ? { kind: 'chat', line } : newsOfTable(before.table, after.table);
}

/** Puts the visit's view on the screen, with whatever should be heard or said of the change. */
export function showView(view: GuestView): void {
  const before = useTableStore.getState().view;
  if (view === before) return;
  soundChange(before, view);
  const news = newsOf(before, view);
  // In a club one visit goes from table to table.
  const hasLeft = before.table && (!view.table || tableKeyOf(view.table) !== tableKeyOf(before.table));
  useTableStore.setState({ ...(view.club && hasLeft && FRESH), view, ...(news && { news }) });
  if (view.table && isUnderWay(view.table)) dismissEndedGame();
}

/** Sends a packet, stamped with the state that the player is looking at. */
export function sendPacket(packet: Packet): void {
  const { view, transmit } = useTableStore.getState();
  if (!view.table) return;
  if (packet.kind === 'resign') useTableStore.setState({ resignedGameId: view.table.gameId });
  transmit(stamped(packet, stampOf(view.table)));
}

export function sendMessage(message: GuestMessage): void {
  sendPacket(guestPacket(message));
}

/** For what is asked of the hall, and so needs no table. */
export function sendRequest(message: ClubRequest | Extract<GuestMessage, { kind: 'admit' | 'study' }>): void {
  useTableStore.getState().transmit(guestPacket(message));
}

export function useIsResigning(): boolean {
  return useTableStore(({ view: { table }, resignedGameId }) => table?.gameId === resignedGameId && !table.outcome);
}

export function hasLiveGame(): boolean {
  return isInGame(useTableStore.getState().view.table);
}

const CONNECTING: Connection = { state: 'connecting' };

export function useConnection(): Connection {
  return useServices(({ visit }) => visit?.connection ?? CONNECTING);
}

export function useIsInClub(): boolean {
  return useTableStore(({ view }) => view.club !== null);
}

export function isHeldTo(table: TableView | null): boolean {
  return table !== null && areSeatsBinding(table) && !isWatching(table);
}
