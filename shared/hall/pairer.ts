import type { Hello } from '../protocol/messages';
import type { Refusal } from '../protocol/packets';
import { comeBack } from '../rooms/game/absence';
import { watch, watcherAt } from '../rooms/game/audience';
import type { ChatRule } from '../rooms/game/chat-lines';
import { friendlyPolicy } from '../rooms/game/policy';
import { depart, excuse, introduce, rename } from '../rooms/game/presence';
import { isDeserted, sit } from '../rooms/game/seating';
import { phaseOf, type Departure, type DepartureReason } from '../rooms/game/state';
import { andThen, type Step } from '../rooms/game/step';
import { everyoneAt, openTable, playersAt, type Player, type Table, type Token } from '../rooms/game/table';
import type { Terms } from '../rooms/game/terms';
import type { Guest } from './guests';
import type { HallAccess, Seater } from './seater';

export interface PairerOptions {
  readonly randomHex: (bytes: number) => string;
  /** The terms of the tables opened for guests who find no seat free. Without it they watch. */
  readonly pairing?: Terms;
  /** For the tables that `pairing` opens. */
  readonly chatRule?: ChatRule;
  readonly onDeparture?: (departure: Departure) => void;
}

/** The seater of a hall that is no club: every guest goes straight to a table, and is shown out with its seat. */
export class Pairer implements Seater {
  constructor(
    private readonly hall: HallAccess,
    private readonly options: PairerOptions,
  ) {}

  recognise({ token, resume }: Hello, wasTold: boolean): ReturnType<Seater['recognise']> {
    return this.hall.tables.of(token) ? 'known' : resume !== null && !wasTold ? 'gone' : 'stranger';
  }

  expects(): boolean {
    return false;
  }

  hasSeatToGive(): boolean {
    return this.hall.tables.hasSeatToGive();
  }

  /** Gives a guest the place that it had, or else a seat, or else somewhere to watch from. */
  welcome(guest: Guest, { token, name, level, watch: wantsToWatch }: Hello): void {
    const { hall } = this;
    const player = { token, name, role: guest.role, needs: guest.needs, level };
    const mayWatch = !this.options.pairing && !guest.isSeatOnly;
    const own = hall.tables.of(token);
    const free = own || (wantsToWatch && mayWatch) ? undefined : this.findSeat(guest, player);
    const table = own ?? free ?? (mayWatch ? hall.tables.withRoomToWatch() : undefined);
    if (!table) return hall.guests.showOut(guest, 'full');

    function arrive(current: Table): Step {
      if (free) return sit(current, player, guest.opens?.sides);
      return own && !watcherAt(own, token)
        ? comeBack(current, token, name)
        : watch(current, { id: guest.id, token, name, role: guest.role });
    }
    hall.guests.place(guest, token);
    hall.change(table, (current) => andThen(arrive(current), (joined) => introduce(joined, token)));
  }

  hear(): Refusal {
    return 'not-allowed';
  }

  rename(token: Token, name: string): void {
    this.hall.change(this.hall.tables.of(token), (table) => rename(table, token, name));
  }

  depart(token: Token, reason?: DepartureReason): void {
    this.hall.change(this.hall.tables.of(token), (table) => depart(table, token, reason));
  }

  excuse(guest: Guest, token: Token): void {
    this.hall.guests.unplace(guest);
    this.hall.change(this.hall.tables.of(token), (table) => excuse(table, token));
  }

  follow(before: Table | undefined, { table }: Step): void {
    if (!before || (table.seats === before.seats && table.watchers === before.watchers)) return;
    const { hall } = this;
    for (const { token } of everyoneAt(before)) {
      if (hall.tables.of(token)) continue;
      const removed = hall.guests.holding(token);
      if (removed) hall.remove(removed);
      if (table.departure && !watcherAt(before, token)) this.options.onDeparture?.(table.departure);
    }
    if (isDeserted(table)) hall.closeTable(table.id);
    else if (this.options.pairing && phaseOf(table) === 'waiting') hall.enqueue(() => this.pairUp(table.id));
  }

  close(): void {}

  private findSeat({ opens }: Guest, player: Player): Table | undefined {
    const { hall, options } = this;
    const { tables } = hall;
    const free = opens ? undefined : tables.withRoomFor(player);
    const terms = opens?.terms ?? options.pairing;
    if (free || !terms) return free;
    const chosen = { terms, policy: friendlyPolicy(terms, opens?.chatRule ?? options.chatRule) };
    return openTable(tables.newId(), { key: options.randomHex(6), chosen, unattended: !opens }, hall.now());
  }

  private pairUp(id: number): void {
    const { hall } = this;
    const table = hall.tables.get(id);
    const merger = table && hall.tables.mergerFor(table);
    const [player] = merger ? playersAt(merger.from) : [];
    if (!merger || !player) return;
    hall.closeTable(merger.from.id);
    hall.change(merger.to, (current) => sit(current, player));
  }
}
