import type { Link } from '../../shared/protocol/link';
import { hostPacket, parseGuestMessage, type Farewell, type GuestMessage } from '../../shared/protocol/messages';
import type { Packet, Refusal, Stamp } from '../../shared/protocol/packets';
import type { Side } from '../../shared/rules/sides';
import { adjourned, comeBack, disconnect, reopened } from '../../shared/table/absence';
import { act, type Action } from '../../shared/table/act';
import { abandonGame, leave, sit } from '../../shared/table/seating';
import { absentSide, isResumable, phaseOf, type Departure, type TableView } from '../../shared/table/state';
import { andThen, publish, silently, type Step } from '../../shared/table/step';
import {
  openTable,
  playersAt,
  withPlayer,
  type Manner,
  type Player,
  type Table,
  type Token,
} from '../../shared/table/table';
import type { Terms } from '../../shared/table/terms';
import { advance, tick, wake } from '../../shared/table/time';
import { randomHex } from '../system';
import { Tables } from './tables';
import { Timekeeper, type TimekeeperOptions } from './timekeeper';

export interface Admission {
  readonly manner: Manner;
  /** Opens a table for this guest, on these sides. Otherwise it takes a seat that is free. */
  readonly opens?: { readonly terms: Terms; readonly sides: readonly Side[] } | undefined;
}

/** Keeps one table's games: each state before anyone is told of it. */
export interface Keeper {
  keep(table: Table): void;
  /** A game that could go on is left for later, and any other is filed. */
  shelve(): void;
}

export interface HallOptions extends Pick<TimekeeperOptions, 'time' | 'stayAwake'> {
  /** The terms of the tables opened for guests who find no seat free. Without it they are turned away. */
  readonly pairing?: Terms;
  readonly newKeeper: () => Keeper;
  /** How each guest's last game ended, which the keepers note. */
  readonly results?: { recall(token: Token): TableView | undefined; forget(token: Token): void };
  readonly onGameEnd?: (table: Table) => void;
  readonly onDeparture?: (departure: Departure) => void;
}

interface Guest extends Admission {
  readonly link: Link;
  readonly cancelHelloTimer: () => void;
  token?: Token;
}

const HELLO_MS = 10_000;

/** The tables of one process and the guests at them. It does not know what kind of link a guest has. */
export class Hall {
  private readonly tables = new Tables();
  private readonly keepers = new Map<number, Keeper>();
  private readonly guests = new Set<Guest>();
  private readonly seated = new Map<Token, Guest>();
  private readonly jobs: (() => void)[] = [];
  private readonly timekeeper: Timekeeper;
  /** When the present job began. */
  private now = 0;
  private closed = false;

  constructor(private readonly options: HallOptions) {
    this.timekeeper = new Timekeeper({
      ...options,
      onDue: (ids) => ids.forEach((id) => this.enqueue(() => this.change(this.tables.get(id), tick))),
      onWake: (ids, fellAsleep, now) => this.wakeUp(ids, fellAsleep, now),
    });
  }

  admit(link: Link, admission: Admission): void {
    const cancelHelloTimer = this.options.time.schedule(HELLO_MS, () => this.showOut(guest, 'other'));
    const guest: Guest = { ...admission, link, cancelHelloTimer };
    this.guests.add(guest);
    if (this.closed) return this.release(guest);
    link.subscribe(
      (packet) => this.enqueue(() => this.hear(guest, packet)),
      (fault) => this.enqueue(() => this.lose(guest, fault)),
    );
  }

  /** Sets a table up again from its journal, to wait for its players. */
  restore(table: Table): void {
    this.enqueue(() => this.commit(silently(reopened({ ...table, id: this.tables.newId() }, this.now))));
  }

  /** Closes every link. A game that could go on is adjourned, and its players are left to come back. */
  close(): void {
    this.closed = true;
    this.enqueue(() => {
      for (const table of this.tables.all()) {
        this.change(table, (current) => (isResumable(current) ? publish(adjourned(current)) : abandonGame(current)));
      }
      for (const guest of this.guests) {
        const table = this.tables.of(guest.token);
        if (table && isResumable(table)) this.release(guest);
        else this.showOut(guest, 'closed');
      }
      for (const { id } of this.tables.all()) this.closeTable(id);
    });
  }

  // A guest in this process answers while it is still being told, so its answer waits until everyone has been.
  private enqueue(job: () => void): void {
    if (this.jobs.push(job) > 1) return;
    for (; this.jobs.length > 0; this.jobs.shift()) {
      try {
        this.now = this.timekeeper.now();
        this.jobs[0]!();
      } catch (bug) {
        // One table's trouble must not stop the others.
        console.error(bug);
      }
    }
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
      default:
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
    const table = this.tables.of(token);
    if (!token || !table) return this.refuse(guest, 'not-seated', stamp);
    if (message.kind === 'rename')
      return this.change(table, (current) => publish(withPlayer(current, token, { name: message.name })));
    this.release(guest);
    this.change(table, (current) => leave(current, token, message.reason));
  }

