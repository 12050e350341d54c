import type { HallAccess } from '../../shared/hall/seater';
import type { ClubSettings } from '../../shared/owner/club';
import { watcherAt } from '../../shared/rooms/game/audience';
import { reseat, seatBoth, type Occupant } from '../../shared/rooms/game/organiser';
import { friendlyPolicy } from '../../shared/rooms/game/policy';
import { depart, introduce } from '../../shared/rooms/game/presence';
import { abandonGame } from '../../shared/rooms/game/seating';
import { areSeatsBinding } from '../../shared/rooms/game/state';
import { andThen, silently, type Step } from '../../shared/rooms/game/step';
import {
  openTable,
  playersAt,
  sidesOf,
  type Table,
  type TermsAndPolicy,
  type Token,
} from '../../shared/rooms/game/table';
import type { Terms } from '../../shared/rooms/game/terms';
import type { BySide } from '../../shared/rules/sides';
import { randomHex } from '../system/system';
import { Members, type Member } from './members';
import type { Reception } from './people/reception';

/** Holds a tournament seat that no device has. No guest can say hello with it, since it has a space. */
export function nobody(seat: string | number): Token {
  return `nobody ${seat}`;
}

export function introduceBoth(seated: Step): Step {
  return playersAt(seated.table).reduce((step, { token }) => andThen(step, (table) => introduce(table, token)), seated);
}

/** What the parts of a club share: its tables, its members, and how to move one between them. */
export class ClubState {
  readonly members = new Members();
  /** The games of earlier days, each with how many plies it had when the club opened. */
  private earlier = new Map<string, number>();
  private readonly numbers = new Map<number, number>();

  constructor(
    readonly hall: HallAccess,
    readonly settings: ClubSettings,
    readonly reception: Reception,
  ) {}

  /** Runs a job in the hall's turn, where alone a table may be changed. */
  inTurn<Done>(job: () => Done): Promise<Done> {
    return new Promise((settle, fail) =>
      this.hall.enqueue(() => {
        try {
          settle(job());
        } catch (error) {
          fail(error);
        }
      }),
    );
  }

  tableOf({ token }: Pick<Member, 'token'>): Table | undefined {
    return this.hall.tables.of(token);
  }

  /** The table that it has a seat at. */
  seatOf(member: Pick<Member, 'token'>): Table | undefined {
    const table = this.tableOf(member);
    return table && !watcherAt(table, member.token) ? table : undefined;
  }

  isInEventGame(member: Pick<Member, 'token'>): boolean {
    const table = this.seatOf(member);
    return table !== undefined && areSeatsBinding(table);
  }

  noteEarlier(tables: readonly Table[]): void {
    this.earlier = new Map(tables.map(({ gameId, game }) => [gameId, game.plies.length]));
  }

  isLeftOver({ gameId, game, terms, outcome }: Table): boolean {
    return !outcome && !terms.event && this.earlier.get(gameId) === game.plies.length;
  }

  newTable(key: string, chosen: TermsAndPolicy): Table {
    const { hall } = this;
    return openTable(hall.tables.newId(), { key, chosen, unattended: false }, hall.now());
  }

  friendly(terms: Terms): TermsAndPolicy {
    return { terms, policy: friendlyPolicy(terms, this.settings.chatRule) };
  }

  /** Takes two players from any other table, and begins a game. Any after it are on the club's usual terms. */
  seatPair(players: BySide<Occupant>, first: TermsAndPolicy): Table {
    for (const { token } of [players.red, players.black]) this.unseat(token);
    const table = this.newTable(randomHex(6), first);
    const charter = { ...table.charter, chosen: this.friendly(this.settings.terms) };
    this.hall.change(table, (empty) =>
      andThen(introduceBoth(seatBoth(empty, players)), (begun) => silently({ ...begun, charter })),
    );
    return this.hall.tables.get(table.id)!;
  }

  /** A tournament's boards have their own numbers, and any other table gets the lowest that is free. */
  numberOf({ id, terms, policy }: Table): number {
    const known = policy.isOfficial ? terms.event?.board : this.numbers.get(id);
    if (known !== undefined) return known;
    const taken = new Set(this.numbers.values());
    let number = 1;
    while (taken.has(number)) number++;
    this.numbers.set(id, number);
    return number;
  }

  /** The tournament's first. */
  tablesInOrder(): Table[] {
    return this.hall.tables
      .all()
      .map((table) => ({ table, number: this.numberOf(table), isFree: Number(!table.policy.isOfficial) }))
      .sort((a, b) => a.isFree - b.isFree || a.number - b.number)
      .map(({ table }) => table);
  }

  closeTable(id: number, fate?: 'finished'): void {
    this.numbers.delete(id);
    this.hall.closeTable(id, fate);
  }

  /** Ends a friendly game as unfinished, and sends whoever is at its table back to the hall. */
  clear(table: Table): void {
    this.hall.change(table, abandonGame);
    this.closeTable(table.id);
  }

  /** Takes a token from whatever table it is at. A tournament's board keeps its game, and any other game ends: as unfinished, unless its player has `left` by choice. */
  unseat(token: Token, reason: 'left' | 'other' = 'other'): void {
    const table = this.tableOf({ token });
    const [side] = table?.policy.seats === 'assigned' ? sidesOf(table, token) : [];
    this.hall.change(table, (current) =>
      side
        ? reseat(current, side, { token: nobody(`${current.id} ${side}`), role: 'guest', isPresent: false })
        : depart(current, token, reason),
    );
  }
}
