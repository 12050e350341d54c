// Keeps the tables of a tournament's latest round in step with its ledger, which is the truth.
import { gameKey } from '../../shared/club/tournament/ledger';
import { boardKey, boardResultOf, isGiven, outcomeAt } from '../../shared/club/tournament/outcomes';
import {
  isInAnyOrder,
  isPending,
  labelsOf,
  type Pairing,
  type PlayerId,
} from '../../shared/club/tournament/tournament';
import { makeIccs, parseIccs } from '../../shared/notation/iccs';
import { reopened } from '../../shared/rooms/game/absence';
import { decide, nameSeats, reopen, reseat, seatBoth, takeUp, type Occupant } from '../../shared/rooms/game/organiser';
import { tournamentPolicy } from '../../shared/rooms/game/policy';
import { introduce } from '../../shared/rooms/game/presence';
import { isSameOutcome } from '../../shared/rooms/game/state';
import { andThen, silently } from '../../shared/rooms/game/step';
import type { Table, Token } from '../../shared/rooms/game/table';
import { bySide, SIDES, type BySide } from '../../shared/rules/sides';
import type { EventJournal } from '../storage/event-file';
import { introduceBoth, nobody, type ClubState } from './state';

export class EventTables {
  constructor(
    private readonly club: ClubState,
    private readonly journal: EventJournal,
    /** Of the device that a player is on. */
    private readonly tokenOf: (player: PlayerId) => Token | undefined,
  ) {}

  /** Opens a table for each game of the latest round that has no result, from its own journal if it is among `shelved`. */
  open(shelved: readonly Table[] = []): void {
    const { rounds } = this.journal.ledger.tournament;
    if (isInAnyOrder(this.journal.ledger.tournament)) return;
    const labels = labelsOf(this.journal.ledger.tournament);
    for (const [index, pairing] of (rounds.at(-1) ?? []).entries()) {
      const kept = shelved.find(({ charter }) => charter.key === this.keyOf(rounds.length, index + 1));
      if (kept && pairing.black !== null) this.restore(kept, pairing);
      else if (isPending(pairing)) this.openBoard(index + 1, this.summon(pairing, labels));
    }
    this.followNames();
  }

  /** The tables of a round that is taken back are `finished` with, and leave no journals. */
  close(fate?: 'finished'): void {
    for (const { id } of this.all()) this.club.closeTable(id, fate);
  }

  get hasMoves(): boolean {
    return this.all().some(({ game }) => game.plies.length > 0);
  }

  followNames(): void {
    const labels = labelsOf(this.journal.ledger.tournament);
    for (const table of this.all()) {
      const names = bySide((side) => labels.get(this.pairingAt(table)?.[side] ?? 0) ?? '');
      if (SIDES.every((side) => table.seats[side]?.name === names[side])) continue;
      this.club.hall.change(table, (current) => nameSeats(current, names));
    }
  }

  /** Gives a player's seat to whichever device now holds the name. */
  followClaim(player: PlayerId): void {
    const { club } = this;
    const occupant = this.occupantOf(player);
    for (const table of club.hall.tables.all()) {
      const side = SIDES.find((each) => this.pairingAt(table)?.[each] === player);
      const seat = side && table.seats[side];
      if (!seat || seat.token === occupant.token) continue;
      if (table.outcome) return club.unseat(seat.token);
      club.unseat(occupant.token);
      club.hall.change(club.hall.tables.get(table.id), (current) =>
        andThen(reseat(current, side, occupant), (moved) => introduce(moved, occupant.token)),
      );
    }
  }

  /** The organiser has given a result, corrected one or cleared one. */
  followResult(round: number, board: number): void {
    const { hall } = this.club;
    const { ledger } = this.journal;
    const outcome = outcomeAt(ledger, round, board);
    if (isInAnyOrder(ledger.tournament)) {
      if (outcome) hall.change(this.fixtureAt(round, board), (current) => decide(current, outcome));
      return;
    }
    const find = (): Table | undefined => this.all().find(({ charter }) => charter.key === this.keyOf(round, board));
    const table = find();
    if (table && isSameOutcome(table.outcome, outcome)) return;
    if (outcome) return hall.change(table, (current) => decide(current, outcome));
    const players = this.summon(ledger.tournament.rounds[round - 1]![board - 1]!, labelsOf(ledger.tournament), table);
    if (table) hall.change(find(), (current) => introduceBoth(reopen(current, players)));
    else this.openBoard(board, players);
  }

