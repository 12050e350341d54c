// Everyone whom a host knows, as its entries leave them.
import type { Entry } from '../../learn/progress/entries';
import { labelsOf } from '../tournament/tournament';
import type { Device, Person, PersonId, PlayedGame, RegisterEntry, Work } from './entries';
import { ratingsOf, type Rated } from './ratings';

export const MAX_PEOPLE = 3000;

function within<Key, Value>(map: Map<Key, Value>, key: Key, empty: () => Value): Value {
  if (!map.has(key)) map.set(key, empty());
  return map.get(key)!;
}

export class Register {
  readonly people = new Map<PersonId, Person>();
  readonly devices = new Map<string, Device>();
  readonly games = new Map<string, PlayedGame>();
  readonly works = new Map<number, Work>();
  /** For each tournament, the person behind each of its players. */
  readonly entrants = new Map<string, Map<number, PersonId>>();
  readonly takenUp = new Set<string>();
  showsRatings = true;
  lastId = 0;
  private readonly gone = new Map<PersonId, number | undefined>();
  private readonly holders = new Map<PersonId, string>();
  private readonly gameIds = new Map<PersonId | null, Set<string>>();
  private readonly days = new Map<PersonId, Set<string>>();
  /** By each entry's text. */
  private readonly progress = new Map<PersonId, Map<string, Entry>>();
  private readonly progressSizes = new Map<PersonId, number>();
  private knownRatings: ReadonlyMap<PersonId, Rated> | undefined;
  private knownLabels: ReadonlyMap<PersonId, string> | undefined;

  constructor(entries: readonly RegisterEntry[] = []) {
    for (const entry of entries) this.apply(entry);
  }

  get ratings(): ReadonlyMap<PersonId, Rated> {
    return (this.knownRatings ??= this.ratingsFrom([...this.games.values()]));
  }

  get hasListed(): boolean {
    return this.labels.size > 0;
  }

  private get labels(): ReadonlyMap<PersonId, string> {
    return (this.knownLabels ??= labelsOf({ players: [...this.people.values()].filter(({ isListed }) => isListed) }));
  }

  /** Those whom some entry speaks of, and whose own line has been lost. */
  get missing(): PersonId[] {
    const named = [...this.gameIds.keys(), ...this.holders.keys(), ...this.days.keys(), ...this.progress.keys()];
    const entered = [...this.entrants.values()].flatMap((links) => [...links.values()]);
    return [...new Set([...named, ...entered])].flatMap((id) =>
      id === null || this.people.has(id) || this.gone.has(id) ? [] : id,
    );
  }

  ratingsFrom(games: readonly PlayedGame[]): Map<PersonId, Rated> {
    const starts = [...this.people.values()].map(({ id, rating }) => [id, rating] as const);
    return ratingsOf(new Map([...this.gone, ...starts]), games);
  }

  /** Namesakes on the list are told apart. */
  labelOf(id: PersonId): string {
    return this.labels.get(id) ?? this.people.get(id)?.name ?? '';
  }

  heldBy(token: string): Person | undefined {
    return this.people.get(this.devices.get(token)?.holds ?? 0);
  }

  holderOf(id: PersonId): string | undefined {
    return this.holders.get(id);
  }

  gamesOf(id: PersonId): PlayedGame[] {
    return Array.from(this.gameIds.get(id) ?? [], (key) => this.games.get(key)!);
  }

  daysOf(id: PersonId): string[] {
    return [...(this.days.get(id) ?? [])].sort();
  }

  progressOf(id: PersonId): Entry[] {
    return [...(this.progress.get(id)?.values() ?? [])];
  }

  hasEntry(id: PersonId, entry: Entry): boolean {
    return this.progress.get(id)?.has(JSON.stringify(entry)) ?? false;
  }

  /** In characters: one person's, or everyone's. */
  sizeOfProgress(id?: PersonId): number {
    return id
      ? (this.progressSizes.get(id) ?? 0)
      : [...this.progressSizes.values()].reduce((sum, size) => sum + size, 0);
  }

  apply(entry: RegisterEntry): void {
    switch (entry.kind) {
      case 'person':
        this.gone.delete(entry.person.id);
        this.people.set(entry.person.id, entry.person);
        return this.notePerson(entry.person.id);
      case 'gone':
        this.gone.set(entry.person, entry.rating);
        return this.notePerson(entry.person);
      case 'device':
        return this.putDevice(entry.device);
      case 'game':
        return this.putGame(entry.game.id, entry.game);
      case 'void':
        return this.putGame(entry.game, undefined);
      case 'present':
        return void within(this.days, entry.person, () => new Set())[entry.isMistake ? 'delete' : 'add'](entry.day);
      case 'taken-up':
        return void this.takenUp.add(entry.event);
      case 'progress':
        return this.addProgress(entry.person, entry.entries);
      case 'entrant':
        return void within(this.entrants, entry.event, () => new Map()).set(entry.player, entry.person);
      case 'work':
        return void this.works.set(entry.work.id, entry.work);
      case 'merge':
        return this.merge(entry.from, entry.into);
      case 'ratings':
        return void (this.showsRatings = entry.areShown);
    }
  }

