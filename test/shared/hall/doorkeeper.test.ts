import { expect, test } from 'vitest';
import { Doorkeeper } from '../../../shared/hall/doorkeeper';

/** How many codes are really tried in an hour by someone who guesses ten times a second. */
function guessesInAnHour(addressAt: (ms: number) => string) {
  const doorkeeper = new Doorkeeper('123456');
  let tried = 0;
  for (let ms = 0; ms < 3600_000; ms += 100) {
    const decision = doorkeeper.decide({ address: addressAt(ms) }, '000000', ms);
    if (decision !== 'enter' && 'refuse' in decision && decision.refuse === 'wrong-code') tried++;
  }
  return tried;
}

test('guessing slows to one a minute, and a new IPv6 address for each does not help', () => {
  expect(guessesInAnHour(() => '192.0.2.7')).toBe(66);
  expect(guessesInAnHour((ms) => `2001:db8::${(ms / 100).toString(16)}`)).toBe(66);
});

test("two slips cost nothing, the third a short wait, and none of them anyone else's", () => {
  const doorkeeper = new Doorkeeper('123456');
  const give = (code: string, ms: number, address = '192.0.2.7') => doorkeeper.decide({ address }, code, ms);
  const wrong = { refuse: 'wrong-code' };
  expect([give('1', 0), give('2', 0), give('123456', 0), give('3', 0)]).toEqual([wrong, wrong, 'enter', wrong]);
  expect([give('123456', 1999), give('123456', 0, '192.0.2.8'), give('123456', 2000)]).toEqual([
    { refuse: 'too-many-guesses' },
    'enter',
    'enter',
  ]);
});
