// The tables that a club's members open for themselves.
import { isDeepStrictEqual } from 'node:util';
import type { Refusal } from '../../shared/protocol/packets';
import { watch } from '../../shared/rooms/game/audience';
import type { Occupant } from '../../shared/rooms/game/organiser';
import { introduce } from '../../shared/rooms/game/presence';
import { hasRoomFor, sit } from '../../shared/rooms/game/seating';
import { andThen } from '../../shared/rooms/game/step';
import { MAX_WATCHERS, playersAt, type Player, type Table } from '../../shared/rooms/game/table';
import { arePlayable, type Terms } from '../../shared/rooms/game/terms';
import { bySide, type Side } from '../../shared/rules/sides';
import { randomHex } from '../system/system';
import type { Member } from './members';
import type { ClubState } from './state';

const SNUB_MS = 60_000;
const MAX_CHALLENGERS = 5;
const CROWDED = 600;

type Answer = Refusal | undefined;

/** Each request is from a member who is at no table. */
export class FreePlay {
  constructor(
    private readonly club: ClubState,
    private readonly nameOf: (member: Member) => string,
  ) {}

  open(member: Member, wanted: Terms | null, side: Side = 'red'): Answer {
    const terms = this.termsFor(wanted);
    if (!terms) return 'malformed';
    this.makeRoom();
    this.seat(member, this.club.newTable(randomHex(6), this.club.friendly(terms)), [side]);
    return undefined;
  }

  join(member: Member, id: number): Answer {
    const table = this.club.hall.tables.get(id);
    if (!table || !hasRoomFor(table, this.playerOf(member))) return 'taken';
    this.seat(member, table);
    return undefined;
  }

  /** Sits down with whoever has waited longest on the usual terms, or else waits. */
  seek(member: Member): Answer {
    const { hall, settings } = this.club;
    const suits = (table: Table): boolean => isDeepStrictEqual(table.charter.chosen.terms, settings.terms);
    const table = hall.tables.withRoomFor(this.playerOf(member), suits);
    return table ? this.join(member, table.id) : this.open(member, null);
  }

  watch(member: Member, id: number): Answer {
    const { hall } = this.club;
    const table = hall.tables.get(id);
    if (!table || table.watchers.length >= MAX_WATCHERS) return 'not-now';
    const { token, name, role } = this.playerOf(member);
    hall.change(table, (current) =>
      andThen(watch(current, { id: member.guest.id, token, name, role }), (joined) => introduce(joined, token)),
    );
    return undefined;
  }

  challenge(member: Member, id: number, wanted: Terms | null, side: Side = 'red'): Answer {
    const terms = this.termsFor(wanted);
    return terms ? this.challengeOn(member, id, { terms, side }) : 'malformed';
  }

  /** These terms are the club's own, and may name its tournament. */
  challengeOn(member: Member, id: number, { terms, side }: { readonly terms: Terms; readonly side: Side }): Answer {
    const { club } = this;
    const to = club.members.withId(id);
    if (!to || to === member || club.tableOf(to) || to.look?.isWall) return 'not-now';
    if (club.hall.now() < (member.snubs.get(to.token) ?? 0) || this.challengersOf(to).length >= MAX_CHALLENGERS)
      return 'too-soon';
    member.challenge = { to, terms, side, isDeclined: false };
    return undefined;
  }

  reply(member: Member, id: number, accepts: boolean): Answer {
    const challenger = this.challengersOf(member).find(({ guest }) => guest.id === id);
    if (!challenger?.challenge) return 'offer-gone';
    if (accepts && challenger.challenge.terms.event) return this.beginFixture(challenger, member);
    if (accepts) {
      this.open(challenger, challenger.challenge.terms, challenger.challenge.side);
      return this.join(member, this.club.tableOf(challenger)!.id);
    }
    challenger.challenge = { ...challenger.challenge, isDeclined: true };
    challenger.snubs.set(member.token, this.club.hall.now() + SNUB_MS);
    return undefined;
  }

  /** A challenge lapses when either of the two goes to a table or leaves. Gives those that stand, by whom they are to. */
  settleChallenges(): Map<Member, Member[]> {
    const { club } = this;
    const standing = new Map<Member, Member[]>();
    for (const member of club.members.all()) {
      if (!member.challenge) continue;
      const { to, isDeclined } = member.challenge;
      if (club.members.of(to.token) !== to || club.tableOf(to) || club.tableOf(member)) member.challenge = undefined;
      else if (!isDeclined) standing.set(to, [...(standing.get(to) ?? []), member]);
    }
    return standing;
  }

  private beginFixture(challenger: Member, other: Member): undefined {
    const { terms, side } = challenger.challenge!;
    const occupantOf = (member: Member): Occupant => ({ ...this.playerOf(member), isPresent: true });
    const players = bySide((each) => occupantOf(each === side ? challenger : other));
    this.club.seatPair(players, { terms, policy: { ...this.club.friendly(terms).policy, engine: 'off' } });
  }

  /** Each table holds a file open, and anyone can leave a game half played. */
  private makeRoom(): void {
    const tables = this.club.hall.tables.all();
    if (tables.length < CROWDED) return;
    const oldest = tables.find(
      (table) => table.policy.seats !== 'assigned' && playersAt(table).every(({ absentMs }) => absentMs !== null),
    );
    if (oldest) this.club.clear(oldest);
  }

  private challengersOf(member: Member): Member[] {
    return this.settleChallenges().get(member) ?? [];
  }

  /** A guest can neither put the host's engine to work nor pass a game off as the tournament's. */
  private termsFor(wanted: Terms | null): Terms | undefined {
    if (!wanted) return this.club.settings.terms;
    const { standIn: _standIn, event: _event, ...terms } = wanted;
    return arePlayable(terms) && terms.rules ? terms : undefined;
  }

  private playerOf(member: Member): Player {
    const { token, level, guest } = member;
    return { token, name: this.nameOf(member), role: guest.role, needs: guest.needs, level };
  }

  private seat(member: Member, table: Table, sides?: readonly Side[]): void {
    const player = this.playerOf(member);
    this.club.hall.change(table, (current) =>
      andThen(sit(current, player, sides), (joined) => introduce(joined, player.token)),
    );
  }
}
