import { describe, expect, test } from 'vitest';
import { flawOf, swapped } from '../../../shared/club/tournament/draft';
import { newLedger, withEntry, type Entry } from '../../../shared/club/tournament/ledger';
import { pairNextRound, upsetsSchedule } from '../../../shared/club/tournament/pairing';
import {
  labelsOf,
  roundCountOf,
  type BoardResult,
  type Format,
  type Pairing,
  type Round,
} from '../../../shared/club/tournament/tournament';
import { FORMAT } from '../../support/club';
import { seededRandom } from '../../support/random';

/** Keeps its own account of who has met whom, so that the checks owe nothing to the code that pairs. */
class Event {
  ledger;
  readonly history = new Map<number, { met: (number | null)[]; colours: string; points: number; isOut: boolean }>();
  readonly apart: number[][] = [];

  constructor(size: number, format: Partial<Format> = {}) {
    this.ledger = newLedger({ ...FORMAT, ...format });
    for (let count = 0; count < size; count++) this.enter();
  }

  get tournament() {
    return this.ledger.tournament;
  }

  get active() {
    return [...this.history].flatMap(([id, { isOut }]) => (isOut ? [] : [id]));
  }

  add(entry: Entry) {
    this.ledger = withEntry(this.ledger, entry)!;
  }

  enter() {
    const id = this.history.size + 1;
    this.history.set(id, { met: [], colours: '', points: 0, isOut: false });
    this.add({ kind: 'enter', players: [{ id, name: `Player ${id}`, note: '' }] });
  }

  withdraw(player: number, isOut = true) {
    this.history.get(player)!.isOut = isOut;
    this.add({ kind: 'withdraw', player, isOut });
  }

  part(one: number, other: number) {
    this.apart.push([one, other]);
    this.add({ kind: 'part', one, other, isApart: true });
  }

  mayMeet(one: number, other: number | null) {
    const areKin = this.apart.some((pair) => pair.includes(one) && pair.includes(other!));
    return !areKin && !this.history.get(one)!.met.includes(other);
  }

  /** Three in a row, or three more of one colour than of the other. */
  isLopsided(player: number, colour: string) {
    const colours = this.history.get(player)!.colours + colour;
    const surplus = 2 * (colours.split(colour).length - 1) - colours.length;
    return colours.endsWith(colour.repeat(3)) || surplus >= 3;
  }

  pointsOf(id: number | null) {
    return id === null ? Math.min(...this.active.map((each) => this.pointsOf(each))) - 1 : this.history.get(id)!.points;
  }

  /** What a pairing costs: players put on a lopsided colour, then the gap in points of each who has the top score. */
  cost(red: number, black: number | null) {
    const [one, other] = [this.pointsOf(red), this.pointsOf(black)];
    const isTop = this.active.every((id) => this.pointsOf(id) <= Math.max(one, other));
    const isLopsided = black !== null && (this.isLopsided(red, 'r') || this.isLopsided(black, 'b'));
    return 1e6 * Number(isLopsided) + (isTop ? Math.abs(one - other) : 0);
  }

  /** By trying every pairing. It is infinite when none is legal. */
  leastCost(left: (number | null)[] = this.active.length % 2 ? [...this.active, null] : this.active): number {
    const [one, ...rest] = left as [number, ...(number | null)[]];
    if (left.length === 0) return 0;
    const costs = rest
      .filter((other) => this.mayMeet(one, other))
      .map((other) => {
        const own = Math.min(this.cost(one, other), other === null ? Infinity : this.cost(other, one));
        return own + this.leastCost(rest.filter((each) => each !== other));
      });
    return Math.min(...costs);
  }

  play(pairings: Round, resultOf: (pairing: Pairing) => BoardResult) {
    const round = this.tournament.rounds.length + 1;
    this.add({
      kind: 'start',
      round,
      date: '2026-01-02',
      pairings: pairings.map((each) => ({ ...each, result: null })),
    });
    for (const [at, pairing] of pairings.entries()) {
      const [red, black] = [this.history.get(pairing.red)!, this.history.get(pairing.black!)];
      red.met.push(pairing.black);
      if (!black) {
        red.points += 2;
        continue;
      }
      const result = resultOf(pairing);
      const [forRed, forBlack] = { '1-0': [2, 0], '0-1': [0, 2], '1/2-1/2': [1, 1], '0-0': [0, 0] }[result];
      black.met.push(pairing.red);
      if (result !== '0-0') {
        Object.assign(red, { colours: `${red.colours}r`, points: red.points + forRed });
        Object.assign(black, { colours: `${black.colours}b`, points: black.points + forBlack });
      }
      this.add({ kind: 'result', round, board: at + 1, result });
    }
  }
}

