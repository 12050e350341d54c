// Decides which of a club's tournaments is open, and passes the organiser's orders to it.
import type { PersonId } from '../../shared/club/people/entries';
import type { Ledger } from '../../shared/club/tournament/ledger';
import { isInAnyOrder, stageOf, type PlayerId } from '../../shared/club/tournament/tournament';
import type { OrderFault, SavedEvent, TournamentOrder } from '../../shared/owner/club';
import { phaseOf } from '../../shared/rooms/game/state';
import type { Table, Token } from '../../shared/rooms/game/table';
import type { EventJournal } from '../storage/event-file';
import type { Binned, EventStore } from '../storage/event-store';
import type { StoredEvent } from '../storage/read-event';
import { OpenEvent, strict, type EventOrder, type OpenEventOptions } from './open-event';
import { followLedger } from './people/entrants';
import type { ClubState } from './state';

export interface DirectorOptions extends OpenEventOptions {
  readonly events: EventStore;
  /** It is slow, and is done on another thread. */
  readonly readEvent: (key: string) => Promise<StoredEvent | undefined>;
  /** A tournament that was deleted in the middle of a round has games to go on with. */
  readonly shelvedTables: () => readonly Table[];
  /** Notes which tournament to open next time. */
  readonly onSwitch: (key: string | null) => void;
  /** Settles once the games of the tables that have closed are on the disk. */
  readonly settled: () => Promise<void>;
}

export class Director {
  otherEvents: readonly SavedEvent[] = [];
  deleted: { readonly key: string; readonly name: string; readonly files: Binned } | undefined;
  current: OpenEvent | undefined;
  private isClosed = false;

  constructor(
    private readonly club: ClubState,
    private readonly options: DirectorOptions,
  ) {}

  get key(): string | undefined {
    return this.current?.journal.key;
  }

  get ledger(): Ledger | undefined {
    return this.current?.journal.ledger;
  }

  /** One that is played in any order is so only while two are at a game of it. */
  get isPlaying(): boolean {
    const tournament = this.ledger?.tournament;
    if (!tournament || !isInAnyOrder(tournament)) return tournament !== undefined && stageOf(tournament) === 'playing';
    return this.club.hall.tables.all().some((table) => table.terms.event && phaseOf(table) === 'playing');
  }

  playerOf(token: Token): PlayerId | undefined {
    return this.current?.players.on(token);
  }

  playerFor(person: PersonId): PlayerId | undefined {
    return this.current?.players.for(person);
  }

  labelOf(player: PlayerId | null | undefined): string | undefined {
    return player == null ? undefined : this.current?.players.labelOf(player);
  }

  resume(key: string | null, shelved: readonly Table[]): void {
    this.take(key === null ? undefined : this.options.events.open(key), shelved);
  }

  close(): void {
    this.isClosed = true;
    this.current?.close();
  }

  async obey(order: TournamentOrder): Promise<OrderFault | undefined> {
    if (order.kind === 'delete') return this.delete(order.event);
    if (order.kind === 'switch') return this.switch(order.event);
    if (order.kind === 'pair') return this.current ? this.current.drafter.draft('asked') : 'not-now';
    const drafter = this.current?.drafter;
    // These act on the draft, so not on one that is about to be replaced.
    if (order.kind === 'start' || order.kind === 'swap') while (drafter?.pending) await drafter.pending;
    const earlier = drafter?.pending;
    const fault = await this.club.inTurn(() => (order.kind === 'undelete' ? this.undelete() : this.carryOut(order)));
    // An order that has spoilt the draft is not done until there is another.
    if (!earlier) await drafter?.pending;
    // The organiser may close the lid as soon as a correction shows.
    if (order.kind === 'result' || order.kind === 'reopen' || order.kind === 'rename')
      await this.options.games.settled();
    return fault;
  }

  private carryOut(order: EventOrder | Extract<TournamentOrder, { kind: 'found' }>): OrderFault | undefined {
    if (order.kind !== 'found') return this.current ? this.current.carryOut(order) : 'not-now';
    return this.isPlaying ? 'round-running' : this.switchTo(this.options.events.found(strict(order.format)));
  }

  private async delete(key: string): Promise<OrderFault | undefined> {
    if (key === this.key) await this.club.inTurn(() => this.switchTo(undefined));
    const doomed = this.otherEvents.find((event) => event.key === key);
    if (!doomed) return 'not-now';
    await this.options.settled();
    const files = this.options.events.discard(key);
    if (files) this.deleted = { key, name: doomed.name, files };
    if (files) followLedger(this.club.reception.people, key, undefined);
    this.listOthers();
    return files ? undefined : 'unwritable';
  }

  private async switch(key: string | null): Promise<OrderFault | undefined> {
    const { events, readEvent } = this.options;
    const before = this.current;
    const stored = key === null || key === this.key || events.isBehind(key) ? undefined : await readEvent(key);
    return this.club.inTurn(() => {
      if (this.isClosed || this.current !== before) return 'not-now';
      if (this.isPlaying) return 'round-running';
      if (key === this.key) return undefined;
      const journal = key === null ? undefined : events.openAsRead(key, stored);
      return key !== null && !journal ? 'unreadable' : this.switchTo(journal);
    });
  }

  private undelete(): OrderFault | undefined {
    if (!this.deleted) return 'not-now';
    if (!this.options.events.recover(this.deleted.files)) return 'unwritable';
    const journal = this.options.events.open(this.deleted.key);
    journal?.close();
    if (journal) followLedger(this.club.reception.people, journal.key, journal.ledger);
    this.deleted = undefined;
    this.listOthers();
    return undefined;
  }

  private switchTo(journal: EventJournal | undefined): undefined {
    this.current?.tables.close();
    this.current?.close();
    this.options.onSwitch(journal?.key ?? null);
    this.take(journal, journal ? this.options.shelvedTables() : []);
    return undefined;
  }

  private take(journal: EventJournal | undefined, shelved: readonly Table[]): void {
    this.current = journal && new OpenEvent(this.club, journal, this.options);
    this.current?.start(shelved);
    this.listOthers();
  }

  private listOthers(): void {
    this.otherEvents = this.options.events.list().filter(({ key }) => key !== this.key);
  }
}
