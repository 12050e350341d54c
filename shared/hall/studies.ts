// A hall's studies: opening, entering and ending them, and keeping everyone told. A guest in one keeps its place at its table.
import { recordOfTable } from '../journal/played';
import type { Hello } from '../protocol/messages';
import { recordOfData, type StudyRequest } from '../protocol/study';
import { mainLine } from '../records/record';
import { err, type Result } from '../result';
import { isUnderWay } from '../rooms/game/state';
import { everyoneAt, type Table, type Token } from '../rooms/game/table';
import { isTimeTravel, type StudyRefusal } from '../rooms/study/board';
import { costOf, restedAfter } from '../rooms/study/pace';
import {
  actInStudy,
  endStudy,
  enterStudy,
  leaveStudy,
  memberWith,
  noteMember,
  openStudy,
  type StudyEvent,
  type StudyRoom,
  type StudyStep,
} from '../rooms/study/room';
import type { Guest } from './guests';
import type { HallAccess } from './seater';
import { newsFor, studyPacket } from './study-news';
import { StudyVisitors, type Visitor } from './study-visitors';

/** Keeps one study: each state before anyone is told of it. */
export interface StudyKeeper {
  keep(room: StudyRoom, event: StudyEvent): void;
  /** It is left for the hall to take up again. */
  shelve(): void;
  finish(): void;
}

export interface StudiesOptions {
  readonly randomHex: (bytes: number) => string;
  /** Missing where there is nobody to share a study with. */
  readonly sharing?:
    | {
        readonly newKeeper: (key: string) => StudyKeeper;
        /** As `2026-12-25`. */
        readonly today: () => string;
        readonly webLink: () => string;
      }
    | undefined;
}

interface Open {
  room: StudyRoom;
  readonly keeper: StudyKeeper;
  cancelClosing?: (() => void) | undefined;
}

type Asking = Exclude<StudyRequest, { kind: 'leave' }>;

/** How long a study waits when all its members are away. */
const DESERTED_MS = 3600_000;

function tokensAt(table: Table | undefined): Token[] {
  return table ? everyoneAt(table).map(({ token }) => token) : [];
}

export class Studies {
  private readonly open = new Map<string, Open>();
  private readonly keyByToken = new Map<Token, string>();
  private readonly visitors: StudyVisitors;

  constructor(
    private readonly hall: HallAccess,
    private readonly options: StudiesOptions,
  ) {
    this.visitors = new StudyVisitors(hall.tables, {
      all: () => Array.from(this.open.values(), ({ room }) => room),
      keyOf: (token) => this.keyByToken.get(token),
      webLink: () => options.sharing!.webLink(),
    });
  }

  has(token: Token): boolean {
    return this.keyByToken.has(token);
  }

  /** Sets a study up again from its journal, to wait for its members. The latest comes last. */
  restore(room: StudyRoom): void {
    // A host may have died before the journal of their last study was gone.
    for (const { token } of room.members) this.leave(token);
    this.commit({ room, event: { kind: 'rearranged' } });
  }

  /** A guest has been given a place in the hall. */
  arrive(guest: Guest, hello: Hello): void {
    const visitor = this.options.sharing && this.visitors.add(guest, hello);
    if (!visitor) return;
    const tokens = [hello.token, ...tokensAt(this.hall.tables.of(hello.token))];
    this.takeOutPlayers(tokens);
    const room = this.roomOf(hello.token);
    if (room && visitor.canEnter) this.enter(room, visitor);
    this.visitors.tellOpenings(tokens);
  }

  rename(token: Token, name: string): void {
    const [visitor, room] = [this.visitors.get(token), this.roomOf(token)];
    if (visitor) visitor.name = name;
    if (room && visitor) this.commit(noteMember(room, token, { name: this.visitors.newcomer(visitor).name }));
  }

  /** Its link has closed. It is still a member, unless it has been made to `leave`. */
  lose(token: Token): void {
    const room = this.roomOf(token);
    if (this.visitors.delete(token) && room) this.commit(noteMember(room, token, { isPresent: false }));
  }

  leave(token: Token): void {
    const room = this.roomOf(token);
    if (room) this.commit(leaveStudy(room, token));
  }

  hear(token: Token, request: StudyRequest): void {
    const visitor = this.visitors.get(token);
    if (request.kind === 'leave') return this.leave(token);
    const code = visitor?.canEnter ? this.answer(visitor, request) : 'not-allowed';
    const refusal = code && studyPacket({ kind: 'refused', code, isOfChange: request.kind === 'change' });
    if (refusal) this.hall.guests.holding(token)?.link.send(refusal);
  }

  /** A table has changed, or closed. A move in a game that was under way already means nothing here. */
  follow(before: Table | undefined, table: Table | undefined): void {
    const isMove = before && table && isUnderWay(before) && isUnderWay(table) && before.seats === table.seats;
    if (isMove || this.visitors.isEmpty) return;
    this.takeOutPlayers(tokensAt(table));
    this.visitors.tellOpenings([...tokensAt(before), ...tokensAt(table)]);
  }

  endAll(): void {
    for (const { room } of this.open.values()) this.commit(endStudy(room));
  }

  /** The studies stay in their journals. */
  close(): void {
    this.visitors.clear();
    for (const { keeper, cancelClosing } of this.open.values()) {
      cancelClosing?.();
      keeper.shelve();
    }
    this.open.clear();
  }

  private roomOf(token: Token): StudyRoom | undefined {
    return this.open.get(this.keyByToken.get(token) ?? '')?.room;
  }

