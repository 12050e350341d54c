// Decides who each device in a hall is. A device holds one name at a time, and a person is on one device.
import type { Device, Person, PersonId } from '../../../shared/club/people/entries';
import { opponentIn } from '../../../shared/club/people/ratings';
import { MAX_PEOPLE } from '../../../shared/club/people/register';
import type { Application } from '../../../shared/club/tournament/tournament';
import { Guesses } from '../../../shared/hall/guesses';
import type { Guest } from '../../../shared/hall/guests';
import type { Receptionist } from '../../../shared/hall/receptionist';
import type { HallAccess } from '../../../shared/hall/seater';
import { entrySchema } from '../../../shared/learn/progress/entries';
import { tidyCode } from '../../../shared/protocol/join-code';
import type { Hello } from '../../../shared/protocol/messages';
import type { Refusal } from '../../../shared/protocol/packets';
import type { PersonalRequest } from '../../../shared/protocol/personal';
import { isUnderWay } from '../../../shared/rooms/game/state';
import { playersAt, sidesOf, type Table, type Token } from '../../../shared/rooms/game/table';
import { isLoopback } from '../../net/addresses';
import type { PeopleFile } from '../../storage/people-file';
import { today } from '../../system/system';
import { Allowance } from '../allowance';
import { Scorer } from './scorer';
import { Seats } from './seats';
import { Teller, type Caller } from './teller';

/** What a club adds. Without one there is no list to pick from, and a guest leaves with its seat. */
export interface ClubDesk {
  unseat(token: Token): void;
  /** These people have changed device, and these devices name. */
  followHandOver(people: readonly PersonId[], tokens: readonly Token[]): void;
  /** Enters a game in a tournament that is played in any order, and says whether it belonged there. */
  noteFixture(table: Table): boolean;
  touch(): void;
}

type Answer = Refusal | undefined;

/** In characters: one person's, which is some 25,000 tries, and everyone's. */
const MOST_PROGRESS = { own: 2_000_000, all: 100_000_000 };

/** One machine can give itself any IPv6 address on its network. This machine's own guests go by their tokens. */
function machineOf({ guest: { address }, token }: Caller): string {
  return address === undefined || isLoopback(address) ? token : address.includes(':') ? 'IPv6' : address;
}

export class Reception implements Receptionist {
  readonly seats: Seats;
  club: ClubDesk | undefined;
  private readonly callers = new WeakMap<Guest, Caller>();
  private readonly teller: Teller;
  private readonly scorer: Scorer;
  private readonly guesses = new Guesses();
  /** The one name that each machine has taken with no code since the hall opened. */
  private readonly onTrust = new Map<string, PersonId>();
  private readonly enrolled = new Set<string>();
  /** Each change of name goes into the file. A whole class may be behind one address. */
  private readonly changes = new Allowance(64, 10_000);

  /** `owner` is the token of someone who hosts one table. */
  constructor(
    private readonly hall: HallAccess,
    readonly people: PeopleFile,
    owner: Token | undefined,
  ) {
    people.refresh();
    this.seats = new Seats(hall, people, owner);
    this.teller = new Teller(hall, people, this.seats);
    this.scorer = new Scorer(people, this.seats);
  }

  callerOf(token: Token): Caller | undefined {
    const guest = this.hall.guests.holding(token);
    return guest && this.callers.get(guest);
  }

  allCallers(): Caller[] {
    return this.hall.guests.all().flatMap((guest) => this.callers.get(guest) ?? []);
  }

  arrive(guest: Guest, { token, level, can = [] }: Hello): void {
    if (level || guest.isSeatOnly) return;
    const caller = { guest, token, listens: can.includes('personal'), told: {} };
    this.callers.set(guest, caller);
    const { knows, holds, isShared } = this.deviceOf(token);
    if (isShared && holds !== null && this.club && !this.people.register.daysOf(holds).includes(today()))
      this.letGo(token, holds);
    // Someone's own phone is theirs again, unless they are here on another device or have a game on it.
    const elsewhere =
      knows.length === 1 && holds === null && !isShared ? (this.seats.tokenOf(knows[0]!) ?? '') : undefined;
    if (elsewhere !== undefined && !this.callerOf(elsewhere) && !this.seats.gameOf(elsewhere))
      this.give(caller, knows[0]!);
    this.notePresent(token);
    this.update(token);
  }

  hear(guest: Guest, token: Token, request: PersonalRequest): Answer {
    const [caller, person] = [this.callers.get(guest), this.seats.personOn(token)];
    if (!caller) return 'not-allowed';
    switch (request.kind) {
      case 'be':
        return this.be(caller, request.person, request.code);
      case 'ask':
        caller.asked =
          this.people.register.people.get(request.person ?? 0)?.isListed && this.club ? request.person! : undefined;
        this.club?.touch();
        this.update(token);
        return undefined;
      case 'forget':
        return this.forget(caller);
      case 'vouch':
        return guest.role === 'owner' ? this.vouch(token, request.guest, request.person) : 'not-allowed';
      case 'report':
        // One that crossed with a change of hands stays in the device's outbox.
        return person?.key === request.key ? this.takeProgress(caller, person, request.entries) : undefined;
      case 'record':
        if (person) this.teller.tellRecord(caller, person);
        return person ? undefined : 'not-now';
    }
  }

