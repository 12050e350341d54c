// Runs a club's tournament, by the organiser's orders.
import type { Person, PersonId } from '../../shared/club/people/entries';
import { isSpoilt } from '../../shared/club/tournament/draft';
import { gameKey, isUnplayed, unplayed, type Entry, type Ledger } from '../../shared/club/tournament/ledger';
import { clearableBoards, isGiven } from '../../shared/club/tournament/outcomes';
import { pairNextRound } from '../../shared/club/tournament/pairing';
import {
  canPlayOn,
  isInAnyOrder,
  labelsOf,
  MAX_PLAYERS,
  playersIn,
  roundCountOf,
  stageOf,
  takesEntries,
  type Format,
  type PlayerId,
  type Round,
  type Tournament,
} from '../../shared/club/tournament/tournament';
import type { OrderFault, SavedEvent, TournamentOrder } from '../../shared/owner/club';
import { phaseOf } from '../../shared/rooms/game/state';
import type { Table, Token } from '../../shared/rooms/game/table';
import { arePlayable } from '../../shared/rooms/game/terms';
import { bySide } from '../../shared/rules/sides';
import type { EventJournal } from '../storage/event-file';
import type { Binned, EventStore } from '../storage/event-store';
import type { GameFiles } from '../storage/game-files';
import type { StoredEvent } from '../storage/read-event';
import { today } from '../system/system';
import { Drafter, whyNoRound } from './drafter';
import { EventTables } from './event-tables';
import { FiledGames } from './filed-games';
import { resultOfFixture } from './fixtures';
import { followLedger } from './people/entrants';
import { Players } from './players';
import type { ClubState } from './state';

export interface DirectorOptions {
  readonly events: EventStore;
  readonly games: GameFiles;
  /** These two are slow, and are done on another thread. */
  readonly pair: (tournament: Tournament) => Promise<Round>;
  readonly readEvent: (key: string) => Promise<StoredEvent | undefined>;
  /** A round has been paired again, unasked. */
  readonly onChange: () => void;
  /** A tournament that was deleted in the middle of a round has games to go on with. */
  readonly shelvedTables: () => readonly Table[];
  /** Notes which tournament to open next time. */
  readonly onSwitch: (key: string | null) => void;
  /** Settles once the games of the tables that have closed are on the disk. */
  readonly settled: () => Promise<void>;
}

/** Nobody takes a move back in a tournament, and no engine moves for them. */
function strict({ terms: { standIn: _standIn, event: _event, ...terms }, ...format }: Format): Format {
  if (!arePlayable(terms) || !terms.rules) throw new Error('No tournament can be played on these terms');
  return { ...format, terms: { ...terms, takebacks: 'off' } };
}

export class Director {
  otherEvents: readonly SavedEvent[] = [];
  deleted: { readonly key: string; readonly name: string; readonly files: Binned } | undefined;
  private current:
    | {
        readonly journal: EventJournal;
        readonly players: Players;
        readonly tables: EventTables;
        readonly filed: FiledGames;
        readonly drafter: Drafter;
      }
    | undefined;
  private isClosed = false;
  /** The persons behind the players last entered, where they were named. */
  private meant = new Map<PlayerId, PersonId | undefined>();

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

  get tables(): EventTables | undefined {
    return this.current?.tables;
  }

  get players(): Players | undefined {
    return this.current?.players;
  }

  /** One that is played in any order is so only while two are at a game of it. */
  get isPlaying(): boolean {
    const tournament = this.ledger?.tournament;
    if (!tournament || !isInAnyOrder(tournament)) return tournament !== undefined && stageOf(tournament) === 'playing';
    return this.club.hall.tables.all().some((table) => table.terms.event && phaseOf(table) === 'playing');
  }

  get mayTakeBack(): boolean {
    return (
      this.ledger !== undefined &&
      !isInAnyOrder(this.ledger.tournament) &&
      isUnplayed(this.ledger) &&
      !this.tables?.hasMoves
    );
  }

  playerOf(token: Token): PlayerId | undefined {
    return this.players?.on(token);
  }

  playerFor(person: PersonId): PlayerId | undefined {
    return this.players?.for(person);
  }

