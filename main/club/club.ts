import {
  floorOrderSchema,
  tournamentOrderSchema,
  type ClubSettings,
  type Order,
  type OrderFault,
} from '../../shared/owner/club';
import { MAX_BOARDS, type ClubRequest } from '../../shared/protocol/club';
import type { Hello } from '../../shared/protocol/messages';
import type { Refusal } from '../../shared/protocol/packets';
import { comeBack, reopened } from '../../shared/table/absence';
import { watcherAt } from '../../shared/table/audience';
import { depart, introduce, rename } from '../../shared/table/presence';
import { isDeserted } from '../../shared/table/seating';
import { isUnderWay, type DepartureReason } from '../../shared/table/state';
import { andThen, silently, type Step } from '../../shared/table/step';
import { playersAt, sidesOf, withSeats, type Table, type Token } from '../../shared/table/table';
import type { Guest } from '../hall/guests';
import type { Floor, Usher } from '../hall/usher';
import { Director, type DirectorOptions } from './director';
import { obeyOnFloor } from './floor-orders';
import { FreePlay, isBlind } from './free-play';
import type { Member } from './members';
import { Noticeboard, type NoticeboardOptions } from './noticeboard';
import { Reports } from './reports';
import { Room } from './room';

export interface ClubOptions extends DirectorOptions, NoticeboardOptions {
  readonly settings: ClubSettings;
}

/** Time passes for an absent player without anything having happened. */
function areSameSeats(one: Table, other: Table): boolean {
  const describe = (table: Table): string =>
    JSON.stringify(playersAt(table).map(({ token, name, absentMs }) => [token, name, absentMs === null]));
  return one.seats === other.seats || describe(one) === describe(other);
}

/** The usher of a club: guests come into a hall, and choose a table or are sent to one by the tournament. */
export class Club implements Usher {
  readonly director: Director;
  readonly reports: Reports;
  private readonly room: Room;
  private readonly freePlay: FreePlay;
  private readonly noticeboard: Noticeboard;

  constructor(
    private readonly floor: Floor,
    options: ClubOptions,
  ) {
    this.room = new Room(floor, options.settings);
    this.director = new Director(this.room, options);
    this.reports = new Reports(this.room, this.director);
    this.freePlay = new FreePlay(this.room, this.reports.nameOf);
    this.noticeboard = new Noticeboard(this.room, this.reports, this.freePlay, options);
  }

  /** Takes up the tournament and the games that the club had when it last stopped. Gives those that it has no place for. */
  resume(event: string | null, shelved: readonly Table[]): Table[] {
    const { floor } = this;
    floor.enqueue(() => {
      for (const table of shelved.filter(({ terms }) => !terms.event))
        floor.change(reopened({ ...table, id: floor.tables.newId() }, floor.now()), silently);
      this.director.resume(event, shelved);
      this.noticeboard.touch();
    });
    const open = new Set(floor.tables.all().map(({ gameId }) => gameId));
    return shelved.filter(({ gameId }) => !open.has(gameId));
  }

  async organise(order: Order): Promise<OrderFault | null> {
    const onFloor = floorOrderSchema.safeParse(order).data;
    const fault = await new Promise<OrderFault | undefined>((settle, fail) =>
      this.floor.enqueue(() => {
        const parsed = tournamentOrderSchema.safeParse(order).data;
        if (onFloor) settle(obeyOnFloor(this.room, this.director, onFloor));
        else if (parsed) this.director.obey(parsed).then(settle, fail);
        else fail(new Error('That is no order'));
      }),
    );
    this.floor.enqueue(() => this.dropTableless());
    this.noticeboard.touch();
    return fault ?? null;
  }

  /** The way in has changed. */
  refresh(): void {
    this.noticeboard.touch();
  }

  recognise({ token }: Hello): ReturnType<Usher['recognise']> {
    return this.room.tableOf({ token }) || this.expects(token) ? 'known' : 'stranger';
  }

  expects(token: Token): boolean {
    return this.director.playerOf(token) !== undefined;
  }

  hasSeatToGive(): boolean {
    return true;
  }

