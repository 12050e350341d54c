// Runs a club's tournament: the organiser's orders, and the players' claims to their names.
import { isSpoilt } from '../../shared/club/tournament/draft';
import { gameKey, isUnplayed, unplayed, type Entry, type Ledger } from '../../shared/club/tournament/ledger';
import { clearableBoards, isGiven } from '../../shared/club/tournament/outcomes';
import {
  canPlayOn,
  labelsOf,
  MAX_PLAYERS,
  playersIn,
  stageOf,
  takesEntries,
  type Application,
  type Entering,
  type Format,
  type PlayerId,
  type Round,
  type Tournament,
} from '../../shared/club/tournament/tournament';
import { Guesses } from '../../shared/hall/guesses';
import type { OrderFault, SavedEvent, TournamentOrder } from '../../shared/owner/club';
import { tidyCode } from '../../shared/protocol/join-code';
import type { Refusal } from '../../shared/protocol/packets';
import type { Table, Token } from '../../shared/rooms/game/table';
import { arePlayable } from '../../shared/rooms/game/terms';
import type { EventJournal } from '../storage/event-file';
import type { Binned, EventStore } from '../storage/event-store';
import type { GameFiles } from '../storage/game-files';
import type { StoredEvent } from '../storage/read-event';
import { newJoinCode, today } from '../system/system';
import { Allowance } from './allowance';
import { Drafter, whyNoRound } from './drafter';
import { EventTables } from './event-tables';
import { FiledGames } from './filed-games';
import type { Member } from './members';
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
  deleted: { readonly name: string; readonly files: Binned } | undefined;
  private current:
    | {
        readonly journal: EventJournal;
        readonly tables: EventTables;
        readonly filed: FiledGames;
        readonly drafter: Drafter;
      }
    | undefined;
  private isClosed = false;
  private readonly guesses = new Guesses();
  /** Each name that is taken or entered goes into the journal. A whole class may be behind one address. */
  private readonly claims = new Allowance(64, 10_000);
  private known:
    { readonly ledger: Ledger; readonly ids: Map<Token, PlayerId>; readonly labels: Map<PlayerId, string> } | undefined;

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

  private get isPlaying(): boolean {
    return this.ledger !== undefined && stageOf(this.ledger.tournament) === 'playing';
  }

  get mayTakeBack(): boolean {
    return this.ledger !== undefined && isUnplayed(this.ledger) && !this.tables?.hasMoves;
  }

  playerOf(token: Token): PlayerId | undefined {
    return this.lookups()?.ids.get(token);
  }

  labelOf(player: PlayerId | null | undefined): string | undefined {
    return player == null ? undefined : this.lookups()?.labels.get(player);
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

  pick(member: Member, player: PlayerId | null, code: string | undefined): Refusal | undefined {
    const own = this.playerOf(member.token);
    // Or one device could play, or lose, the games of everyone who has yet to come.
    const isBound = own === undefined || this.isPlaying;
    if (player === null) return isBound ? 'not-now' : this.give(own, undefined);
    if (own !== undefined || this.labelOf(player) === undefined) return 'not-now';
    const claim = this.ledger?.claims.get(player);
    if (claim && !code) return 'taken';
    const isRight = tidyCode(code ?? '') === claim?.code;
    const wrong = claim && this.guesses.judge(member.guest.address ?? '', isRight, this.club.hall.now());
    if (wrong) return wrong;
    return this.mayClaim(member) ? this.give(player, member, claim?.code) : 'too-soon';
  }

  enrol(member: Member, application: Application): Refusal | undefined {
    if (application.name === '') return 'malformed';
    if (!this.ledger?.tournament.isOpen || member.hasEnrolled || this.playerOf(member.token) !== undefined)
      return 'not-allowed';
    if (!this.mayClaim(member)) return 'too-soon';
    if (this.enter([application])) return 'not-now';
    member.hasEnrolled = true;
    this.give(this.ledger.lastId, member);
    return undefined;
  }

  /** A name that is taken afresh gets a new code, so whoever had it before cannot take it back. */
  give(player: PlayerId, member: Member | undefined, code = newJoinCode()): undefined {
    const former = member && this.playerOf(member.token);
    this.add({ kind: 'claim', player, claim: member ? { token: member.token, code } : null });
    for (const each of [former, player]) if (each !== undefined) this.tables?.followClaim(each);
  }

  private async delete(key: string): Promise<OrderFault | undefined> {
    if (key === this.key) await this.club.inTurn(() => this.switchTo(undefined));
    const doomed = this.otherEvents.find((event) => event.key === key);
    if (!doomed) return 'not-now';
    await this.options.settled();
    const files = this.options.events.discard(key);
    if (files) this.deleted = { name: doomed.name, files };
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
    this.deleted = undefined;
    this.listOthers();
    return undefined;
  }

  private mayClaim({ guest }: Member): boolean {
    return this.claims.spend(guest.address, this.club.hall.now());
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
          terms: { ...format.terms, fen: tournament.terms.fen },
        };
        const swissRounds =
          tournament.system === 'swiss' ? Math.max(format.swissRounds, rounds.length) : format.swissRounds;
        return this.add({ kind: 'format', format: { ...format, ...fixed, name: tournament.name, swissRounds } });
      }
      case 'enter':
        return this.enter(order.players);
      case 'release':
        return this.give(order.player, undefined);
      case 'withdraw':
        return order.isOut || canPlayOn(tournament, order.player) ? this.changePlayers(order) : 'entries-closed';
      case 'rename':
      case 'remove':
        return this.changePlayers(order);
      case 'part':
      case 'swap':
        return this.add(order);
      case 'start':
        if (whyNoRound(tournament) || !draft) return whyNoRound(tournament) ?? 'not-now';
        this.add({ kind: 'start', round: rounds.length + 1, date: today(), pairings: unplayed(draft) });
        this.tables?.close();
        // Whoever has the bye is brought to the hall, to be told so.
        for (const player of draft.flatMap(playersIn)) this.club.unseat(this.ledger?.claims.get(player)?.token ?? '');
        this.tables?.open();
        return undefined;
      case 'result':
        return this.score(order);
      case 'reopen': {
        const { round, board } = order;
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

  private enter(applications: readonly Entering[]): OrderFault | undefined {
    const { ledger } = this;
    if (!ledger || !takesEntries(ledger.tournament)) return 'entries-closed';
    const named = applications.filter(({ name }) => name !== '');
    if (ledger.tournament.players.length + named.length > MAX_PLAYERS) return 'too-many';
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
    this.current = journal && {
      journal,
      tables: new EventTables(this.club, journal),
      filed: new FiledGames(this.options.games, journal),
      drafter: new Drafter(journal, this.options.pair),
    };
    this.tables?.open(shelved);
    this.current?.filed.catchUp();
    this.listOthers();
  }

  private listOthers(): void {
    this.otherEvents = this.options.events.list().filter(({ key }) => key !== this.key);
  }

  private lookups(): Director['known'] {
    const { ledger } = this;
    if (ledger && this.known?.ledger !== ledger) {
      const ids = new Map([...ledger.claims].map(([player, { token }]) => [token, player]));
      this.known = { ledger, ids, labels: labelsOf(ledger.tournament) };
    }
    return ledger && this.known;
  }
}
