import type { Link } from '../protocol/link';
import { hostPacket, isForHall, parseGuestMessage, type Farewell, type Hello } from '../protocol/messages';
import { OLDEST_VERSION, type Packet, type Refusal } from '../protocol/packets';
import { reopened, shelved } from '../rooms/game/absence';
import { act, type Action } from '../rooms/game/act';
import { watcherAt } from '../rooms/game/audience';
import { abandonGame } from '../rooms/game/seating';
import { awaitsStandIn, playStandIn } from '../rooms/game/stand-in';
import { isResumable, type Stamp } from '../rooms/game/state';
import { andThen, publish, silently, type Step } from '../rooms/game/step';
import { playersAt, type Table, type Token } from '../rooms/game/table';
import { advance, holdClock, tick, wake } from '../rooms/game/time';
import type { StudyRoom } from '../rooms/study/room';
import type { Move } from '../rules/position';
import { Doorkeeper } from './doorkeeper';
import { Guests, type Admission, type Guest } from './guests';
import { Pairer, type PairerOptions } from './pairer';
import type { Receptionist } from './receptionist';
import { tellResult, type Archive } from './returns';
import type { HallAccess, Seater } from './seater';
import { Studies, type StudiesOptions } from './studies';
import { tell } from './table-news';
import { Tables } from './tables';
import { Timekeeper, type TimekeeperOptions } from './timekeeper';

/** Keeps one table's games: each state before anyone is told of it. */
export interface Keeper {
  keep(table: Table): void;
  /** A game that could go on is left for later, and any other is filed. */
  shelve(): void;
  /** The game is filed, if it had begun. */
  finish(): void;
}

export interface HallOptions
  extends Pick<TimekeeperOptions, 'time' | 'stayAwake'>, PairerOptions, StudiesOptions, Archive {
  /** What a guest must give to come in. */
  readonly code?: string | undefined;
  /** Thinks of a move for a table that awaits one, or fails to. */
  readonly standIn?: ((table: Table) => Promise<Move | undefined>) | undefined;
  readonly newKeeper: () => Keeper;
  readonly onGameEnd?: (table: Table) => void;
}

const HELLO_MS = 10_000;
const RENAME_MS = 250;

/** The tables of one process and the guests at them. It does not know what kind of link a guest has. */
export class Hall {
  private readonly tables = new Tables();
  private readonly keepers = new Map<number, Keeper>();
  private readonly guests = new Guests((token) => this.studies.lose(token));
  private readonly studies: Studies;
  private readonly doorkeeper: Doorkeeper;
  /** For each table, the revision that a stand-in is thinking about. */
  private readonly standingIn = new Map<number, number>();
  private readonly jobs: (() => void)[] = [];
  private readonly timekeeper: Timekeeper;
  private readonly hall: HallAccess = {
    tables: this.tables,
    guests: this.guests,
    now: () => this.now,
    enqueue: (job) => this.enqueue(job),
    later: (delayMs, job) => this.options.time.schedule(delayMs, () => this.enqueue(job)),
    change: (table, action) => this.change(table, action),
    closeTable: (id, fate) => this.closeTable(id, fate),
    remove: (guest) => this.remove(guest),
  };
  private readonly linkOf = (token: Token): Link | undefined => this.guests.holding(token)?.link;
  private seater: Seater;
  private receptionist: Receptionist | undefined;
  /** When the present job began. */
  private now = 0;
  private lastGuestId = 0;
  private closed = false;

  constructor(private readonly options: HallOptions) {
    this.studies = new Studies(this.hall, options);
    this.doorkeeper = new Doorkeeper(options.code);
    this.seater = new Pairer(this.hall, options);
    this.timekeeper = new Timekeeper({
      ...options,
      onDue: (id) => this.enqueue(() => this.change(this.tables.get(id), tick)),
      onWake: (ids, fellAsleep, now) => this.wakeUp(ids, fellAsleep, now),
    });
  }

  /** Puts another seater in charge, before anyone has come. */
  seatBy<Chosen extends Seater>(appoint: (hall: HallAccess) => Chosen): Chosen {
    const seater = appoint(this.hall);
    this.seater = seater;
    return seater;
  }

