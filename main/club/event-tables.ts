// Keeps the tables of a tournament's latest round in step with its ledger, which is the truth.
import { makeIccs } from '../../shared/notation/iccs';
import { resultOf } from '../../shared/records/played';
import { bySide, SIDES } from '../../shared/rules/sides';
import { reopened } from '../../shared/table/absence';
import { decide, reseat, seatBoth, type Occupant } from '../../shared/table/organiser';
import { introduce } from '../../shared/table/presence';
import { UNFINISHED, type Outcome } from '../../shared/table/state';
import { andThen, silently } from '../../shared/table/step';
import type { Table } from '../../shared/table/table';
import { gameKey } from '../../shared/tournament/ledger';
import { isPending, labelsOf, type BoardResult, type Pairing, type PlayerId } from '../../shared/tournament/tournament';
import type { EventJournal } from '../storage/event-store';
import { nobody, type Room } from './room';

const OUTCOMES: Readonly<Record<BoardResult, Outcome>> = {
  '1-0': { winner: 'red', reason: 'organiser' },
  '0-1': { winner: 'black', reason: 'organiser' },
  '1/2-1/2': { winner: null, reason: 'organiser' },
  '0-0': UNFINISHED,
};

export function boardResultOf(outcome: Outcome): BoardResult {
  const result = resultOf(outcome);
  return result === '*' ? '0-0' : result;
}

export class EventTables {
  constructor(
    private readonly room: Room,
    private readonly journal: EventJournal,
  ) {}

  /** Opens a table for each game of the latest round that has no result, from its own journal if it is among `shelved`. */
  open(shelved: readonly Table[] = []): void {
    const { room, journal } = this;
    const { name, terms, rounds } = journal.ledger.tournament;
    const labels = labelsOf(journal.ledger.tournament);
    const round = rounds.length;
    for (const [index, pairing] of (rounds.at(-1) ?? []).entries()) {
      const key = this.keyOf(round, index + 1);
      const kept = shelved.find(({ charter }) => charter.key === key);
      if (kept) this.restore(kept, pairing);
      if (kept || !isPending(pairing)) continue;
      const players = bySide((side) => ({ ...this.occupantOf(pairing[side]!), name: labels.get(pairing[side]!)! }));
      for (const side of SIDES) room.unseat(players[side].token);
      const table = room.newTable(key, { ...terms, event: { name, round, board: index + 1 } });
      room.floor.change(table, (empty) =>
        SIDES.reduce(
          (step, side) => andThen(step, (begun) => introduce(begun, players[side].token)),
          seatBoth(empty, players),
        ),
      );
    }
  }

  close(): void {
    for (const { id, terms } of this.room.floor.tables.all()) if (terms.event) this.room.closeTable(id);
  }

  /** Gives a player's seat to whichever device now holds the name. */
  followClaim(player: PlayerId): void {
    const { room } = this;
    const occupant = this.occupantOf(player);
    for (const table of room.floor.tables.all()) {
      const side = SIDES.find((each) => this.pairingAt(table)?.[each] === player);
      const seat = side && table.seats[side];
      if (!seat || seat.token === occupant.token) continue;
      if (table.outcome) return room.unseat(seat.token);
      room.unseat(occupant.token);
      room.floor.change(room.floor.tables.get(table.id), (current) =>
        andThen(reseat(current, side, occupant), (moved) => introduce(moved, occupant.token)),
      );
    }
  }

  /** The organiser has given a result. */
  followResult(round: number, board: number, result: BoardResult): void {
    const { floor } = this.room;
    const table = floor.tables.all().find(({ charter }) => charter.key === this.keyOf(round, board));
    const isAgreed = table?.outcome && boardResultOf(table.outcome) === result;
    if (!isAgreed) floor.change(table, (current) => decide(current, OUTCOMES[result]));
  }

  /** Enters a game that has ended. A result that the organiser has given stands. */
  record(table: Table): void {
    const { terms, outcome, game } = table;
    const pairing = this.pairingAt(table);
    if (!terms.event || !pairing || !outcome) return;
    const { round, board } = terms.event;
    if (this.journal.ledger.games.has(gameKey(round, board))) return;
    const played = { moves: game.plies.map(makeIccs), reason: outcome.reason };
    this.journal.add({ kind: 'result', round, board, result: pairing.result ?? boardResultOf(outcome), game: played });
  }

  pairingAt({ terms: { event }, charter }: Table): Pairing | undefined {
    if (!event || charter.key !== this.keyOf(event.round, event.board)) return undefined;
    return this.journal.ledger.tournament.rounds[event.round - 1]?.[event.board - 1];
  }

  /** A crash may have come between the table's journal and the tournament's, so either may know more. */
  private restore(kept: Table, pairing: Pairing): void {
    const { room } = this;
    const { floor } = room;
    // The players of a game that is over may have gone on to another, so they are not brought back to it.
    const isOver = kept.outcome !== null || pairing.result !== null;
    const tokens = bySide((side) => (isOver ? nobody(pairing[side]!) : this.occupantOf(pairing[side]!).token));
    for (const side of SIDES) room.unseat(tokens[side]);
    const seats = bySide((side) => kept.seats[side] && { ...kept.seats[side], token: tokens[side] });
    const table = reopened({ ...kept, seats, id: floor.tables.newId() }, floor.now());
    const { result } = pairing;
    floor.change(table, (current) =>
      result && !current.outcome ? decide(current, OUTCOMES[result]) : silently(current),
    );
    this.record(table);
  }

  private keyOf(round: number, board: number): string {
    return `${this.journal.key}r${round}b${board}`;
  }

  private occupantOf(player: PlayerId): Omit<Occupant, 'name'> {
    const token = this.journal.ledger.claims.get(player)?.token ?? nobody(player);
    const member = this.room.members.of(token);
    return { token, manner: member?.guest.manner ?? 'guest', isPresent: member !== undefined };
  }
}
