// What the organiser does about people and their work.
import type { Person, RegisterEntry } from '../../../shared/club/people/entries';
import { MAX_PEOPLE } from '../../../shared/club/people/register';
import type { Entering } from '../../../shared/club/tournament/tournament';
import type { OrderFault } from '../../../shared/owner/club';
import type { PeopleOrder } from '../../../shared/owner/people';
import type { Outcome } from '../../../shared/rooms/game/state';
import type { GameFiles } from '../../storage/game-files';
import { today } from '../../system/system';
import type { Director } from '../director';
import type { ClubState } from '../state';

type Fault = OrderFault | undefined;

const WINNERS = { '1-0': 'red', '0-1': 'black', '1/2-1/2': null } as const;

export class PeopleOrders {
  deleted: { readonly name: string; readonly entries: readonly RegisterEntry[] } | undefined;

  constructor(
    private readonly club: ClubState,
    private readonly director: Director,
    private readonly files: GameFiles,
  ) {}

  obey(order: PeopleOrder): Fault {
    const { people } = this.club.reception;
    const register = people.refresh();
    switch (order.kind) {
      case 'add-people':
        if (register.people.size + order.people.length > MAX_PEOPLE) return 'too-many-people';
        for (const each of order.people) if (each.name !== '') this.addOrComplete(each);
        return undefined;
      case 'edit-person':
      case 'release-person':
      case 'delete-person': {
        const person = register.people.get(order.person);
        return person ? this.obeyFor(person, order) : 'not-now';
      }
      case 'give-cards':
        for (const person of order.people.flatMap((id) => register.people.get(id) ?? []))
          if (!person.hasCard) people.change(person, { isFree: false, hasCard: true });
        return undefined;
      case 'merge':
        return this.merge(register.people.get(order.from), register.people.get(order.into));
      case 'undelete-person':
        if (!this.deleted) return 'not-now';
        people.add(...this.deleted.entries);
        return (this.deleted = undefined);
      case 'let-in':
        return this.letIn(order.guest, order.isWelcome);
      case 'show-ratings':
        return this.add({ kind: 'ratings', areShown: order.areShown });
      case 'correct':
        return this.correct(order);
      case 'set-work': {
        const { title, classes, items } = order;
        const id = Math.max(0, ...register.works.keys()) + 1;
        return this.add({
          kind: 'work',
          work: { id, day: today(), title, classes, people: order.people, items, isOver: false },
        });
      }
      case 'end-work': {
        const work = register.works.get(order.work);
        return work ? this.add({ kind: 'work', work: { ...work, isOver: order.isOver } }) : 'not-now';
      }
    }
  }

  private add(entry: RegisterEntry): undefined {
    this.club.reception.people.add(entry);
  }

  /** A list that is pasted again with its classes gives them to those who had none. */
  private addOrComplete(entering: Entering): void {
    const { people } = this.club.reception;
    const [known, namesake] = [...people.register.people.values()].filter(
      ({ name, isListed }) => isListed && name === entering.name,
    );
    if (!known || namesake || known.note !== '' || entering.note === '') return void people.create(entering);
    const change = { note: entering.note, rating: known.rating ?? entering.rating };
    people.change(known, change);
    this.director.current?.followPerson({ ...known, ...change });
  }

  private obeyFor(person: Person, order: Extract<PeopleOrder, { person: number }>): Fault {
    const { reception } = this.club;
    if (order.kind === 'release-person') {
      reception.release(person);
      return undefined;
    }
    if (order.kind === 'edit-person') {
      const { name, note, rating } = order;
      if (name === '') return 'not-now';
      reception.people.change(person, { name, note, rating, isListed: true });
      this.director.current?.followPerson({ ...person, name, note, rating });
      return undefined;
    }
    const token = reception.seats.seatTokenOf(person.id);
    const entries = reception.people.delete(person);
    if (!entries) return 'unwritable';
    this.deleted = { name: person.name, entries };
    this.director.current?.dropPerson(person.id);
    reception.club?.followHandOver([person.id], [token]);
    return undefined;
  }

  private merge(from: Person | undefined, into: Person | undefined): Fault {
    const { reception } = this.club;
    if (!from || !into || from === into) return 'not-now';
    if ([from, into].every(({ id }) => this.director.playerFor(id) !== undefined)) return 'both-entered';
    const tokens = [from, into].map(({ id }) => reception.seats.seatTokenOf(id));
    if (tokens.every((token) => reception.seats.gameOf(token))) return 'not-now';
    // Whoever is here stays signed in, though the record that stays was last on another device.
    const here = !reception.callerOf(tokens[1]!) && reception.callerOf(tokens[0]!);
    const merged = {
      rating: into.rating ?? from.rating,
      note: into.note || from.note,
      isListed: into.isListed || from.isListed,
      isFree: into.isFree && from.isFree,
    };
    reception.people.change(into, merged);
    reception.people.add({ kind: 'merge', from: from.id, into: into.id });
    if (here) reception.give(here, into.id);
    const held = reception.seats.seatTokenOf(into.id);
    for (const token of tokens.filter((each) => each !== held && reception.seats.gameOf(each))) {
      this.club.unseat(held);
      reception.seats.move(token, held);
    }
    this.director.current?.followPerson({ ...into, ...merged });
    reception.club?.followHandOver([into.id], tokens);
    reception.retellProgress(into);
    return undefined;
  }

  private letIn(guest: number, isWelcome: boolean): Fault {
    const { reception } = this.club;
    const caller = reception.allCallers().find((each) => each.guest.id === guest);
    const person = caller?.asked;
    if (!caller || person === undefined) return 'not-now';
    caller.asked = undefined;
    if (!isWelcome) return undefined;
    return !reception.people.register.people.has(person) || reception.give(caller, person) ? 'not-now' : undefined;
  }

  /** A tournament's results are corrected in its rounds. */
  private correct({ game: id, result, isRated }: Extract<PeopleOrder, { kind: 'correct' }>): Fault {
    const { people } = this.club.reception;
    const game = people.register.games.get(id);
    if (!game || (result && game.event !== undefined)) return 'not-now';
    people.add({ kind: 'game', game: { ...game, result: result ?? game.result, isRated: isRated ?? game.isRated } });
    if (!result || result === game.result) return undefined;
    const outcome: Outcome = { winner: WINNERS[result], reason: 'organiser' };
    const names = { red: people.register.labelOf(game.red ?? 0), black: people.register.labelOf(game.black ?? 0) };
    return void this.files.amend({ gameId: id, names, outcome });
  }
}
