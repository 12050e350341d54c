// The people behind the open tournament's players, and the devices that they are on.
import type { Person, PersonId } from '../../shared/club/people/entries';
import { labelsOf, type PlayerId, type Tournament } from '../../shared/club/tournament/tournament';
import type { Token } from '../../shared/rooms/game/table';
import type { EventJournal } from '../storage/event-file';
import type { Reception } from './people/reception';

interface Lookups {
  readonly players: Tournament['players'];
  readonly revision: number;
  readonly byPerson: Map<PersonId | undefined, PlayerId>;
  readonly labels: Map<PlayerId, string>;
}

export class Players {
  private known: Lookups | undefined;

  constructor(
    private readonly reception: Reception,
    private readonly journal: EventJournal,
  ) {}

  labelOf(player: PlayerId): string | undefined {
    return this.lookups().labels.get(player);
  }

  for(person: PersonId): PlayerId | undefined {
    return this.lookups().byPerson.get(person);
  }

  on(token: Token): PlayerId | undefined {
    return this.for(this.reception.seats.personOn(token)?.id ?? 0);
  }

  personOf(player: PlayerId): Person | undefined {
    return this.labelOf(player) === undefined
      ? undefined
      : this.reception.people.register.people.get(this.linkOf(player) ?? 0);
  }

  readonly tokenOf = (player: PlayerId): Token | undefined => this.reception.seats.tokenOf(this.linkOf(player) ?? 0);

  /** With the ratings that seed it: those from every rated game but its own, so that they hold from round to round. */
  seeded(tournament: Tournament): Tournament {
    const { register } = this.reception.people;
    const ratings = register.ratingsFrom(
      [...register.games.values()].filter(({ event }) => event !== this.journal.key),
    );
    const players = tournament.players.map((player) => {
      const rated = ratings.get(this.linkOf(player.id) ?? 0);
      return { ...player, rating: rated?.games ? rated.rating : (player.rating ?? this.personOf(player.id)?.rating) };
    });
    return { ...tournament, players };
  }

  private linkOf(player: PlayerId): PersonId | undefined {
    return this.reception.people.register.entrants.get(this.journal.key)?.get(player);
  }

  private lookups(): Lookups {
    const [{ players }, { revision }] = [this.journal.ledger.tournament, this.reception.people];
    if (this.known?.players === players && this.known.revision === revision) return this.known;
    const byPerson = new Map(players.map(({ id }) => [this.linkOf(id), id]));
    const labels = this.known?.players === players ? this.known.labels : labelsOf({ players });
    return (this.known = { players, revision, byPerson, labels });
  }
}