  noteEnd(table: Table): void {
    if (table.policy.isOfficial || (table.terms.event && this.club?.noteFixture(table))) return;
    if (!this.club) this.scorer.meet(table);
    this.scorer.enter(table);
  }

  follow(before: Table | undefined, table: Table): void {
    // By then they mean to play, and each has a code to come back with.
    const haveBegun = table.game.plies.length === 2 && before?.game.plies.length === 1;
    if (haveBegun && !this.club) this.scorer.meet(table);
    if (haveBegun || before?.seats !== table.seats) for (const { token } of playersAt(table)) this.update(token);
  }

  /** Tells a guest whatever has changed for it. */
  update(token: Token): void {
    const caller = this.callerOf(token);
    if (caller) this.teller.update(caller, this.mayTrust(caller), this.club !== undefined);
  }

  be(caller: Caller, id: PersonId | null, typed: string | undefined): Answer {
    if (!this.changes.spend(caller.guest.address, this.hall.now())) return 'too-soon';
    const { people } = this.people.register;
    const code = tidyCode(typed ?? '');
    const person = id === null ? [...people.values()].find((each) => each.code === code) : people.get(id);
    if (id !== null && this.deviceOf(caller.token).knows.includes(id)) return this.give(caller, id);
    if (code !== '') {
      const wrong = this.guesses.judge(caller.guest.address ?? '', person?.code === code, this.hall.now());
      return wrong ?? this.give(caller, person!.id, 'proved');
    }
    if (!person?.isListed || !this.club) return 'not-now';
    if (caller.guest.role === 'owner') return this.give(caller, person.id, 'proved');
    return person.isFree && this.mayTrust(caller) ? this.trust(caller, person.id) : 'taken';
  }

  /** Or one device could be everyone who has yet to come. */
  private mayTrust(caller: Caller): boolean {
    const { people } = this.people.register;
    const isNamed = this.deviceOf(caller.token).knows.some((id) => people.get(id)?.isListed);
    return (
      this.club !== undefined && (caller.guest.role === 'owner' || (!isNamed && !this.onTrust.has(machineOf(caller))))
    );
  }

  /** Each machine may add one name to the list. */
  enrol(caller: Caller, application: Application): Answer {
    const isFull = this.people.register.people.size >= MAX_PEOPLE;
    if (isFull || !this.mayTrust(caller) || this.enrolled.has(machineOf(caller))) return 'not-allowed';
    this.enrolled.add(machineOf(caller));
    return this.trust(caller, this.people.create(application).id);
  }

  private trust(caller: Caller, id: PersonId): Answer {
    const refusal = this.give(caller, id, 'proved');
    if (!refusal) this.onTrust.set(machineOf(caller), id);
    this.update(caller.token);
    return refusal;
  }

  /** Puts a person on a device, with their seat. Whoever had the device keeps theirs for later. */
  give(caller: Caller, id: PersonId, how?: 'proved' | 'vouched'): Answer {
    const { seats, people, club, hall } = this;
    const { token } = caller;
    const [was, from, own] = [seats.personOn(token), seats.seatTokenOf(id), hall.tables.of(token)];
    if (was?.id === id) return undefined;
    const [ownGame, theirGame] = [seats.gameOf(token), seats.gameOf(from)];
    const isParked = club !== undefined && was?.isListed === true;
    if (ownGame && !isParked && (theirGame || (was?.isListed && isUnderWay(ownGame)))) return 'not-now';
    if (theirGame && !club && own && (own !== theirGame || sidesOf(own, token).length > 0)) return 'not-now';

    const person = people.register.people.get(id)!;
    if (person.isFree) people.change(person, { isFree: false });
    const before = this.deviceOf(token);
    const passerBy = was && this.isPasserBy(was, person, how === 'vouched') ? was.id : undefined;
    const knows = [...new Set([...before.knows, id])];
    const isShared = before.isShared || knows.some((each) => each !== id && each !== passerBy);
    people.add({ kind: 'device', device: { ...before, knows, holds: id, first: before.first ?? id, isShared } });
    if (passerBy) people.add({ kind: 'merge', from: passerBy, into: id });
    if (isParked) seats.move(token, seats.seatTokenOf(was.id));
    if (theirGame && hall.tables.of(token)?.id !== theirGame.id) club?.unseat(token);
    const left = theirGame && !club ? hall.guests.holding(from) : undefined;
    if (left) hall.guests.showOut(left, 'replaced');
    seats.move(from, token);

    caller.proved = how === 'proved' ? id : undefined;
    caller.asked = undefined;
    this.notePresent(token);
    club?.followHandOver(was ? [was.id, id] : [id], [from, token]);
    for (const each of new Set([from, token, ...(own ? playersAt(own).map((seat) => seat.token) : [])]))
      this.update(each);
    return undefined;
  }