  welcome(guest: Guest, hello: Hello): void {
    const { floor, room } = this;
    const { token } = hello;
    floor.guests.place(guest, token);
    const member = room.members.add(guest, hello);
    if (!room.seatOf(member)) room.unseat(token);
    this.noticeboard.tellPlaces([member]);
    floor.change(room.tableOf(member), (table) => {
      const name = table.terms.event ? table.seats[sidesOf(table, token)[0]!]!.name : this.reports.nameOf(member);
      const seated = withSeats(table, (seat) => (seat.token === token ? { ...seat, manner: guest.manner } : seat));
      return andThen(comeBack(seated, token, name), (joined) => introduce(joined, token));
    });
    if (isBlind(member) && !room.tableOf(member)) this.freePlay.seek(member);
    this.noticeboard.touch();
  }

  hear(_: Guest, token: Token, request: ClubRequest): Refusal | undefined {
    const member = this.room.members.of(token);
    if (!member) return 'not-seated';
    const refusal = this.answer(member, request);
    if (!refusal) this.noticeboard.tellPlaces([member]);
    if (!refusal) this.noticeboard.touch();
    return refusal;
  }

  rename(token: Token, name: string): void {
    const member = this.room.members.of(token);
    if (!member) return;
    member.name = name;
    const table = this.room.tableOf(member);
    if (table && (!table.terms.event || watcherAt(table, token)))
      this.floor.change(table, (current) => rename(current, token, this.reports.nameOf(member)));
    this.noticeboard.touch();
  }

  depart(token: Token, reason?: DepartureReason): void {
    const { room } = this;
    room.members.remove(token);
    if (!this.expects(token)) room.members.wantingHelp.delete(token);
    // A seat in the tournament is never given up, only left empty.
    const isKept = room.seatOf({ token })?.terms.event !== undefined;
    this.floor.change(room.tableOf({ token }), (table) => depart(table, token, isKept ? undefined : reason));
    this.noticeboard.touch();
  }

  follow(before: Table | undefined, { table, ended }: Step): void {
    const { room, noticeboard } = this;
    if (ended) this.director.tables?.record(ended);
    const isSameCompany = before !== undefined && before.watchers === table.watchers && areSameSeats(before, table);
    const isSameState = isSameCompany && before.pause === table.pause && before.outcome === table.outcome;
    if (!isSameState || before.game !== table.game || before.clock?.mainMs !== table.clock?.mainMs)
      noticeboard.touchBoard(table);
    if (!isSameState || isUnderWay(before) !== isUnderWay(table)) noticeboard.touch();
    if (isSameCompany) return;
    if (before) this.dropTableless(playersAt(before).flatMap(({ token }) => room.members.of(token) ?? []));
    if (isDeserted(table)) room.closeTable(table.id);
  }

  close(): void {
    this.noticeboard.close();
    this.director.close();
  }

  /** A guest that cannot see the hall has nowhere to be without a table. */
  private dropTableless(members = this.room.members.all()): void {
    for (const member of members) {
      if (!isBlind(member) || this.room.tableOf(member)) continue;
      this.floor.guests.showOut(member.guest, 'removed');
      this.room.members.remove(member.token);
    }
  }

  private answer(member: Member, request: ClubRequest): Refusal | undefined {
    const { room, freePlay, director } = this;
    if (request.kind === 'look') {
      member.look = { ...request, count: Math.min(request.count, MAX_BOARDS) };
      this.noticeboard.look(member);
      return undefined;
    }
    if (request.kind === 'help') {
      if (request.isWanted) room.members.wantingHelp.set(member.token, member);
      else room.members.wantingHelp.delete(member.token);
      return undefined;
    }
    if (request.kind === 'stand') {
      if (room.isInEventGame(member)) return 'not-now';
      room.unseat(member.token, 'left');
      return undefined;
    }
    if (room.tableOf(member)) return 'not-now';
    switch (request.kind) {
      case 'open':
        return freePlay.open(member, request.terms, request.side);
      case 'join':
        return freePlay.join(member, request.table);
      case 'watch':
        return freePlay.watch(member, request.table);
      case 'seek':
        return freePlay.seek(member);
      case 'challenge':
        return request.guest === null
          ? (member.challenge = undefined)
          : freePlay.challenge(member, request.guest, request.terms, request.side);
      case 'reply':
        return freePlay.reply(member, request.guest, request.accepts);
      case 'pick':
        return director.pick(member, request.player, request.code);
      case 'enrol':
        return director.enrol(member, request);
    }
  }
}