const RESULTS = ['1-0', '1-0', '1-0', '0-1', '0-1', '0-1', '1/2-1/2', '0-0'] as const;
const upTo = (count: number, from = 1) => Array.from({ length: count - from + 1 }, (_, at) => from + at);
const seated = (round: Round) =>
  round.flatMap(({ red, black }) => (black ? [red, black] : [red])).sort((a, b) => a - b);

/** Runs an event with comings and goings, and shows each round's pairing before it is played. */
function runSwiss(seed: number, size: number, rounds: number, check: (event: Event, round: Round) => void) {
  const random = seededRandom(seed);
  const event = new Event(size, { swissRounds: rounds });
  for (const one of event.active) if (one > 1 && random.below(8) === 0) event.part(one, 1 + random.below(one - 1));
  for (const _ of upTo(rounds)) {
    const round = pairNextRound(event.tournament);
    expect(seated(round)).toEqual(event.active);
    expect(round.filter(({ black }) => black === null)).toHaveLength(event.active.length % 2);
    for (const pairing of round)
      expect(flawOf(event.tournament, pairing) === undefined).toBe(event.mayMeet(pairing.red, pairing.black));
    check(event, round);
    event.play(round, () => random.pick([...RESULTS]));
    if (random.below(3) === 0) event.enter();
    if (random.below(3) === 0 && event.active.length > 2) event.withdraw(random.pick(event.active));
    if (random.below(4) === 0) event.withdraw(random.pick([...event.history.keys()]), false);
  }
}

describe('a Swiss with withdrawals, late entries and pairs kept apart', () => {
  test.each(upTo(10, 2))(
    'of %i gives its leaders the nearest opponents there are, or is flagged when none is legal',
    (size) => {
      for (const seed of upTo(25)) {
        runSwiss(100 * size + seed, size, Math.min(size + 1, 6), (event, round) => {
          if (event.active.length > 12) return;
          const costs = round.map(({ red, black }) => (event.mayMeet(red, black) ? event.cost(red, black) : Infinity));
          expect(costs.reduce((sum, cost) => sum + cost)).toBe(event.leastCost());
        });
      }
    },
  );

  test.each([...upTo(40, 11), 47, 64, 81, 100, 133, 199, 200])('of %i keeps every rule', (size) => {
    runSwiss(size, size, size < 20 ? 5 : 7, (event, round) => {
      const pointsOf = (id: number) => event.history.get(id)!.points;
      const games = round.filter((pairing): pairing is Pairing & { black: number } => pairing.black !== null);
      expect(round.filter(({ red, black }) => !event.mayMeet(red, black))).toEqual([]);
      expect(games.filter(({ red, black }) => event.isLopsided(red, 'r') || event.isLopsided(black, 'b'))).toEqual([]);
      // No exchange with a board further down would give a player a nearer opponent.
      const suits = (one: number, other: number) =>
        event.mayMeet(one, other) && Math.min(event.cost(one, other), event.cost(other, one)) < 1e6;
      const boards = games.map(({ red, black }) => [red, black].sort((a, b) => pointsOf(b) - pointsOf(a)));
      for (const [upper, lower] of boards) {
        for (const [one, other] of boards.flatMap((pair) => [pair, pair.toReversed()])) {
          const isBelow = Math.max(pointsOf(one), pointsOf(other)) < pointsOf(upper);
          const isEqual = pointsOf(one) === pointsOf(upper) && one !== upper && pointsOf(other) < pointsOf(one);
          const isNearer = (isBelow || isEqual) && pointsOf(one) > pointsOf(lower);
          expect(isNearer && suits(upper, one) && suits(lower, other)).toBe(false);
        }
      }
    });
  });
});

test('of nine players, the only two leaders meet in the third round whenever they may', () => {
  let chances = 0;
  for (const seed of upTo(400)) {
    const [event, random] = [new Event(9, { swissRounds: 3 }), seededRandom(seed)];
    for (const _ of upTo(2)) event.play(pairNextRound(event.tournament), () => random.pick(['1-0', '1/2-1/2', '0-1']));
    const top = Math.max(...event.active.map((id) => event.pointsOf(id)));
    const [one, other, third] = event.active.filter((id) => event.pointsOf(id) === top);
    if (!other || third || !event.mayMeet(one, other)) continue;
    if (Math.min(event.cost(one, other), event.cost(other, one)) > 0) continue;
    chances++;
    expect(seated(pairNextRound(event.tournament).slice(0, 1)), `seed ${seed}`).toEqual([one, other]);
  }
  expect(chances).toBeGreaterThan(100);
});

test('of 23 players, one of whom loses every game, five different ones get the five byes', () => {
  const event = new Event(23);
  for (const _ of upTo(5))
    event.play(pairNextRound(event.tournament), ({ red, black }) => (red < black! ? '1-0' : '0-1'));
  const byes = event.tournament.rounds.flat().filter(({ black }) => black === null);
  expect(new Set(byes.map(({ red }) => red)).size).toBe(5);
});

