import { describe, expect, test, vi } from 'vitest';
import type { Visit } from '../../../shared/guest/visit';
import type { Kept } from '../../../shared/journal/lines';
import { makeIccs } from '../../../shared/notation/iccs';
import { guestPacket, type GuestMessage } from '../../../shared/protocol/messages';
import type { Packet } from '../../../shared/protocol/packets';
import { PLAYERS_OFFERS } from '../../../shared/rooms/game/policy';
import { elapse } from '../../../shared/rooms/game/progress';
import { stampOf } from '../../../shared/rooms/game/state';
import { viewFor, type Table } from '../../../shared/rooms/game/table';
import { CLOCK_KINDS, DEFAULT_TERMS, TAKEBACKS } from '../../../shared/rooms/game/terms';
import { ODDS } from '../../../shared/rules/odds';
import { legalMoves } from '../../../shared/rules/position';
import { seededRandom } from '../../support/random';
import { Simulation } from '../../support/simulation';
import { timed } from '../../support/table';
import { moveOf } from '../../support/xiangqi';

const send = (visit: Visit, packet: Packet) => visit.send({ ...packet, stamp: stampOf(visit.view.table!) });
const say = (visit: Visit, message: GuestMessage) => send(visit, guestPacket(message));
const move = (visit: Visit, { from, to }) =>
  send(visit, { kind: 'move', piece: visit.view.table!.game.position.board[from], to });

function afterFirstMove(terms = timed('increment', 20, 0)) {
  const simulation = new Simulation({ ...DEFAULT_TERMS, ...terms });
  move(simulation.visits[0], moveOf('h2e2'));
  simulation.flush();
  return simulation;
}

test('the hall drops a flag by itself, and stays awake only while the game is live', () => {
  const simulation = afterFirstMove();
  simulation.run(19_999);
  expect([simulation.table.outcome, simulation.isKeptAwake]).toEqual([null, true]);
  simulation.run(1);
  expect([simulation.visits[1].view.table?.outcome?.reason, simulation.isKeptAwake]).toEqual(['timeout', false]);
});

test('a view comes to list the claim when its minute is up, with no word from the host', () => {
  const simulation = afterFirstMove({});
  const [first, second] = simulation.visits;
  second.stepAway();
  simulation.run(59_999);
  expect(first.view.table!.allowed).not.toContain('claim');
  simulation.run(1);
  expect(first.view.table!.allowed).toContain('claim');
  say(first, { kind: 'claim' });
  simulation.flush();
  expect(simulation.table.outcome).toEqual({ winner: 'red', reason: 'abandoned' });
});

test.each([true, false])('a host that sleeps costs nobody time (the monotonic clock counting it: %s)', (isCounted) => {
  const simulation = afterFirstMove();
  simulation.run(15_000);
  simulation.time.sleep(3600_000, isCounted);
  simulation.time.pass(1000);
  expect(simulation.table).toMatchObject({ outcome: null, pause: 'adjourned', clock: { spentMs: 15_000 } });
  simulation.run(2000);
  expect([simulation.table.outcome, simulation.table.pause]).toEqual([null, null]);
});

test.each([0, 400, 999])('a link that dies %i ms after a beat is noticed at both ends within 5 s', (offset) => {
  const simulation = afterFirstMove();
  simulation.run(1000 + offset);
  simulation.cut(simulation.pipes.at(-1)!, true);
  const noticed = { host: Infinity, guest: Infinity };
  for (let ms = 100; ms <= 5000; ms += 100) {
    simulation.run(100);
    if (simulation.table.seats.black?.absentMs != null) noticed.host = Math.min(noticed.host, ms);
    if (simulation.visits[1].connection.state === 'reconnecting') noticed.guest = Math.min(noticed.guest, ms);
  }
  expect(Math.max(noticed.host, noticed.guest)).toBeLessThan(5000);
});

test('a player who lost while away hears of it, though the seat has gone', () => {
  const simulation = afterFirstMove();
  const away = simulation.pipes.slice(0, 2);
  for (let second = 0; second < 90; second++) {
    for (const pipe of simulation.pipes) if (!away.includes(pipe)) simulation.cut(pipe, true);
    simulation.time.pass(1000);
    for (const pipe of [...away, ...away]) pipe.deliver();
  }
  say(simulation.visits[0], { kind: 'dismiss' });
  for (const pipe of [...away, ...away]) pipe.deliver();
  expect(simulation.table.seats.black).toBeNull();
  simulation.run(10_000);
  expect(simulation.visits[1].view.lastEnded?.outcome).toEqual({ winner: 'red', reason: 'timeout' });
});

test('after a restart the clock waits until both are back', () => {
  const simulation = afterFirstMove();
  simulation.killAndRestartHost();
  expect(simulation.table.pause).toBe('adjourned');
  simulation.time.pass(60_000);
  simulation.run(8000);
  expect([simulation.table.pause, simulation.table.outcome, simulation.table.game.plies.length]).toEqual([
    null,
    null,
    1,
  ]);
});

