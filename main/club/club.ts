import type { PersonId } from '../../shared/club/people/entries';
import type { Guest } from '../../shared/hall/guests';
import type { HallAccess, Seater } from '../../shared/hall/seater';
import {
  tableOrderSchema,
  tournamentOrderSchema,
  type ClubSettings,
  type ConsoleState,
  type Order,
  type OrderFault,
} from '../../shared/owner/club';
import { peopleOrderSchema, type Teaching } from '../../shared/owner/people';
import { MAX_BOARDS, type ClubRequest } from '../../shared/protocol/club';
import type { Hello } from '../../shared/protocol/messages';
import type { Refusal } from '../../shared/protocol/packets';
import { comeBack, reopened } from '../../shared/rooms/game/absence';
import { watcherAt } from '../../shared/rooms/game/audience';
import { depart, introduce, rename } from '../../shared/rooms/game/presence';
import { isDeserted } from '../../shared/rooms/game/seating';
import { isUnderWay, type DepartureReason } from '../../shared/rooms/game/state';
import { andThen, silently, type Step } from '../../shared/rooms/game/step';
import { playersAt, sidesOf, withSeats, type Table, type Token } from '../../shared/rooms/game/table';
import type { VersionedFile } from '../storage/versioned-file';
import { Classroom, type KeptLesson } from './classroom';
import { Director, type DirectorOptions } from './director';
import { FairGames, type FairGamesOptions } from './fair-games';
import { fixturesOf } from './fixtures';
import { FreePlay } from './free-play';
import type { Member } from './members';
import { ClubNews, type ClubNewsOptions } from './news';
import { PeopleOrders } from './people/orders';
import type { Reception } from './people/reception';
import { Reports } from './reports';
import { enrol, pick } from './signing-up';
import { ClubState } from './state';
import { obeyTableOrder } from './table-orders';

export interface ClubOptions extends DirectorOptions, ClubNewsOptions, FairGamesOptions {
  readonly settings: ClubSettings;
  readonly reception: Reception;
  readonly keptLesson: VersionedFile<KeptLesson>;
}

/** Time passes for an absent player without anything having happened. */
function areSameSeats(one: Table, other: Table): boolean {
  const describe = (table: Table): string =>
    JSON.stringify(playersAt(table).map(({ token, name, absentMs }) => [token, name, absentMs === null]));
  return one.seats === other.seats || describe(one) === describe(other);
}

/** The seater of a club: guests come into a hall, and choose a table or are sent to one by the tournament. */
export class Club implements Seater {
  readonly director: Director;
  readonly reports: Reports;
  private readonly classroom: Classroom;
  private readonly fairGames: FairGames;
  private readonly peopleOrders: PeopleOrders;
  private readonly club: ClubState;
  private readonly freePlay: FreePlay;
  private readonly news: ClubNews;

  constructor(
    private readonly hall: HallAccess,
    options: ClubOptions,
  ) {
    this.club = new ClubState(hall, options.settings, options.reception);
    this.director = new Director(this.club, options);
    this.reports = new Reports(this.club, this.director);
    this.freePlay = new FreePlay(this.club, this.reports.nameOf);
    this.fairGames = new FairGames(this.club, this.reports.nameOf, options);
    this.classroom = new Classroom(this.club, this.reports.nameOf, options.keptLesson);
    this.peopleOrders = new PeopleOrders(this.club, this.director, options.games);
    this.news = new ClubNews(this.club, this.reports, this.freePlay, this.fairGames, options);
    options.reception.club = {
      unseat: (token) => this.club.unseat(token),
      followHandOver: (people, tokens) => this.followHandOver(people, tokens),
      noteFixture: (table) => this.director.current?.noteFixture(table) ?? false,
      touch: () => this.news.touchConsole(),
    };
  }

  get console(): ConsoleState {
    const { reception } = this.club;
    const { revision, progressRevision, register } = reception.people;
    const askers = reception
      .allCallers()
      .flatMap(({ guest, asked }) => (asked === undefined ? [] : [{ guest: guest.id, name: register.labelOf(asked) }]));
    const deleted = this.peopleOrders.deleted?.name ?? null;
    return {
      ...this.reports.console(),
      people: { revision, progressRevision, askers, deleted, pupils: this.classroom.pupils() },
    };
  }

