// What a club says of itself: to one guest, to the screens in its hall, and to the organiser.
import { boardResultOf, clearableBoards } from '../../shared/club/tournament/outcomes';
import { standingsOf, teamStandingsOf } from '../../shared/club/tournament/standings';
import {
  isInAnyOrder,
  roundCountOf,
  sideIn,
  stageOf,
  takesEntries,
  type Tournament,
} from '../../shared/club/tournament/tournament';
import type { ConsoleGuest, ConsoleState } from '../../shared/owner/club';
import { MAX_LISTED_PEOPLE, type ClubPlace, type HallNews, type SmallBoard } from '../../shared/protocol/club';
import type { ClubListing } from '../../shared/protocol/listing';
import { readClock } from '../../shared/rooms/game/clock';
import { isClockRunning, isUnderWay, phaseOf } from '../../shared/rooms/game/state';
import type { Table } from '../../shared/rooms/game/table';
import { bySide, opposite } from '../../shared/rules/sides';
import type { Director } from './director';
import { fixturesOf } from './fixtures';
import type { Member } from './members';
import type { ClubState } from './state';

export class Reports {
  private event: { readonly ledger: unknown; readonly revision: number; readonly news: HallNews['event'] } | undefined;

  constructor(
    private readonly club: ClubState,
    private readonly director: Director,
  ) {}

  /** A name in the tournament goes first, then one on the club's list, and then the device's own. */
  readonly nameOf = ({ token, name }: Member): string => {
    const { seats, people } = this.club.reception;
    const person = seats.personOn(token);
    return (
      this.director.labelOf(this.director.playerOf(token)) ??
      (person?.isListed ? people.register.labelOf(person.id) : name || (person?.name ?? ''))
    );
  };

  placeOf(member: Member, challengers: readonly Member[], odds: ClubPlace['odds']): ClubPlace {
    const { club } = this;
    const { challenge } = member;
    return {
      kind: 'place',
      id: member.guest.id,
      isAtTable: club.tableOf(member) !== undefined,
      hasNames: club.reception.people.register.hasListed,
      wantsHelp: club.members.wantingHelp.has(member.token),
      challenged: challenge ? { ...this.personOf(challenge.to), isDeclined: challenge.isDeclined } : null,
      challengers: challengers.flatMap((each) =>
        each.challenge ? [{ ...this.personOf(each), terms: each.challenge.terms, side: each.challenge.side }] : [],
      ),
      player: this.playerOf(member),
      odds,
    };
  }

  hall(link: string): HallNews {
    const { club, director } = this;
    const { name, terms } = club.settings;
    const people = this.present()
      .filter((member) => member.guest.role !== 'owner' || club.seatOf(member))
      .map((member) => ({ id: member.guest.id, name: this.nameOf(member), doing: this.doingOf(member) }))
      .sort((a, b) => Number(b.doing === 'free') - Number(a.doing === 'free'));
    const { ledger } = director;
    const { revision } = club.reception.people;
    if (ledger !== this.event?.ledger || revision !== this.event?.revision)
      this.event = { ledger, revision, news: ledger ? this.eventNews(ledger.tournament) : null };
    const event = this.event?.news ?? null;
    return {
      kind: 'hall',
      name,
      terms,
      link,
      headcount: people.length,
      people: people.slice(0, MAX_LISTED_PEOPLE),
      event,
    };
  }

  /** `table` has been brought up to the present. */
  boardOf(table: Table): SmallBoard {
    const { id, terms, game, clock, outcome } = table;
    const { turn } = game.position;
    const seats = bySide((side) => {
      const [seat, reading] = [table.seats[side], clock && readClock(clock, side, turn)];
      return (
        seat && {
          name: seat.name,
          isAbsent: seat.absentMs !== null,
          leftMs: reading && (reading.mainMs || reading.leftMs),
        }
      );
    });
    return {
      id,
      number: this.club.numberOf(table),
      terms,
      seats,
      position: game.position,
      lastMove: game.plies.at(-1),
      running: isClockRunning(table) ? turn : null,
      isPaused: table.pause !== null,
      result: outcome && boardResultOf(outcome),
    };
  }

  /** For the network at large. */
  summary(): ClubListing {
    const tournament = this.director.ledger?.tournament;
    const [round, roundCount] = tournament ? [tournament.rounds.length, roundCountOf(tournament)] : [0, 0];
    return { tables: this.club.hall.tables.all().length, round, roundCount };
  }

