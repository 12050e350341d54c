import { describe, expect, test } from 'vitest';
import { PLAIN_POLICY } from '../../../../shared/rooms/game/policy';
import { stampOf } from '../../../../shared/rooms/game/state';
import { viewFor } from '../../../../shared/rooms/game/table';
import { PLAIN_TERMS, startOf } from '../../../../shared/rooms/game/terms';
import { makeFen, START_FEN } from '../../../../shared/rules/fen';
import { ODDS, ODDS_NAMES } from '../../../../shared/rules/odds';
import { WXF_RULES } from '../../../../shared/rules/referee';
import { Sitting, timed } from '../../../support/table';
import { RED_MATES } from '../../../support/xiangqi';

function expectAllAgree(sitting: Sitting) {
  for (const token of ['first', 'second']) expect(sitting.views[token].table).toEqual(viewFor(sitting.table, token));
}

const PAWN_MOVES = ['a3a4', 'a6a5', 'c3c4', 'c6c5', 'e3e4', 'e6e5', 'g3g4', 'g6g5', 'i3i4', 'i6i5', 'a0a1', 'a9a8'];

describe('a takeback', () => {
  test.each([
    ['before the reply, as one ply', ['h2e2'], false],
    ['after it, as the undo packet', ['h2e2', 'h9g7'], true],
  ])("returns the asker's last move %s", (_when, moves, isUndoPacket) => {
    const sitting = new Sitting().play(...moves);
    sitting.offer('first', 'takeback');
    expect(sitting.table.game.plies).toHaveLength(moves.length);
    sitting.answer('second', 'accept');
    expect(makeFen(sitting.table.game.position)).toBe(START_FEN);
    expect(sitting.heard.second.some(({ kind }) => kind === 'undo')).toBe(isUndoPacket);
    expectAllAgree(sitting);
  });

  test('that crosses the reply is stale, and takes back nothing', () => {
    const sitting = new Sitting({ takebacks: 'free' }).play('h2e2');
    const stamp = stampOf(sitting.table);
    expect(sitting.play('h9g7').act('first', { kind: 'offer', offer: 'takeback' }, stamp)).toBe('stale');
    expect(sitting.table.game.plies).toHaveLength(2);
  });

  test.each([
    ['ask', 'ack', 2],
    ['free', 'ack', 0],
    ['off', 'not-allowed', 2],
  ] as const)('by the undo packet obeys the terms: %s', (takebacks, answer, plies) => {
    const sitting = new Sitting({ takebacks }).play('h2e2', 'h9g7');
    expect([sitting.act('first', { kind: 'undo' }), sitting.table.game.plies.length]).toEqual([answer, plies]);
  });
});

describe('offers that cross have one outcome:', () => {
  test.each([
    [['second', 'accept'], ['first', 'withdraw'], 'accepted', 0],
    [['first', 'withdraw'], ['second', 'accept'], 'withdrawn', 1],
  ] as const)('%j then %j', (earlier, later, fate, plies) => {
    const sitting = new Sitting().play('h2e2');
    sitting.offer('first', 'takeback');
    const answers = [sitting.answer(earlier[0], earlier[1]), sitting.answer(later[0], later[1])];
    expect([answers, sitting.table.offer?.fate, sitting.table.game.plies.length]).toEqual([
      ['ack', 'offer-gone'],
      fate,
      plies,
    ]);
    expectAllAgree(sitting);
  });

  test('two offers of a draw are a draw, and half a point each', () => {
    const sitting = new Sitting().play('h2e2');
    for (const token of ['first', 'second']) sitting.offer(token, 'draw');
    expect(sitting.table).toMatchObject({
      outcome: { winner: null, reason: 'agreement' },
      seats: { red: { score: 0.5 }, black: { score: 0.5 } },
    });
  });

  test.each(['takeback', 'draw'] as const)('of a takeback and a %s, the first stands', (kind) => {
    const sitting = new Sitting().play('h2e2', 'h9g7');
    expect([sitting.offer('first', 'takeback'), sitting.offer('second', kind)]).toEqual(['ack', 'offer-open']);
    expect(sitting.table.offer).toMatchObject({ by: 'red', fate: 'open' });
  });

  test('a late answer does not land on the next offer', () => {
    const sitting = new Sitting().play('h2e2');
    sitting.offer('first', 'takeback');
    sitting.answer('first', 'withdraw');
    sitting.offer('first', 'draw');
    expect([sitting.answer('second', 'accept', 1), sitting.table.outcome]).toEqual(['offer-gone', null]);
  });
});

