import type { ChatRule } from '../../shared/protocol/company';
import type { Link } from '../../shared/protocol/link';
import { hostPacket, parseGuestMessage, type Farewell, type Hello } from '../../shared/protocol/messages';
import { OLDEST_VERSION, type Packet, type Refusal, type Stamp } from '../../shared/protocol/packets';
import { adjourned, comeBack, reopened } from '../../shared/table/absence';
import { act, type Action } from '../../shared/table/act';
import { watch, watcherAt } from '../../shared/table/audience';
import { depart, introduce, rename } from '../../shared/table/presence';
import { abandonGame, leave, sit } from '../../shared/table/seating';
import { absentSide, isResumable, phaseOf, type Departure, type TableView } from '../../shared/table/state';
import { andThen, publish, silently, type Step } from '../../shared/table/step';
import {
  everyoneAt,
  isClassic,
  openTable,
  playersAt,
  type Player,
  type Table,
  type Token,
} from '../../shared/table/table';
import type { Terms } from '../../shared/table/terms';
import { advance, tick, wake } from '../../shared/table/time';
import { randomHex } from '../system';
import { Doorkeeper } from './doorkeeper';
import { Guests, type Admission, type Guest } from './guests';
import { Tables } from './tables';
import { Timekeeper, type TimekeeperOptions } from './timekeeper';
import type { Move } from '../../shared/rules/position';
import { awaitsStandIn, playStandIn } from '../../shared/table/stand-in';

/** Keeps one table's games: each state before anyone is told of it. */
export interface Keeper {
  keep(table: Table): void;
  /** A game that could go on is left for later, and any other is filed. */
  shelve(): void;
}

export interface HallOptions extends Pick<TimekeeperOptions, 'time' | 'stayAwake'> {
  /** The terms of the tables opened for guests who find no seat free. Without it they watch. */
  readonly pairing?: Terms;
  /** For the tables that `pairing` opens. */
  readonly chatRule?: ChatRule;
  /** What a guest must give to come in. */
  readonly code?: string | undefined;
  /** Thinks of a move for a table that awaits one, or fails to. */
  readonly standIn?: ((table: Table) => Promise<Move | undefined>) | undefined;
  readonly newKeeper: () => Keeper;
  /** How each guest's last game ended, which the keepers note. */
  readonly results?: { recall(token: Token): TableView | undefined; forget(token: Token): void };
  readonly onGameEnd?: (table: Table) => void;
  readonly onDeparture?: (departure: Departure) => void;
}

const HELLO_MS = 10_000;
const RENAME_MS = 250;

/** The tables of one process and the guests at them. It does not know what kind of link a guest has. */
export class Hall {
  private readonly tables = new Tables();
  private readonly keepers = new Map<number, Keeper>();
  private readonly guests = new Guests();
  private readonly doorkeeper: Doorkeeper;
  /** For each table, the revision that a stand-in is thinking about. */
  private readonly standingIn = new Map<number, number>();
  private readonly jobs: (() => void)[] = [];
  private readonly timekeeper: Timekeeper;
  /** When the present job began. */
  private now = 0;
  private lastGuestId = 0;
  private closed = false;

  constructor(private readonly options: HallOptions) {
    this.doorkeeper = new Doorkeeper(options.code);
    this.timekeeper = new Timekeeper({
      ...options,
      onDue: (ids) => ids.forEach((id) => this.enqueue(() => this.change(this.tables.get(id), tick))),
      onWake: (ids, fellAsleep, now) => this.wakeUp(ids, fellAsleep, now),
    });
  }

