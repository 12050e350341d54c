import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGE_DIR } from './support/command';
import { NEWER_THAN_SAFARI_15, OLD_MEMBERS, type BuiltIn } from './support/old-safari';

const folder = join(PAGE_DIR, 'assets');
const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
const code = scripts.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n');
const namesIn = (pattern: RegExp) => new Set(Array.from(code.matchAll(pattern), ([, name]) => name));

const called = namesIn(/(?<![\w$.])(?<!function )(\w+)[(.]/g);
const statics = namesIn(/\b([A-Z]\w+\.\w+)/g);
const methods = namesIn(/(?<!\.)\.(\w+)\(/g);

/** A method is known only by its name, so one that shares it with an old one is left to the end-to-end tests. */
function isUsed([owner, member]: BuiltIn) {
  if (member === undefined) return called.has(owner);
  return statics.has(`${owner}.${member}`) || (methods.has(member) && !OLD_MEMBERS.has(member));
}

const SUPPLIED = ['at', 'hasOwn'];
/** zod and focus-trap look for theirs first, and React calls the last only for a component that we do not use. */
const GUARDED = ['captureStackTrace', 'checkVisibility', 'startViewTransition'];
/** Other things by the same names, and one in the text of an error. */
const NAMESAKES = ['escape', 'number', 's', 'take', 'when', 'with', 'requestSubmit'];

test('the page uses nothing else that Safari 15.0 lacks', () => {
  const used = new Set(NEWER_THAN_SAFARI_15.filter(isUsed).map((builtIn) => builtIn.at(-1)));
  expect(used).toEqual(new Set([...SUPPLIED, ...GUARDED, ...NAMESAKES]));
});

test('no pattern in the page looks behind, which Safari cannot before 16.4', () => {
  expect(code.match(/\(\?<[=!].{0,30}/g)).toBeNull();
});
