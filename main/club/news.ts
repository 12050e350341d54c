// Keeps every screen in a club up to date, a little after the event, so that no move waits for it.
import { makeBoard, type BoardData } from '../../shared/protocol/club';
import { hostPacket } from '../../shared/protocol/messages';
import type { Packet } from '../../shared/protocol/packets';
import { elapse } from '../../shared/rooms/game/progress';
import type { Table } from '../../shared/rooms/game/table';
import type { FairGames } from './fair-games';
import type { FreePlay } from './free-play';
import type { Member } from './members';
import { rollOf } from './people/list';
import type { Reports } from './reports';
import type { ClubState } from './state';

const PLACES_MS = 10;
const BOARDS_MS = 100;
/** The screens are told of their boards a few at a time, in at most so many turns, so that moves get in between. */
const BOARDS_TURNS = 25;
/** News of the hall goes to every screen in it, so the more there are the less often it does. */
const HALL_MS = { least: 100, perScreen: 4 };

/** What one screen has been sent. */
interface Sent {
  place?: string;
  hall?: string;
  roll?: string;
  list?: string;
  /** For each table that it shows, the change that it was last told of. */
  boards: Map<number, number>;
}

export interface ClubNewsOptions {
  readonly link: () => string;
  /** Something other than a move has happened. */
  readonly onChange: () => void;
}

export class ClubNews {
  private readonly sent = new WeakMap<Member, Sent>();
  private readonly timers = new Map<string, () => void>();
  private readonly lookers = new Set<Member>();
  /** The tables that some screen shows, each with the number of its latest change. */
  private shown = new Map<number, number>();
  private changeCount = 0;
  private order: number[] = [];
  private roll: { readonly revision: number; readonly packet: Packet; readonly text: string } | undefined;
  private isClosed = false;

  constructor(
    private readonly club: ClubState,
    private readonly reports: Reports,
    private readonly freePlay: FreePlay,
    private readonly fairGames: FairGames,
    private readonly options: ClubNewsOptions,
  ) {}

  /** Anything about who is where may have changed. */
  touch(): void {
    this.soon('places', PLACES_MS + this.lookers.size, () => this.tellPlaces(this.club.members.all()));
    this.soon('hall', HALL_MS.least + HALL_MS.perScreen * this.lookers.size, () => this.tellHall());
  }

  /** Only the console has anything new to show. */
  touchConsole(): void {
    this.soon('console', HALL_MS.least, this.options.onChange);
  }

  touchBoard({ id }: Table): void {
    if (!this.shown.has(id)) return;
    this.shown.set(id, ++this.changeCount);
    this.soon('boards', BOARDS_MS, () => this.tellBoards());
  }

  /** A screen has said what it shows. It may be a new one, so it is told everything again. */
  look(member: Member): void {
    this.sent.set(member, { place: this.sentTo(member).place ?? '', boards: new Map() });
    if (member.look?.count) this.lookers.add(member);
    else this.lookers.delete(member);
  }

  tellPlaces(members: readonly Member[]): void {
    const challenges = this.freePlay.settleChallenges();
    for (const member of members) {
      const place = this.reports.placeOf(member, challenges.get(member) ?? [], this.fairGames.oddsFor(member));
      const [sent, text] = [this.sentTo(member), JSON.stringify(place)];
      if (sent.place !== text) member.guest.link.send(hostPacket(place));
      sent.place = text;
    }
  }

  close(): void {
    this.isClosed = true;
    for (const cancel of this.timers.values()) cancel();
  }

  private tellHall(): void {
    const { club } = this;
    for (const member of this.lookers) if (club.members.of(member.token) !== member) this.lookers.delete(member);
    this.order = club.tablesInOrder().map(({ id }) => id);
    const shown = this.inHall().flatMap((member) => this.shownTo(member));
    this.shown = new Map(shown.map((id) => [id, this.shown.get(id) ?? ++this.changeCount]));
    const news = this.reports.hall(this.options.link());
    const text = JSON.stringify(news);
    for (const member of this.inHall()) {
      const sent = this.sentTo(member);
      if (sent.hall !== text) member.guest.link.send(hostPacket(news));
      sent.hall = text;
      if (member.takesLessons) this.tellRoll(member, sent);
    }
    this.tellBoards();
    this.options.onChange();
  }

  private tellRoll({ guest }: Member, sent: Sent): void {
    const { register, revision } = this.club.reception.people;
    if (this.roll?.revision !== revision) {
      const roll = rollOf(register);
      this.roll = { revision, packet: hostPacket({ kind: 'personal', roll }), text: JSON.stringify(roll) };
    }
    if (sent.roll !== this.roll.text) guest.link.send(this.roll.packet);
    sent.roll = this.roll.text;
  }

  private tellBoards(): void {
    const screens = this.inHall();
    this.tellInTurns(screens, Math.ceil(screens.length / BOARDS_TURNS));
  }

  private tellInTurns(screens: readonly Member[], perTurn: number): void {
    if (this.isClosed) return;
    const made = new Map<number, BoardData>();
    for (const member of screens.slice(0, perTurn)) if (!this.club.tableOf(member)) this.tellBoardsTo(member, made);
    if (screens.length > perTurn) this.club.hall.later(1, () => this.tellInTurns(screens.slice(perTurn), perTurn));
  }

  /** `made` holds the boards that another screen has just been sent. */
  private tellBoardsTo(member: Member, made: Map<number, BoardData>): void {
    const { hall } = this.club;
    const [sent, shown, total] = [this.sentTo(member), this.shownTo(member), this.order.length];
    const list = `${total} ${shown.join()}`;
    const fresh = shown.filter((id) => sent.boards.get(id) !== (this.shown.get(id) ?? 0));
    if (fresh.length === 0 && sent.list === list) return;
    for (const id of fresh) {
      if (!made.has(id)) made.set(id, makeBoard(this.reports.boardOf(elapse(hall.tables.get(id)!, hall.now()))));
      sent.boards.set(id, this.shown.get(id) ?? 0);
    }
    // A screen drops the boards that it no longer shows.
    if (sent.list !== list) sent.boards = new Map([...sent.boards].filter(([id]) => shown.includes(id)));
    sent.list = list;
    member.guest.link.send(hostPacket({ kind: 'boards', total, shown, changed: fresh.map((id) => made.get(id)!) }));
  }

  private shownTo({ look }: Member): number[] {
    const { from = 0, count = 0 } = look ?? {};
    return this.order.slice(from, from + count).filter((id) => this.club.hall.tables.get(id));
  }

  /** One that has gone to a table misses changes, so it starts afresh when it is back. */
  private inHall(): Member[] {
    return [...this.lookers].filter((member) => {
      const isAway = this.club.tableOf(member) !== undefined;
      if (isAway) this.look(member);
      return !isAway;
    });
  }

  private sentTo(member: Member): Sent {
    const sent = this.sent.get(member) ?? { boards: new Map<number, number>() };
    this.sent.set(member, sent);
    return sent;
  }

  private soon(name: string, delayMs: number, job: () => void): void {
    if (this.timers.has(name) || this.isClosed) return;
    const run = (): void => {
      this.timers.delete(name);
      job();
    };
    this.timers.set(name, this.club.hall.later(delayMs, run));
  }
}
