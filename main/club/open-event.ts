// The tournament that is open: what each order enters in its ledger, and what follows at its tables.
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
  takesEntries,
  type Format,
  type PlayerId,
  type Round,
  type Tournament,
} from '../../shared/club/tournament/tournament';
import type { OrderFault, TournamentOrder } from '../../shared/owner/club';
import type { Table } from '../../shared/rooms/game/table';
import { arePlayable } from '../../shared/rooms/game/terms';
import { bySide } from '../../shared/rules/sides';
import type { EventJournal } from '../storage/event-file';
import type { GameFiles } from '../storage/game-files';
import { today } from '../system/system';
import { Drafter, whyNoRound } from './drafter';
import { EventTables } from './event-tables';
import { FiledGames } from './filed-games';
import { resultOfFixture } from './fixtures';
import { followLedger } from './people/entrants';
import { Players } from './players';
import type { ClubState } from './state';

export interface OpenEventOptions {
  readonly games: GameFiles;
  /** It is slow, and is done on another thread. */
  readonly pair: (tournament: Tournament) => Promise<Round>;
  /** A round has been paired again, unasked. */
  readonly onChange: () => void;
}

export type EventOrder = Exclude<TournamentOrder, { kind: 'found' | 'delete' | 'undelete' | 'switch' | 'pair' }>;

/** Nobody takes a move back in a tournament, and no engine moves for them. */
export function strict({ terms: { standIn: _standIn, event: _event, ...terms }, ...format }: Format): Format {
  if (!arePlayable(terms) || !terms.rules) throw new Error('No tournament can be played on these terms');
  return { ...format, terms: { ...terms, takebacks: 'off' } };
}

export class OpenEvent {
  readonly players: Players;
  readonly tables: EventTables;
  readonly drafter: Drafter;
  private readonly filed: FiledGames;
  /** The persons behind the players last entered, where they were named. */
  private meant = new Map<PlayerId, PersonId | undefined>();

  constructor(
    private readonly club: ClubState,
    readonly journal: EventJournal,
    private readonly options: OpenEventOptions,
  ) {
    this.players = new Players(club.reception, journal);
    this.tables = new EventTables(club, journal, this.players.tokenOf);
    this.drafter = new Drafter(journal, (tournament) => options.pair(this.players.seeded(tournament)));
    this.filed = new FiledGames(options.games, journal);
    journal.onEntry = () => followLedger(club.reception.people, journal.key, journal.ledger, this.meant);
  }

  get ledger(): Ledger {
    return this.journal.ledger;
  }

  get mayTakeBack(): boolean {
    return !isInAnyOrder(this.ledger.tournament) && isUnplayed(this.ledger) && !this.tables.hasMoves;
  }

  start(shelved: readonly Table[]): void {
    this.journal.onEntry?.();
    this.completeSchedule();
    this.tables.open(shelved);
    this.filed.catchUp();
  }

  close(): void {
    this.drafter.close();
    this.journal.close();
  }

  /** Enters someone who has put their own name down, if the tournament takes such entries. */
  enrol(person: Person): OrderFault | undefined {
    return this.ledger.tournament.isOpen && this.players.for(person.id) === undefined
      ? this.enter([{ ...person, person: person.id }])
      : 'entries-closed';
  }

  /** Their record has been edited. */
  followPerson({ id, name, note, rating }: Person): void {
    const player = this.players.for(id);
    if (player !== undefined) this.changePlayers({ kind: 'rename', player, name, note, rating });
  }

  /** Someone who has been deleted is paired no more. The rounds that they have played keep their name. */
  dropPerson(id: PersonId): void {
    const player = this.players.for(id);
    if (player !== undefined && this.changePlayers({ kind: 'remove', player }))
      this.changePlayers({ kind: 'withdraw', player, isOut: true });
  }

  /** Says whether the game was one of the tournament's. */
  noteFixture(table: Table): boolean {
    const players = bySide((side) => this.players.on(table.seats[side]?.token ?? ''));
    const entry = resultOfFixture(this.ledger.tournament, table, players);
    return entry !== undefined && !this.add(entry);
  }

  carryOut(order: EventOrder): OrderFault | undefined {
    const { tournament } = this.ledger;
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
        const person = this.players.personOf(order.player);
        if (person) this.club.reception.release(person);
        return person ? undefined : 'not-now';
      }
      case 'withdraw':
        return order.isOut || canPlayOn(tournament, order.player) ? this.changePlayers(order) : 'entries-closed';
      case 'rename': {
        const [person, row] = [
          this.players.personOf(order.player),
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
        this.tables.close();
        // Whoever has the bye is brought to the hall, to be told so.
        for (const player of draft.flatMap(playersIn)) this.club.unseat(this.players.tokenOf(player) ?? '');
        this.tables.open();
        return undefined;
      case 'result':
        return this.score(order);
      case 'reopen': {
        const { round, board } = order;
        if (isInAnyOrder(tournament)) return this.score(order);
        if (round !== rounds.length || !clearableBoards(this.ledger).includes(board)) return 'not-now';
        // A result pressed over the one that the players reached gives way to that.
        const played = this.ledger.games.get(gameKey(round, board));
        const result = played && !isGiven({ winner: null, reason: played.reason }) && played.result;
        return this.score(result ? { kind: 'result', round, board, result } : order);
      }
      case 'take-back':
        if (!this.mayTakeBack || this.add(order)) return 'not-now';
        this.tables.close('finished');
        return undefined;
    }
  }

  /** One that is played in any order has all its rounds from the start. */
  private completeSchedule(): undefined {
    for (let { tournament } = this.ledger; isInAnyOrder(tournament); { tournament } = this.ledger) {
      const round = tournament.rounds.length + 1;
      if (round === 1 || round > roundCountOf(tournament)) return;
      if (this.add({ kind: 'start', round, date: today(), pairings: unplayed(pairNextRound(tournament)) })) return;
    }
  }

  private score(entry: Extract<Entry, { kind: 'result' | 'reopen' }>): OrderFault | undefined {
    if (this.add(entry)) return 'not-now';
    this.tables.followResult(entry.round, entry.board);
    this.filed.followResult(entry.round, entry.board);
    return undefined;
  }

  /** Adds an entry that changes who is playing, or what they are called. */
  private changePlayers(entry: Entry): OrderFault | undefined {
    const before = this.ledger.tournament;
    if (this.add(entry)) return 'not-now';
    this.tables.followNames();
    this.filed.followNames(labelsOf(before));
    const { tournament } = this.ledger;
    if (entry.kind !== 'rename' && before.draft && isSpoilt(tournament, before.draft))
      this.drafter.draft('spoilt').then(this.options.onChange, console.error);
    return undefined;
  }

  private enter(applications: Extract<TournamentOrder, { kind: 'enter' }>['players']): OrderFault | undefined {
    const { ledger } = this;
    if (!takesEntries(ledger.tournament)) return 'entries-closed';
    const named = applications.filter(({ name, person = 0 }) => name !== '' && this.players.for(person) === undefined);
    if (ledger.tournament.players.length + named.length > MAX_PLAYERS) return 'too-many';
    this.meant = new Map(named.map(({ person }, at) => [ledger.lastId + 1 + at, person]));
    return this.changePlayers({
      kind: 'enter',
      players: named.map(({ name, note, rating }, at) => ({ id: ledger.lastId + 1 + at, name, note, rating })),
    });
  }

  private add(entry: Entry): OrderFault | undefined {
    return this.journal.add(entry) ? undefined : 'not-now';
  }
}
