// Keeps every screen in a club up to date, a little after the event, so that no move waits for it.
import { makeBoard, type BoardData } from '../../shared/protocol/club';
import { hostPacket } from '../../shared/protocol/messages';
import { elapse } from '../../shared/rooms/game/progress';
import type { Table } from '../../shared/rooms/game/table';
import type { FreePlay } from './free-play';
import type { Member } from './members';
import type { Reports } from './reports';
import type { ClubState } from './state';

const PLACES_MS = 10;
const BOARDS_MS = 100;
/** News of the hall goes to every screen in it, so the more there are the less often it does. */
const HALL_MS = { least: 100, perScreen: 4 };

/** What one screen has been sent. */
interface Sent {
  place?: string;
  hall?: string;
  list?: string;
  boards: Set<number>;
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
  /** The tables that some screen shows, and those of them that have changed. */
  private shown = new Set<number>();
  private readonly changed = new Set<number>();
  private order: number[] = [];
  private isClosed = false;

  constructor(
    private readonly club: ClubState,
    private readonly reports: Reports,
    private readonly freePlay: FreePlay,
    private readonly options: ClubNewsOptions,
  ) {}

  /** Anything about who is where may have changed. */
  touch(): void {
    this.soon('places', PLACES_MS + this.lookers.size, () => this.tellPlaces(this.club.members.all()));
    this.soon('hall', HALL_MS.least + HALL_MS.perScreen * this.lookers.size, () => this.tellHall());
  }

  touchBoard({ id }: Table): void {
    if (!this.shown.has(id)) return;
    this.changed.add(id);
    this.soon('boards', BOARDS_MS, () => this.tellBoards());
  }

  /** A screen has said what it shows. It may be a new one, so it is told everything again. */
  look(member: Member): void {
    this.sent.set(member, { place: this.sentTo(member).place ?? '', boards: new Set() });
    if (member.look?.count) this.lookers.add(member);
    else this.lookers.delete(member);
  }

  tellPlaces(members: readonly Member[]): void {
    const challenges = this.freePlay.settleChallenges();
    for (const member of members) {
      const place = this.reports.placeOf(member, challenges.get(member) ?? []);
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
    const news = this.reports.hall(this.options.link());
    const text = JSON.stringify(news);
    for (const member of this.inHall()) {
      const sent = this.sentTo(member);
      if (sent.hall !== text) member.guest.link.send(hostPacket(news));
      sent.hall = text;
    }
    this.tellBoards();
    this.options.onChange();
  }

  private tellBoards(): void {
    const { hall } = this.club;
    const made = new Map<number, BoardData>();
    const boardOf = (id: number): BoardData => {
      const board = made.get(id) ?? makeBoard(this.reports.boardOf(elapse(hall.tables.get(id)!, hall.now())));
      made.set(id, board);
      return board;
    };
    const total = this.order.length;
    this.shown = new Set();
    for (const member of this.inHall()) {
      const { from = 0, count = 0 } = member.look ?? {};
      const shown = this.order.slice(from, from + count).filter((id) => hall.tables.get(id));
      const [sent, list] = [this.sentTo(member), `${total} ${shown.join()}`];
      const changed = shown.filter((id) => this.changed.has(id) || !sent.boards.has(id)).map(boardOf);
      if (changed.length > 0 || sent.list !== list)
        member.guest.link.send(hostPacket({ kind: 'boards', total, shown, changed }));
      if (sent.list !== list) sent.boards = new Set(shown);
      sent.list = list;
      for (const id of shown) this.shown.add(id);
    }
    this.changed.clear();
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
    const sent = this.sent.get(member) ?? { boards: new Set<number>() };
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
