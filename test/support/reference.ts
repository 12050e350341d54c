import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Public test cases kept beside the checkout. They are not part of the project, so there may be none. */
export function referenceCases(name: string) {
  const file = new URL(`../../../shared/cases/${name}.json`, import.meta.url);
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  test.skip(`the published cases in ${name}.json, which is not beside this checkout`, () => expect.unreachable());
  return [];
}
