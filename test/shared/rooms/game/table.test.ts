import { expect, test } from 'vitest';
import type { Action } from '../../../../shared/rooms/game/act';
import { stampOf } from '../../../../shared/rooms/game/state';
import { viewFor } from '../../../../shared/rooms/game/table';
import { START_FEN } from '../../../../shared/rules/fen';
import { legalMoves } from '../../../../shared/rules/position';
import { seededRandom } from '../../../support/random';
import { Sitting } from '../../../support/table';
import { RED_MATES } from '../../../support/xiangqi';

const CANNON_TO_E2: Action = { kind: 'move', piece: 15, to: 22 };

test.each<[string, string[], string, Action, number?]>([
  ['not-your-turn', [], 'second', CANNON_TO_E2],
  ['illegal-move', [], 'first', { kind: 'move', piece: 0, to: 40 }],
  ['illegal-move', [], 'first', { kind: 'move', piece: 16, to: 80 }],
  ['stale', ['a3a4', 'a6a5'], 'first', CANNON_TO_E2, -2],
  ['stale', [], 'first', CANNON_TO_E2, 1],
  ['nothing-to-undo', ['a3a4'], 'second', { kind: 'undo' }],
  ['not-your-turn', ['a3a4', 'a6a5'], 'second', { kind: 'undo' }],
  ['not-allowed', [], 'first', { kind: 'start', side: 'red' }],
  ['not-now', [], 'first', { kind: 'offer', offer: 'rematch' }],
  ['not-now', RED_MATES, 'second', { kind: 'resign', side: 'black' }],
  ['not-seated', [], 'stranger', CANNON_TO_E2],
])('%s is refused and changes nothing (%#)', (code, moves, token, action, offset = 0) => {
  const sitting = new Sitting().play(...moves);
  const before = sitting.table;
  expect(sitting.act(token, action, { table: 1, revision: before.revision + offset })).toBe(code);
  expect(sitting.table).toEqual(before);
});

test('a side with no legal move loses, in check or not', () => {
  expect(new Sitting().play(...RED_MATES).table.outcome).toEqual({ winner: 'red', reason: 'checkmate' });
  expect(new Sitting({ fen: '3k5/9/4P4/9/9/9/9/9/9/5K3 w' }).play('e7e8').table.outcome).toEqual({
    winner: 'red',
    reason: 'stalemate',
  });
});

test('a resignation may cross a move, but not the start of the next game', () => {
  const sitting = new Sitting();
  const early = stampOf(sitting.table);
  sitting.play('h2e2');
  expect(sitting.act('second', { kind: 'resign', side: 'red' }, early)).toBe('ack');
  expect(sitting.table.outcome).toEqual({ winner: 'red', reason: 'resignation' });
  for (const token of ['first', 'second']) sitting.act(token, { kind: 'offer', offer: 'rematch' });
  expect(sitting.act('first', { kind: 'resign', side: 'red' }, early)).toBe('stale');
});

test("a guest is never told another's token", () => {
  const sitting = new Sitting().play(...RED_MATES);
  expect(JSON.stringify(sitting.heard.first)).not.toContain('second');
});

test('after any seeded run of actions, good or bad, each view equals the table', () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = seededRandom(seed);
    const sitting = new Sitting({
      takebacks: 'free',
      fen: random.pick([START_FEN, '2bak4/9/9/2P5n/9/9/9/4C4/9/3K1R3 b - - 3 9']),
    });
    for (let turn = 0; turn < 200; turn++) {
      const { position } = sitting.table.game;
      const legal = legalMoves(position).map(({ from, to }): Action => ({
        kind: 'move',
        piece: position.board[from],
        to,
      }));
      const others: Action[] = [
        { kind: 'undo' },
        { kind: 'offer', offer: 'rematch' },
        { kind: 'resign', side: null },
        { kind: 'select', piece: random.below(32) },
        { kind: 'move', piece: random.below(32), to: random.below(90) },
      ];
      const action = random.pick(sitting.table.outcome || random.below(4) === 0 ? others : legal);
      sitting.act(random.pick(['first', 'second']), action, {
        table: 1,
        revision: sitting.table.revision - Number(random.below(9) === 0),
      });
    }
    for (const token of ['first', 'second']) expect(sitting.views[token].table).toEqual(viewFor(sitting.table, token));
  }
});