  admit(link: Link, admission: Admission): void {
    const cancelHelloTimer = this.options.time.schedule(HELLO_MS, () => this.guests.showOut(guest, 'other'));
    const guest: Guest = { ...admission, id: ++this.lastGuestId, link, cancelHelloTimer };
    this.guests.add(guest);
    if (this.closed) return this.guests.release(guest);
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
      for (const guest of this.guests.all()) {
        const table = this.tables.of(guest.token);
        if (table && isResumable(table) && !watcherAt(table, guest.token!)) this.guests.release(guest);
        else this.guests.showOut(guest, 'closed');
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
    if (message.kind === 'hello') {
      const hasSaidIt = guest.token !== undefined || this.guests.application(guest.id) !== undefined;
      return hasSaidIt ? this.refuse(guest, 'not-now', stamp) : this.greet(guest, message);
    }
    if (message.kind === 'admit') {
      return guest.manner === 'owner'
        ? this.answerApplicant(message.id, message.isWelcome)
        : this.refuse(guest, 'not-allowed', stamp);
    }
    if (message.kind !== 'rename' && message.kind !== 'leave') return this.pass(guest, message, stamp);

    const { token } = guest;
    const table = this.tables.of(token);
    if (!token || !table) return this.refuse(guest, 'not-seated', stamp);
    if (message.kind === 'rename') return this.renameSoon(guest, token, message.name);
    this.guests.release(guest);
    this.change(table, (current) => depart(current, token, message.reason));
  }

  /** A name comes a letter at a time, and each change is told to the whole table. */
  private renameSoon(guest: Guest, token: Token, name: string): void {
    if (guest.nextName) return void (guest.nextName.name = name);
    guest.nextName = {};
    this.change(this.tables.of(token), (table) => rename(table, token, name));
    const takeUpNext = (): void => {
      const next = guest.nextName?.name;
      guest.nextName = undefined;
      if (next !== undefined && this.guests.has(guest)) this.renameSoon(guest, token, next);
    };
    this.options.time.schedule(RENAME_MS, () => this.enqueue(takeUpNext));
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

  private greet(guest: Guest, hello: Hello): void {
    const { token, resume, code, version = OLDEST_VERSION } = hello;
    if (version < OLDEST_VERSION) return this.guests.showOut(guest, 'too-old');
    if (hello.unlessPresent && this.guests.holding(token)) return this.guests.showOut(guest, 'present');
    // Its seat may be lost at this very moment.
    this.change(this.tables.of(token), silently);
    const own = this.tables.of(token);
    const wasTold = own?.gameId !== resume && this.tellResult(guest, token, resume, own);
    if (resume !== null && !own && !wasTold) return this.guests.showOut(guest, 'gone');
    if (own || guest.address === undefined) return this.welcome(guest, hello);

    const decision = this.doorkeeper.decide(guest.address, isClassic(guest), code, this.now);
    if (decision === 'enter') this.welcome(guest, hello);
    else if ('refuse' in decision) this.guests.showOut(guest, decision.refuse);
    else if (isClassic(guest) && !this.tables.hasSeatToGive()) this.guests.showOut(guest, 'full');
    else this.guests.apply({ guest, hello, reason: decision.ask });
  }

  private answerApplicant(id: number, isWelcome: boolean): void {
    const application = this.guests.application(id);
    if (!application) return;
    const { guest, hello } = application;
    this.doorkeeper.noteAnswer(guest.address ?? '', isClassic(guest), isWelcome, this.now);
    if (isWelcome) this.welcome(guest, hello);
    else this.guests.showOut(guest, 'turned-away');
  }

  /** Gives a guest the place that it had, or else a seat, or else somewhere to watch from. */
  private welcome(guest: Guest, { token, name, level, watch: wantsToWatch }: Hello): void {
    const player = { token, name, manner: guest.manner, ...(level && { level }) };
    const mayWatch = !this.options.pairing && !isClassic(player);
    const own = this.tables.of(token);
    const free = own || (wantsToWatch && mayWatch) ? undefined : this.findSeat(guest, player);
    const table = own ?? free ?? (mayWatch ? this.tables.withRoomToWatch() : undefined);
    if (!table) return this.guests.showOut(guest, 'full');

    function arrive(current: Table): Step {
      if (free) return sit(current, player, guest.opens?.sides);
      return own && !watcherAt(own, token)
        ? comeBack(current, token, name)
        : watch(current, { id: guest.id, token, name, manner: guest.manner });
    }
    this.guests.place(guest, token);
    this.change(table, (current) => andThen(arrive(current), (joined) => introduce(joined, token)));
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

  private findSeat({ opens }: Guest, player: Player): Table | undefined {
    if (!opens && !this.tables.withRoomFor(player)) {
      this.change(this.tables.withIdleAbsentee(), (table) =>
        leave(table, table.seats[absentSide(table) ?? 'red']?.token ?? '', 'disconnected'),
      );
    }
    const free = opens ? undefined : this.tables.withRoomFor(player);
    const chosenTerms = opens?.terms ?? this.options.pairing;
    if (free || !chosenTerms) return free;
    const charter = { key: randomHex(6), chosenTerms, unattended: !opens };
    return openTable(this.tables.newId(), charter, this.now, opens?.chatRule ?? this.options.chatRule);
  }

  private lose(guest: Guest, fault?: Farewell): void {
    if (!this.guests.has(guest)) return;
    if (fault) this.guests.showOut(guest, fault);
    else this.guests.release(guest);
    const { token } = guest;
    if (token) this.change(this.tables.of(token), (table) => depart(table, token));
  }

  private wakeUp(ids: readonly number[], fellAsleep: number, now: number): void {
    this.now = now;
    for (const table of ids.flatMap((id) => this.tables.get(id) ?? [])) {
      this.commit(wake(table, fellAsleep, now));
      // Links over the network are dead by now, whatever they look like. The clock waits for them to be made again.
      for (const { token, manner } of playersAt(table)) {
        const guest = this.guests.holding(token);
        if (guest && manner === 'guest') this.lose(guest);
      }
    }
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
    for (const { to, packet } of told) this.guests.holding(to)?.link.send(packet);

    this.timekeeper.follow(table);
    if (table.terms.standIn) this.callStandIn(table);
    if (ended) this.options.onGameEnd?.(ended);
    if (before && (table.seats !== before.seats || table.watchers !== before.watchers))
      this.followDepartures(before, table);
  }

  private callStandIn(table: Table): void {
    const { id, revision } = table;
    if (!awaitsStandIn(table)) return void this.standingIn.delete(id);
    if (this.standingIn.get(id) === revision) return;
    this.standingIn.set(id, revision);
    void this.options.standIn?.(table).then((move) => {
      if (move) this.enqueue(() => this.change(this.tables.get(id), (current) => playStandIn(current, revision, move)));
    });
  }

  private keeperOf(id: number): Keeper {
    const keeper = this.keepers.get(id) ?? this.options.newKeeper();
    this.keepers.set(id, keeper);
    return keeper;
  }

  private followDepartures(before: Table, table: Table): void {
    for (const { token } of everyoneAt(before)) {
      if (this.tables.of(token)) continue;
      const removed = this.guests.holding(token);
      if (removed?.address !== undefined) this.doorkeeper.noteRemoved(removed.address, isClassic(removed), this.now);
      if (removed) this.guests.showOut(removed, 'removed');
      if (table.departure && !watcherAt(before, token)) this.options.onDeparture?.(table.departure);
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
    this.standingIn.delete(id);
    this.keepers.get(id)?.shelve();
    this.keepers.delete(id);
  }
}