  private pass(guest: Guest, action: Action, stamp: Stamp | undefined): void {
    const { token } = guest;
    const table = this.tables.of(token);
    if (!stamp) return this.refuse(guest, 'malformed', stamp);
    if (!token || table?.id !== stamp.table) return this.refuse(guest, 'not-seated', stamp);
    this.change(table, (current) => act(current, token, action, stamp));
  }

  private refuse({ link }: Guest, code: Refusal, stamp: Stamp | undefined): void {
    link.send({ kind: 'refusal', code, stamp });
  }

  private welcome(guest: Guest, { token, name, resume }: Extract<GuestMessage, { kind: 'hello' }>): void {
    // Its seat may be lost at this very moment.
    this.change(this.tables.of(token), silently);
    const player = { token, name, manner: guest.manner };
    const own = this.tables.of(token);
    const wasTold = own?.gameId !== resume && this.tellResult(guest, token, resume, own);
    const isLost = resume !== null && !own && !wasTold;
    const table = own ?? (isLost ? undefined : this.findTable(guest, player));
    if (!table) return this.showOut(guest, isLost ? 'gone' : 'full');

    const earlier = this.seated.get(token);
    if (earlier) this.showOut(earlier, 'replaced');
    guest.cancelHelloTimer();
    guest.token = token;
    this.seated.set(token, guest);
    this.change(table, (current) => (own ? comeBack(current, token, name) : sit(current, player, guest.opens?.sides)));
  }

  /** Tells a guest how the game that it asks for ended; or, if it asks for none, of one that ended while it was away. */
  private tellResult({ link }: Guest, token: Token, asked: string | null, own: Table | undefined): boolean {
    const result = this.options.results?.recall(token);
    const wasAway = result?.you.some((side) => result.seats[side]?.absentMs != null);
    if (!result || !(asked === null ? wasAway && !own : asked === result.gameId)) return false;
    link.send(hostPacket({ kind: 'snapshot', table: result }));
    if (asked === null) this.options.results?.forget(token);
    return true;
  }

  private findTable({ opens }: Guest, player: Player): Table | undefined {
    if (!opens && !this.tables.withRoomFor(player)) {
      this.change(this.tables.withIdleAbsentee(), (table) =>
        leave(table, table.seats[absentSide(table) ?? 'red']?.token ?? '', 'disconnected'),
      );
    }
    const free = opens ? undefined : this.tables.withRoomFor(player);
    const chosenTerms = opens?.terms ?? this.options.pairing;
    if (free || !chosenTerms) return free;
    return openTable(this.tables.newId(), { key: randomHex(6), chosenTerms, unattended: !opens }, this.now);
  }

  private lose(guest: Guest, fault?: Farewell): void {
    if (!this.guests.has(guest)) return;
    if (fault) this.showOut(guest, fault);
    else this.release(guest);
    const { token } = guest;
    if (token) this.change(this.tables.of(token), (table) => disconnect(table, token));
  }

  private wakeUp(ids: readonly number[], fellAsleep: number, now: number): void {
    this.now = now;
    for (const table of ids.flatMap((id) => this.tables.get(id) ?? [])) {
      this.commit(wake(table, fellAsleep, now));
      // Links over the network are dead by now, whatever they look like. The clock waits for them to be made again.
      for (const { token, manner } of playersAt(table)) {
        const guest = this.seated.get(token);
        if (guest && manner === 'guest') this.lose(guest);
      }
    }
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

  private change(table: Table | undefined, action: (table: Table) => Step): void {
    if (table) this.commit(andThen(advance(table, this.now), action));
  }

  private commit({ table, told, ended }: Step): void {
    const before = this.tables.get(table.id);
    this.tables.put(table);
    const keeper = this.keeperOf(table.id);
    if (ended) keeper.keep(ended);
    keeper.keep(table);
    for (const { to, packet } of told) this.seated.get(to)?.link.send(packet);

    this.timekeeper.follow(table);
    if (ended) this.options.onGameEnd?.(ended);
    if (before && table.seats !== before.seats) this.followDepartures(before, table);
  }

  private keeperOf(id: number): Keeper {
    const keeper = this.keepers.get(id) ?? this.options.newKeeper();
    this.keepers.set(id, keeper);
    return keeper;
  }

  private followDepartures(before: Table, table: Table): void {
    for (const { token } of playersAt(before)) {
      if (this.tables.of(token)) continue;
      const removed = this.seated.get(token);
      if (removed) this.showOut(removed, 'removed');
      if (table.departure) this.options.onDeparture?.(table.departure);
    }
    if (phaseOf(table) !== 'waiting') return;
    if (playersAt(table).every(({ absentMs }) => absentMs !== null)) this.closeTable(table.id);
    else if (this.options.pairing) this.enqueue(() => this.pairUp(table.id));
  }

  private pairUp(id: number): void {
    const table = this.tables.get(id);
    const merger = table && !this.closed && this.tables.mergerFor(table);
    const [player] = merger ? playersAt(merger.from) : [];
    if (!merger || !player) return;
    this.closeTable(merger.from.id);
    this.change(merger.to, (current) => sit(current, player));
  }

  private closeTable(id: number): void {
    this.tables.remove(id);
    this.timekeeper.forget(id);
    this.keepers.get(id)?.shelve();
    this.keepers.delete(id);
  }
}