  private studyOf({ gameId }: Table): StudyRoom | undefined {
    return [...this.open.values()].find(({ room }) => room.circle?.gameId === gameId)?.room;
  }

  private costOf(token: Token, request: Asking): number {
    if (request.kind === 'go-over') return costOf('opening');
    if (request.kind === 'enter') return costOf('people', this.open.get(request.key)?.room.study.record);
    if (request.kind !== 'change') return costOf('people');
    return costOf('change', isTimeTravel(request.change) ? this.roomOf(token)?.study.record : undefined);
  }

  private answer(visitor: Visitor, request: Asking): StudyRefusal | undefined {
    const { token } = visitor;
    const restedAt = restedAfter(visitor.restedAt, this.costOf(token, request), this.hall.now());
    if (restedAt === undefined) return 'too-fast';
    visitor.restedAt = restedAt;
    if (this.visitors.isInGame(token)) return 'in-game';
    if (request.kind === 'go-over') return this.goOver(visitor);
    if (request.kind === 'share') return this.share(visitor, request);
    if (request.kind === 'enter') {
      const wanted = this.open.get(request.key)?.room;
      return wanted && this.visitors.isInvited(wanted, token) ? this.enter(wanted, visitor) : 'gone';
    }
    const room = this.roomOf(token);
    return this.take(room ? actInStudy(room, token, request) : err('gone'));
  }

  private goOver(visitor: Visitor): StudyRefusal | undefined {
    const { visitors, options } = this;
    const table = visitors.finishedTable(visitor.token);
    if (!table) return 'not-allowed';
    // Two who offer at the same moment have agreed.
    const begun = this.studyOf(table);
    if (begun) return this.enter(begun, visitor);
    const record = recordOfTable(table, options.sharing!.today());
    const charter = { key: options.randomHex(6), circle: { gameId: table.gameId, tokens: tokensAt(table) } };
    const subject = { record, cursor: mainLine(record.root).map(() => 0), isOpenEnded: false };
    // Those who watched the game go on watching. A projector has nobody to press a button.
    const watchers = table.watchers.flatMap(({ token }) => {
      const watcher = visitors.get(token);
      return watcher?.canEnter && !this.has(token) ? [{ ...visitors.newcomer(watcher), isPresent: true }] : [];
    });
    const opened = openStudy(charter, subject, visitors.newcomer(visitor), watchers);
    if (opened.ok) this.leave(visitor.token);
    return this.take(opened);
  }

  private share(visitor: Visitor, request: Extract<StudyRequest, { kind: 'share' }>): StudyRefusal | undefined {
    const { token, isHost } = visitor;
    if (!isHost) return 'not-allowed';
    const record = recordOfData(request.record);
    if (!record) return 'illegal';
    // Those who were following the host follow it to its next board, even one whose phone is asleep.
    const last = this.roomOf(token);
    const led = last && last.leader === memberWith(last, token)?.id ? last : undefined;
    const followers = led?.members.filter((member) => member.token !== token);
    const charter = { key: this.options.randomHex(6), circle: null };
    const opened = openStudy(charter, { ...request, record }, this.visitors.newcomer(visitor), followers);
    if (opened.ok && last) this.commit(led ? endStudy(led) : leaveStudy(last, token));
    return this.take(opened);
  }

  private enter(room: StudyRoom, visitor: Visitor): StudyRefusal | undefined {
    const entered = enterStudy(room, this.visitors.newcomer(visitor));
    if (entered.ok && !memberWith(room, visitor.token)) this.leave(visitor.token);
    return this.take(entered);
  }

  private take(verdict: Result<StudyStep, StudyRefusal>): StudyRefusal | undefined {
    if (!verdict.ok) return verdict.error;
    this.commit(verdict.value);
    return undefined;
  }

  private takeOutPlayers(tokens: readonly Token[]): void {
    for (const token of tokens) if (this.has(token) && this.visitors.isInGame(token)) this.leave(token);
  }

  private commit(step: StudyStep): void {
    const { room, event } = step;
    const before = this.open.get(room.key)?.room;
    const open = this.open.get(room.key) ?? { room, keeper: this.options.sharing!.newKeeper(room.key) };
    this.open.set(room.key, Object.assign(open, { room }));
    if (room.members.length > 0) open.keeper.keep(room, event);
    for (const member of room.members)
      if (member.isPresent) this.visitors.get(member.token)?.guest.link.send(studyPacket(newsFor(step, member)));
    if (event.kind !== 'changed') this.followMembers(open, before);
  }

  private followMembers(open: Open, before: StudyRoom | undefined): void {
    const { key, members, circle } = open.room;
    for (const { token } of before?.members ?? []) this.keyByToken.delete(token);
    for (const { token } of members) this.keyByToken.set(token, key);
    open.cancelClosing?.();
    if (members.length === 0) {
      this.open.delete(key);
      open.keeper.finish();
    } else if (!members.some(({ isPresent }) => isPresent)) {
      open.cancelClosing = this.hall.later(DESERTED_MS, () => this.commit(endStudy(open.room)));
    }
    if (!circle) return this.visitors.tellOpenings();
    const concerned = [...(before?.members ?? []), ...members].map(({ token }) => token);
    const table = circle.tokens
      .map((token) => this.hall.tables.of(token))
      .find((each) => each?.gameId === circle.gameId);
    this.visitors.tellOpenings([...circle.tokens, ...tokensAt(table), ...concerned]);
  }
}