  /** The device no longer knows the person whom it holds. A name that was picked by mistake is free again. */
  forget(caller: Caller): Answer {
    const { register } = this.people;
    const person = this.seats.personOn(caller.token);
    if (!person || !this.club) return 'not-now';
    const isUntouched = register.gamesOf(person.id).length + register.progressOf(person.id).length === 0;
    const isMistake =
      isUntouched && !this.seats.gameOf(caller.token) && this.onTrust.get(machineOf(caller)) === person.id;
    if (isMistake) this.people.add({ kind: 'present', person: person.id, day: today(), isMistake });
    if (isMistake && !person.hasCard) this.release(person);
    else this.takeFrom(person.id, [this.deviceOf(caller.token)]);
    return undefined;
  }

  /** No device knows them any more, and the next to pick the name has it, with a new code. */
  release(person: Person): void {
    for (const [machine, id] of this.onTrust) if (id === person.id) this.onTrust.delete(machine);
    this.people.change(person, { isFree: true, hasCard: false, code: this.people.newCode() });
    this.takeFrom(
      person.id,
      [...this.people.register.devices.values()].filter(({ knows }) => knows.includes(person.id)),
    );
  }

  takeFrom(id: PersonId, devices: readonly Device[]): void {
    const from = this.seats.seatTokenOf(id);
    // What they have done is in the device's own storage too, and must not pass for the next person's.
    const leavesNothing = this.people.register.progressOf(id).length === 0;
    for (const { token, knows, holds, first, isShared } of devices)
      this.people.add({
        kind: 'device',
        device: {
          token,
          knows: knows.filter((each) => each !== id),
          holds: holds === id ? null : holds,
          isShared: isShared && knows.length > 1,
          first: first === id && leavesNothing ? null : first,
        },
      });
    this.seats.move(from, this.seats.seatTokenOf(id));
    this.club?.followHandOver([id], [from]);
    for (const { token } of devices) this.update(token);
  }

  deviceOf(token: Token): Device {
    const key = this.seats.deviceOf(token);
    return this.people.register.devices.get(key) ?? { token: key, knows: [], holds: null, first: null };
  }

  codeShownTo(token: Token): string {
    const caller = this.callerOf(token);
    return caller ? this.teller.codeFor(caller) : '';
  }

  /** Sends a person's progress again, after another record's has joined it. */
  retellProgress(person: Person): void {
    const caller = this.callerOf(this.seats.tokenOf(person.id) ?? '');
    if (caller) this.teller.tellProgress(caller, person);
  }

  /** A shared tablet asks who has it each day, or it would pass for whoever had it last. */
  private letGo(token: Token, id: PersonId): void {
    this.people.add({ kind: 'device', device: { ...this.deviceOf(token), holds: null } });
    this.seats.move(token, this.seats.seatTokenOf(id));
    this.club?.followHandOver([id], [token]);
  }

  /**
   * A record that was made for a device which turns out to be someone known. Only the host can say that its games were
   * theirs; and a device with a past under another name may be one that two people share.
   */
  private isPasserBy({ id, name, isListed }: Person, known: Person, isVouched: boolean): boolean {
    const { register } = this.people;
    const games = register.gamesOf(id);
    if (isListed || games.some((game) => !isVouched || opponentIn(game, id) === known.id)) return false;
    const isNew = register.progressOf(id).length === 0 && games.every(({ day }) => day === today());
    return isNew || (isVouched && name !== '' && name === known.name);
  }

  private vouch(owner: Token, guest: number | null, id: PersonId): Answer {
    const table = this.hall.tables.of(owner);
    const named =
      guest === null
        ? table && playersAt(table).find(({ token }) => token !== owner)
        : table?.watchers.find((each) => each.id === guest);
    const caller = named && this.callerOf(named.token);
    return caller && this.people.register.people.has(id)
      ? this.give(caller, id, guest === null ? 'vouched' : undefined)
      : 'not-now';
  }

  private takeProgress(caller: Caller, person: Person, reported: readonly unknown[]): Answer {
    const { register } = this.people;
    const entries = reported.flatMap((entry) => entrySchema.safeParse(entry).data ?? []);
    if (entries.length < reported.length) return 'malformed';
    // What is refused stays on the device.
    if (!this.people.isWritable) return 'not-now';
    if (register.sizeOfProgress(person.id) > MOST_PROGRESS.own || register.sizeOfProgress() > MOST_PROGRESS.all)
      return 'not-allowed';
    const fresh = entries.filter((entry) => !register.hasEntry(person.id, entry));
    if (fresh.length > 0) this.people.add({ kind: 'progress', person: person.id, entries: fresh });
    this.teller.acknowledge(caller, person, entries);
    this.club?.touch();
    return undefined;
  }

  private notePresent(token: Token): void {
    const [person, day] = [this.seats.personOn(token), today()];
    if (this.club && person && !this.people.register.daysOf(person.id).includes(day))
      this.people.add({ kind: 'present', person: person.id, day });
  }
}