test('a winner whose link died just before the end hears of it, though the loser has left', () => {
  const simulation = afterFirstMove();
  simulation.cut(simulation.pipes.at(-1)!, true);
  send(simulation.visits[0], { kind: 'resign', side: 'red' });
  simulation.visits[0].leave();
  simulation.run(10_000);
  expect(simulation.visits[1].view.lastEnded?.outcome).toEqual({ winner: 'black', reason: 'resignation' });
});

describe.each([
  ['the link has just died unnoticed', (simulation: Simulation) => simulation.cut(simulation.pipes.at(-1)!, true)],
  ['only the answer will be lost', (simulation: Simulation) => (simulation.pipes.at(-1)!.isDead = true)],
  [
    'the guest knows that the link is down',
    (simulation: Simulation) => {
      simulation.cut(simulation.pipes.at(-1)!, false);
      simulation.flush();
    },
  ],
])('when %s,', (_when, breakLink) => {
  function afterCut(act: (visit: Visit) => void, prepare = (_first: Visit) => {}) {
    const simulation = afterFirstMove({});
    prepare(simulation.visits[0]);
    simulation.flush();
    breakLink(simulation);
    act(simulation.visits[1]);
    simulation.run(10_000);
    return simulation.table;
  }

  test('a resignation counts', () => {
    const table = afterCut((visit) => send(visit, { kind: 'resign', side: 'black' }));
    expect(table.outcome).toEqual({ winner: 'red', reason: 'resignation' });
  });

  test('each line of chat is said once', () => {
    const lines = ['hello', 'hello', 'bye'].map((text) => ({ text }));
    const table = afterCut((visit) => lines.forEach((remark) => say(visit, { kind: 'say', remark })));
    expect(table.chat.map(({ remark }) => remark)).toEqual(lines);
  });

  test('an answer to an offer counts', () => {
    const table = afterCut(
      (visit) => say(visit, { kind: 'answer', id: visit.view.table!.offer!.id, answer: 'accept' }),
      (first) => say(first, { kind: 'offer', offer: 'draw' }),
    );
    expect(table.outcome?.reason).toBe('agreement');
  });
});

test('a resignation that was never answered does not count against the next game', () => {
  const simulation = afterFirstMove({});
  simulation.pipes.at(-1)!.isDead = true;
  send(simulation.visits[1], { kind: 'resign', side: 'black' });
  simulation.run(10_000);
  for (const visit of simulation.visits) say(visit, { kind: 'offer', offer: 'rematch' });
  simulation.flush();
  simulation.cut(simulation.pipes.at(-1)!, true);
  simulation.run(10_000);
  expect([simulation.table.gameNumber, simulation.table.outcome]).toEqual([2, null]);
});

test.each([0, 1])('a move in flight when the host dies is played once both are back (player %i)', (mover) => {
  const simulation = afterFirstMove();
  if (mover === 0) move(simulation.visits[1], moveOf('h9g7'));
  simulation.flush();
  move(simulation.visits[mover], moveOf(mover === 0 ? 'h0g2' : 'h9g7'));
  simulation.killAndRestartHost();
  simulation.run(5000);
  expect(simulation.table.game.plies).toHaveLength(mover === 0 ? 3 : 2);
});

test.each([
  ['resigning', ([first]: Visit[]) => send(first, { kind: 'resign', side: null })],
  ['agreeing a draw', (visits: Visit[]) => visits.forEach((visit) => say(visit, { kind: 'offer', offer: 'draw' }))],
])('%s before any move, again and again, leaves no files but one journal', (_how, end) => {
  const simulation = new Simulation(DEFAULT_TERMS);
  for (let game = 0; game < 5; game++) {
    end(simulation.visits);
    simulation.run(100);
    for (const visit of simulation.visits) say(visit, { kind: 'offer', offer: 'rematch' });
    simulation.run(100);
  }
  const { filed, journals, results } = simulation.storage;
  expect([simulation.table.gameNumber, filed.size, journals.size, results.size]).toEqual([6, 0, 1, 0]);
});

test('a host that is killed with an ended game still to file takes up the next one, and files that', () => {
  const simulation = afterFirstMove({});
  send(simulation.visits[0], { kind: 'resign', side: 'red' });
  simulation.flush();
  for (const visit of simulation.visits) say(visit, { kind: 'offer', offer: 'rematch' });
  simulation.flush();
  simulation.killAndRestartHost();
  simulation.run(5000);
  expect(simulation.visits.map(({ view }) => view.table!.gameId.at(-1))).toEqual(['2', '2']);
  expect(simulation.storage.filed.size).toBe(1);
});

const GAMES = 1000;
const STEPS = 60;

