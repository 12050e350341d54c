// Enters the friendly games of a hall in the register.
import type { Person } from '../../../shared/club/people/entries';
import { MAX_PEOPLE } from '../../../shared/club/people/register';
import { resultOf } from '../../../shared/rooms/game/state';
import { playersAt, type Seat, type Table } from '../../../shared/rooms/game/table';
import { START_FEN } from '../../../shared/rules/fen';
import type { PeopleFile } from '../../storage/people-file';
import { today } from '../../system/system';
import type { Seats } from './seats';

/** Strangers must leave room for those whom the host adds. */
const MAX_STRANGERS = MAX_PEOPLE - 1000;

function isPerson({ level, needs }: Seat): boolean {
  return level === undefined && needs === undefined;
}

function isFair({ terms, game, standInPlies }: Table): boolean {
  return terms.fen === START_FEN && terms.takebacks !== 'free' && standInPlies.length === 0 && game.plies.length >= 2;
}

export class Scorer {
  constructor(
    private readonly people: PeopleFile,
    private readonly seats: Seats,
  ) {}

  /** Outside a club nobody is asked who they are, so two who play each other are remembered by their devices. */
  meet(table: Table): void {
    const { people, seats } = this;
    const players = playersAt(table);
    if (players.length < 2 || !players.every(isPerson)) return;
    for (const { token, name } of players) {
      const known = seats.personOn(token);
      if (known && !known.isListed && name !== '' && name !== known.name) people.change(known, { name });
      const device = people.register.devices.get(seats.deviceOf(token));
      if (known || device?.knows.length || people.register.people.size >= MAX_STRANGERS) continue;
      const { id } = people.create({ name, note: '' }, { isListed: false, isFree: false });
      people.add({
        kind: 'device',
        device: { token: seats.deviceOf(token), knows: [id], holds: id, first: device?.first ?? id },
      });
    }
  }

  enter(table: Table): void {
    const { seats, outcome, gameId } = table;
    const result = outcome && resultOf(outcome);
    const [red, black] = [seats.red, seats.black].map((seat): Person | undefined =>
      seat ? this.seats.personOn(seat.token) : undefined,
    );
    if (!result || result === '*' || red === black) return;
    const [level, isRated] = [seats.red?.level ?? seats.black?.level, Boolean(red && black) && isFair(table)];
    this.people.add({
      kind: 'game',
      game: { id: gameId, day: today(), red: red?.id ?? null, black: black?.id ?? null, level, result, isRated },
    });
  }
}