  /** Has guests known as people, before anyone has come. */
  receiveBy<Chosen extends Receptionist>(appoint: (hall: HallAccess) => Chosen): Chosen {
    const receptionist = appoint(this.hall);
    this.receptionist = receptionist;
    return receptionist;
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

  restoreStudy(room: StudyRoom): void {
    this.enqueue(() => this.studies.restore(room));
  }

  /** Otherwise they outlive the hall, and their members go on looking for it. */
  endStudies(): void {
    this.enqueue(() => this.studies.endAll());
  }

  /** Stops every clock while an engine that was to move is out of order, or starts them again. */
  holdClocks(isOn: boolean): void {
    this.enqueue(() => {
      for (const table of this.tables.all()) this.change(table, (current) => holdClock(current, isOn));
    });
  }

  /** Closes every link. A game that could go on is adjourned, and its players are left to come back. */
  close(): void {
    this.closed = true;
    this.enqueue(() => {
      this.studies.close();
      for (const table of this.tables.all()) {
        this.change(table, (current) => (isResumable(current) ? publish(shelved(current)) : abandonGame(current)));
      }
      for (const guest of this.guests.all()) {
        const { token = '' } = guest;
        const table = this.tables.of(token);
        const hasGame = table && isResumable(table) && !watcherAt(table, token);
        if (hasGame || this.studies.has(token) || this.seater.expects(token)) this.guests.release(guest);
        else this.guests.showOut(guest, 'closed');
      }
      for (const { id } of this.tables.all()) this.closeTable(id);
      this.seater.close();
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
      return guest.role === 'owner'
        ? this.answerApplicant(message.id, message.isWelcome)
        : this.refuse(guest, 'not-allowed', stamp);
    }
    if (message.kind === 'cannot-play') return this.excuse(guest);
    if (!isForHall(message)) return this.pass(guest, message, stamp);

    const { token } = guest;
    if (!token) return this.refuse(guest, 'not-seated', stamp);
    if (message.kind === 'rename') return this.renameSoon(guest, token, message.name);
    if (message.kind === 'study') return this.studies.hear(token, message.request);
    if (message.kind === 'leave') {
      this.studies.leave(token);
      this.guests.release(guest);
      return this.seater.depart(token, guest.givesReasons ? message.reason : 'left');
    }
    const refusal =
      message.kind === 'personal'
        ? this.receptionist?.hear(guest, token, message.request)
        : this.seater.hear(guest, token, message);
    if (refusal) this.refuse(guest, refusal, stamp);
  }

  /** A guest that has said it twice, or was never let in, has no table to be excused from. */
  private excuse(guest: Guest): void {
    if (!guest.token) return;
    this.seater.excuse(guest, guest.token);
    guest.link.send(hostPacket({ kind: 'web-link', link: this.options.sharing?.webLink() ?? '' }));
  }

  /** A name comes a letter at a time, and each change is told to the whole table. */
  private renameSoon(guest: Guest, token: Token, name: string): void {
    if (guest.nextName) return void (guest.nextName.name = name);
    guest.nextName = {};
    this.seater.rename(token, name);
    this.studies.rename(token, name);
    const takeUpNext = (): void => {
      const next = guest.nextName?.name;
      guest.nextName = undefined;
      if (next !== undefined && this.guests.has(guest)) this.renameSoon(guest, token, next);
    };
    this.hall.later(RENAME_MS, takeUpNext);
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
    const isBackForGame = resume !== null && this.tables.of(token)?.gameId === resume;
    if (hello.unlessPresent && !isBackForGame && this.guests.holding(token))
      return this.guests.showOut(guest, 'present');
    // Its seat may be lost at this very moment.
    this.change(this.tables.of(token), silently);
    const own = this.tables.of(token);
    const wasTold = tellResult(this.options, guest.link, hello, own);
    if (!own && !wasTold && resume !== null && this.options.isShelved?.(token, resume))
      return this.guests.showOut(guest, 'shelved');
    const standing = this.seater.recognise(hello, wasTold);
    if (standing === 'gone') return this.guests.showOut(guest, 'gone');
    if (standing === 'known' || this.studies.has(token) || guest.address === undefined)
      return this.welcome(guest, hello);

    const decision = this.doorkeeper.decide(guest, code, this.now);
    if (decision === 'enter') this.welcome(guest, hello);
    else if ('refuse' in decision) this.guests.showOut(guest, decision.refuse);
    else if (guest.isSeatOnly && !this.seater.hasSeatToGive()) this.guests.showOut(guest, 'full');
    else this.guests.apply({ guest, hello, reason: decision.ask });
  }

  private welcome(guest: Guest, hello: Hello): void {
    this.seater.welcome(guest, hello);
    if (!this.guests.has(guest)) return;
    this.receptionist?.arrive(guest, hello);
    this.studies.arrive(guest, hello);
  }

  private answerApplicant(id: number, isWelcome: boolean): void {
    const application = this.guests.application(id);
    if (!application) return;
    const { guest, hello } = application;
    this.doorkeeper.noteAnswer(guest, isWelcome, this.now);
    if (isWelcome) this.welcome(guest, hello);
    else this.guests.showOut(guest, 'turned-away');
  }

  private remove(guest: Guest): void {
    if (guest.token) this.studies.leave(guest.token);
    if (guest.address !== undefined) this.doorkeeper.noteRemoved(guest, this.now);
    this.guests.showOut(guest, 'removed');
  }

  private lose(guest: Guest, fault?: Farewell): void {
    if (!this.guests.has(guest)) return;
    if (fault) this.guests.showOut(guest, fault);
    else this.guests.release(guest);
    if (guest.token) this.seater.depart(guest.token);
  }

  private wakeUp(ids: readonly number[], fellAsleep: number, now: number): void {
    this.now = now;
    for (const table of ids.flatMap((id) => this.tables.get(id) ?? [])) {
      this.commit(wake(table, fellAsleep, now));
      // Links over the network are dead by now, whatever they look like. The clock waits for them to be made again.
      for (const { token, role } of playersAt(table)) {
        const guest = this.guests.holding(token);
        if (guest && role === 'guest') this.lose(guest);
      }
    }
  }

  private change(table: Table | undefined, action: (table: Table) => Step): void {
    if (table) this.commit(andThen(advance(table, this.now), action));
  }

  private commit(step: Step): void {
    const { table, events, ended } = step;
    const before = this.tables.get(table.id);
    this.tables.put(table);
    const keeper = this.keeperOf(table.id);
    if (ended) this.receptionist?.noteEnd(ended);
    if (ended) keeper.keep(ended);
    keeper.keep(table);
    tell(events, this.linkOf);

    this.timekeeper.follow(table);
    if (table.policy.standIn) this.callStandIn(table);
    if (ended) this.options.onGameEnd?.(ended);
    this.seater.follow(before, step);
    this.studies.follow(before, table);
    this.receptionist?.follow(before, table);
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

  private closeTable(id: number, fate?: 'finished'): void {
    const table = this.tables.get(id);
    this.tables.remove(id);
    this.timekeeper.forget(id);
    this.standingIn.delete(id);
    this.keepers.get(id)?.[fate ? 'finish' : 'shelve']();
    this.keepers.delete(id);
    this.studies.follow(table, undefined);
  }
}
