// A hall's studies: who may open and enter which, and keeping everyone told. A guest in one keeps its place at its table.
import { recordOfTable } from '../journal/played';
import type { Hello } from '../protocol/messages';
import { recordOfData, type Openings, type StudyRequest } from '../protocol/study';
import { mainLine } from '../records/record';
import { err, type Result } from '../result';
import { areSeatsBinding, isUnderWay } from '../rooms/game/state';
import { everyoneAt, sidesOf, type Table, type Token } from '../rooms/game/table';
import type { StudyRefusal } from '../rooms/study/board';
import {
  actInStudy,
  enterStudy,
  leaveStudy,
  memberWith,
  noteMember,
  openStudy,
  type Newcomer,
  type StudyEvent,
  type StudyRoom,
  type StudyStep,
} from '../rooms/study/room';
import type { Guest } from './guests';
import type { HallAccess } from './seater';
import { cannotEnterPacket, newsFor, studyPacket } from './study-news';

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

interface Visitor extends Newcomer {
  name: string;
  readonly guest: Guest;
  readonly canEnter: boolean;
  /** Its openings, as it was last told them. */
  told?: string;
}

/** How long a study waits when all its members are away. */
const DESERTED_MS = 3600_000;

export class Studies {
  private readonly open = new Map<string, Open>();
  private readonly keyByToken = new Map<Token, string>();
  /** Every person with a link. The computer and classic peers are not among them. */
  private readonly visitors = new Map<Token, Visitor>();

  constructor(
    private readonly hall: HallAccess,
    private readonly options: StudiesOptions,
  ) {}

  has(token: Token): boolean {
    return this.keyByToken.has(token);
  }

  /** Sets a study up again from its journal, to wait for its members. */
  restore(room: StudyRoom): void {
    this.commit({ room, event: { kind: 'rearranged' } });
  }

  /** A guest has been given a place in the hall. */
  arrive(guest: Guest, { token, name, can = [], level }: Hello): void {
    if (!this.options.sharing || level || guest.role === 'computer' || guest.isSeatOnly) return;
    const visitor = { guest, token, name, isHost: guest.role === 'owner', canEnter: can.includes('study') };
    this.visitors.set(token, visitor);
    const room = this.roomOf(token);
    if (room && visitor.canEnter) this.enter(room, visitor);
    this.followTable(this.hall.tables.of(token));
    this.tellOpenings([token]);
  }