test('nobody answers their own offer, or withdraws the other’s', () => {
  const sitting = new Sitting();
  sitting.offer('first', 'draw');
  expect([sitting.answer('first', 'accept'), sitting.answer('second', 'withdraw')]).toEqual([
    'not-allowed',
    'not-allowed',
  ]);
});

test('an offer never blocks the board, and lapses with the next move', () => {
  const sitting = new Sitting();
  sitting.offer('second', 'draw');
  expect([sitting.play('h2e2').table.offer?.fate, sitting.answer('first', 'accept')]).toEqual(['lapsed', 'offer-gone']);
  expectAllAgree(sitting);
});

test('play goes on after a draw is declined before the first move', () => {
  const sitting = new Sitting();
  sitting.offer('first', 'draw');
  sitting.answer('second', 'decline');
  expectAllAgree(sitting);
  expect(sitting.play('h2e2', 'h9g7').table.outcome).toBeNull();
});

describe('nobody can pester:', () => {
  test.each([
    ['draw', []],
    ['rematch', RED_MATES],
  ] as const)('a declined %s cannot be offered again at once, though the other may offer it', (kind, moves) => {
    const sitting = new Sitting().play(...moves);
    sitting.offer('first', kind);
    sitting.answer('second', 'decline');
    expect([sitting.offer('first', kind), sitting.offer('second', kind)]).toEqual(['too-soon', 'ack']);
  });

  test('after three that came to nothing, one in ten plies', () => {
    const sitting = new Sitting();
    const allowedAt = PAWN_MOVES.concat('b0c2').flatMap((move, ply) => {
      const answer = sitting.offer('first', 'draw');
      sitting.play(move);
      return answer === 'ack' ? [ply] : [];
    });
    expect(allowedAt).toEqual([0, 1, 2, 12]);
  });

  test('yet a pause can always be ended, however many times resuming has been declined', () => {
    const sitting = new Sitting(timed('increment', 60, 0)).play('h2e2');
    for (const token of ['first', 'second']) sitting.offer(token, 'pause');
    for (let round = 0; round < 5; round++) {
      expect(sitting.offer('first', 'resume')).toBe('ack');
      sitting.answer('second', 'decline');
      expect(sitting.offer('first', 'resume')).toBe('too-soon');
      sitting.wait(60);
    }
  });

  test('nor by withdrawing and offering again', () => {
    const sitting = new Sitting();
    const answers = Array.from(
      { length: 4 },
      () => [sitting.offer('first', 'draw'), sitting.answer('first', 'withdraw')][0],
    );
    expect(answers).toEqual(['ack', 'ack', 'ack', 'too-soon']);
  });
});

test('a plain game has no offers, and no pause is possible without a clock', () => {
  expect(new Sitting(PLAIN_TERMS, { policy: PLAIN_POLICY }).offer('first', 'draw')).toBe('not-allowed');
  expect(new Sitting().play('h2e2').offer('first', 'pause')).toBe('not-now');
});