test(
  `in ${GAMES} seeded games with offers, delays, cuts and restarts, every screen ends equal to the table, and each game is filed`,
  { timeout: 300_000 },
  () => {
    const bugs = vi.spyOn(console, 'error');
    const seen = { moves: 0, takebacks: 0, restarts: 0, cuts: 0, endings: new Set<string>() };

    for (let seed = 1; seed <= GAMES; seed++) {
      const random = seededRandom(seed);
      const clock = random.below(4) === 0 ? {} : timed(random.pick(CLOCK_KINDS), random.pick([15, 300]), 20, 200);
      const terms = {
        ...DEFAULT_TERMS,
        ...clock,
        takebacks: random.pick(TAKEBACKS),
        fen: random.pick([DEFAULT_TERMS.fen, ODDS['nine-pieces']]),
      };

      // Whatever anyone has been shown of a game at a revision, the table and everyone else must show for ever after.
      const history = new Map<string, string>();
      const note = ({ gameId, revision, game }) => {
        const [key, moves] = [`${gameId} ${revision}`, game.plies.map(makeIccs).join()];
        if ((history.get(key) ?? moves) !== moves) expect.fail(`seed ${seed}: two versions of ${key}`);
        history.set(key, moves);
      };
      /** The moves that players have made and the table has not yet played. */
      const asked = new Set<string>();
      const faults: string[] = [];
      const ended = new Map<string, Table>();
      let last: Table | undefined;
      const simulation = new Simulation(terms, (table) => {
        if (last && table.revision < last.revision) faults.push('the table went back');
        if (last?.gameId === table.gameId) {
          const gained = table.game.plies.length - last.game.plies.length;
          if (gained > 1 || (gained === 1 && !asked.delete(`${last.revision} ${makeIccs(table.game.plies.at(-1)!)}`)))
            faults.push('a move was doubled');
          if (gained < 0 && table.revision === last.revision) faults.push('a move was lost');
          seen.moves += Number(gained > 0);
          seen.takebacks += Number(gained < 0);
        }
        if (table.outcome) seen.endings.add(table.outcome.reason);
        if (table.outcome && table.game.plies.length > 0) ended.set(table.gameId, table);
        last = table;
      });

      for (let step = 0; step < STEPS; step++) {
        const visit = random.pick(simulation.visits);
        const { table, pending } = visit.view;
        const roll = random.below(100);
        const mover = simulation.visits.find(
          ({ view }) => !view.pending && view.table!.you.includes(view.table!.game.position.turn),
        );
        const pipe = random.pick(simulation.pipes);
        if (roll < 30 && mover && !mover.view.table!.outcome) {
          const chosen = random.pick(legalMoves(mover.view.table!.game.position));
          asked.add(`${mover.view.table!.revision} ${makeIccs(chosen)}`);
          move(mover, chosen);
        } else if (roll < 38)
          say(visit, {
            kind: 'offer',
            offer: table!.outcome ? 'rematch' : random.pick([...PLAYERS_OFFERS, 'takeback']),
          });
        else if (roll < 40 && !pending)
          send(visit, random.below(4) === 0 ? { kind: 'resign', side: null } : { kind: 'undo' });
        else if (roll < 41) say(visit, { kind: random.pick(['claim', 'adjourn']) });
        else if (roll < 50)
          say(visit, {
            kind: 'answer',
            id: table!.offer?.id ?? 0,
            answer: random.pick(['accept', 'accept', 'decline', 'withdraw']),
          });
        else if (roll < 62) pipe?.deliver(1 + random.below(40));
        else if (roll < 86) simulation.flush();
        else if (roll < 91) simulation.time.pass(random.below(1500));
        else if (roll < 96) simulation.run(random.below(3000));
        else if (roll < 99 && pipe) {
          pipe.deliver(random.below(20));
          simulation.cut(pipe, random.below(2) === 0);
          seen.cuts++;
        } else {
          simulation.killAndRestartHost(random.pick(['', '{"revision":9,"mo']));
          seen.restarts++;
        }
        for (const known of [simulation.table, ...simulation.visits.map(({ view }) => view.table!)]) note(known);
      }

      simulation.run(15_000);
      const { filed, journals } = simulation.storage;
      const summary = (games: Map<string, Kept>) =>
        Object.fromEntries([...games].map(([id, { game, outcome }]) => [id, [game.plies.map(makeIccs), outcome]]));
      expect([summary(filed), journals.size], `seed ${seed}`).toEqual([summary(ended), 1]);
      const now = simulation.time.now();
      for (const [index, token] of ['first', 'second'].entries()) {
        const { view, connection } = simulation.visits[index];
        expect({ table: elapse(view.table!, now), pending: view.pending, connection, faults }, `seed ${seed}`).toEqual({
          table: elapse(viewFor(simulation.table, token.padEnd(16, '-')), now),
          pending: null,
          connection: { state: 'connected' },
          faults: [],
        });
      }
    }
    expect(bugs).not.toHaveBeenCalled();
    // The games must really have met all this, or the test would prove nothing.
    expect(Math.min(seen.moves / 10, seen.takebacks, seen.restarts, seen.cuts)).toBeGreaterThan(200);
    expect([...seen.endings]).toEqual(expect.arrayContaining(['timeout', 'agreement', 'resignation']));
  },
);
