import type { ChatRule } from '../../shared/protocol/company';
import { type Hello } from '../../shared/protocol/messages';
import type { Refusal } from '../../shared/protocol/packets';
import { comeBack } from '../../shared/table/absence';
import { watch, watcherAt } from '../../shared/table/audience';
import { depart, introduce, rename } from '../../shared/table/presence';
import { isDeserted, sit } from '../../shared/table/seating';
import { phaseOf, type Departure, type DepartureReason } from '../../shared/table/state';
import { andThen, type Step } from '../../shared/table/step';
import {
  everyoneAt,
  isClassic,
  openTable,
  playersAt,
  type Player,
  type Table,
  type Token,
} from '../../shared/table/table';
import type { Terms } from '../../shared/table/terms';
import { randomHex } from '../system';
import type { Guest } from './guests';
import type { Floor, Usher } from './usher';

export interface PairerOptions {
  /** The terms of the tables opened for guests who find no seat free. Without it they watch. */
  readonly pairing?: Terms;
  /** For the tables that `pairing` opens. */
  readonly chatRule?: ChatRule;
  readonly onDeparture?: (departure: Departure) => void;
}

/** The usher of a hall that is no club: every guest goes straight to a table, and is shown out with its seat. */
export class Pairer implements Usher {
  constructor(
    private readonly floor: Floor,
    private readonly options: PairerOptions,
  ) {}

  recognise({ token, resume }: Hello, wasTold: boolean): ReturnType<Usher['recognise']> {
    return this.floor.tables.of(token) ? 'known' : resume !== null && !wasTold ? 'gone' : 'stranger';
  }

  expects(): boolean {
    return false;
  }

  hasSeatToGive(): boolean {
    return this.floor.tables.hasSeatToGive();
  }

  /** Gives a guest the place that it had, or else a seat, or else somewhere to watch from. */
  welcome(guest: Guest, { token, name, level, watch: wantsToWatch }: Hello): void {
    const { floor } = this;
    const player = { token, name, manner: guest.manner, ...(level && { level }) };
    const mayWatch = !this.options.pairing && !isClassic(player);
    const own = floor.tables.of(token);
    const free = own || (wantsToWatch && mayWatch) ? undefined : this.findSeat(guest, player);
    const table = own ?? free ?? (mayWatch ? floor.tables.withRoomToWatch() : undefined);
    if (!table) return floor.guests.showOut(guest, 'full');

    function arrive(current: Table): Step {
      if (free) return sit(current, player, guest.opens?.sides);
      return own && !watcherAt(own, token)
        ? comeBack(current, token, name)
        : watch(current, { id: guest.id, token, name, manner: guest.manner });
    }
    floor.guests.place(guest, token);
    floor.change(table, (current) => andThen(arrive(current), (joined) => introduce(joined, token)));
  }

  hear(): Refusal {
    return 'not-allowed';
  }

  rename(token: Token, name: string): void {
    this.floor.change(this.floor.tables.of(token), (table) => rename(table, token, name));
  }

  depart(token: Token, reason?: DepartureReason): void {
    this.floor.change(this.floor.tables.of(token), (table) => depart(table, token, reason));
  }

  follow(before: Table | undefined, { table }: Step): void {
    if (!before || (table.seats === before.seats && table.watchers === before.watchers)) return;
    const { floor } = this;
    for (const { token } of everyoneAt(before)) {
      if (floor.tables.of(token)) continue;
      const removed = floor.guests.holding(token);
      if (removed) floor.remove(removed);
      if (table.departure && !watcherAt(before, token)) this.options.onDeparture?.(table.departure);
    }
    if (isDeserted(table)) floor.closeTable(table.id);
    else if (this.options.pairing && phaseOf(table) === 'waiting') floor.enqueue(() => this.pairUp(table.id));
  }

  close(): void {}

  private findSeat({ opens }: Guest, player: Player): Table | undefined {
    const { floor, options } = this;
    const { tables } = floor;
    const free = opens ? undefined : tables.withRoomFor(player);
    const chosenTerms = opens?.terms ?? options.pairing;
    if (free || !chosenTerms) return free;
    const charter = { key: randomHex(6), chosenTerms, unattended: !opens };
    return openTable(tables.newId(), charter, floor.now(), opens?.chatRule ?? options.chatRule);
  }

  private pairUp(id: number): void {
    const { floor } = this;
    const table = floor.tables.get(id);
    const merger = table && floor.tables.mergerFor(table);
    const [player] = merger ? playersAt(merger.from) : [];
    if (!merger || !player) return;
    floor.closeTable(merger.from.id);
    floor.change(merger.to, (current) => sit(current, player));
  }
}
