// A link can be dead for seconds before either end knows. So what a guest asks of its table is kept until it is answered,
// and asked again over the next link if the table shows no sign of it.
import { parseGuestMessage } from '../protocol/messages';
import { stamped, type Packet } from '../protocol/packets';
import { openOffer, stampOf, type TableView } from '../rooms/game/state';
import { tableKeyOf } from './view';

interface Letter {
  readonly packet: Packet;
  /** The table as the guest saw it. */
  readonly seen: TableView;
  isSent: boolean;
}

function kindOf(packet: Packet): string {
  return packet.kind === 'message' ? parseGuestMessage(packet.body).kind : packet.kind;
}

function isStillWanted({ packet, seen }: Letter, table: TableView): boolean {
  const kind = kindOf(packet);
  // A line of chat bears a key, by which the table knows one that it has had.
  if (kind === 'say') return tableKeyOf(seen) === tableKeyOf(table);
  if (seen.gameId !== table.gameId) return false;
  if (kind === 'resign') return !table.outcome;
  // The view keeps a move, since the board shows it.
  if (kind === 'move' || seen.revision !== table.revision || seen.offer?.id !== table.offer?.id) return false;
  if (kind === 'answer') return openOffer(table) !== undefined;
  return (
    kind === 'undo' || kind === 'stand-in' || ((kind === 'offer' || kind === 'adjourn') && seen.pause === table.pause)
  );
}

export class Outbox {
  private letters: Letter[] = [];

  /** Notes a packet, and gives it as it is to be sent. `key` is one that this guest has not used. */
  add(given: Packet, seen: TableView | null, isSent: boolean, key: string): Packet {
    const kind = kindOf(given);
    if (!seen || !given.stamp || kind === 'select' || kind === 'deselect') return given;
    const packet =
      given.kind === 'message' && kind === 'say' ? { ...given, body: Object.assign({ key }, given.body) } : given;
    this.letters.push({ packet, seen, isSent });
    return packet;
  }

  /** A table answers in the order that it was asked. */
  noteAnswer(): void {
    if (this.letters[0]?.isSent) this.letters.shift();
  }

  noteNewLink(): void {
    for (const letter of this.letters) letter.isSent = false;
  }

  /** Gives up what has yet to go over this link, and gives back whatever of it should. */
  takeUnsent(table: TableView): Packet[] {
    const unsent = this.letters.filter(({ isSent }) => !isSent);
    this.letters = this.letters.filter(({ isSent }) => isSent);
    return unsent.filter((letter) => isStillWanted(letter, table)).map(({ packet }) => stamped(packet, stampOf(table)));
  }
}
