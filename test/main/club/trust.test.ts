import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { Reception } from '../../../main/club/people/reception';
import { Backlog } from '../../../main/storage/backlog';
import { dataFolder } from '../../../main/storage/data-folder';
import { PeopleFile } from '../../../main/storage/people-file';
import { randomHex, systemTime } from '../../../main/system/system';
import { enterHall } from '../../../shared/guest/own-table';
import { Visit } from '../../../shared/guest/visit';
import { Hall } from '../../../shared/hall/hall';
import { guestPacket } from '../../../shared/protocol/messages';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { onCleanup, temporaryFolder } from '../../support/command';

// Loopback is exempt, so these links are in memory and only bear an address.
test('one address takes one name on trust, however many tokens it makes up', () => {
  const nothing = () => undefined;
  const people = new PeopleFile(dataFolder(temporaryFolder()), new Backlog(nothing));
  const [, leo] = ['Ada', 'Leo', 'Mia'].map((name) => people.create({ name, note: '' }));
  const keeper = { keep: nothing, shelve: nothing, finish: nothing };
  const hall = new Hall({ time: systemTime, randomHex, pairing: DEFAULT_TERMS, newKeeper: () => keeper });
  const reception = hall.receiveBy((access) => new Reception(access, people, undefined));
  reception.club = { unseat: nothing, followHandOver: nothing, noteFixture: () => false, touch: nothing };
  onCleanup(() => [hall.close(), people.close()]);

  function claim(address: string, person: number, code?: string) {
    const visit = new Visit({
      token: randomUUID(),
      name: '',
      time: systemTime,
      onView: nothing,
      onConnection: nothing,
    });
    enterHall(hall, visit, { role: 'guest', address });
    visit.send(guestPacket({ kind: 'personal', request: { kind: 'be', person, code } }));
    return visit.view.refusal?.code ?? visit.view.personal.me!.person!.name;
  }
  expect([claim('one', 1), claim('one', 2), claim('one', 2, leo.code), claim('other', 3)]).toEqual([
    'Ada',
    'taken',
    'Leo',
    'Mia',
  ]);
});