  labelOf(player: PlayerId | null | undefined): string | undefined {
    return player == null ? undefined : this.players?.labelOf(player);
  }

  resume(key: string | null, shelved: readonly Table[]): void {
    this.take(key === null ? undefined : this.options.events.open(key), shelved);
  }

  close(): void {
    this.isClosed = true;
    this.putAway();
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

  /** Enters someone who has put their own name down, if the tournament takes such entries. */
  enrol(person: Person): OrderFault | undefined {
    return this.ledger?.tournament.isOpen && this.playerFor(person.id) === undefined
      ? this.enter([{ ...person, person: person.id }])
      : 'entries-closed';
  }

  /** Their record has been edited. */
  followPerson({ id, name, note, rating }: Person): void {
    const player = this.playerFor(id);
    if (player !== undefined) this.changePlayers({ kind: 'rename', player, name, note, rating });
  }

  /** Someone who has been deleted is paired no more. The rounds that they have played keep their name. */
  dropPerson(id: PersonId): void {
    const player = this.playerFor(id);
    if (player !== undefined && this.changePlayers({ kind: 'remove', player }))
      this.changePlayers({ kind: 'withdraw', player, isOut: true });
  }

  /** Says whether the game was one of the tournament's. */
  noteFixture(table: Table): boolean {
    const players = bySide((side) => this.playerOf(table.seats[side]?.token ?? ''));
    const entry = this.ledger && resultOfFixture(this.ledger.tournament, table, players);
    return entry !== undefined && !this.add(entry);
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

  private carryOut(
    order: Exclude<TournamentOrder, { kind: 'delete' | 'undelete' | 'switch' | 'pair' }>,
  ): OrderFault | undefined {
    const tournament = this.ledger?.tournament;
    if (order.kind === 'found')
      return this.isPlaying ? 'round-running' : this.switchTo(this.options.events.found(strict(order.format)));
    if (!tournament) return 'not-now';
    const { rounds, draft } = tournament;
    switch (order.kind) {
      case 'format': {
        const format = strict(order.format);
        // Games that have been played are kept as moves from the tournament's own start.
        const fixed = rounds.length > 0 && {
          system: tournament.system,
          isAnyOrder: tournament.isAnyOrder,
          terms: { ...format.terms, fen: tournament.terms.fen },
        };
        const swissRounds =
          tournament.system === 'swiss' ? Math.max(format.swissRounds, rounds.length) : format.swissRounds;
        return this.add({ kind: 'format', format: { ...format, ...fixed, name: tournament.name, swissRounds } });
      }
      case 'enter':
        return this.enter(order.players);
      case 'release': {
        const person = this.players?.personOf(order.player);
        if (person) this.club.reception.release(person);
        return person ? undefined : 'not-now';
      }
      case 'withdraw':
        return order.isOut || canPlayOn(tournament, order.player) ? this.changePlayers(order) : 'entries-closed';
      case 'rename': {
        const [person, row] = [
          this.players?.personOf(order.player),
          tournament.players.find(({ id }) => id === order.player),
        ];
        // A row may lack the class or the rating that its person has, so only what was edited is passed on.
        const edited = (['name', 'note', 'rating'] as const).filter((field) => order[field] !== row?.[field]);
        if (person && order.name !== '')
          this.club.reception.people.change(person, Object.fromEntries(edited.map((field) => [field, order[field]])));
        return this.changePlayers(order);
      }
      case 'remove':
        return this.changePlayers(order);
      case 'part':
      case 'sections':
        return this.add(order);
      case 'swap': {
        const [one, other] = [order.one, order.other].map((id) =>
          tournament.players.find((player) => player.id === id),
        );
        return one && other && (one.section ?? '') !== (other.section ?? '') ? 'other-section' : this.add(order);
      }
      case 'start':
        if (whyNoRound(tournament) || !draft) return whyNoRound(tournament) ?? 'not-now';
        this.add({ kind: 'start', round: rounds.length + 1, date: today(), pairings: unplayed(draft) });
        if (isInAnyOrder(tournament)) return this.completeSchedule();
        this.tables?.close();
        // Whoever has the bye is brought to the hall, to be told so.
        for (const player of draft.flatMap(playersIn)) this.club.unseat(this.players?.tokenOf(player) ?? '');
        this.tables?.open();
        return undefined;
      case 'result':
        return this.score(order);
      case 'reopen': {
        const { round, board } = order;
        if (isInAnyOrder(tournament)) return this.score(order);
        if (round !== rounds.length || !clearableBoards(this.ledger!).includes(board)) return 'not-now';
        // A result pressed over the one that the players reached gives way to that.
        const played = this.ledger!.games.get(gameKey(round, board));
        const result = played && !isGiven({ winner: null, reason: played.reason }) && played.result;
        return this.score(result ? { kind: 'result', round, board, result } : order);
      }
      case 'take-back':
        if (!this.mayTakeBack || this.add(order)) return 'not-now';
        this.tables?.close('finished');
        return undefined;
    }
  }

  /** One that is played in any order has all its rounds from the start. */
  private completeSchedule(): undefined {
    for (let { tournament } = this.ledger!; isInAnyOrder(tournament); { tournament } = this.ledger!) {
      const round = tournament.rounds.length + 1;
      if (round === 1 || round > roundCountOf(tournament)) return;
      if (this.add({ kind: 'start', round, date: today(), pairings: unplayed(pairNextRound(tournament)) })) return;
    }
  }

  private score(entry: Extract<Entry, { kind: 'result' | 'reopen' }>): OrderFault | undefined {
    if (this.add(entry)) return 'not-now';
    this.tables?.followResult(entry.round, entry.board);
    this.current?.filed.followResult(entry.round, entry.board);
    return undefined;
  }

  /** Adds an entry that changes who is playing, or what they are called. */
  private changePlayers(entry: Entry): OrderFault | undefined {
    const before = this.ledger?.tournament;
    if (!before || this.add(entry)) return 'not-now';
    this.tables?.followNames();
    this.current?.filed.followNames(labelsOf(before));
    const { tournament } = this.ledger!;
    if (entry.kind !== 'rename' && before.draft && isSpoilt(tournament, before.draft))
      this.current?.drafter.draft('spoilt').then(this.options.onChange, console.error);
    return undefined;
  }

  private enter(applications: Extract<TournamentOrder, { kind: 'enter' }>['players']): OrderFault | undefined {
    const { ledger } = this;
    if (!ledger || !takesEntries(ledger.tournament)) return 'entries-closed';
    const named = applications.filter(({ name, person = 0 }) => name !== '' && this.playerFor(person) === undefined);
    if (ledger.tournament.players.length + named.length > MAX_PLAYERS) return 'too-many';
    this.meant = new Map(named.map(({ person }, at) => [ledger.lastId + 1 + at, person]));
    return this.changePlayers({
      kind: 'enter',
      players: named.map(({ name, note, rating }, at) => ({ id: ledger.lastId + 1 + at, name, note, rating })),
    });
  }

  private add(entry: Entry): OrderFault | undefined {
    return this.current?.journal.add(entry) ? undefined : 'not-now';
  }

  private switchTo(journal: EventJournal | undefined): undefined {
    this.tables?.close();
    this.putAway();
    this.options.onSwitch(journal?.key ?? null);
    this.take(journal, journal ? this.options.shelvedTables() : []);
    return undefined;
  }

  private putAway(): void {
    this.current?.drafter.close();
    this.current?.journal.close();
  }

  private take(journal: EventJournal | undefined, shelved: readonly Table[]): void {
    this.current = journal && this.partsFor(journal);
    journal?.onEntry?.();
    if (journal) this.completeSchedule();
    this.tables?.open(shelved);
    this.current?.filed.catchUp();
    this.listOthers();
  }

  private partsFor(journal: EventJournal): NonNullable<Director['current']> {
    const { club, options } = this;
    const players = new Players(club.reception, journal);
    this.meant = new Map();
    journal.onEntry = () => followLedger(club.reception.people, journal.key, journal.ledger, this.meant);
    return {
      journal,
      players,
      tables: new EventTables(club, journal, players.tokenOf),
      filed: new FiledGames(options.games, journal),
      drafter: new Drafter(journal, (tournament) => options.pair(players.seeded(tournament))),
    };
  }

  private listOthers(): void {
    this.otherEvents = this.options.events.list().filter(({ key }) => key !== this.key);
  }
}
