import type { Level } from '../../shared/engine/answers';
import type { Guest } from '../../shared/hall/guests';
import type { Hello } from '../../shared/protocol/messages';
import type { Token } from '../../shared/rooms/game/table';
import type { Terms } from '../../shared/rooms/game/terms';
import type { Side } from '../../shared/rules/sides';

/** The part of the list of tables that a screen shows. */
export interface Look {
  readonly from: number;
  readonly count: number;
  readonly isWall: boolean;
}

/** A guest of a club, for as long as its link lasts. */
export interface Member {
  readonly guest: Guest;
  readonly token: Token;
  readonly level: Level | undefined;
  /** An older program and the computer do not, so they go to a table unasked and leave with their seat. */
  readonly seesHall: boolean;
  /** It has said that it can follow a lesson, and be told of the club's people. */
  readonly takesLessons: boolean;
  name: string;
  look: Look | undefined;
  challenge:
    { readonly to: Member; readonly terms: Terms; readonly side: Side; readonly isDeclined: boolean } | undefined;
  /** When each who has turned down its challenge may be asked again. */
  readonly snubs: Map<Token, number>;
}

export class Members {
  private readonly byToken = new Map<Token, Member>();
  /** Each as it was when it called, since a failing device is a likely reason to. */
  readonly wantingHelp = new Map<Token, Member>();

  all(): Member[] {
    return [...this.byToken.values()];
  }

  of(token: Token | undefined): Member | undefined {
    return token === undefined ? undefined : this.byToken.get(token);
  }

  withId(id: number): Member | undefined {
    return this.all().find(({ guest }) => guest.id === id);
  }

  add(guest: Guest, { token, name, level, can = [] }: Hello): Member {
    const member = {
      guest,
      token,
      name,
      level,
      seesHall: !guest.isSeatOnly && level === undefined,
      look: undefined,
      challenge: undefined,
      snubs: new Map(),
      takesLessons: can.includes('personal'),
    };
    this.byToken.set(token, member);
    return member;
  }

  remove(token: Token): void {
    this.byToken.delete(token);
  }
}