  console(): Omit<ConsoleState, 'people'> {
    const { club, director } = this;
    const { key, ledger } = director;
    const tables = club.tablesInOrder().map((table) => ({
      id: table.id,
      number: club.numberOf(table),
      isEvent: table.policy.isOfficial,
      seats: bySide((side) => {
        const seat = table.seats[side];
        return (
          seat && { name: seat.name, isAbsent: seat.absentMs !== null, player: director.playerOf(seat.token) ?? null }
        );
      }),
      isPlaying: phaseOf(table) === 'playing',
      isUnderWay: isUnderWay(table),
      isLeftOver: club.isLeftOver(table),
      pause: table.pause && (table.pause === 'organiser' ? table.pause : ('other' as const)),
      hasClock: table.clock !== null,
    }));
    const guestOf = (member: Member): ConsoleGuest => ({
      id: member.guest.id,
      name: this.nameOf(member),
      table: club.seatOf(member)?.id ?? null,
      player: director.playerOf(member.token) ?? null,
      person: club.reception.seats.personOn(member.token)?.id ?? null,
    });
    const guests = this.present()
      .filter(({ guest, token }) => guest.role !== 'owner' || director.playerOf(token) !== undefined)
      .map(guestOf);
    const calls = [...club.members.wantingHelp.values()].map(guestOf);
    const people = (ledger?.tournament.players ?? []).flatMap(({ id }) => {
      const person = director.current?.players.personOf(id);
      return person ? [[id, person] as const] : [];
    });
    const codes = people.flatMap(([player, { isFree, code }]) => (isFree ? [] : [[player, code] as const]));
    const event =
      key !== undefined && ledger
        ? {
            key,
            tournament: ledger.tournament,
            people: people.map(([player, { id }]) => [player, id] as const),
            codes,
            clearable: clearableBoards(ledger),
            mayTakeBack: director.current?.mayTakeBack ?? false,
          }
        : null;
    return {
      terms: club.settings.terms,
      tables,
      guests,
      calls,
      event,
      otherEvents: director.otherEvents,
      deletedEvent: director.deleted?.name ?? null,
    };
  }

  /** A wall is nobody, unless it is a player who is looking at it. */
  private present(): Member[] {
    return this.club.members
      .all()
      .filter(({ look, token }) => !look?.isWall || this.director.playerOf(token) !== undefined);
  }

  private doingOf(member: Member): HallNews['people'][number]['doing'] {
    const seat = this.club.seatOf(member);
    if (seat?.outcome === null) return phaseOf(seat) === 'playing' ? 'playing' : 'waiting';
    return this.club.tableOf(member) || member.look?.isWall ? 'watching' : 'free';
  }

  /** It is not spread into what is made for every guest: at 500 tables, such spreads cost 40 MB of garbage. */
  private personOf(member: Member): { id: number; name: string } {
    return { id: member.guest.id, name: this.nameOf(member) };
  }

  private playerOf({ token }: Member): ClubPlace['player'] {
    const { director } = this;
    const [id, { ledger }] = [director.playerOf(token), director];
    if (id === undefined || !ledger) return null;
    const { rounds, players } = ledger.tournament;
    const pairing = isInAnyOrder(ledger.tournament) ? undefined : rounds.at(-1)?.find((each) => sideIn(each, id));
    const side = pairing && sideIn(pairing, id);
    const opponent = (side && director.labelOf(pairing[opposite(side)])) ?? null;
    return {
      id,
      name: director.labelOf(id)!,
      code: this.club.reception.codeShownTo(token),
      isOut: players.some((player) => player.id === id && player.isOut),
      game: side ? { round: rounds.length, side, opponent, result: pairing.result } : null,
      fixtures: fixturesOf(ledger.tournament, id).map(({ opponent: other, side: own, result }) => {
        const member = this.club.members.of(director.current?.players.tokenOf(other));
        const guest = member && !this.club.tableOf(member) ? member.guest.id : null;
        return { opponent: director.labelOf(other)!, guest, side: own, result };
      }),
    };
  }

  private eventNews(tournament: Tournament): HallNews['event'] {
    const { director } = this;
    const players = new Map(tournament.players.map((player) => [player.id, player]));
    const entrants = standingsOf(tournament).map(({ id, place, points }) => {
      const { note, isOut, section = '' } = players.get(id)!;
      return {
        id,
        name: director.labelOf(id)!,
        note,
        section,
        place,
        points,
        isOut,
        isClaimed: !director.current?.players.personOf(id)?.isFree,
      };
    });
    return {
      name: tournament.name,
      round: tournament.rounds.length,
      roundCount: roundCountOf(tournament),
      stage: stageOf(tournament),
      isOpen: tournament.isOpen && takesEntries(tournament),
      isAnyOrder: isInAnyOrder(tournament),
      entrants,
      teams: teamStandingsOf(tournament),
    };
  }
}