describe('an absent player', () => {
  const absent = (terms = {}) => new Sitting(terms).play('h2e2').disconnect('second');

  test('forfeits nothing by itself, but after a minute the win may be claimed', () => {
    const sitting = absent();
    expect(sitting.wait(59).act('first', { kind: 'claim' })).toBe('too-soon');
    expect(sitting.wait(30 * 24 * 3600).table.outcome).toBeNull();
    sitting.act('first', { kind: 'claim' });
    expect(sitting.table.outcome).toEqual({ winner: 'red', reason: 'abandoned' });
  });

  test('who comes back starts the minute afresh', () => {
    const sitting = absent().wait(70).reconnect('second');
    expect(sitting.act('first', { kind: 'claim' })).toBe('not-now');
    expect(sitting.disconnect('second').wait(10).act('first', { kind: 'claim' })).toBe('too-soon');
  });

  test('cannot be claimed against once the game is adjourned, and the clock waits', () => {
    const sitting = absent(timed('increment', 100, 0)).wait(61);
    sitting.act('first', { kind: 'adjourn' });
    expect(sitting.wait(3600).act('first', { kind: 'claim' })).toBe('not-now');
    expect([sitting.reconnect('second').table.pause, sitting.secondsLeft]).toEqual([null, [100, 39]]);
  });

  test('cannot be sent away in mid-game by a fellow guest', () => {
    expect(absent().wait(90).act('first', { kind: 'dismiss' })).toBe('not-allowed');
  });

  test('leaves no offer behind to be accepted against them, or to spare them', () => {
    const sitting = new Sitting(timed('increment', 600, 0)).play('h2e2');
    sitting.offer('second', 'pause');
    expect(sitting.disconnect('second').answer('first', 'accept')).toBe('offer-gone');
    sitting.offer('first', 'pause');
    expect([sitting.table.pause, sitting.wait(60).act('first', { kind: 'claim' })]).toEqual(['courtesy', 'ack']);
  });

  test('still loses on time', () => {
    expect(absent(timed('increment', 20, 0)).wait(20).table.outcome).toEqual({ winner: 'red', reason: 'timeout' });
  });

  test('keeps the seat and the score between games, for as long as the other waits', () => {
    const sitting = new Sitting().play(...RED_MATES).disconnect('second');
    expect(sitting.wait(3600).table.seats).toMatchObject({ red: { score: 1 }, black: { token: 'second' } });
    expect([sitting.act('first', { kind: 'dismiss' }), sitting.table.seats.black]).toEqual(['ack', null]);
  });

  test('keeps them for half an hour when both have gone', () => {
    const sitting = new Sitting()
      .play(...RED_MATES)
      .disconnect('first')
      .disconnect('second');
    expect([sitting.wait(1799).table.seats.red?.score, sitting.wait(1).table.seats.red]).toEqual([1, null]);
  });
});

describe('terms', () => {
  test('the table rules by them', () => {
    const chase = { fen: '5k3/9/1c7/9/9/9/R8/9/9/3K5 w' };
    const laps = 'a3b3 b7a7 b3a3 a7b7 a3b3 b7a7 b3a3 a7b7'.split(' ');
    const casual = { ...chase, rules: { ...WXF_RULES, repetition: 'casual' } } as const;
    const reasons = [chase, casual, { ...chase, rules: null }].map(
      (terms) => new Sitting(terms).play(...laps).table.outcome?.reason,
    );
    expect(reasons).toEqual(['perpetual-chase', 'repetition', undefined]);
  });

  test('at odds Red lacks the pieces, and stays Red in a rematch', () => {
    const missing = ODDS_NAMES.map(
      (odds) => 32 - new Sitting({ fen: ODDS[odds] }).table.game.start.board.filter((piece) => piece >= 0).length,
    );
    expect(missing).toEqual([1, 1, 2, 1, 9]);
    const sitting = new Sitting({ fen: ODDS.chariot });
    sitting.act('second', { kind: 'resign', side: 'black' });
    for (const token of ['first', 'second']) sitting.offer(token, 'rematch');
    expect([sitting.table.outcome, sitting.table.seats.red?.token]).toEqual([null, 'first']);
  });

  test.each(['3k5/4P4/9/9/9/9/9/9/9/5K3 b', '3k5/9/9/9/9/9/9/9/9/5K3 w'])(
    'a game cannot start from %s, where it is over',
    (fen) => {
      expect(startOf({ fen, rules: WXF_RULES })).toEqual({ ok: false, error: { code: 'already-over' } });
    },
  );
});
