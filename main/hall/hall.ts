import type { Link } from '../../shared/protocol/link';
import { hostPacket, parseGuestMessage, type Farewell, type GuestMessage } from '../../shared/protocol/messages';
import type { Packet, Refusal, Stamp } from '../../shared/protocol/packets';
import type { Side } from '../../shared/rules/sides';
import { act, type Action } from '../../shared/table/act';
import { abandonGame, disconnect, hasRoomFor, leave, sit, updateSeat } from '../../shared/table/seating';
import { phaseOf, type Departure } from '../../shared/table/state';
import type { Step } from '../../shared/table/step';
import {
  openTable,
  playersAt,
  type Manner,
  type Player,
  type Table,
  type Terms,
  type Token,
} from '../../shared/table/table';
import type { Schedule } from '../../shared/timers';
import { randomHex } from '../system';

export interface Admission {
  readonly manner: Manner;
  /** Opens a table for this guest, on these sides. Otherwise it takes a seat that is free. */
  readonly opens?: { readonly terms: Terms; readonly sides: readonly Side[] } | undefined;
}

export interface HallOptions {
  /** The terms of the tables opened for guests who find no seat free. Without it they are turned away. */
  readonly pairing?: Terms;
  readonly schedule: Schedule;
  readonly onGameEnd: (table: Table) => void;
  readonly onDeparture?: (departure: Departure) => void;
}

interface Guest extends Admission {
  readonly link: Link;
  readonly cancelHelloTimer: () => void;
  token?: Token;
}

const HELLO_MS = 10_000;
const DESERTED_MS = 60 * 60_000;

/** The tables of one process and the guests at them. It does not know what kind of link a guest has. */
export class Hall {
  private readonly tables = new Map<number, Table>();
  private readonly tableIds = new Map<Token, number>();
  private readonly waiting = new Set<number>();
  private readonly guests = new Set<Guest>();
  private readonly seated = new Map<Token, Guest>();
  private readonly desertionTimers = new Map<number, () => void>();
  private readonly jobs: (() => void)[] = [];
  private lastTableId = 0;
  private closed = false;

  constructor(private readonly options: HallOptions) {}

  admit(link: Link, admission: Admission): void {
    const cancelHelloTimer = this.options.schedule(HELLO_MS, () => this.showOut(guest, 'other'));
    const guest: Guest = { ...admission, link, cancelHelloTimer };
    this.guests.add(guest);
    if (this.closed) return this.showOut(guest, 'closed');
    link.subscribe(
      (packet) => this.enqueue(() => this.hear(guest, packet)),
      (fault) => this.enqueue(() => this.lose(guest, fault)),
    );
  }

  /** Ends every game and closes every link. */
  close(): void {
    this.closed = true;
    this.enqueue(() => {
      for (const table of this.tables.values()) this.commit(abandonGame(table));
      for (const guest of this.guests) this.showOut(guest, 'closed');
      for (const table of this.tables.values()) this.closeTable(table.id);
    });
  }

  // A guest in this process answers while it is still being told, so its answer waits until everyone has been.
  private enqueue(job: () => void): void {
    if (this.jobs.push(job) > 1) return;
    for (; this.jobs.length > 0; this.jobs.shift()) {
      try {
        this.jobs[0]!();
      } catch (bug) {
        // One table's trouble must not stop the others.
        console.error(bug);
      }
    }
  }

  private tableOf(token: Token | undefined): Table | undefined {
    const id = token === undefined ? undefined : this.tableIds.get(token);
    return id === undefined ? undefined : this.tables.get(id);
  }

  private hear(guest: Guest, packet: Packet): void {
    if (!this.guests.has(guest)) return;
    switch (packet.kind) {
      case 'message':
        return this.hearMessage(guest, packet.body, packet.stamp);
      case 'start':
      case 'select':
      case 'move':
      case 'undo':
      case 'resign':
        return this.pass(guest, packet, packet.stamp);
      case 'knock':
      case 'greeting':
      case 'ack':
      case 'refusal':
        return;
    }
  }

  private hearMessage(guest: Guest, body: unknown, stamp: Stamp | undefined): void {
    const message = parseGuestMessage(body);
    if (message.kind === 'unknown') return;
    if (message.kind === 'malformed') return this.refuse(guest, 'malformed', stamp);
    if (message.kind === 'hello')
      return guest.token ? this.refuse(guest, 'not-now', stamp) : this.welcome(guest, message);
    if (message.kind !== 'rename' && message.kind !== 'leave') return this.pass(guest, message, stamp);

    const { token } = guest;
    const table = this.tableOf(token);
    if (!token || !table) return this.refuse(guest, 'not-seated', stamp);
    if (message.kind === 'rename') return this.commit(updateSeat(table, token, { name: message.name }));
    this.release(guest);
    this.commit(leave(table, token, message.reason));
  }

