import { expect, test } from 'vitest';
import { admissionOf } from '../../../../shared/classic/dialects';
import { makeSnapshot, parseSnapshot } from '../../../../shared/protocol/snapshot';
import { act, type Action } from '../../../../shared/rooms/game/act';
import { mayUseEngine, msUntilMoreIsAllowed, viewAt } from '../../../../shared/rooms/game/allowed';
import { watch } from '../../../../shared/rooms/game/audience';
import { hold, release } from '../../../../shared/rooms/game/organiser';
import { tournamentPolicy } from '../../../../shared/rooms/game/policy';
import { hasRoomFor, leave, sit } from '../../../../shared/rooms/game/seating';
import { stampOf, type Allowed } from '../../../../shared/rooms/game/state';
import { everyoneAt, playersAt, viewFor, type Player, type Table } from '../../../../shared/rooms/game/table';
import { DEFAULT_TERMS, type Terms } from '../../../../shared/rooms/game/terms';
import { legalMoves } from '../../../../shared/rules/position';
import { seededRandom } from '../../../support/random';
import { answerIn, Sitting, timed, TWO_GUESTS, type Arrangement } from '../../../support/table';

type Random = ReturnType<typeof seededRandom>;

const [GUEST, OTHER] = TWO_GUESTS;
const HOST: Player = { token: 'host', name: '', role: 'owner' };
const COMPUTER: Player = { token: 'computer', name: '', role: 'computer', level: 3 };
const CLASSIC: Player = { ...OTHER, needs: admissionOf('classic', undefined).needs };
const CLOCK = timed('increment', 600, 5);
const EVENT = { takebacks: 'off', event: { name: 'Cup', round: 1, board: 1 } } as const;

const TABLES = {
  casual: [{ ...CLOCK, standIn: true }, {}],
  hosted: [{ takebacks: 'free' }, { players: [HOST, GUEST] }],
  'hot-seat': [CLOCK, { players: [HOST] }],
  computer: [{ takebacks: 'off' }, { players: [HOST, COMPUTER] }],
  classic: [{}, { players: [HOST, CLASSIC] }],
  'classic, at odds with the terms': [CLOCK, { players: [HOST, CLASSIC] }],
  tournament: [{ ...CLOCK, ...EVENT }, { policy: tournamentPolicy('phrases') }],
} satisfies Record<string, [Partial<Terms>, Arrangement]>;

/** A well-formed request for each action. */
function requestsAt({ game: { position }, offer, watchers }: Table, random: Random): Record<Allowed, Action> {
  const { from, to } = legalMoves(position).length > 0 ? random.pick(legalMoves(position)) : { from: 0, to: 0 };
  const id = offer?.id ?? 0;
  return {
    move: { kind: 'move', piece: position.board[from], to },
    resign: { kind: 'resign', side: null },
    undo: { kind: 'undo' },
    draw: { kind: 'offer', offer: 'draw' },
    takeback: { kind: 'offer', offer: 'takeback' },
    pause: { kind: 'offer', offer: 'pause' },
    resume: { kind: 'offer', offer: 'resume' },
    rematch: { kind: 'offer', offer: 'rematch' },
    adjourn: { kind: 'offer', offer: 'adjourn' },
    void: { kind: 'offer', offer: 'void' },
    answer: { kind: 'answer', id, answer: random.pick(['accept', 'decline']) },
    withdraw: { kind: 'answer', id, answer: 'withdraw' },
    claim: { kind: 'claim' },
    'await-opponent': { kind: 'adjourn' },
    'stand-in': { kind: 'stand-in', isOn: random.below(2) === 0 },
    terms: { kind: 'terms', terms: { ...DEFAULT_TERMS, ...CLOCK, takebacks: random.pick(['ask', 'off']) } },
    say: { kind: 'say', remark: { text: 'hello' } },
    'say-phrase': { kind: 'say', remark: { phrase: 'hello' } },
    'limit-chat': { kind: 'limit-chat', rule: random.pick(['free', 'phrases', 'off']) },
    remove: { kind: 'remove', id: watchers[0].id },
    sit: { kind: 'sit' },
    dismiss: { kind: 'dismiss' },
  };
}

function isAccepted(table: Table, token: string, action: Action) {
  return answerIn(act(table, token, action, stampOf(table))) === 'ack';
}

function present(table: Table) {
  return everyoneAt(table).filter((each) => !('absentMs' in each) || each.absentMs === null);
}

