import { expect, test } from 'vitest';
import { readJsonLines } from '../../../shared/journal/json-lines';

test.each([
  ['whole lines', '{"a":1}\n{"a":2}\n', [1, 2], false],
  ['a last line that is cut short', '{"a":1}\n{"a":', [1], true],
  ['zeros after a power cut', '{"a":1}\n\0\0\0', [1], true],
  ['a last line that lacks only its line break', '{"a":1}\n{"a":2}', [1, 2], false],
  ['what Notepad leaves', '\ufeff{"a":1}\r\n\r\n{"a":2}\r\n ', [1, 2], false],
  ['a line that has run on into the next', '{"a":1}\n{"a":2{"a":3}\n', [1, undefined, 3], false],
  ['nothing', '', [], false],
])('%s', (_what, text, values, isTorn) => {
  const read = readJsonLines(text, /(?=\{"a":)/);
  expect([read.lines.map(({ value }) => value?.['a']), read.isTorn]).toEqual([values, isTorn]);
});

test("the version is the first line's alone", () => {
  const texts = ['{"version":3}\n', '{"vers\n{"version":3}\n'];
  expect(texts.map((text) => readJsonLines(text).version)).toEqual([3, 0]);
});