  private pass(guest: Guest, action: Action, stamp: Stamp | undefined): void {
    const table = this.tableOf(guest.token);
    if (!stamp) return this.refuse(guest, 'malformed', stamp);
    if (!guest.token || table?.id !== stamp.table) return this.refuse(guest, 'not-seated', stamp);
    this.commit(act(table, guest.token, action, stamp));
  }

  private refuse({ link }: Guest, code: Refusal, stamp: Stamp | undefined): void {
    link.send({ kind: 'refusal', code, stamp });
  }

  private welcome(guest: Guest, { token, name, resume }: Extract<GuestMessage, { kind: 'hello' }>): void {
    const player = { token, name, manner: guest.manner };
    const own = this.tableOf(token);
    const table = own ?? (resume ? undefined : this.findTable(guest, player));
    if (!table) return this.showOut(guest, resume ? 'gone' : 'full');

    const earlier = this.seated.get(token);
    if (earlier) this.showOut(earlier, 'replaced');
    guest.cancelHelloTimer();
    guest.token = token;
    this.seated.set(token, guest);
    this.commit(own ? updateSeat(own, token, { name, present: true }) : sit(table, player, guest.opens?.sides));
  }

  private findTable({ opens }: Guest, player: Player): Table | undefined {
    const free = opens ? undefined : this.waitingTables().find((table) => hasRoomFor(table, player));
    const terms = opens?.terms ?? this.options.pairing;
    return free ?? (terms && openTable(++this.lastTableId, randomHex(6), terms));
  }

  private waitingTables(): Table[] {
    return [...this.waiting].flatMap((id) => this.tables.get(id) ?? []);
  }

  private lose(guest: Guest, fault: Farewell | undefined): void {
    if (!this.guests.has(guest)) return;
    if (fault) this.showOut(guest, fault);
    else this.release(guest);
    const table = this.tableOf(guest.token);
    if (table && guest.token) this.commit(disconnect(table, guest.token));
  }

  private showOut(guest: Guest, reason: Farewell): void {
    guest.link.send(hostPacket({ kind: 'farewell', reason }));
    this.release(guest);
  }

  private release(guest: Guest): void {
    guest.cancelHelloTimer();
    guest.link.close();
    this.guests.delete(guest);
    if (guest.token) this.seated.delete(guest.token);
  }

  private commit({ table, told, ended }: Step): void {
    const before = this.tables.get(table.id);
    this.tables.set(table.id, table);
    for (const { to, packet } of told) this.seated.get(to)?.link.send(packet);
    if (ended) this.options.onGameEnd(ended);
    if (table.seats !== before?.seats) this.followSeats(before, table);
  }

  private followSeats(before: Table | undefined, table: Table): void {
    const players = playersAt(table);
    for (const { token } of players) this.tableIds.set(token, table.id);
    for (const { token } of before ? playersAt(before) : []) {
      if (players.some((player) => player.token === token)) continue;
      this.tableIds.delete(token);
      const removed = this.seated.get(token);
      if (removed) this.showOut(removed, 'removed');
      if (table.departure) this.options.onDeparture?.(table.departure);
    }

    this.stopTracking(table.id);
    if (players.some(({ present }) => present)) {
      if (phaseOf(table) !== 'waiting') return;
      this.waiting.add(table.id);
      if (this.options.pairing) this.enqueue(() => this.pairUp(table.id));
    } else if (phaseOf(table) === 'playing') {
      const giveUp = (): void => this.enqueue(() => this.commit(leave(table, players[0]!.token, 'disconnected')));
      this.desertionTimers.set(table.id, this.options.schedule(DESERTED_MS, giveUp));
    } else {
      this.closeTable(table.id);
    }
  }

  /** Two guests left waiting at different tables should be playing each other. */
  private pairUp(id: number): void {
    const table = this.tables.get(id);
    if (!table || this.closed) return;
    for (const other of this.waitingTables()) {
      const [player] = playersAt(other);
      if (other.id === id || !player || !hasRoomFor(table, player)) continue;
      this.closeTable(other.id);
      return this.commit(sit(table, player));
    }
  }

  private stopTracking(id: number): void {
    this.waiting.delete(id);
    this.desertionTimers.get(id)?.();
    this.desertionTimers.delete(id);
  }

  private closeTable(id: number): void {
    const table = this.tables.get(id);
    for (const { token } of table ? playersAt(table) : []) this.tableIds.delete(token);
    this.stopTracking(id);
    this.tables.delete(id);
  }
}