  /** The table at which it is being played. Once it has been, a game there is only a rematch. */
  private fixtureAt(round: number, board: number): Table | undefined {
    const { tournament, games } = this.journal.ledger;
    const isFixture = ({ terms: { event }, outcome }: Table): boolean =>
      !outcome && event?.name === tournament.name && event.round === round && event.board === board;
    return games.get(gameKey(round, board))?.result ? undefined : this.club.hall.tables.all().find(isFixture);
  }

  /** Enters a game that has ended. A result that the organiser has given stands. */
  record(table: Table): void {
    const { terms, outcome, game } = table;
    const pairing = this.pairingAt(table);
    if (!terms.event || !pairing || !outcome) return;
    const { round, board } = terms.event;
    if (this.journal.ledger.games.get(gameKey(round, board))?.result) return;
    const played = { moves: game.plies.map(makeIccs), reason: outcome.reason };
    this.journal.add({ kind: 'result', round, board, result: boardResultOf(outcome), game: played });
    if (pairing.result && pairing.result !== boardResultOf(outcome))
      this.journal.add({ kind: 'result', round, board, result: pairing.result });
  }

  pairingAt({ terms: { event }, charter }: Table): Pairing | undefined {
    if (!event || charter.key !== this.keyOf(event.round, event.board)) return undefined;
    return this.journal.ledger.tournament.rounds[event.round - 1]?.[event.board - 1];
  }

  /** A crash may have come between the table's journal and the tournament's, so either may know more. */
  private restore(kept: Table, pairing: Pairing): void {
    const { club } = this;
    const { hall } = club;
    // The players of a game that is over may have gone on to another, so they are not brought back to it.
    const isOver = kept.outcome !== null || pairing.result !== null;
    const tokens = bySide((side) => (isOver ? nobody(pairing[side]!) : this.occupantOf(pairing[side]!).token));
    for (const side of SIDES) club.unseat(tokens[side]);
    const seats = bySide((side) => kept.seats[side] && { ...kept.seats[side], token: tokens[side] });
    const table = reopened({ ...kept, seats, id: hall.tables.newId() }, hall.now());
    hall.change(table, silently);
    // The ledger hears first of what the organiser does, and last of what the players do.
    if (table.outcome && (pairing.result || !isGiven(table.outcome))) this.record(table);
    this.followResult(kept.terms.event!.round, kept.terms.event!.board);
  }

  /** A board that was reopened after its table had gone has its moves from the ledger, and its clocks afresh. */
  private openBoard(board: number, players: BySide<Occupant>): void {
    const { tournament, roundTerms, games } = this.journal.ledger;
    const { name, rounds } = tournament;
    const [round, terms] = [rounds.length, roundTerms.at(-1)!];
    const moves = (games.get(gameKey(round, board))?.moves ?? []).flatMap((iccs) => parseIccs(iccs) ?? []);
    const table = this.club.newTable(this.keyOf(round, board), {
      terms: { ...terms, event: { name, round, board } },
      policy: tournamentPolicy(this.club.settings.chatRule),
    });
    this.club.hall.change(table, (empty) =>
      introduceBoth(moves.length > 0 ? takeUp(empty, players, moves) : seatBoth(empty, players)),
    );
  }

  /** Takes a board's players from any other table. */
  private summon(pairing: Pairing, labels: ReadonlyMap<PlayerId, string>, own?: Table): BySide<Occupant> {
    const players = bySide((side) => ({ ...this.occupantOf(pairing[side]!), name: labels.get(pairing[side]!)! }));
    for (const side of SIDES)
      if (own?.seats[side]?.token !== players[side].token) this.club.unseat(players[side].token);
    return players;
  }

  private all(): Table[] {
    return this.club.hall.tables.all().filter(({ policy }) => policy.isOfficial);
  }

  private keyOf(round: number, board: number): string {
    return boardKey(this.journal.key, round, board);
  }

  private occupantOf(player: PlayerId): Omit<Occupant, 'name'> {
    const token = this.tokenOf(player) ?? nobody(player);
    const member = this.club.members.of(token);
    return { token, role: member?.guest.role ?? 'guest', isPresent: member !== undefined };
  }
}
