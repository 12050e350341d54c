import { expect, test } from 'vitest';
import { expectedTable, receive as receiveAt, send } from '../../../shared/guest/view';
import type { Packet } from '../../../shared/protocol/packets';
import { makeSnapshot } from '../../../shared/protocol/snapshot';
import { stampOf } from '../../../shared/rooms/game/state';
import { Sitting } from '../../support/table';

const receive = (before, packet: Packet) => receiveAt(before, packet, 0);
const view = new Sitting().views.first;
const stamp = stampOf(view.table!);
const snapshot = makeSnapshot(view.table!);
const snapshotWith = (change: object): Packet => ({
  kind: 'message',
  body: { kind: 'snapshot', table: { ...snapshot, ...change } },
});

test('its own move shows at once, and goes back if the table refuses it', () => {
  const hopeful = send(view, { kind: 'move', piece: 15, to: 22, stamp });
  expect(expectedTable(hopeful)?.game.plies).toHaveLength(1);
  expect(expectedTable(receive(hopeful, { kind: 'refusal', code: 'stale', stamp }))?.game.plies).toHaveLength(0);
});

test.each<[string, Packet]>([
  ['an illegal move', { kind: 'move', piece: 0, to: 40, stamp }],
  ['a move for another state', { kind: 'move', piece: 15, to: 22, stamp: { ...stamp, revision: 77 } }],
  ['an undo of nothing', { kind: 'undo', stamp }],
  ['a snapshot with an illegal move', snapshotWith({ moves: ['a0e4'] })],
  [
    'a snapshot with every piece on one point',
    snapshotWith({ start: { ...snapshot.start, pieces: Array(32).fill('e0') } }),
  ],
  ['a game id that is a path', snapshotWith({ gameId: '../settings' })],
  ['a message that is not an object', { kind: 'message', body: 7 }],
])('%s from the host ends the visit and leaves the board alone', (_what, packet) => {
  expect(receive(view, packet)).toEqual({ ...view, ending: 'nonsense' });
});

test('what a newer host adds is skipped or read as "other"', () => {
  expect(receive(view, { kind: 'message', body: { kind: 'fireworks' } })).toBe(view);
  const newer = snapshotWith({ weather: 'fine', outcome: { winner: 'red', reason: 'rain' } });
  expect(receive(view, newer).table?.outcome).toEqual({ winner: 'red', reason: 'other' });
});
