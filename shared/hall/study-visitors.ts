// The people in a hall who could be in a study, and which studies are open to each of them.
import type { Hello } from '../protocol/messages';
import type { Openings } from '../protocol/study';
import { areSeatsBinding, isUnderWay } from '../rooms/game/state';
import { everyoneAt, sidesOf, type Table, type Token } from '../rooms/game/table';
import type { Newcomer, StudyRoom } from '../rooms/study/room';
import type { Guest } from './guests';
import { cannotEnterPacket, studyPacket } from './study-news';
import type { Tables } from './tables';

export interface Visitor extends Newcomer {
  name: string;
  readonly guest: Guest;
  readonly canEnter: boolean;
  /** When it will have its whole allowance of requests again. */
  restedAt: number;
  /** Its openings, as it was last told them. */
  told?: string;
}

export interface OpenStudies {
  readonly all: () => StudyRoom[];
  readonly keyOf: (token: Token) => string | undefined;
  readonly webLink: () => string;
}

export class StudyVisitors {
  /** Every person with a link. The computer and classic peers are not among them. */
  private readonly byToken = new Map<Token, Visitor>();
  private noticeCount = 0;

  constructor(
    private readonly tables: Tables,
    private readonly studies: OpenStudies,
  ) {}

  get isEmpty(): boolean {
    return this.byToken.size === 0;
  }

  get(token: Token): Visitor | undefined {
    return this.byToken.get(token);
  }

  add(guest: Guest, { token, name, can = [], level }: Hello): Visitor | undefined {
    if (level || guest.role === 'computer' || guest.isSeatOnly) return undefined;
    const [isHost, canEnter] = [guest.role === 'owner', can.includes('study')];
    const visitor = { guest, token, name, isHost, canEnter, restedAt: 0 };
    this.byToken.set(token, visitor);
    return visitor;
  }

  delete(token: Token): boolean {
    return this.byToken.delete(token);
  }

  clear(): void {
    this.byToken.clear();
  }

  /** A board that others can write on would be a way to be given moves. */
  isInGame(token: Token): boolean {
    const table = this.tables.of(token);
    if (!table || sidesOf(table, token).length === 0) return false;
    return isUnderWay(table) || areSeatsBinding(table);
  }

  isInvited({ circle }: StudyRoom, token: Token): boolean {
    return !circle || circle.tokens.includes(token) || this.tables.of(token)?.gameId === circle.gameId;
  }

  /** The table at which this guest has just played a game that somebody there could go over with it. */
  finishedTable(token: Token): Table | undefined {
    const table = this.tables.of(token);
    if (!table?.outcome || table.game.plies.length === 0 || sidesOf(table, token).length === 0) return undefined;
    return everyoneAt(table).some((each) => each.token !== token && this.byToken.has(each.token)) ? table : undefined;
  }

  /** At a table it goes by the name that it has there, which in a tournament is not its device's. */
  newcomer({ token, name, isHost }: Visitor): Newcomer {
    const table = this.tables.of(token);
    return { token, isHost, name: (table && everyoneAt(table).find((each) => each.token === token)?.name) || name };
  }

  /** Tells those whose openings have changed. With no tokens, that may be anyone. */
  tellOpenings(tokens: Iterable<Token> = this.byToken.keys()): void {
    for (const token of new Set(tokens)) {
      const visitor = this.byToken.get(token);
      if (!visitor) continue;
      const openings = this.openingsFor(visitor);
      if (!visitor.canEnter) this.tellWebLink(visitor, openings);
      else if (isNewsTo(visitor, openings)) visitor.guest.link.send(studyPacket({ kind: 'openings', ...openings }));
    }
  }

  /** It goes in chat, which a guest has only at a table and leaves behind there. */
  private tellWebLink(visitor: Visitor, { invitations }: Openings): void {
    const [table, latest] = [this.tables.of(visitor.token), invitations.at(-1)];
    if (isNewsTo(visitor, [table?.id, latest?.key]) && table && latest)
      visitor.guest.link.send(cannotEnterPacket(this.studies.webLink(), this.noticeCount++));
  }

  private openingsFor({ token, isHost }: Visitor): Openings {
    if (this.isInGame(token)) return { current: null, invitations: [], allowed: [] };
    const current = this.studies.keyOf(token) ?? null;
    const invitations = this.studies.all().flatMap((room) => {
      if (room.key === current || !this.isInvited(room, token)) return [];
      const leader = room.members.find(({ id }) => id === room.leader)?.name ?? '';
      return [{ key: room.key, leader, gameId: room.circle?.gameId ?? null }];
    });
    const may = { 'go-over': this.finishedTable(token) !== undefined, share: isHost };
    return { current, invitations, allowed: (['go-over', 'share'] as const).filter((kind) => may[kind]) };
  }
}

/** Also notes that it has been told. */
function isNewsTo(visitor: Visitor, news: unknown): boolean {
  const before = visitor.told;
  visitor.told = JSON.stringify(news);
  return visitor.told !== before;
}
