import { describe, expect, test } from 'vitest';
import { msUntilDue } from '../../../../shared/rooms/game/time';
import { Sitting, timed } from '../../../support/table';

// Red and Black each think for 10 s and then Black for 5 s more, on 60 s with a second figure of 20 s.
describe.each([
  ['increment', { start: [60, 60], played: [70, 65], beforeRedsMove: [60, 70] }],
  ['move-cap', { start: [20, 20], played: [20, 15], beforeRedsMove: [20, 20] }],
  ['overtime', { start: [80, 80], played: [70, 65], beforeRedsMove: [80, 70] }],
] as const)('%s', (kind, { start, played, beforeRedsMove }) => {
  const opening = () => new Sitting({ ...timed(kind, 60, 20), takebacks: 'free' });
  const midGame = () => opening().play('h2e2').wait(10).play('h9g7').wait(10).play('h0g2').wait(5);

  test('starts with the first move, and charges whoever is to move', () => {
    expect(opening().wait(500).play('h2e2').secondsLeft).toEqual(start);
    expect(midGame().secondsLeft).toEqual(played);
  });

  test('drops the flag exactly when the time is gone, and no move comes after', () => {
    const sitting = midGame();
    expect(msUntilDue(sitting.table)).toBe(played[1] * 1000);
    expect(sitting.wait(played[1] - 0.5).table.outcome).toBeNull();
    expect(sitting.wait(0.5).table.outcome).toEqual({ winner: 'red', reason: 'timeout' });
    expect(sitting.act('second', sitting.move('b9c7'))).toBe('not-now');
  });

  test('is put back by a takeback of one ply or of two', () => {
    const [one, two] = [midGame(), midGame()];
    one.offer('first', 'takeback');
    two.act('second', { kind: 'undo' });
    expect([one.secondsLeft, two.secondsLeft]).toEqual([beforeRedsMove, start]);
    expect(one.wait(3).secondsLeft).toEqual([beforeRedsMove[0] - 3, beforeRedsMove[1]]);
  });

  test('stands still in a pause, until both agree to go on', () => {
    const sitting = midGame();
    sitting.offer('second', 'pause');
    sitting.wait(1).answer('first', 'accept');
    expect(sitting.wait(3600).act('second', sitting.move('b9c7'))).toBe('paused');
    sitting.disconnect('first').wait(3600).reconnect('first').offer('first', 'resume');
    sitting.wait(3600).answer('second', 'accept');
    expect(sitting.wait(2).secondsLeft).toEqual([played[0], played[1] - 3]);
  });

  test('runs for an absent player, and is right when they come back', () => {
    expect(midGame().disconnect('second').wait(7).reconnect('second').secondsLeft).toEqual([played[0], played[1] - 7]);
  });

  test('stops for an absent player if the opponent says so, until they are back', () => {
    const sitting = midGame().disconnect('second').wait(2);
    expect(sitting.offer('first', 'pause')).toBe('ack');
    expect(sitting.wait(3600).reconnect('second').wait(1).secondsLeft).toEqual([played[0], played[1] - 3]);
  });
});

test('under a cap, the total still runs out', () => {
  const sitting = new Sitting(timed('move-cap', 25, 20)).play('h2e2').wait(19).play('h9g7', 'h0g2');
  expect(sitting.secondsLeft).toEqual([20, 6]);
});

test('in overtime each move has its whole allowance, and a reload does not renew it', () => {
  const sitting = new Sitting(timed('overtime', 5, 30)).play('h2e2').wait(34).play('h9g7', 'h0g2').wait(20);
  expect(sitting.reconnect('second').secondsLeft).toEqual([35, 10]);
});

test('a takeback across the start of overtime restores the total and the allowance', () => {
  const sitting = new Sitting({ ...timed('overtime', 1, 30), takebacks: 'free' }).play('h2e2').wait(12).play('h9g7');
  expect(sitting.secondsLeft).toEqual([31, 30]);
  sitting.offer('second', 'takeback');
  expect(sitting.secondsLeft).toEqual([31, 31]);
});

test('different times stay with their players through a takeback and a rematch', () => {
  const sitting = new Sitting({ ...timed('increment', 6, 0, 60), takebacks: 'free' }).play('h2e2', 'h9g7');
  sitting.offer('second', 'takeback');
  expect(sitting.secondsLeft).toEqual([6, 60]);
  sitting.act('first', { kind: 'resign', side: 'red' });
  for (const token of ['first', 'second']) sitting.offer(token, 'rematch');
  expect([sitting.table.seats.red?.token, sitting.secondsLeft]).toEqual(['second', [60, 6]]);
});
