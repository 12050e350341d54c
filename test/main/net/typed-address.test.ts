import { expect, test } from 'vitest';
import { formatEndpoint, isLoopback } from '../../../main/net/addresses';
import { parseTypedAddress } from '../../../main/net/typed-address';
import { valueOf } from '../../support/xiangqi';

test.each([
  ['192.0.2.7', '192.0.2.7:9999'],
  ['192.0.2.7:4000', '192.0.2.7:4000'],
  ['  192 . 0 . 2 . 7 : 4000 ', '192.0.2.7:4000'],
  ['１９２。０。２。７：４０００', '192.0.2.7:4000'],
  ['192｡0．2,7', '192.0.2.7:9999'],
  ['192.0.2.7 4000', '192.0.2.7:4000'],
  ['192 0 2 7', '192.0.2.7:9999'],
  ['192.000.002.010', '192.0.2.10:9999'],
  ['192.0.2.7:', '192.0.2.7:9999'],
  ['\u200e192.0.2.7。\n', '192.0.2.7:9999'],
  ['http://192.0.2.7:9998/#code=123456', '192.0.2.7:9998'],
  ['192.0.2.7:9998/', '192.0.2.7:9998'],
  ['HTTP://[2001:db8::5]/', '[2001:db8::5]:9999'],
  ['::1', '[::1]:9999'],
  ['２００１：ｄｂ８：：５', '[2001:db8::5]:9999'],
  ['[2001:db8::5]', '[2001:db8::5]:9999'],
  ['【2001:db8::5】： 4000', '[2001:db8::5]:4000'],
  ['[::1] 4000', '[::1]:4000'],
  ['::1 4000', '[::1]:4000'],
  ['fe80::1%eth0', '[fe80::1%eth0]:9999'],
  ['Study-PC', 'study-pc:9999'],
  ['study。local：4000', 'study.local:4000'],
  ['书房.local', 'xn--1jqt79b.local:9999'],
])('%j is %s', (typed, address) => expect(formatEndpoint(valueOf(parseTypedAddress(typed)))).toBe(address));

test.each([
  [' ', 'empty-address'],
  ['192.0.2', 'bad-address'],
  ['192.0.2.256', 'bad-address'],
  ['192.0.2.7.9999', 'bad-address'],
  ['192.0.2.1o', 'bad-address'],
  ['192..2.7', 'bad-address'],
  ['9999', 'bad-address'],
  [':9999', 'bad-address'],
  ['2001:db8:::5', 'bad-address'],
  ['my computer', 'bad-address'],
  ['a@b', 'bad-address'],
  ['192.0.2.7:0', 'bad-port'],
  ['192.0.2.7:99999', 'bad-port'],
])('%j is refused as %s', (typed, error) => expect(parseTypedAddress(typed)).toEqual({ ok: false, error }));

test('only loopback counts as this machine', () => {
  expect(['127.9.9.9', '::1', '::ffff:127.0.0.1', 'localhost'].filter((host) => !isLoopback(host))).toEqual([]);
  expect(['192.0.2.7', '::', '127.example', 'localhost.example'].filter(isLoopback)).toEqual([]);
});
