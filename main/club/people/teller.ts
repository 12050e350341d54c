// Tells each guest who the host takes them for, with their own progress and work, and nobody else's.
import { isSetFor, type Person } from '../../../shared/club/people/entries';
import { recordOf, scoreBetween, shownRating } from '../../../shared/club/people/summaries';
import type { Guest } from '../../../shared/hall/guests';
import type { HallAccess } from '../../../shared/hall/seater';
import type { Entry } from '../../../shared/learn/progress/entries';
import { hostPacket } from '../../../shared/protocol/messages';
import type { Me, Personal } from '../../../shared/protocol/personal';
import { playersAt, sidesOf, type Token } from '../../../shared/rooms/game/table';
import type { PeopleFile } from '../../storage/people-file';
import type { Seats } from './seats';

/** What is known of one link. */
export interface Caller {
  readonly guest: Guest;
  readonly token: Token;
  /** It has said that it understands these messages. */
  readonly listens: boolean;
  /** Whom it has given the code of, or taken on trust, and so may be shown the code of. */
  proved?: number | undefined;
  asked?: number | undefined;
  told: { me?: string; work?: string; key?: string | undefined };
}

/** These keep a message well under the protocol's limit. */
const MOST = { entries: 300, games: 200, rivals: 50, workCharacters: 700_000 };

export function tell({ guest, listens }: Caller, news: Personal): void {
  if (listens) guest.link.send(hostPacket({ kind: 'personal', ...news }));
}

export class Teller {
  constructor(
    private readonly hall: HallAccess,
    private readonly people: PeopleFile,
    private readonly seats: Seats,
  ) {}

  /** Only what has changed. */
  update(caller: Caller, mayTrust: boolean, isInClub: boolean): void {
    if (!caller.listens) return;
    const { told } = caller;
    const person = this.seats.personOn(caller.token);
    const me = this.meOf(caller, person, mayTrust, isInClub);
    const work = person && isInClub ? this.workOf(person) : [];
    const now = { me: JSON.stringify(me), work: work.map(({ id }) => id).join(), key: person?.key };
    const isAnother = now.key !== told.key;
    caller.told = now;
    if (now.me !== told.me) tell(caller, { me });
    if (now.work !== told.work || isAnother) tell(caller, { work });
    if (person && isAnother) this.tellProgress(caller, person);
  }

  tellProgress(caller: Caller, { id, key }: Person): void {
    const entries = this.people.register.progressOf(id);
    for (let from = 0; from === 0 || from < entries.length; from += MOST.entries)
      tell(caller, { progress: { key, entries: entries.slice(from, from + MOST.entries), isFirst: from === 0 } });
  }

  acknowledge(caller: Caller, { key }: Person, entries: Entry[]): void {
    tell(caller, { progress: { key, entries, isFirst: false } });
  }

  tellRecord(caller: Caller, { id }: Person): void {
    const { register } = this.people;
    const record = recordOf(register, id, register.showsRatings);
    tell(caller, { record: { ...record, games: record.games.slice(0, MOST.games) } });
  }

  /** Anyone at a shared tablet can take up a name that it knows, and must not learn the code by that. */
  codeFor({ token, proved }: Caller): string {
    const person = this.seats.personOn(token);
    const isAlone = !this.people.register.devices.get(this.seats.deviceOf(token))?.isShared;
    return person && !person.hasCard && (isAlone || proved === person.id) ? person.code : '';
  }

  private meOf(caller: Caller, person: Person | undefined, mayTrust: boolean, isInClub: boolean): Me {
    const { token, guest, asked } = caller;
    const { register } = this.people;
    const device = register.devices.get(this.seats.deviceOf(token));
    const known = (device?.knows ?? []).map((id) => ({ id, name: register.labelOf(id) }));
    const table = this.hall.tables.of(token);
    const other =
      table && sidesOf(table, token).length > 0 ? playersAt(table).find((seat) => seat.token !== token) : undefined;
    const opponent = other && this.seats.personOn(other.token);
    const isHost = guest.role === 'owner' && !isInClub;
    const rivals = isHost && person ? recordOf(register, person.id, false).rivals.slice(0, MOST.rivals) : [];
    return {
      person: person
        ? {
            id: person.id,
            key: person.key,
            name: register.labelOf(person.id),
            note: person.note,
            code: this.codeFor(caller),
            rating: register.showsRatings && isInClub ? shownRating(register, person) : null,
            isListed: person.isListed,
            isOwn: device?.first === person.id && !device.isShared,
          }
        : null,
      known,
      mayTrust,
      asked: asked ?? null,
      score: person && opponent ? scoreBetween(register, person.id, opponent.id) : null,
      opponent: (isHost && opponent?.id) || null,
      rivals: rivals.map(({ id, name }) => ({ id, name })),
    };
  }

  /** The latest first, and as much as a message holds. */
  private workOf(person: Person): NonNullable<Personal['work']> {
    const works = [...this.people.register.works.values()].filter((work) => !work.isOver && isSetFor(work, person));
    let room = MOST.workCharacters;
    const fits = ({ items }: (typeof works)[number]): boolean =>
      (room -= items.reduce((sum, { pgn = '', prompt = '' }) => sum + 40 + pgn.length + 3 * prompt.length, 0)) > 0;
    return works
      .reverse()
      .filter(fits)
      .map(({ id, title, items }) => ({ id, title, items }));
  }
}
