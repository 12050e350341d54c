import { create } from 'zustand';
import { EMPTY_VIEW, receive, send, type GuestView } from '../../shared/guest/view';
import { guestPacket, type GuestMessage } from '../../shared/protocol/messages';
import { stamped, type Packet, type Refusal } from '../../shared/protocol/packets';
import { isUnderWay, stampOf } from '../../shared/table/state';
import { soundChange } from './sounds';

interface TableStore {
  readonly view: GuestView;
  /** Something that the table has just said, which is worth a line on the screen. */
  readonly news: { readonly kind: Refusal | 'undo' } | null;
  /** The ended game that the player has finished looking at. */
  readonly dismissedGameId: string | null;
  readonly transmit: (packet: Packet) => void;
}

const FRESH = { view: EMPTY_VIEW, news: null, dismissedGameId: null };

export const useTableStore = create<TableStore>(() => ({ ...FRESH, transmit: () => undefined }));

/** Forgets the last table, and sends whatever the player does from now on through `transmit`. */
export function resetTable(transmit: (packet: Packet) => void): void {
  useTableStore.setState({ ...FRESH, transmit });
}

export function dismissEndedGame(): void {
  useTableStore.setState(({ view }) => ({ dismissedGameId: view.lastEnded?.gameId ?? null }));
}

function setView(view: GuestView): void {
  soundChange(useTableStore.getState().view, view);
  useTableStore.setState({ view });
  if (view.table && isUnderWay(view.table)) dismissEndedGame();
}

export function hearTable(packet: Packet): void {
  setView(receive(useTableStore.getState().view, packet));
  if (packet.kind === 'refusal') useTableStore.setState({ news: { kind: packet.code } });
  if (packet.kind === 'undo') useTableStore.setState({ news: { kind: 'undo' } });
}

/** Sends a packet, stamped with the state that the player is looking at. */
export function sendPacket(packet: Packet): void {
  const { view, transmit } = useTableStore.getState();
  if (!view.table) return;
  const outgoing = stamped(packet, stampOf(view.table));
  setView(send(view, outgoing));
  transmit(outgoing);
}

export function sendMessage(message: GuestMessage): void {
  sendPacket(guestPacket(message));
}

export function hasLiveGame(): boolean {
  const { table } = useTableStore.getState().view;
  return table !== null && isUnderWay(table);
}