/** The guest's own account, which is looked at afresh only when it said that it would need to be. */
function offeredTo({ views, now }: Sitting, token: string) {
  const table = views[token].table!;
  return (now >= table.asOf + msUntilMoreIsAllowed(table) ? viewAt(table, now) : table).allowed;
}

/** Something that no guest asks of the table. */
function happen(sitting: Sitting, players: readonly Player[], random: Random) {
  const { table } = sitting;
  const seat = playersAt(table).length > 0 ? random.pick(playersAt(table)) : undefined;
  const returning = players.find(({ token }) => !everyoneAt(table).some((each) => each.token === token));
  if (returning && hasRoomFor(table, returning)) return sitting.take(sit(table, returning));
  switch (random.below(8)) {
    case 0:
    case 1:
    case 2:
      return seat && (seat.absentMs === null ? sitting.disconnect(seat.token) : sitting.reconnect(seat.token));
    case 3:
      return sitting.take(table.pause ? release(table, false) : hold(table));
    case 4:
      return seat && table.policy.seats !== 'assigned' && sitting.take(leave(table, seat.token, 'left'));
    default:
      return sitting.wait(random.pick([1, 30, 60]));
  }
}

test('a view offers exactly the actions that its table accepts, for players and spectators', () => {
  const everAccepted = new Set<string>();
  for (const [kind, [terms, arrangement]] of Object.entries<[Partial<Terms>, Arrangement]>(TABLES)) {
    for (let seed = 0; seed < 6; seed++) {
      const random = seededRandom(seed);
      const sitting = new Sitting(terms, arrangement);
      for (let turn = 0; turn < 60; turn++) {
        if (sitting.table.watchers.length === 0)
          sitting.take(watch(sitting.table, { id: turn, token: `spectator ${turn}`, name: '', role: 'guest' }));
        const { table } = sitting;
        const requests = Object.entries(requestsAt(table, random));
        const choices = present(table).flatMap(({ token }) => {
          const accepted = requests.filter(([, action]) => isAccepted(table, token, action));
          const names = accepted.map(([name]) => name);
          expect([kind, seed, turn, token, offeredTo(sitting, token).toSorted()]).toEqual([
            kind,
            seed,
            turn,
            token,
            names.toSorted(),
          ]);
          for (const name of names) everAccepted.add(name);
          // Chat has a rate of its own, which no view foresees.
          return accepted.flatMap(([name, action]) => (action.kind === 'say' ? [] : [{ token, name, action }]));
        });
        const moves = choices.filter(({ name }) => name === 'move');
        const among = moves.length > 0 && random.below(2) === 0 ? moves : choices;
        if (among.length === 0 || random.below(3) === 0) happen(sitting, arrangement.players ?? TWO_GUESTS, random);
        else {
          const { token, action } = random.pick(among);
          sitting.act(token, action);
        }
      }
    }
  }
  const { table } = new Sitting();
  const every = requestsAt(watch(table, { ...GUEST, id: 1 }).table, seededRandom(0));
  expect([...everAccepted].toSorted()).toEqual(Object.keys(every).toSorted());
});

test('a rematch that was declined is offered again after a minute', () => {
  const sitting = new Sitting();
  sitting.act('first', { kind: 'resign', side: null });
  sitting.offer('first', 'rematch');
  sitting.answer('second', 'decline');
  expect(offeredTo(sitting.wait(59), 'first')).not.toContain('rematch');
  expect(offeredTo(sitting.wait(1), 'first')).toContain('rematch');
});

test.each(['casual', 'classic', 'tournament'] as const)('a host that sends no policy has that of a %s game', (kind) => {
  const view = viewFor(
    new Sitting(...TABLES[kind]).play('h2e2', 'h9g7').table,
    kind === 'classic' ? 'second' : 'first',
  );
  const { policy: _policy, unaccepted: _unaccepted, isHost: _isHost, ...older } = makeSnapshot(view);
  expect(parseSnapshot(older)).toMatchObject({ allowed: view.allowed, policy: { seats: view.policy.seats } });
});

test.each([
  ['casual', 'first', false],
  ['casual', 'spectator', true],
  ['computer', 'host', true],
  ['tournament', 'spectator', false],
] as const)('during a %s game, whether %s may use an engine is %s', (kind, token, may) => {
  expect(mayUseEngine(viewFor(new Sitting(...TABLES[kind]).table, token))).toBe(may);
});