  /** What goes when this person is deleted. Their games stay with their opponents, under no name. */
  entriesOf(person: Person): RegisterEntry[] {
    const { id } = person;
    const entries = this.progressOf(id);
    return [
      { kind: 'person', person },
      ...this.daysOf(id).map((day) => ({ kind: 'present', person: id, day }) as const),
      ...(entries.length > 0 ? [{ kind: 'progress', person: id, entries } as const] : []),
    ];
  }

  /** The entries that give this register without one of its people. */
  entriesWithout({ id, rating }: Person): RegisterEntry[] {
    const without = (device: Device): Device => ({
      ...device,
      knows: device.knows.filter((each) => each !== id),
      holds: device.holds === id ? null : device.holds,
    });
    return [
      { kind: 'ratings', areShown: this.showsRatings },
      ...[...this.gone, [id, rating] as const].map(
        ([person, start]) => ({ kind: 'gone', person, rating: start }) as const,
      ),
      ...[...this.people.values()].filter((person) => person.id !== id).flatMap((person) => this.entriesOf(person)),
      ...Array.from(this.devices.values(), (device) => ({ kind: 'device', device: without(device) }) as const),
      ...Array.from(this.games.values(), (game) => ({ kind: 'game', game }) as const),
      ...Array.from(this.works.values(), (work) => ({ kind: 'work', work }) as const),
      ...Array.from(this.takenUp, (event) => ({ kind: 'taken-up', event }) as const),
      ...[...this.entrants].flatMap(([event, links]) =>
        Array.from(links, ([player, person]) => ({ kind: 'entrant', event, player, person }) as const),
      ),
    ];
  }

  private notePerson(id: PersonId): void {
    this.lastId = Math.max(this.lastId, id);
    this.knownRatings = this.knownLabels = undefined;
  }

  /** A person is on one device at a time. */
  private putDevice(device: Device): void {
    const { token, holds } = device;
    this.holders.delete(this.devices.get(token)?.holds ?? 0);
    const rival = this.devices.get(this.holders.get(holds ?? 0) ?? '');
    if (rival) this.devices.set(rival.token, { ...rival, holds: null });
    this.devices.set(token, device);
    if (holds !== null) this.holders.set(holds, token);
  }

  private putGame(id: string, game: PlayedGame | undefined): void {
    const old = this.games.get(id);
    for (const player of old ? [old.red, old.black] : []) this.gameIds.get(player)?.delete(id);
    // Two records that turn out to be one person may have played each other.
    if (game && game.red !== game.black) {
      this.games.set(id, game);
      for (const player of [game.red, game.black]) within(this.gameIds, player, () => new Set()).add(id);
    } else this.games.delete(id);
    this.knownRatings = undefined;
  }

  private addProgress(id: PersonId, entries: readonly Entry[]): void {
    const known = within(this.progress, id, () => new Map<string, Entry>());
    for (const entry of entries) {
      const text = JSON.stringify(entry);
      if (!known.has(text)) this.progressSizes.set(id, this.sizeOfProgress(id) + text.length);
      known.set(text, entry);
    }
  }

  private merge(from: PersonId, into: PersonId): void {
    const mapped = <Id extends PersonId | null>(id: Id): Id | PersonId => (id === from ? into : id);
    const isHeld = this.holders.has(into);
    for (const { knows, holds, first, ...device } of this.devices.values())
      this.putDevice({
        ...device,
        knows: [...new Set(knows.map(mapped))],
        holds: holds === from && isHeld ? null : mapped(holds),
        first: mapped(first),
      });
    for (const game of this.gamesOf(from))
      this.putGame(game.id, { ...game, red: mapped(game.red), black: mapped(game.black) });
    for (const day of this.daysOf(from)) this.apply({ kind: 'present', person: into, day });
    this.addProgress(into, this.progressOf(from));
    for (const links of this.entrants.values()) for (const [player, person] of links) links.set(player, mapped(person));
    for (const work of this.works.values()) this.works.set(work.id, { ...work, people: work.people.map(mapped) });
    for (const map of [this.people, this.gameIds, this.days, this.progress, this.progressSizes]) map.delete(from);
    this.apply({ kind: 'gone', person: from });
  }
}