test('of 24 players, two forbidden pairs never meet, though all four win every game', () => {
  const event = new Event(24);
  event.part(1, 2);
  event.part(3, 4);
  for (const _ of upTo(5))
    event.play(pairNextRound(event.tournament), ({ red, black }) => (red < black! ? '1-0' : '0-1'));
  expect(event.history.get(1)!.met).not.toContain(2);
  expect(event.history.get(3)!.met).not.toContain(4);
});

test('when a forbidden pair cannot be kept apart, that board alone is flagged', () => {
  const event = new Event(4);
  event.part(1, 2);
  for (const _ of upTo(2)) event.play(pairNextRound(event.tournament), () => '1-0');
  const flaws = pairNextRound(event.tournament).map((pairing) => flawOf(event.tournament, pairing));
  expect(flaws.filter(Boolean)).toEqual(['apart']);
});

test.each([...upTo(14, 2), 31, 200])(
  'in a round robin of %i everyone meets once, with colours as even as can be',
  (size) => {
    const event = new Event(size, { system: 'round-robin' });
    for (const _ of upTo(Math.min(roundCountOf(event.tournament), 40)))
      event.play(pairNextRound(event.tournament), () => '1-0');
    for (const [id, { met, colours }] of event.history) {
      expect(new Set(met).size).toBe(met.length);
      if (size === 200) continue;
      expect(met.filter(Boolean).sort((a, b) => a! - b!)).toEqual(upTo(size).filter((other) => other !== id));
      expect(Math.abs(colours.replaceAll('b', '').length * 2 - colours.length)).toBeLessThanOrEqual(1);
    }
  },
);

test('in a round robin, whoever was to meet a withdrawn player has a bye, and the rest still meet', () => {
  const event = new Event(6, { system: 'round-robin' });
  for (const round of upTo(5)) {
    event.play(pairNextRound(event.tournament), () => '1-0');
    if (round === 1) event.withdraw(3);
  }
  for (const id of event.active)
    expect(event.history.get(id)!.met).toEqual(expect.arrayContaining(event.active.filter((other) => other !== id)));
  expect(event.history.get(3)!.met).toHaveLength(1);
});

test('a round that is paired follows a swap, a withdrawal and a late entry, and keeps its other boards', () => {
  const event = new Event(6);
  const pairs = () => event.tournament.draft!.map(({ red, black }) => [red, black]);
  event.add({ kind: 'draft', pairings: [1, 3, 5].map((red) => ({ red, black: red + 1, result: null })) });
  event.add({ kind: 'swap', one: 2, other: 5 });
  event.withdraw(3);
  expect(pairs()).toEqual([
    [1, 5],
    [2, 6],
    [4, null],
  ]);
  event.enter();
  expect(pairs()).toEqual([
    [1, 5],
    [2, 6],
    [4, 7],
  ]);
});

test('namesakes are told apart by their class, or else by their number', () => {
  const players = [
    ['王伟', '3A'],
    ['王伟', '3B'],
    ['Sam', ''],
    ['sam', ''],
    ['An', '3A'],
  ].map(([name, note], at) => ({ id: at + 1, name, note, isOut: false }));
  expect([...labelsOf({ players }).values()]).toEqual(['王伟 (3A)', '王伟 (3B)', 'Sam #3', 'sam #4', 'An']);
});

test("no name can be made to look like another player's label", () => {
  const players = [
    ['Ada', ''],
    ['Ada', 'x'],
    ['Ada #1', ''],
    ['Ada (x)', ''],
  ].map(([name, note], at) => ({ id: at + 1, name, note, isOut: false }));
  expect(new Set(labelsOf({ players }).values()).size).toBe(4);
});

test.each(upTo(10, 3))('a round robin of %i is complete after any swap in its first round', (size) => {
  for (const [one, other] of upTo(size).flatMap((id) => upTo(id - 1).map((lower) => [id, lower]))) {
    const event = new Event(size, { system: 'round-robin' });
    event.play(swapped(pairNextRound(event.tournament), one, other), () => '1-0');
    for (const _ of upTo(roundCountOf(event.tournament), 2)) event.play(pairNextRound(event.tournament), () => '1-0');
    for (const { met } of event.history.values()) expect(new Set(met.filter(Boolean)).size).toBe(size - 1);
  }
});

test('later in a round robin, a change of opponents is warned of and a change of colours is not', () => {
  const event = new Event(6, { system: 'round-robin' });
  event.play(pairNextRound(event.tournament), () => '1-0');
  const draft = pairNextRound(event.tournament);
  expect(upsetsSchedule(event.tournament, swapped(draft, draft[0].red, draft[0].black!))).toBe(false);
  expect(upsetsSchedule(event.tournament, swapped(draft, draft[0].red, draft[1].red))).toBe(true);
});
