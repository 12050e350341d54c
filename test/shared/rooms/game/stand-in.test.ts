import { expect, test } from 'vitest';
import { playStandIn } from '../../../../shared/rooms/game/stand-in';
import { Sitting, timed } from '../../../support/table';
import { moveOf } from '../../../support/xiangqi';

const sitting = (terms = {}) => new Sitting({ ...terms, standIn: true }).play('h2e2');

test('it is off unless the terms allow it', () => {
  const plain = new Sitting(timed('move-cap', 600, 10)).play('h2e2');
  expect(plain.act('second', { kind: 'stand-in', isOn: true })).toBe('not-allowed');
  expect(plain.wait(10).table.outcome?.reason).toBe('timeout');
});

test('it steps in after 15 seconds away, and then no win can be claimed', () => {
  const table = sitting().disconnect('second');
  expect(table.wait(14).table.standIns).toEqual([]);
  expect(table.wait(1).views.first.table!.standIns).toEqual(['black']);
  expect(table.wait(60).act('first', { kind: 'claim' })).toBe('not-now');
});

test.each([
  ['move-cap', 600, null],
  ['overtime', 0, null],
  ['move-cap', 10, 'timeout'],
  ['increment', 10, 'timeout'],
] as const)('with %s and %i s in all, ten seconds on a move ends in %s', (kind, main, reason) => {
  const table = sitting(timed(kind, main, 10)).wait(10);
  expect([table.table.outcome?.reason ?? null, table.table.standIns]).toEqual([reason, reason ? [] : ['black']]);
  // One that cannot move in time does not save the game twice.
  expect(table.wait(10).table.outcome?.reason).toBe('timeout');
});

test('its move is marked, refereed, dropped if the player moved first, and unmarked by a takeback', () => {
  const table = sitting({ takebacks: 'free' });
  table.act('second', { kind: 'stand-in', isOn: true });
  const { revision } = table.table;
  expect(playStandIn(table.table, revision, moveOf('a9a1')).table).toBe(table.table);
  table.take(playStandIn(table.table, revision, moveOf('h9g7')));
  expect(table.views.first.table!.standInPlies).toEqual([1]);
  table.offer('second', 'takeback');
  const again = table.table.revision;
  table.play('b9c7');
  expect(table.views.first.table).toMatchObject({ standIns: [], standInPlies: [] });
  expect(playStandIn(table.table, again, moveOf('h9g7')).table).toBe(table.table);
});

test('taking the seat back from a rescue does not earn another on the same move', () => {
  const table = sitting(timed('overtime', 0, 10)).wait(10);
  table.act('second', { kind: 'stand-in', isOn: false });
  expect(table.wait(10).table.outcome?.reason).toBe('timeout');
});
