// Which person each token of a hall stands for, and moving a seat when its person changes device.
import type { Person, PersonId } from '../../../shared/club/people/entries';
import type { HallAccess } from '../../../shared/hall/seater';
import { stopWatching, watcherAt } from '../../../shared/rooms/game/audience';
import { reseat } from '../../../shared/rooms/game/organiser';
import { introduce } from '../../../shared/rooms/game/presence';
import { phaseOf } from '../../../shared/rooms/game/state';
import { andThen, silently } from '../../../shared/rooms/game/step';
import { sidesOf, type Table, type Token } from '../../../shared/rooms/game/table';
import type { PeopleFile } from '../../storage/people-file';

/** The host of one table has a new token each time. No guest can say hello with these two, since they have a space. */
const HOST_DEVICE = 'this computer';
const PARKED = 'kept for ';

export class Seats {
  constructor(
    private readonly hall: HallAccess,
    private readonly people: PeopleFile,
    private readonly owner: Token | undefined,
  ) {}

  deviceOf(token: Token): string {
    return token === this.owner ? HOST_DEVICE : token;
  }

  personOn(token: Token): Person | undefined {
    const { register } = this.people;
    return token.startsWith(PARKED)
      ? register.people.get(Number(token.slice(PARKED.length)))
      : register.heldBy(this.deviceOf(token));
  }

  /** Of the device that has them, if this hall could meet it. */
  tokenOf(id: PersonId): Token | undefined {
    const device = this.people.register.holderOf(id);
    return device === HOST_DEVICE ? this.owner : device;
  }

  /** A game goes on waiting for someone who is on no device. */
  seatTokenOf(id: PersonId): Token {
    return this.tokenOf(id) ?? `${PARKED}${id}`;
  }

  /** The table at which this token has a game that is not over. */
  gameOf(token: Token): Table | undefined {
    const table = this.hall.tables.of(token);
    return table && phaseOf(table) === 'playing' && sidesOf(table, token).length > 0 ? table : undefined;
  }

  /** `to` is at no table, or is watching this one. A tournament's boards follow their own players. */
  move(from: Token, to: Token): void {
    const table = this.gameOf(from);
    if (!table || from === to || table.policy.seats === 'assigned') return;
    const guest = this.hall.guests.holding(to);
    const occupant = { token: to, role: guest?.role ?? 'guest', isPresent: guest !== undefined };
    this.hall.change(table, (current) => {
      const risen = watcherAt(current, to) ? stopWatching(current, to) : silently(current);
      const seated = andThen(risen, (rest) => reseat(rest, sidesOf(table, from)[0]!, occupant));
      return andThen(seated, (moved) => introduce(moved, to));
    });
  }
}
