// One game for everyone who is free, against someone of their own strength.
import { REPEAT_GAPS, type Candidate, type FairGame } from '../../shared/club/people/fair-pairing';
import { NEWCOMER, opponentIn } from '../../shared/club/people/ratings';
import { computerName, type Level } from '../../shared/engine/answers';
import type { OrderFault } from '../../shared/owner/club';
import type { Refusal } from '../../shared/protocol/packets';
import { changeTerms } from '../../shared/rooms/game/games';
import type { Occupant } from '../../shared/rooms/game/organiser';
import { isUnderWay, phaseOf } from '../../shared/rooms/game/state';
import { silently } from '../../shared/rooms/game/step';
import { playersAt, type Table, type Token } from '../../shared/rooms/game/table';
import { START_FEN } from '../../shared/rules/fen';
import { ODDS, type Odds } from '../../shared/rules/odds';
import { newToken } from '../system/system';
import type { Member } from './members';
import type { ClubState } from './state';

export interface FairGamesOptions {
  /** It is slow, and is done on another thread. */
  readonly pairFairly: (candidates: readonly Candidate[]) => Promise<FairGame[]>;
  /** Has the computer come to the seat that waits for this token. */
  readonly summon: (token: Token, level: Level) => void;
}

export class FairGames {
  /** By game. */
  private offers = new Map<string, Odds>();
  private readonly paired = new Set<number>();

  constructor(
    private readonly club: ClubState,
    private readonly nameOf: (member: Member) => string,
    private readonly options: FairGamesOptions,
  ) {}

  async pairAll(): Promise<OrderFault | undefined> {
    const { club } = this;
    const free = club.members.all().filter((member) => this.isFree(member));
    if (free.length === 0) return 'nobody-free';
    const games = await this.options.pairFairly(free.map((member) => this.candidateOf(member, free)));
    await club.inTurn(() => {
      this.offers = new Map(
        [...this.offers].filter(([id]) => club.hall.tables.all().some(({ gameId }) => gameId === id)),
      );
      for (const game of games) this.begin(game);
    });
    return undefined;
  }

  oddsFor(member: Member): Odds | null {
    const table = this.club.seatOf(member);
    return (table && phaseOf(table) === 'playing' && !isUnderWay(table) && this.offers.get(table.gameId)) || null;
  }

  takeOdds(member: Member): Refusal | undefined {
    const odds = this.oddsFor(member);
    if (!odds) return 'offer-gone';
    this.club.hall.change(this.club.seatOf(member), (table) => {
      const changed = changeTerms(table, { ...table.terms, fen: ODDS[odds] });
      return changed.ok ? changed.value : silently(table);
    });
    return undefined;
  }

  /** After a restart. */
  recallComputers(): void {
    for (const { token, role, level } of this.club.hall.tables.all().flatMap(playersAt))
      if (role === 'computer' && level) this.options.summon(token, level);
  }

  /** The computer waits for nobody, and nor does a pupil who was given an opponent that left before a move. */
  isSpent(before: Table | undefined, table: Table): boolean {
    const [player, other] = playersAt(table);
    const wasUnplayed = before !== undefined && phaseOf(before) === 'playing' && !isUnderWay(before);
    return !other && (player?.role === 'computer' || (wasUnplayed && this.paired.has(table.id)));
  }

  private isFree(member: Member): boolean {
    const { guest, look, seesHall, token } = member;
    const { reception } = this.club;
    return seesHall && guest.role !== 'owner' && !look?.isWall && !reception.seats.gameOf(token);
  }

  private candidateOf({ guest, token }: Member, field: readonly Member[]): Candidate {
    const { seats, people } = this.club.reception;
    const id = seats.personOn(token)?.id ?? 0;
    const games = people.register.gamesOf(id).sort((a, b) => a.day.localeCompare(b.day));
    const recent = games
      .slice(-REPEAT_GAPS.length)
      .reverse()
      .map((game) => {
        const opponent = seats.tokenOf(opponentIn(game, id) ?? 0);
        return game.level ? null : (field.find((member) => member.token === opponent)?.guest.id ?? 0);
      });
    const redLead = games.reduce((lead, { red }) => lead + (red === id ? 1 : -1), 0);
    return { id: guest.id, rating: (people.register.ratings.get(id) ?? NEWCOMER).rating, recent, redLead };
  }

  /** Either may have found a game, or left, while the pairing was worked out. */
  private begin(game: FairGame): void {
    const { club } = this;
    const occupantOf = (guest: number): Occupant | undefined => {
      const member = club.members.withId(guest);
      return member && this.isFree(member)
        ? { token: member.token, name: this.nameOf(member), role: member.guest.role, isPresent: true }
        : undefined;
    };
    const red = occupantOf(game.red);
    const black: Occupant | undefined =
      game.black === null
        ? { token: newToken(), name: computerName(game.level), role: 'computer', level: game.level, isPresent: false }
        : occupantOf(game.black);
    if (!red || !black) return;
    const { id, gameId, terms } = club.seatPair({ red, black }, club.friendly(club.settings.terms));
    this.paired.add(id);
    if (game.black === null) this.options.summon(black.token, game.level);
    else if (game.odds && terms.fen === START_FEN) this.offers.set(gameId, game.odds);
  }
}