  /** Takes up the tournament and the games that the club had when it last stopped. Gives those that it has no place for. */
  resume(event: string | null, shelved: readonly Table[], ofEarlierDays: readonly Table[]): Table[] {
    const { hall } = this;
    this.club.noteEarlier(ofEarlierDays);
    hall.enqueue(() => {
      for (const table of shelved.filter(({ policy }) => !policy.isOfficial))
        hall.change(reopened({ ...table, id: hall.tables.newId() }, hall.now()), silently);
      this.director.resume(event, shelved);
      this.fairGames.recallComputers();
      this.classroom.resume();
      this.news.touch();
    });
    const open = new Set(hall.tables.all().map(({ gameId }) => gameId));
    return shelved.filter(({ gameId }) => !open.has(gameId));
  }

  async organise(order: Order): Promise<OrderFault | null> {
    const fault = await this.obey(order);
    this.hall.enqueue(() => {
      // Their boards take the pupils from the lesson.
      if (!fault && (order.kind === 'pair-all' || (order.kind === 'start' && this.director.isPlaying)))
        this.classroom.obey({ kind: 'end' });
      this.dropTableless();
      for (const { token } of this.club.members.all()) this.club.reception.update(token);
    });
    this.news.touch();
    return fault ?? null;
  }

  async teach(order: Teaching): Promise<void> {
    const { members, reception } = this.club;
    const isIdle = ({ token, guest, seesHall }: Member): boolean =>
      seesHall && guest.role !== 'owner' && !reception.seats.gameOf(token);
    await this.club.inTurn(() => {
      // A lesson ends in the hall, so nobody keeps a place at a table that they are not playing at.
      if (order.kind === 'begin') for (const { token } of members.all().filter(isIdle)) this.club.unseat(token);
      this.classroom.obey(order);
    });
    if (order.kind !== 'show') this.news.touchConsole();
  }

  /** The way in has changed. */
  refresh(): void {
    this.news.touch();
  }

  recognise({ token }: Hello): ReturnType<Seater['recognise']> {
    return this.club.tableOf({ token }) || this.expects(token) ? 'known' : 'stranger';
  }

  expects(token: Token): boolean {
    return this.club.reception.seats.personOn(token)?.isListed ?? false;
  }

  hasSeatToGive(): boolean {
    return true;
  }

  welcome(guest: Guest, hello: Hello): void {
    const { hall, club } = this;
    const { token } = hello;
    hall.guests.place(guest, token);
    const member = club.members.add(guest, hello);
    if (!club.seatOf(member)) club.unseat(token);
    this.classroom.greet(member);
    this.news.tellPlaces([member]);
    hall.change(club.tableOf(member), (table) => {
      const name =
        table.policy.seats === 'assigned' ? table.seats[sidesOf(table, token)[0]!]!.name : this.reports.nameOf(member);
      const seated = withSeats(table, (seat) => (seat.token === token ? { ...seat, role: guest.role } : seat));
      return andThen(comeBack(seated, token, name), (joined) => introduce(joined, token));
    });
    if (!member.seesHall && !club.tableOf(member)) this.freePlay.seek(member);
    this.news.touch();
  }

  hear(_: Guest, token: Token, request: ClubRequest): Refusal | undefined {
    const member = this.club.members.of(token);
    if (!member) return 'not-seated';
    if (request.kind === 'attempt' || request.kind === 'lesson-move') {
      this.news.touchConsole();
      return this.classroom.hear(member, request);
    }
    const refusal = this.answer(member, request);
    if (!refusal) this.news.tellPlaces([member]);
    if (!refusal) this.news.touch();
    return refusal;
  }

  rename(token: Token, name: string): void {
    const member = this.club.members.of(token);
    if (!member) return;
    member.name = name;
    const table = this.club.tableOf(member);
    if (table && (table.policy.seats !== 'assigned' || watcherAt(table, token)))
      this.hall.change(table, (current) => rename(current, token, this.reports.nameOf(member)));
    this.news.touch();
  }

  depart(token: Token, reason?: DepartureReason): void {
    const { club } = this;
    club.members.remove(token);
    if (!this.expects(token)) club.members.wantingHelp.delete(token);
    // A seat in the tournament is never given up, only left empty.
    const isKept = club.seatOf({ token })?.policy.seats === 'assigned';
    this.hall.change(club.tableOf({ token }), (table) => depart(table, token, isKept ? undefined : reason));
    this.news.touch();
  }