  rename(token: Token, name: string): void {
    const [visitor, room] = [this.visitors.get(token), this.roomOf(token)];
    if (visitor) visitor.name = name;
    if (room && visitor) this.commit(noteMember(room, token, { name: this.newcomer(visitor).name }));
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

  /** A table has changed. A move in a game that was under way already means nothing here. */
  follow(before: Table | undefined, table: Table): void {
    if (this.visitors.size === 0 || (before && isUnderWay(before) && isUnderWay(table) && before.seats === table.seats))
      return;
    this.followTable(table);
    this.tellOpenings([...(before ? everyoneAt(before) : []), ...everyoneAt(table)].map(({ token }) => token));
  }

  endAll(): void {
    for (const { room } of this.open.values())
      this.commit({ room: { ...room, members: [] }, event: { kind: 'rearranged' } });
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

  /** A board that others can write on would be a way to be given moves. */
  private isInGame(token: Token): boolean {
    const table = this.hall.tables.of(token);
    if (!table || sidesOf(table, token).length === 0) return false;
    return isUnderWay(table) || areSeatsBinding(table);
  }

  private isInvited({ circle }: StudyRoom, token: Token): boolean {
    return !circle || circle.tokens.includes(token) || this.hall.tables.of(token)?.gameId === circle.gameId;
  }

  private studyOf({ gameId }: Table): StudyRoom | undefined {
    return [...this.open.values()].find(({ room }) => room.circle?.gameId === gameId)?.room;
  }

  /** The table at which this guest has just played a game that somebody there could go over with it. */
  private finishedTable(token: Token): Table | undefined {
    const table = this.hall.tables.of(token);
    if (!table?.outcome || table.game.plies.length === 0 || sidesOf(table, token).length === 0) return undefined;
    return everyoneAt(table).some((each) => each.token !== token && this.visitors.has(each.token)) ? table : undefined;
  }

  /** At a table it goes by the name that it has there, which in a tournament is not its device's. */
  private newcomer({ token, name, isHost }: Visitor): Newcomer {
    const table = this.hall.tables.of(token);
    return { token, isHost, name: (table && everyoneAt(table).find((each) => each.token === token)?.name) || name };
  }

  private answer(visitor: Visitor, request: Exclude<StudyRequest, { kind: 'leave' }>): StudyRefusal | undefined {
    const { token } = visitor;
    if (this.isInGame(token)) return 'in-game';
    if (request.kind === 'go-over') return this.goOver(visitor);
    if (request.kind === 'share') return this.share(visitor, request);
    if (request.kind === 'enter') {
      const wanted = this.open.get(request.key)?.room;
      return wanted && this.isInvited(wanted, token) ? this.enter(wanted, visitor) : 'gone';
    }
    const room = this.roomOf(token);
    return this.take(room ? actInStudy(room, token, request, this.hall.now()) : err('gone'));
  }

  private goOver(visitor: Visitor): StudyRefusal | undefined {
    const table = this.finishedTable(visitor.token);
    if (!table) return 'not-allowed';
    // Two who offer at the same moment have agreed.
    const begun = this.studyOf(table);
    if (begun) return this.enter(begun, visitor);
    const record = recordOfTable(table, this.options.sharing!.today());
    const circle = { gameId: table.gameId, tokens: everyoneAt(table).map(({ token }) => token) };
    const subject = { record, cursor: mainLine(record.root).map(() => 0), isOpenEnded: false };
    const refusal = this.begin(
      visitor,
      openStudy({ key: this.options.randomHex(6), circle }, subject, this.newcomer(visitor)),
    );
    // Those who watched the game go on watching. A projector has nobody to press a button.
    for (const { token } of table.watchers) {
      const [room, watcher] = [this.studyOf(table), this.visitors.get(token)];
      if (room && watcher?.canEnter && !this.has(token)) this.enter(room, watcher);
    }
    return refusal;
  }

  private share(visitor: Visitor, request: Extract<StudyRequest, { kind: 'share' }>): StudyRefusal | undefined {
    if (!visitor.isHost) return 'not-allowed';
    const record = recordOfData(request.record);
    if (!record) return 'illegal';
    const charter = { key: this.options.randomHex(6), circle: null };
    const opened = openStudy(charter, { ...request, record }, this.newcomer(visitor));
    const last = this.roomOf(visitor.token);
    const followers = last && last.leader === memberWith(last, visitor.token)?.id ? last.members : [];
    const refusal = this.begin(visitor, opened);
    // Those who were following the host follow it to its next board.
    for (const { token } of followers) {
      const [room, follower] = [this.open.get(charter.key)?.room, this.visitors.get(token)];
      if (room && follower && follower !== visitor) this.enter(room, follower);
    }
    return refusal;
  }

  private begin({ token }: Visitor, opened: Result<StudyStep, StudyRefusal>): StudyRefusal | undefined {
    if (!opened.ok) return opened.error;
    this.leave(token);
    this.commit(opened.value);
    for (const { canEnter, guest, token: other } of this.visitors.values()) {
      if (!canEnter && this.isInvited(opened.value.room, other) && !this.isInGame(other))
        guest.link.send(cannotEnterPacket(this.options.sharing!.webLink()));
    }
    return undefined;
  }

  private enter(room: StudyRoom, visitor: Visitor): StudyRefusal | undefined {
    const entered = enterStudy(room, this.newcomer(visitor));
    if (entered.ok && !memberWith(room, visitor.token)) this.leave(visitor.token);
    return this.take(entered);
  }

  private take(verdict: Result<StudyStep, StudyRefusal>): StudyRefusal | undefined {
    if (!verdict.ok) return verdict.error;
    this.commit(verdict.value);
    return undefined;
  }

  private followTable(table: Table | undefined): void {
    for (const { token } of table ? everyoneAt(table) : [])
      if (this.has(token) && this.isInGame(token)) this.leave(token);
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
      const end = (): void => this.commit({ room: { ...open.room, members: [] }, event: { kind: 'rearranged' } });
      open.cancelClosing = this.hall.later(DESERTED_MS, end);
    }
    const concerned = [...(before?.members ?? []), ...members].map(({ token }) => token);
    const table = circle?.tokens
      .map((token) => this.hall.tables.of(token))
      .find((each) => each?.gameId === circle.gameId);
    const around = table ? everyoneAt(table).map(({ token }) => token) : [];
    this.tellOpenings(circle ? [...circle.tokens, ...around, ...concerned] : this.visitors.keys());
  }

  private openingsFor({ token, isHost }: Visitor): Openings {
    if (this.isInGame(token)) return { current: null, invitations: [], allowed: [] };
    const current = this.keyByToken.get(token) ?? null;
    const invitations = [...this.open.values()].flatMap(({ room }) => {
      const leader = room.members.find(({ id }) => id === room.leader)?.name ?? '';
      const isOffered = room.key !== current && this.isInvited(room, token);
      return isOffered ? [{ key: room.key, leader, gameId: room.circle?.gameId ?? null }] : [];
    });
    const may = { 'go-over': this.finishedTable(token) !== undefined, share: isHost };
    return { current, invitations, allowed: (['go-over', 'share'] as const).filter((kind) => may[kind]) };
  }

  private tellOpenings(tokens: Iterable<Token>): void {
    for (const token of new Set(tokens)) {
      const visitor = this.visitors.get(token);
      const openings = visitor?.canEnter && this.openingsFor(visitor);
      if (!openings || JSON.stringify(openings) === visitor.told) continue;
      visitor.told = JSON.stringify(openings);
      visitor.guest.link.send(studyPacket({ kind: 'openings', ...openings }));
    }
  }
}
