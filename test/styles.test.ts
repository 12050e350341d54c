import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/command';

test('no two style sheets define one class, since all of them apply to every screen', () => {
  const folder = join(ROOT, 'renderer');
  const sheets = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.css'));
  const classes = sheets.flatMap((sheet) => [
    ...new Set(readFileSync(join(folder, sheet), 'utf8').match(/^\.[\w-]+(?= \{|,$)/gm)),
  ]);
  expect(classes).toContain('.board');
  expect(classes.filter((name, at) => classes.indexOf(name) < at)).toEqual([]);
});