  excuse(guest: Guest, token: Token): void {
    // In the tournament, the player's code moves the seat to a browser.
    if (!this.club.isInEventGame({ token })) this.hear(guest, token, { kind: 'stand' });
  }

  follow(before: Table | undefined, { table, ended }: Step): void {
    const { club, news } = this;
    if (ended) this.director.current?.tables.record(ended);
    const areSamePeople = before !== undefined && before.watchers === table.watchers && areSameSeats(before, table);
    const isSameState = areSamePeople && before.pause === table.pause && before.outcome === table.outcome;
    if (!isSameState || before.game !== table.game || before.clock?.mainMs !== table.clock?.mainMs)
      news.touchBoard(table);
    if (!isSameState || isUnderWay(before) !== isUnderWay(table)) news.touch();
    if (areSamePeople) return;
    if (before) this.dropTableless(playersAt(before).flatMap(({ token }) => club.members.of(token) ?? []));
    if (isDeserted(table)) club.closeTable(table.id);
    else if (this.fairGames.isSpent(before, table)) {
      club.closeTable(table.id);
      this.dropTableless();
    }
  }

  close(): void {
    this.news.close();
    this.director.close();
  }

  private obey(order: Order): Promise<OrderFault | undefined> {
    if (order.kind === 'pair-all') return this.fairGames.pairAll();
    const [forTables, forPeople] = [tableOrderSchema.safeParse(order).data, peopleOrderSchema.safeParse(order).data];
    if (forTables) return this.club.inTurn(() => obeyTableOrder(this.club, this.director, forTables));
    if (!forPeople) return this.director.obey(tournamentOrderSchema.parse(order));
    return this.club.inTurn(() => {
      const fault = this.peopleOrders.obey(forPeople);
      if (forPeople.kind === 'edit-person')
        this.followHandOver([], [this.club.reception.seats.seatTokenOf(forPeople.person)]);
      return fault;
    });
  }

  private followHandOver(people: readonly PersonId[], tokens: readonly Token[]): void {
    const { director, club } = this;
    for (const player of people.flatMap((person) => director.playerFor(person) ?? []))
      director.current?.tables.followClaim(player);
    const members = tokens.flatMap((token) => club.members.of(token) ?? []);
    for (const { token, name } of members) this.rename(token, name);
    this.news.tellPlaces(members);
    this.news.touch();
  }

  private challengeToFixture(member: Member, id: number): Refusal | undefined {
    const { director, club } = this;
    const [own, other] = [member, club.members.withId(id)].map((each) => director.playerOf(each?.token ?? ''));
    const fixtures = director.ledger && own !== undefined ? fixturesOf(director.ledger.tournament, own) : [];
    const fixture = fixtures.find(({ opponent, result }) => opponent === other && result === null);
    return fixture ? this.freePlay.challengeOn(member, id, fixture) : 'not-now';
  }

  /** A guest that cannot see the hall has nowhere to be without a table. */
  private dropTableless(members = this.club.members.all()): void {
    for (const member of members) {
      if (member.seesHall || this.club.tableOf(member)) continue;
      this.hall.guests.showOut(member.guest, 'removed');
      this.club.members.remove(member.token);
    }
  }

  private answer(
    member: Member,
    request: Exclude<ClubRequest, { kind: 'attempt' | 'lesson-move' }>,
  ): Refusal | undefined {
    const { club, freePlay } = this;
    if (request.kind === 'take-odds') return this.fairGames.takeOdds(member);
    if (request.kind === 'look') {
      member.look = { ...request, count: Math.min(request.count, MAX_BOARDS) };
      this.news.look(member);
      return undefined;
    }
    if (request.kind === 'help') {
      if (request.isWanted) club.members.wantingHelp.set(member.token, member);
      else club.members.wantingHelp.delete(member.token);
      return undefined;
    }
    if (request.kind === 'stand') {
      if (club.isInEventGame(member)) return 'not-now';
      club.unseat(member.token, 'left');
      return undefined;
    }
    if (club.tableOf(member)) return 'not-now';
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
        if (request.guest === null) return (member.challenge = undefined);
        return request.isFixture
          ? this.challengeToFixture(member, request.guest)
          : freePlay.challenge(member, request.guest, request.terms, request.side);
      case 'reply':
        return freePlay.reply(member, request.guest, request.accepts);
      case 'pick':
        return pick(club.reception, this.director, member.token, request.player, request.code);
      case 'enrol':
        return enrol(club.reception, this.director, member.token, request);
    }
  }
}
